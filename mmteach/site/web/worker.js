// Python, in a worker of its own. Follows storage.js. python.js sends it one job at a time.
const LOOK_EVERY = 200; // milliseconds between two looks at whether a job should stop

const report = (error) => postMessage({ type: "crash", reason: String(error).slice(-300) });

function unpacked(pack, type) {
  const content = pack.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(content, { headers: { "Content-Type": type } });
}

async function imported(pack) {
  const source = await unpacked(pack, "text/javascript").arrayBuffer();
  return import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
}

// Our zip files are not compressed inside, so each file simply follows its header and its name.
// Python's zipfile would add a tenth to the start.
function install(archive, FS, folder) {
  const view = new DataView(archive);
  for (let at = 0; view.getUint32(at, true) === 0x04034b50; ) {
    const [size, nameLength] = [view.getUint32(at + 22, true), view.getUint16(at + 26, true)];
    const name = new TextDecoder().decode(new Uint8Array(archive, at + 30, nameLength));
    const content = new Uint8Array(archive, at + 30 + nameLength, size);
    FS.mkdirTree(`${folder}/${name}`.replace(/\/[^/]*$/, ""));
    FS.writeFile(`${folder}/${name}`, content, { canOwn: true });
    at = content.byteOffset + size;
  }
}

// A busy worker hears no messages, and plain http has no shared memory. But it can ask whether
// a blob's address still exists. Each job comes with such a ticket, and Stop withdraws it.
function isValid(ticket) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", ticket, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

let ticket;
let nextLook = Infinity;
// Pyodide reads [0] every few steps, and raises KeyboardInterrupt if it finds a 2.
const interrupts = {
  get 0() {
    if (Date.now() < nextLook) return 0;
    const valid = isValid(ticket);
    nextLook = valid ? Date.now() + LOOK_EVERY : Infinity;
    return valid ? 0 : 2;
  },
  set 0(handled) {},
};

async function startPython({ packs, lock, site, lesson, probe }) {
  // Pyodide fetches these two itself, and would wait for ever if its WebAssembly were refused.
  const files = { "pyodide.asm.wasm": packs.wasm, "python_stdlib.zip": packs.library };
  self.fetch = async (address) =>
    unpacked(files[String(address).split("/").pop()], "application/wasm");
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch(report);

  const [loader, glue] = await Promise.all([packs.loader, packs.glue].map(imported));
  const unpacking = [packs.numpy, packs.mmteach].map((pack) => unpacked(pack, "").arrayBuffer());
  const storage = openStorage(new URL(site).pathname);
  const pyodide = await loader.loadPyodide({
    indexURL: site,
    lockFileContents: lock,
    packageBaseUrl: site,
    createPyodideModule: glue.default,
  });
  const folder = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const archive of unpacking) install(await archive, pyodide.FS, folder);
  pyodide.registerJsModule("mmteach_storage", await storage);
  pyodide.setStdin({ error: true });
  // Where a host forbids the question, Stop ends the whole worker instead.
  if (isValid(probe)) pyodide.setInterruptBuffer(interrupts);
  const post = (text) => postMessage(JSON.parse(text));
  return pyodide.pyimport("mmteach.site.session").start(post, JSON.stringify(lesson));
}

let doJob;
onunhandledrejection = ({ reason }) => report(reason);
onmessage = async ({ data }) => {
  try {
    if (data.packs) {
      doJob = await startPython(data);
      return postMessage({ type: "done" });
    }
    [ticket, nextLook] = [data.ticket, Date.now() + LOOK_EVERY];
    const result = doJob(JSON.stringify(data.job));
    nextLook = Infinity;
    postMessage({ type: "done", ...JSON.parse(result) });
  } catch (error) {
    report(error);
  }
};
