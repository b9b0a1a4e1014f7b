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
