// Starts the WebAssembly program that is inlined in this page. It holds no game logic.
(function () {
  "use strict";
  var status = document.getElementById("boot");
  var started = false, offerUpdate, icons;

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

  function memoryStorage() {
    var items = new Map();
    return {
      get length() { return items.size; },
      key: function (index) { return Array.from(items.keys())[index]; },
      getItem: function (key) { return items.has(key) ? items.get(key) : null; },
      setItem: function (key, value) { items.set(key, value); },
      removeItem: function (key) { items.delete(key); },
    };
  }

  function realStorage() {
    try {
      localStorage.getItem("battlecalc/game");
      return localStorage;
    } catch (denied) {
      return null;
    }
  }

  function missingFeature() {
    if (typeof WebAssembly !== "object") return "WebAssembly";
    if (typeof DecompressionStream !== "function") return "DecompressionStream";
    if (typeof HTMLDialogElement !== "function") return "the dialog element";
    return "";
  }

  // The program is in two parts, "code" and "memory", each gzipped and cut into runs of base64.
  function runsOf(part) {
    return Array.from(document.getElementById("program-" + part).content.children, function (run) { return run.textContent; });
  }

  function decode(base64) {
    if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
    var text = atob(base64), bytes = new Uint8Array(text.length);
    for (var i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return bytes;
  }

  function inflate(part) {
    var runs = runsOf(part);
    return new ReadableStream({
      pull: function (stream) {
        if (runs.length) stream.enqueue(decode(runs.shift()));
        else stream.close();
      },
    }).pipeThrough(new DecompressionStream("gzip"));
  }

  // As a stream, so that the browser checks the code on other threads while the rest inflates.
  function compile() {
    return WebAssembly.compileStreaming(new Response(inflate("code"), { headers: { "Content-Type": "application/wasm" } }));
  }

  async function chunksOf(stream) {
    var chunks = [], reader = stream.getReader();
    for (var next; !(next = await reader.read()).done;) chunks.push(next.value);
    return chunks;
  }

  async function instantiate(compiling, imports) {
    var [module, chunks] = await Promise.all([compiling, chunksOf(inflate("memory"))]);
    var instance = await WebAssembly.instantiate(module, imports);
    var memory = new Uint8Array(instance.exports.mem.buffer), at = 0;
    for (var chunk of chunks) {
      memory.set(chunk, at);
      at += chunk.length;
    }
    return instance;
  }

  function unpackIcon(href) {
    var id = href.slice(1);
    if (document.getElementById(id)) return;
    icons = icons || document.getElementById("all-icons").textContent;
    var from = icons.indexOf('<symbol id="' + id + '"'), end = "</symbol>";
    if (from >= 0) document.getElementById("sprite").insertAdjacentHTML("beforeend", icons.slice(from, icons.indexOf(end, from) + end.length));
  }

  // As it starts, go-app parses the address and sweeps localStorage. It dies on a stray "%"
  // or denied storage, and shows nothing at about:blank#link. Go reads every property through
  // Reflect.get, so for that moment go-app is shown a plain address and an empty storage.
  function runShielded(go, instance) {
    var get = Reflect.get;
    Reflect.get = function (target, name) {
      if (name === "href" && target === location) return "file:///";
      return name === "localStorage" && target === window ? memoryStorage() : get(target, name);
    };
    try {
      return go.run(instance);
    } finally {
      Reflect.get = get;
    }
  }

  async function run(compiling) {
    var go = new Go();
    // A render makes much garbage beside a small heap, so collect less often, until a long search fills it.
    go.env = { GOGC: "400", GOMEMLIMIT: "150MiB" };
    var exited = runShielded(go, await instantiate(compiling, go.importObject));
    status.hidden = true;
    await exited;
    disablePage();
    show("Battlecalc stopped after an internal error. Your set-up is kept. ", true);
    var restart = status.appendChild(document.createElement("button"));
    restart.textContent = "Start again";
    restart.className = "button";
    restart.onclick = function () { run(compiling); };
  }

  // The page as it was built: nothing that the user entered, or that an extension added.
  function cleanCopy() {
    function packed(parent) {
      return Array.from(parent.querySelectorAll(":scope > [data-packed]"), function (part) { return part.outerHTML + "\n"; }).join("");
    }
    return '<!doctype html>\n<html lang="en">\n<head>\n' + packed(document.head) + "</head>\n<body>\n" +
      document.getElementById("first-screen").textContent + "\n" + packed(document.body) + "</body>\n</html>\n";
  }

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
  var storage = realStorage();
  window.battlecalc = {
    storage: storage || memoryStorage(),
    storageDenied: !storage,
    start: start,
    cleanCopy: cleanCopy,
    unpackIcon: unpackIcon,
    afterPaint: afterPaint,
    update: new Promise(function (resolve) { offerUpdate = resolve; }),
  };
  document.querySelectorAll("link.hosted").forEach(function (link) { link.remove(); }); // in a saved copy
  // The first screen shows the example, which is not the answer to a link or to saved work.
  var destination = location.hash || storage && storage.getItem("battlecalc/game") || "";
  var shownGame = /game-(\w+)/.exec(document.querySelector(".screen").className)[1];
  document.body.classList.toggle("resuming", destination !== "");
  document.body.classList.toggle("elsewhere", destination !== "" && !destination.includes(shownGame));
  // Laying it out would delay a program that is already at hand, so then it waits for a slow start.
  document.body.classList.toggle("waiting", downloading());
  setTimeout(showFirstScreen, 1000);
  document.addEventListener("DOMContentLoaded", function () {
    if (!started) show("This copy of Battlecalc is cut short. Download it again.", true);
  });
})();
