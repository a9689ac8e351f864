// Icons stay text until a screen uses them.
var icons;

function unpackIcon(href) {
  var id = href.slice(1);
  if (document.getElementById(id)) return;
  icons = icons || document.getElementById("all-icons").textContent;
  var from = icons.indexOf('<symbol id="' + id + '"'), end = "</symbol>";
  var symbol = icons.slice(from, icons.indexOf(end, from) + end.length);
  if (from >= 0) document.getElementById("sprite").insertAdjacentHTML("beforeend", symbol);
}
