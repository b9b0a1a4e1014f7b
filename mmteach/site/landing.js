// "Clear my work": the saved games and answers, and JupyterLite's copies of the notebooks.
const site = new URL(".", location.href).pathname;
const button = document.querySelector("button");
const status = document.querySelector("[role=status]");

const deleted = (name) =>
  new Promise((resolve, reject) =>
    Object.assign(indexedDB.deleteDatabase(name), { onsuccess: resolve, onerror: reject }),
  );

button.onclick = async () => {
  if (!confirm(button.dataset.question)) return;
  status.textContent = button.dataset.waiting;
  new BroadcastChannel(`mmteach cleared ${site}`).postMessage("");
  await Promise.all([`mmteach ${site}app/`, `JupyterLite Storage - ${site}app/`].map(deleted));
  status.textContent = button.dataset.done;
};
