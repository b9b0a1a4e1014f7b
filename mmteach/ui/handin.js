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

extend(({ el, act }) => {
  el.addEventListener("click", async ({ target }) => {
    const button = target.closest("[data-copy]");
    if (!button) return;
    const copied = await copy(el.querySelector("textarea"));
    if (copied) button.focus();
    act("copied", copied);
  });
});
