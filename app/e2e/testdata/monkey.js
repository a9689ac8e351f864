// Taps and edits at random. It returns the first fault with the steps before it, or "".
window.monkey = async function (view, seed, steps) {
  const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const pick = list => list[Math.floor(random() * list.length)];
  const number = () => String(Math.floor(10 ** (random() * pick([1, 1, 2, 2, 4, 7]))));
  const oddNumbers = ["0", "-1", "-25", "0.5", "3,5", "1 000", "50%", "1e9", "999", "99999999999999999999"];
  const oddities = ["", " ", ...oddNumbers, "x", "∞", "🙂", "a&b=c#d", "\"", ",,,", "\t\n"];
  // Text is mostly the field's own or its example, with a piece cut, doubled or changed.
  const words = e => {
    const text = e.value.slice(0, 200) || e.placeholder || "Raid", at = Math.floor(random() * text.length);
    const head = text.slice(0, at), tail = text.slice(at);
    return pick([text, head, text + tail, text.replace(/\d+/, number), head + pick(oddities) + tail]);
  };

  const edit = e => {
    e.focus({ preventScroll: true });
    probe.type(e, random() < 0.2 ? pick(oddities) : e.closest(".number") ? number() : words(e));
    return JSON.stringify(e.value);
  };

  const act = e => {
    if (e.localName === "select" || e.type === "range") {
      e.value = e.type === "range" ? +e.min + Math.round(random() * (e.max - e.min)) : pick(e.options)?.value;
      for (const type of ["input", "change"]) e.dispatchEvent(new Event(type, { bubbles: true }));
    } else if (e.matches("textarea, input:not([type=checkbox], [type=radio])")) {
      edit(e);
      if (random() < 0.3) probe.enter(e);
    } else {
      probe.tap(e, random(), random());
      return "tap";
    }
    return JSON.stringify(e.value);
  };

  const fault = () => {
    if (!document.querySelector("[data-ready]")) return "the program stopped";
    const faults = /Something went wrong.{0,300}|.{0,80}(NaN|%!|[+-]Inf\b|could not be opened: ).{0,80}/;
    return faults.exec(document.getElementById("app").textContent)?.[0];
  };

  const fields = "input:not([type=file]), select, textarea:not([readonly])";
  const tappable = "button, summary, [role=button], [tabindex], svg:not(.icon, .picture)";
  const kind = e => e.localName + e.getAttribute("class") + (e.matches(".button") ? e.textContent : "");
  const trail = [];
  while (trail.length < steps) {
    // A kind is picked first, or a palette's many buttons would crowd out the few that matter.
    const controls = probe.controls(fields + ", " + tappable);
    const kinds = Object.values(Object.groupBy(controls, kind));
    // Quick typing gets in ahead of a render, as it does on a slow phone. That halves the time too.
    const field = pick(controls.filter(e => e.matches(".number input")));
    if (field) trail.push(`${probe.name(field)} ${edit(field)}`);
    const e = pick(pick(kinds));
    trail.push(`${probe.name(e)} ${act(e)}`);
    await probe.settle();
    const found = fault();
    const address = (window.address ?? location.href).slice(0, 1000);
    if (found) return `${found}\nat ${address}\nin step ${trail.length}, after:\n${trail.slice(-8).join("\n")}`;
    await probe.show(view);
  }
  return "";
};
