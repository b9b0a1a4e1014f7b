// Starts Pyodide, and gives it the browser's storage as the module `mmteach_storage`.
// Python cannot wait for IndexedDB, so all saved work is read first and written behind.
import { loadPyodide as loadPlainPyodide } from "./pyodide.js";

const NAME = `mmteach ${new URL("../../", import.meta.url).pathname}`;

const finished = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function openStorage() {
  const texts = new Map();
  const otherTabs = new BroadcastChannel(NAME);
  otherTabs.onmessage = ({ data: [name, text] }) => texts.set(name, text);
  let database;
  let failure = "";
  try {
    const opening = indexedDB.open(NAME, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("texts", { keyPath: "name" });
    database = await finished(opening);
    database.onversionchange = () => database.close(); // "Clear my work" must not wait
    const stored = await finished(database.transaction("texts").objectStore("texts").getAll());
    stored.forEach(({ name, text }) => texts.set(name, text));
  } catch (error) {
    failure = error.name;
  }

  // Gives the name of the latest failure, or "".
  function write(name, text) {
    texts.set(name, text);
    otherTabs.postMessage([name, text]);
    try {
      const writing = database.transaction("texts", "readwrite");
      writing.objectStore("texts").put({ name, text });
      writing.oncomplete = () => (failure = "");
      writing.onabort = () => (failure = writing.error?.name ?? "AbortError");
      writing.commit?.();
    } catch (error) {
      failure ||= error.name;
    }
    return failure;
  }

  return { names: () => [...texts.keys()], read: (name) => texts.get(name), write };
}

export async function loadPyodide(options) {
  const [pyodide, storage] = await Promise.all([loadPlainPyodide(options), openStorage()]);
  pyodide.registerJsModule("mmteach_storage", storage);
  return pyodide;
}
