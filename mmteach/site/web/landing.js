// The list of lessons: how far this pupil is, and "Clear my work". Follows storage.js.
// TASKS has each lesson's keys, and whether each can be solved or only done.
const site = new URL(".", location.href).pathname;
const button = document.querySelector("button");
const status = document.querySelector("[role=status]");

function showHowFar(work) {
  document.querySelectorAll(".how-far").forEach((old) => old.remove());
  for (const link of document.querySelectorAll(".lessons a")) {
    const tasks = Object.entries(TASKS[link.getAttribute("href")]);
    const begun = tasks.filter(([key]) => work.has(key));
    if (!begun.length) continue;
    const done = begun.filter(([key, judged]) => !judged || work.get(key) !== "tried").length;
    const bar = Object.assign(document.createElement("progress"), { max: tasks.length, value: done });
    bar.setAttribute("aria-hidden", "true");
    const line = Object.assign(document.createElement("small"), { className: "how-far" });
    line.append(bar, HOW_FAR.replace("{done}", done).replace("{all}", tasks.length));
    link.append(line);
  }
}

// Deleting a database would wait for ever for a lesson that WebKit has frozen for the Back button.
async function empty(name) {
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => opening.transaction.abort(); // there is none, so make none
  const database = await finished(opening).catch((error) => {
    if (error.name !== "AbortError") throw error;
  });
  const stores = [...(database?.objectStoreNames ?? [])];
  if (stores.length) {
    const clearing = database.transaction(stores, "readwrite");
    stores.forEach((store) => clearing.objectStore(store).clear());
    await new Promise((resolve, reject) => {
      clearing.oncomplete = resolve;
      clearing.onabort = () => reject(clearing.error);
    });
  }
  database?.close();
}

button.onclick = async () => {
  if (!confirm(button.dataset.question)) return;
  status.textContent = button.dataset.waiting;
  clearings(site).postMessage("");
  const databases = [storageName(site), `JupyterLite Storage - ${site}app/`];
  await Promise.all(databases.map(empty));
  showHowFar(new Map());
  status.textContent = button.dataset.done;
};

reloadOnReturn();
showHowFar(statuses(await openStorage(site)));
