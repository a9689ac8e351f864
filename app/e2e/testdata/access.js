// Each check returns its faults, as a list of sentences.
window.access = {
  async axe(rules) {
    const only = rules ? { runOnly: rules } : {};
    const { violations } = await axe.run(document, { ...only, resultTypes: ["violations"], preload: false });
    return violations.filter(v => ["serious", "critical"].includes(v.impact))
      .flatMap(v => v.nodes.slice(0, 3).map(node => `${v.id}: ${node.html.slice(0, 120)} ${node.failureSummary.replace(/\s+/g, " ")}`));
  },

  // A link inside a sentence is exempt, as it is in WCAG.
  smallTargets() {
    return probe.reachable("button, input, select, textarea, summary, [role=button]").flatMap(e => {
      const { width, height } = (e.closest("label") ?? e).getBoundingClientRect();
      return Math.min(width, height) < 43.5 ? [`${probe.name(e)} is only ${Math.round(width)} by ${Math.round(height)} px`] : [];
    });
  },

  silentResults() {
    return probe.reachable(".outcome:not(:has([aria-live], [role=status]))").map(e => `${probe.name(e)} is not announced to screen readers`);
  },

  // The ring may be drawn by the control or by the box round it.
  unseenFocus() {
    const rings = e => [e, e.parentElement].map(getComputedStyle).map(s => (s.outlineStyle === "none" ? "0px" : s.outlineWidth) + s.boxShadow).join();
    const kinds = new Map(probe.reachable("button, input, select, textarea, summary, a[href], [tabindex='0']")
      .map(e => [[e.localName, e.type, e.getAttribute("class"), e.parentElement.getAttribute("class"), e.ariaPressed].join(), e]));
    const faults = [...kinds.values()].flatMap(e => {
      document.activeElement.blur();
      const before = rings(e);
      e.focus({ preventScroll: true, focusVisible: true });
      return rings(e) === before ? [`${probe.name(e)} does not show that it has the focus`] : [];
    });
    document.activeElement.blur();
    return faults;
  },
};
