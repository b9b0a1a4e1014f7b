// Runs a lesson as soon as it opens, says so while Python starts, and links back to the list.
const language = new URLSearchParams(location.search).get("path")?.split("/")[0];
const words = WORDS[language] ?? WORDS.en;
const pause = () => new Promise((resolve) => setTimeout(resolve, 100));
const openNotebook = () => window.jupyterapp?.shell.currentWidget;

// Another tab has cleared this pupil's work, so this one must not show or save it any more.
const site = new URL("../../", location.href);
new BroadcastChannel(`mmteach cleared ${site.pathname}`).onmessage = () => {
  if (openNotebook()?.model) openNotebook().model.dirty = false;
  location.replace(site);
};

// JupyterLite would open a link to a lesson as a file, or in an app that the site does not have.
function followLink(event) {
  const [, path] = event.target.closest("a")?.href.match(/\/app\/files\/(.+\.ipynb)/) ?? [];
  if (!path) return;
  event.preventDefault();
  event.stopPropagation();
  location.assign(`?path=${path}`);
}
addEventListener("click", followLink, { capture: true });

const home = Object.assign(document.createElement("a"), { href: words.page });
home.textContent = `← ${words.home}`;
document.body.appendChild(Object.assign(document.createElement("nav"), { id: "mm-bar" })).append(home);

const banner = Object.assign(document.createElement("div"), { id: "mm-starting", role: "status" });
banner.textContent = words.starting;
document.body.append(banner);

while (!openNotebook()?.sessionContext?.session?.kernel) await pause();
const notebook = openNotebook();
await notebook.context.ready;

const sources = () => JSON.stringify(notebook.model.sharedModel.cells.map((c) => c.getSource()));
let stored = sources();

await window.jupyterapp.commands.execute("notebook:clear-all-cell-outputs");
const running = window.jupyterapp.commands.execute("notebook:run-all-cells");
for (const step of [pause(), running]) {
  await step;
  if (notebook.content.activeCellIndex < notebook.content.widgets.length - 1) continue;
  notebook.content.activeCellIndex = 0; // Run All jumps to the end
  notebook.content.scrollToItem(0).catch(() => {});
}
banner.remove();

// A copy of the notebook is stored only once the pupil has changed a cell, for it hides any
// newer version on the server. Games and answers are saved apart from it.
setInterval(() => {
  if (sources() === stored) return void (notebook.model.dirty = false);
  stored = sources();
  notebook.context.save();
}, 1000);
