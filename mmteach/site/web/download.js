// Fetches Python's packs. School Wi-Fi drops connections, so each file gets several tries.
const PAUSES = [500, 1500, 3000]; // milliseconds before the second, third and fourth try
const LONGEST_SILENCE = 30_000;
const DOWNLOADED = 0.7; // how full the bar is when all files have arrived

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// Gives a blob for each of `files`. With `afresh`, the browser's cache is not trusted.
async function downloadAll(files, site, afresh) {
  const total = Object.values(files).reduce((sum, { size }) => sum + size, 0);
  const arrived = new Map();
  let givenUp = false;

  async function withRetries(file) {
    for (let failures = 0; ; failures++) {
      const report = (bytes) => {
        arrived.set(file, bytes);
        const share = [...arrived.values()].reduce((a, b) => a + b) / total;
        const words = bytes || !failures ? WORDS.starting : WORDS.retrying;
        if (!givenUp) showStatus("starting", words, share * DOWNLOADED);
      };
      try {
        report(0);
        if (failures) await pause(PAUSES[failures - 1]);
        const cache = afresh || failures ? "reload" : "force-cache";
        return await downloadOne(new URL(file.path, site), file.size, cache, report);
      } catch (error) {
        if (failures < PAUSES.length && !givenUp) continue;
        givenUp = true;
        throw new Error(`${file.path}: ${error.message}`);
      }
    }
  }

  const named = Object.entries(files).map(async ([name, file]) => [name, await withRetries(file)]);
  return Object.fromEntries(await Promise.all(named));
}

async function downloadOne(address, size, cache, report) {
  const silence = new AbortController();
  const watch = () => setTimeout(() => silence.abort(), LONGEST_SILENCE);
  let timer = watch();
  const response = await fetch(address, { cache, signal: silence.signal });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const [reader, chunks] = [response.body.getReader(), []];
  let bytes = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    clearTimeout(timer);
    timer = watch();
    chunks.push(part.value);
    report((bytes += part.value.length));
  }
  // A login page or a filter may answer in place of the file.
  if (bytes !== size) throw new Error(`${bytes} / ${size} B`);
  return new Blob(chunks);
}
