// navigator.clipboard exists only on https and localhost. The old command works on plain http too.
async function copy(field) {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  if (document.execCommand("copy")) return true;
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return false;
  }
}

extend(({ el, act, onDraw }) => {
  // The text holds the name that it was made with, so it is put away while the name differs.
  function hideIfStale() {
    const [name, ready] = ["[name=name]", "[data-ready]"].map((it) => el.querySelector(it));
    if (ready) ready.hidden = name.value.trim() !== name.defaultValue;
  }
  el.addEventListener("input", hideIfStale);
  onDraw(() => queueMicrotask(hideIfStale));
  el.addEventListener("click", async ({ target }) => {
    const button = target.closest("[data-copy]");
    if (!button) return;
    const copied = await copy(el.querySelector("textarea"));
    if (copied) button.focus();
    act("copied", copied);
  });
});
