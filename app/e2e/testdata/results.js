// What the screen answers: each verdict, and the data attributes that scripts read.
window.results = async () => {
  while (document.querySelector("[role=progressbar]")) await new Promise(done => setTimeout(done, 20));
  const verdicts = [...document.querySelectorAll(".verdict")].map(e => e.textContent);
  const data = [...document.querySelectorAll("#outcome, #protection")].flatMap(e => Object.entries(e.dataset));
  return [...verdicts, ...data.filter(([name]) => name !== "ms").map(pair => pair.join("=")).sort()];
};
