// Pictures to and from the clipboard.

async function clipboardImage() {
  for (var item of await navigator.clipboard.read()) {
    if (item.types.includes("image/png")) return new File([await item.getType("image/png")], "the clipboard");
  }
  throw new Error("no picture");
}

// An SVG shown as an image sees nothing of the page, so it takes the styles and the icons along.
async function asPNG(svg, viewBox) {
  var size = viewBox.split(" ").slice(2), scale = Math.min(2, 3000 / size[0]);
  var canvas = document.createElement("canvas"), root = svg.cloneNode(), drawing = svg.cloneNode(true);
  root.setAttribute("class", svg.closest(".screen").className);
  root.removeAttribute("viewBox");
  root.setAttribute("width", canvas.width = Math.round(size[0] * scale));
  root.setAttribute("height", canvas.height = Math.round(size[1] * scale));
  root.removeAttribute("id");
  drawing.removeAttribute("id");
  drawing.setAttribute("class", "drawing");
  drawing.setAttribute("viewBox", viewBox);
  drawing.querySelectorAll(".passing").forEach(function (part) { part.remove(); });
  root.append(document.querySelector("style").cloneNode(true), document.getElementById("sprite").cloneNode(true));
  root.append(drawing);

  var image = new Image(), pen = canvas.getContext("2d");
  image.src = "data:image/svg+xml," + encodeURIComponent(new XMLSerializer().serializeToString(root));
  await image.decode();
  pen.fillStyle = getComputedStyle(svg).backgroundColor;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0);
  return new Promise(function (done) { canvas.toBlob(done); });
}

// Safari writes to the clipboard only within the tap, so it is given a promise of the picture.
async function copyDrawing(svg, viewBox, name) {
  var png = asPNG(svg, viewBox);
  try {
    await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
    return true;
  } catch (refused) {
    Object.assign(document.createElement("a"), { href: URL.createObjectURL(await png), download: name }).click();
    return false;
  }
}
