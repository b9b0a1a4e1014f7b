// Keeps what a click has just brought up in view: the active row or the review.
extend(({ el, onDraw }) => {
  const landmarks = {
    ".mm-played > li": ".mm-tray, .mm-result",
    ".mm-review": ".mm-review",
  };
  const counts = {};
  onDraw(() => {
    for (const [counted, shown] of Object.entries(landmarks)) {
      const count = el.querySelectorAll(counted).length;
      if (count > counts[counted] && el.contains(document.activeElement)) {
        el.querySelector(shown)?.scrollIntoView({ block: "nearest" });
      }
      counts[counted] = count;
    }
  });
});
