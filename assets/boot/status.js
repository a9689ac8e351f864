// What the page shows while its program is not running.
var status = document.getElementById("boot");

// A copy saved from the live page holds controls that look live, and a stale result.
function disablePage() {
  var root = document.body.firstElementChild;
  root.removeAttribute("data-working");
  root.removeAttribute("data-ready");
  root.querySelectorAll("button, input, select, textarea").forEach(function (control) { control.disabled = true; });
  root.querySelectorAll("[id]").forEach(function (element) { element.removeAttribute("id"); });
  root.querySelectorAll("dialog, .toast, .warning").forEach(function (message) { message.remove(); });
}

function showFirstScreen() { document.body.classList.add("waiting"); }

function show(text, failed) {
  if (failed) showFirstScreen();
  status.textContent = text;
  status.className = failed ? "boot failed" : "boot";
  status.setAttribute("role", failed ? "alert" : "status");
  status.hidden = false;
}
