// Drives any screen from inside the page, knowing nothing of its game.
window.probe = {
  // Outlasts go-app's frame timer, and so the render that follows an event.
  async settle() {
    for (const ms of [9, 1]) await new Promise(done => setTimeout(done, ms));
  },

  async until(condition, what) {
    for (let tries = 0; !condition(); tries++) {
      if (tries > 1000) throw new Error(what + " never showed");
      await this.settle();
    }
  },

  // What a user can reach: a dialog shuts out the rest.
  reachable(selector) {
    const root = [...document.querySelectorAll("dialog[open]")].pop() ?? document.getElementById("app");
    return [...root.querySelectorAll(selector)].filter(e => !e.disabled && e.checkVisibility());
  },

  // The controls that stay on this view.
  controls(selector) {
    return this.reachable(selector).filter(e => !e.closest(".games, .game-menu, .tabs, footer, #help"));
  },

  label(e) {
    return e.getAttribute("aria-label") ?? e.textContent;
  },

  name(e) {
    return `${e.localName}${e.id ? "#" + e.id : ""} “${this.label(e).trim().slice(0, 40)}”`;
  },

  tap(e, across = 0.5, down = 0.5) {
    const box = e.getBoundingClientRect();
    e.focus({ preventScroll: true });
    const point = { clientX: box.x + box.width * across, clientY: box.y + box.height * down };
    e.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, ...point }));
  },

  type(e, text) {
    e.value = e.maxLength > 0 ? text.slice(0, e.maxLength) : text;
    e.dispatchEvent(new Event("input", { bubbles: true }));
  },

  enter(e) {
    e.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true }));
  },

  upload(input, name, content) {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], name));
    input.files = transfer.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  },

  async closeDialogs() {
    for (const dialog of document.querySelectorAll("dialog[open]")) dialog.dispatchEvent(new MouseEvent("click"));
    await this.settle();
  },

  tabs() {
    return [...document.querySelectorAll(".tabs button")];
  },

  // Goes to a view, by the labels of the tabs that lead to it, unless it is there already.
  async show(view) {
    const game = document.getElementById("game-" + view.game);
    if (game.getAttribute("aria-current") !== "true") {
      game.click();
      await this.until(() => document.querySelector(".screen.game-" + view.game), view.game);
    }
    for (const label of view.tabs ?? []) {
      const unpicked = () => this.tabs().find(e => e.textContent === label && e.ariaPressed === "false");
      unpicked()?.click();
      await this.until(() => !unpicked(), "the tab " + label);
    }
  },

  // Lists every game's views: each tab, and each tab that appears under another.
  async views() {
    const found = [];
    const walk = async (view, outer) => {
      await this.show(view);
      const labels = this.tabs().map(e => e.textContent), inner = labels.filter(label => !outer.includes(label));
      if (inner.length === 0) found.push(view);
      for (const label of inner) await walk({ game: view.game, tabs: [...view.tabs, label] }, labels);
    };
    const games = [...document.querySelectorAll(".games button")].map(button => button.id.replace("game-", ""));
    for (const game of games) await walk({ game, tabs: [] }, []);
    return found;
  },

  tapped: new Set(),
  seen: new Set(),

  // Unfolds everything, and reports whether the page shows a kind of element that it has not shown before.
  isNew() {
    const known = this.seen.size;
    for (const details of document.querySelectorAll("#app details")) details.open = true;
    const field = e => e.matches("input, textarea") ? e.id.replace(/\d/g, "") : "";
    const kind = e => e.localName + "." + e.getAttribute("class") + field(e);
    for (const e of this.reachable("[class], input, textarea")) this.seen.add(kind(e));
    return this.seen.size > known;
  },

  // Taps one button of each kind until something new shows. It returns that button's name, or "" at the end.
  async explore(view) {
    const kind = e => view.tabs + (e.matches(".choice") ? "choice" : this.name(e).replace(/\d/g, ""));
    const undoes = e => /^(close|cancel|dismiss|delete|remove|clear|undo|redo)/i.test(this.label(e));
    for (;;) {
      const next = this.controls("button, [type=checkbox]").find(e => !this.tapped.has(kind(e)) && !undoes(e));
      if (!next && !document.querySelector("dialog[open]")) return "";
      if (next) {
        const name = this.name(next);
        this.tapped.add(kind(next));
        this.tap(next);
        await this.settle();
        if (this.isNew()) return name;
      } else {
        await this.closeDialogs();
      }
      await this.show(view);
    }
  },
};

// Downloads and copies stay in the page, where a test can read them.
HTMLAnchorElement.prototype.click = function () { probe.downloadName = this.download; };
URL.createObjectURL = blob => { probe.download = blob; return "blob:kept"; };
if (navigator.clipboard) navigator.clipboard.writeText = async text => { probe.copied = text; };
