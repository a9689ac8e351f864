// Each check returns its faults, as a list of sentences.
window.access = {
  async all() {
    return [...await this.axe(), ...this.smallTargets(), ...this.unseenFocus(), ...this.silentResults()];
  },

  async axe(rules) {
    const only = rules ? { runOnly: rules } : {};
    const { violations } = await axe.run(document, { ...only, resultTypes: ["violations"], preload: false });
    const describe = (rule, node) => `${rule}: ${node.html.slice(0, 120)} ${node.failureSummary.replace(/\s+/g, " ")}`;
    return violations.filter(v => ["serious", "critical"].includes(v.impact))
      .flatMap(v => v.nodes.slice(0, 3).map(node => describe(v.id, node)));
  },

  // A link inside a sentence is exempt, as it is in WCAG.
  smallTargets() {
    return probe.reachable("button, input, select, textarea, summary, [role=button]").flatMap(e => {
      const { width, height } = (e.closest("label") ?? e).getBoundingClientRect();
      const fault = `${probe.name(e)} is only ${Math.round(width)} by ${Math.round(height)} px`;
      return Math.min(width, height) < 43.5 ? [fault] : [];
    });
  },

  silentResults() {
    const silent = probe.reachable(".outcome:not(:has([aria-live], [role=status]))");
    return silent.map(e => `${probe.name(e)} is not announced to screen readers`);
  },

  // The ring may be drawn by the control or by the box round it.
  unseenFocus() {
    const ring = style => (style.outlineStyle === "none" ? "0px" : style.outlineWidth) + style.boxShadow;
    const rings = e => [e, e.parentElement].map(getComputedStyle).map(ring).join();
    const classes = e => e.getAttribute("class");
    const kind = e => [e.localName, e.type, classes(e), classes(e.parentElement), e.ariaPressed].join();
    const kinds = new Map(probe.reachable("button, input, select, textarea, summary, a[href], [tabindex='0']")
      .map(e => [kind(e), e]));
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
