// Each check returns its faults, as a list of sentences.
window.phone = {
  all() {
    return [...this.zooming(), ...this.autocorrected(), ...this.brokenWords(), ...this.cutCode()];
  },

  // An iPhone zooms in on a field or a dropdown whose text is under 16 px.
  zooming() {
    const fields = probe.reachable("input:not([type=checkbox], [type=range], [type=file]), textarea, select");
    return fields.flatMap(e => {
      const size = getComputedStyle(e).fontSize;
      return parseFloat(size) < 16 ? [`${probe.name(e)} has text of only ${size}`] : [];
    });
  },

  // The same for a field that only some state brings up, as far as a selector names it.
  zoomingRules(rules = document.styleSheets[0].cssRules) {
    return [...rules].flatMap(rule => {
      const ofAField = /(\.|\b)(input|select|textarea)\b[^ ,]*(,|$)/.test(rule.selectorText ?? "");
      const own = ofAField && /^(\d|1[0-5])(\.\d+)?px$/.test(rule.style.fontSize) ? [rule.selectorText] : [];
      return [...own, ...this.zoomingRules(rule.cssRules ?? [])];
    });
  },

  autocorrected() {
    const forWords = probe.reachable("input[type=text]:not([inputmode]), textarea:not([readonly])");
    return forWords.filter(e => e.getAttribute("autocorrect") !== "off").map(e => `${probe.name(e)} is autocorrected`);
  },

  // A run of letters may break nowhere, so one that lies on two lines did not fit.
  brokenWords() {
    const range = new Range();
    const isBroken = (text, word) => {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      return new Set([...range.getClientRects()].filter(box => box.width > 0).map(box => box.top)).size > 1;
    };
    return probe.reachable(":not(svg *, option, textarea, .unseen, .unseen *)")
      .flatMap(e => [...e.childNodes].filter(node => node.nodeType === Node.TEXT_NODE))
      .flatMap(text => [...text.data.matchAll(/\p{L}{2,}/gu)].filter(word => isBroken(text, word))
        .map(word => `“${word[0]}” breaks in the middle, in ${probe.name(text.parentElement)}`));
  },

  cutCode() {
    return probe.reachable("pre").filter(e => e.scrollWidth > e.clientWidth).map(e => `${probe.name(e)} is cut off`);
  },
};
