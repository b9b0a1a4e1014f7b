// The pupil's saved work: named texts in IndexedDB, shared by the pages and the notebook view.
// Python cannot wait for IndexedDB, so all of it is read first and written behind.

// `site` is the path of the site's folder. Work that is already stored has these names.
const storageName = (site) => `mmteach ${site}app/`;
const clearings = (site) => new BroadcastChannel(`mmteach cleared ${site}`);

const finished = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function openStorage(site) {
  const texts = new Map();
  const otherTabs = new BroadcastChannel(storageName(site));
  otherTabs.onmessage = ({ data: [name, text] }) => texts.set(name, text);
  let database;
  let failure = "";
  try {
    const opening = indexedDB.open(storageName(site), 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("texts", { keyPath: "name" });
    database = await finished(opening);
    database.onversionchange = () => database.close(); // for whoever deletes it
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

// What is stored under this name, or {} if that is missing or damaged.
function storedDocument(storage, name) {
  try {
    return JSON.parse(storage.read(name)) ?? {};
  } catch {
    return {};
  }
}

// For each key that has saved work: "tried", "shown" or "solved".
function statuses(storage) {
  const names = storage.names().filter((name) => name.startsWith("work-"));
  const work = names.map((name) => storedDocument(storage, name));
  work.sort((one, other) => (one.saved ?? 0) - (other.saved ?? 0));
  return new Map(work.map(({ key, outcome }) => [key, outcome?.status]));
}

// A page that comes back from the browser's memory has missed whatever happened meanwhile,
// such as "Clear my work". It must not show the old work for a moment, or save it again.
function reloadOnReturn() {
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    document.body.hidden = true;
    location.reload();
  });
}
