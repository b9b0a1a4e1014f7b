// Key pegs from the keyboard, while the focus is in the tray: + for exact, - for misplaced.
extend(({ el, act }) => {
  el.addEventListener("keydown", (event) => {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (modified || event.defaultPrevented || !event.target.closest(".mm-tray")) return;
    const kind = { "+": "exact", "-": "misplaced" }[event.key];
    if (!kind) return;
    event.preventDefault();
    act("key_pegs.add", kind);
    el.querySelector(".mm-submit:enabled")?.focus({ preventScroll: true });
  });
});

// After Enter has added a row, the tray holds the next suggestion. Another Enter, however late,
// must not record it unasked.
extend(({ el, act }) => {
  let rowsAtEnter; // how many rows there were at the last Enter, if nothing has happened since
  const rows = () => el.querySelectorAll(".mm-played > li").length;
  el.addEventListener("pointerdown", () => (rowsAtEnter = undefined), true);
  el.addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Enter") return void (rowsAtEnter = undefined);
      const choosing = event.target.matches(".mm-choice") && el.querySelector(".mm-submit:disabled");
      if (choosing || !event.target.matches(".mm-widget, .mm-hole, .mm-submit, .mm-choice")) return;
      const busy = el.getAttribute("aria-busy") === "true";
      const isFirst = rowsAtEnter === undefined || (rowsAtEnter === rows() && !busy);
      if (isFirst) return void (rowsAtEnter = rows());
      event.preventDefault();
      event.stopImmediatePropagation();
      if (!busy) act("submit_again");
    },
    true,
  );
});
