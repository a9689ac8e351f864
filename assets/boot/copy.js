// Save offline copy.

// The page as it was built: nothing that the user entered, or that an extension added.
function cleanCopy() {
  function packed(parent) {
    var parts = parent.querySelectorAll(":scope > [data-packed]");
    return Array.from(parts, function (part) { return part.outerHTML + "\n"; }).join("");
  }
  return '<!doctype html>\n<html lang="en">\n<head>\n' + packed(document.head) + "</head>\n<body>\n" +
    document.getElementById("first-screen").textContent + "\n" + packed(document.body) + "</body>\n</html>\n";
}
