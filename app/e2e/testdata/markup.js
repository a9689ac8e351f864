// Puts markup and script wherever text can go in.
window.markup = {
  // Short enough for a name, and with nothing that a line or a table would split it at.
  text: `"'><x-y><img/src/onerror=ran()>`,
  faults: new Set(),
  shown: 0,
  filled: new Set(),

  watch() {
    window.ran = () => this.faults.add("script ran");
    const stopped = e => this.faults.add("only the policy stopped " + e.violatedDirective);
    addEventListener("securitypolicyviolation", stopped);
    new MutationObserver(() => {
      const element = document.querySelector("x-y, #app img, [onerror]");
      if (element) this.faults.add("markup became an element in " + probe.name(element.parentElement));
      if (document.getElementById("app").textContent.includes("<x-y>")) this.shown++;
    }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  },

  // Types it into each field in reach that has not had it, and sends it on.
  async fill() {
    for (const e of probe.controls("input[type=text], input[type=search], textarea")) {
      const kind = e.closest(".number") ? "number" : e.id.replace(/\d/g, ""), before = e.value;
      if (this.filled.has(kind) || !e.isConnected) continue;
      this.filled.add(kind);
      e.focus();
      probe.type(e, this.text);
      await probe.settle();
      probe.enter(e);
      await probe.settle();
      if (e.getAttribute("aria-invalid") === "true" || /search/.test(e.id)) probe.type(e, before);
      e.blur();
      await probe.settle();
    }
    for (const input of probe.controls(".import [type=file]")) await this.importInto(input);
  },

  // Exports the table, and imports it again with the markup as a heading and in each column in turn.
  async importInto(input) {
    const part = name => document.getElementById(input.id.replace(/file$/, name));
    if (this.filled.has(input.id) || part("export").disabled) return;
    this.filled.add(input.id);
    part("export").click();
    await probe.settle();
    const [head, row = ""] = (await probe.download.text()).split(/\r?\n/);
    const cells = row.split(","), cell = `"${this.text.replaceAll('"', '""')}"`;
    const rows = [head + "," + cell, row, ...cells.map((_, i) => cells.with(i, cell).join())];
    probe.upload(input, this.text, rows.join("\n"));
    const read = () => part("result").querySelector(".import-preview, [role=alert]");
    await probe.until(read, "the preview");
    part("confirm")?.click();
    await probe.settle();
  },

  // Puts it in place of the game, of a key, and of each key's value, and in front of each value.
  async follow(fragment) {
    const text = encodeURIComponent(this.text), [game, query] = fragment.split("?"), pairs = query.split("&");
    const spoiled = pair => [pair.replace(/=.*/, "=" + text), pair.replace("=", "=" + text)];
    const edits = pairs.flatMap((pair, i) => spoiled(pair).map(edit => game + "?" + pairs.with(i, edit).join("&")));
    for (const link of [text, `${fragment}&${text}=1`, ...edits, fragment]) {
      const changed = new Promise(done => addEventListener("hashchange", done, { once: true }));
      location.hash = link + (location.hash.endsWith("&") ? "" : "&");
      await changed;
      await probe.settle();
    }
  },
};
markup.watch();
