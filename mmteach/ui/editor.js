// The keyboard for the row editor. Pegs move at once, as editor.py will move them:
// Python has the last word, but it may be busy with a cell.
extend(({ el, act, onDraw }) => {
  const all = (selector) => [...el.querySelectorAll(selector)];
  const holes = () => all(".mm-hole");
  const submit = () => el.querySelector(".mm-submit");
  const isFilled = (hole) => hole.childElementCount > 0;

  function cursor() {
    const place = holes().findIndex((hole) => hole.getAttribute("aria-current") === "true");
    return place < 0 ? holes().length : place;
  }

  function moveTo(place) {
    holes().forEach((hole, i) => hole.setAttribute("aria-current", i === place));
    const full = holes().every(isFilled) || el.querySelector(".mm-holes[data-blanks]");
    if (submit()) submit().disabled = !full;
  }

  const preview = {
    "editor.put"(symbol) {
      const [row, at] = [holes(), cursor()];
      if (at === row.length) return;
      const choice = all(".mm-choice").find((button) => button.dataset.symbol === symbol);
      row[at].replaceChildren(choice.firstElementChild.cloneNode(true));
      const empty = [...row.slice(at), ...row.slice(0, at)].find((hole) => !isFilled(hole));
      moveTo(empty ? row.indexOf(empty) : at + 1);
    },
    "editor.pick"(place) {
      holes()[place].replaceChildren();
      moveTo(place);
    },
    "editor.move"(step) {
      moveTo(Math.min(Math.max(cursor() + step, 0), holes().length - 1));
    },
    "editor.back"() {
      const place = holes().slice(0, cursor() + 1).findLastIndex(isFilled);
      if (place >= 0) preview["editor.pick"](place);
    },
  };

  const actionOf = (button) =>
    button && [button.dataset.action, ...JSON.parse(button.dataset.arguments ?? "[]")];

  function actionFor({ key, target }) {
    const choices = all(".mm-choice");
    const choice =
      choices.find(({ dataset }) => dataset.symbol === key) ??
      choices.find(({ dataset }) => dataset.symbol.toLowerCase() === key.toLowerCase());
    if (choice) return actionOf(choice);
    if (key === "Backspace" || key === "Delete") return ["editor.back"];
    // Other controls keep Enter and the arrows for themselves.
    if (!target.matches(".mm-widget, .mm-hole, .mm-palette *, .mm-submit")) return;
    if (key === "ArrowLeft") return ["editor.move", -1];
    if (key === "ArrowRight") return ["editor.move", 1];
    if (key === "ArrowUp") return actionOf(all(".mm-copy").at(-1));
    const choosing = target.matches(".mm-back") || (target.matches(".mm-choice") && holes()[cursor()]);
    if (key === "Enter" && !choosing) return actionOf(submit());
  }

  // Caught on the way down: widget.js could not trace a click on a peg that has been taken out.
  el.addEventListener(
    "click",
    (event) => {
      const action = actionOf(event.target.closest(".mm-hole, .mm-choice, .mm-back"));
      if (!action) return;
      event.stopPropagation();
      perform(...action);
    },
    true,
  );

  el.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !holes().length) return;
    if (event.target.matches("input, select, textarea")) return;
    if (event.key === "Enter" && event.shiftKey) return;
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    perform(...action);
    (holes()[cursor()] ?? holes().at(-1)).focus({ preventScroll: true });
  });

  function perform(name, ...values) {
    preview[name]?.(...values);
    act(name, ...values);
  }

  // When Python moves the cursor, as after a guess, the focus goes with it.
  onDraw(() => {
    const inRow = holes().includes(document.activeElement);
    if (inRow) holes()[cursor()]?.focus({ preventScroll: true });
  });
});
