// What a page that a website serves does besides: it installs sw.js and looks for updates.
var offerUpdate, update = new Promise(function (resolve) { offerUpdate = resolve; });

// A viewer that writes this file into a page of its own lends it that page's address.
// Then what came from the address is too small to be this file.
function hosted() {
  if (!/^https?:$/.test(location.protocol) || window !== top) return false;
  var load = thisLoad();
  if (!load || !/^http/.test(load.name)) return false;
  return !load.decodedBodySize || load.decodedBodySize >= runsOf("code").join("").length;
}

function thisLoad() { return performance.getEntriesByType("navigation")[0]; }

function downloading() { return /^https?:$/.test(location.protocol) && !thisLoad()?.workerStart; }

function addLink(rel, href) {
  var link = document.head.appendChild(document.createElement("link"));
  link.className = "hosted";
  link.rel = rel;
  link.href = href;
}

// Makes a hosted page installable, and has sw.js keep it and look for a new version.
async function keepOffline() {
  if (!hosted()) return;
  addLink("manifest", "manifest.webmanifest");
  addLink("apple-touch-icon", "assets/home/icon-192.png");
  var workers = navigator.serviceWorker;
  var version = document.querySelector("meta[name=battlecalc-sources]").content;
  workers.onmessage = function (event) { if (event.data.version && event.data.version !== version) offerUpdate(); };
  await workers.register("sw.js");
  await workers.ready;
  // An installed page may stay open for weeks, so it also asks when the player comes back to it.
  var asked = 0, hour = 3600e3;
  async function ask() {
    if (asked && (document.hidden || Date.now() - asked < hour)) return;
    asked = Date.now();
    (await workers.getRegistration()).active.postMessage("refresh");
  }
  document.addEventListener("visibilitychange", ask);
  await ask();
}
