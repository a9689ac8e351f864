// Starts the page. The build joins this folder into one script, with this file last. None holds game logic.
var started = false;

function missingFeature() {
  if (typeof WebAssembly !== "object") return "WebAssembly";
  if (typeof DecompressionStream !== "function") return "DecompressionStream";
  if (typeof HTMLDialogElement !== "function") return "the dialog element";
  return "";
}

// A frame is on its way to the screen once the next one starts. A hidden tab has none.
function afterPaint(then) {
  new Promise(function (painted) {
    requestAnimationFrame(function () { requestAnimationFrame(function () { setTimeout(painted); }); });
    setTimeout(painted, 500);
  }).then(then);
}

function pause() { return new Promise(function (resume) { setTimeout(resume, 100); }); }

function start() {
  started = true;
  var missing = missingFeature();
  if (missing) {
    return show("Battlecalc needs " + missing + ", which this browser lacks or has turned off. " +
      "It works in Chrome and Edge 111, Firefox 121 and Safari 16.4, or later.", true);
  }
  Promise.resolve().then(function () {
    var compiling = compile();
    compiling.then(pause).then(keepOffline).catch(function () {}); // the page works without a worker
    return run(compiling);
  }).catch(function (error) {
    show("Battlecalc could not start. The file may be damaged: download it again. (" + error + ")", true);
  });
}

disablePage();
show("Starting…");
var storage = realStorage("localStorage");
window.battlecalc = {
  storage: storage || memoryStorage(),
  storageDenied: !storage,
  tabStorage: realStorage("sessionStorage") || memoryStorage(),
  hosted: hosted,
  start: start,
  cleanCopy: cleanCopy,
  clipboardImage: clipboardImage,
  copyDrawing: copyDrawing,
  unpackIcon: unpackIcon,
  afterPaint: afterPaint,
  update: update,
};
document.querySelectorAll("link.hosted").forEach(function (link) { link.remove(); }); // in a saved copy
// The first screen shows the example, which is not the answer to a link or to saved work.
var destination = location.hash || storage?.getItem("battlecalc2/game") || storage?.getItem("battlecalc/game") || "";
var shownGame = /game-(\w+)/.exec(document.querySelector(".screen").className)[1];
document.body.classList.toggle("resuming", destination !== "");
document.body.classList.toggle("elsewhere", destination !== "" && !destination.includes(shownGame));
// Laying it out would delay a program that is already at hand, so then it waits for a slow start.
document.body.classList.toggle("waiting", downloading());
setTimeout(showFirstScreen, 1000);
document.addEventListener("DOMContentLoaded", function () {
  if (!started) show("This copy of Battlecalc is cut short. Download it again.", true);
});
