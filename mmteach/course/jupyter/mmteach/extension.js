// What JupyterLab does differently when the mmteach command starts it: a lesson has the window to
// itself, offers to run when it is not running, and is never edited by keys meant for a widget.
(() => {
  const VIEW = "application/vnd.jupyter.widget-view+json";
  const config = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  const words = config.mmteach;
  let Widget; // JupyterLab's own class, which it hands to `init`

  const isLesson = (panel) => Boolean(panel.model?.getMetadata("mmteach")?.copied);
  const codeCells = (panel) => [...panel.model.cells].filter((cell) => cell.type === "code");

  // The outputs that hold one of our widgets. Each has a still picture too.
  function ourWidgets(panel) {
    const all = ({ outputs }) => Array.from({ length: outputs.length }, (_, i) => outputs.get(i));
    const isOurs = ({ data }) => data[VIEW] && String(data["text/html"]).includes('class="mm ');
    return codeCells(panel).flatMap(all).filter(isOurs);
  }

  function setQuietly(panel, output, data) {
    const { dirty } = panel.model;
    output.setData({ data });
    panel.model.dirty = dirty;
  }

  // A saved notebook names widgets that may have gone with their kernel. Show the still pictures,
  // and bring back each widget that the kernel still knows. Is everything back?
  async function revive(panel) {
    const saved = ourWidgets(panel).map((output) => ({ output, data: { ...output.data } }));
    for (const { output, data } of saved) {
      const { [VIEW]: _view, ...still } = data;
      setQuietly(panel, output, still);
    }
    await panel.sessionContext.ready;
    const kernel = panel.sessionContext.session?.kernel;
    if (!saved.length || !kernel) return false;
    const { content } = await kernel.requestCommInfo({ target_name: "jupyter.widget" });
    const alive = saved.filter(({ data }) => data[VIEW].model_id in (content.comms ?? {}));
    for (const { output, data } of alive) setQuietly(panel, output, data);
    return alive.length === saved.length;
  }

  // Run All, without its jump to the end.
  async function runInPlace(app, panel) {
    const { content, sessionContext } = panel;
    if (!sessionContext.session?.kernel) await sessionContext.changeKernel({ name: "python3" });
    const top = content.node.getBoundingClientRect().top;
    const inView = (cell) => cell.node.getBoundingClientRect().bottom > top;
    const here = Math.max(content.widgets.findIndex(inView), 0);
    app.commands.execute("notebook:run-all-cells");
    content.activeCellIndex = here;
    requestAnimationFrame(() => content.scrollToItem(here, "start").catch(() => {}));
  }

  function runBar(run) {
    const make = (name, textContent) => Object.assign(document.createElement(name), { textContent });
    const bar = new Widget();
    const button = make("button", words.run);
    button.className = "jp-Button jp-mod-styled jp-mod-accept";
    button.style.cssText = "flex: none; font: inherit; font-weight: 600; cursor: pointer";
    button.onclick = ({ detail }) => detail > 1 || run();
    bar.addClass("mm-run-bar");
    bar.node.append(button, make("span", words.why));
    bar.node.style.cssText = `display: flex; align-items: center; gap: 1em; padding: 0 1em;
      min-height: 56px; font-size: 15px; color: var(--jp-ui-font-color0);
      background: color-mix(in srgb, #2f7bf0 14%, var(--jp-layout-color0))`;
    return bar;
  }

  // The bar stands above the notebook until its first cell has been run in the present kernel.
  async function offerToRun(app, panel) {
    await panel.context.ready;
    const { sessionContext } = panel;
    const bar = runBar(() => runInPlace(app, panel));
    const offer = () => panel.isDisposed || panel.contentHeader.addWidget(bar);
    const hasWidgets = () => isLesson(panel) || (panel.model && ourWidgets(panel).length > 0);
    let started = false;

    sessionContext.iopubMessage.connect((_, { header, content }) => {
      if (header.msg_type !== "execute_input") return;
      if (content.code !== codeCells(panel)[0]?.sharedModel.getSource()) return;
      started = true;
      bar.parent = null;
    });
    sessionContext.statusChanged.connect((_, status) => {
      if (/restarting|dead/.test(status) && hasWidgets()) offer();
    });
    sessionContext.kernelChanged.connect((_, { oldValue }) => oldValue && hasWidgets() && offer());
    const wanted = hasWidgets();
    if (!(await revive(panel)) && wanted && !started) offer();
  }

  // Where typing should go: to the selected cell's widget, or in a lesson to the only one in view.
  function placeToType(panel) {
    const FIELDS = ".mm-hole[aria-current=true], .mm-hole, .mm-widget input[type=text]";
    const { node, activeCell } = panel.content;
    const { top, bottom } = node.getBoundingClientRect();
    const inView = (field) => {
      const box = field.getBoundingClientRect();
      return box.height > 0 && box.bottom > top && box.top < bottom;
    };
    const own = activeCell?.node.querySelector(FIELDS);
    if (own && inView(own)) return own;
    const fields = [...node.querySelectorAll(".mm-widget")].map((one) => one.querySelector(FIELDS));
    const seen = fields.filter((field) => field && inView(field));
    return isLesson(panel) && seen.length === 1 ? seen[0] : own;
  }

  // On a selected cell JupyterLab takes 1 for "make this a heading", and x for "cut it".
  function guardKeys(app) {
    let typing = false; // the Enter after a guess must not open the cell's editor either
    function onKey(event) {
      const { key, target } = event;
      const panel = app.shell.currentWidget;
      const onCell = panel?.content?.activeCell && panel.content.node.contains(target);
      const isField = target.closest?.(".mm-widget, input, textarea, select, [contenteditable]");
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      const typed = /^\S$/u.test(key) || (key === "Enter" && typing && !event.shiftKey);
      typing = false;
      if (!onCell || isField || modified || !typed) return;
      const place = placeToType(panel);
      if (!place && !isLesson(panel)) return;
      typing = true;
      event.stopPropagation();
      place?.focus();
      if (place?.matches("input")) return; // the browser types the key there
      event.preventDefault();
      place?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
    }
    window.addEventListener("keydown", onKey, true);
    window.addEventListener("pointerdown", () => (typing = false), true);
  }

  const plugin = {
    id: "mmteach:lessons",
    autoStart: true,
    activate(app) {
      app.docRegistry.addWidgetExtension("Notebook", {
        createNew: (panel) => void offerToRun(app, panel),
      });
      guardKeys(app);
      app.restored.then(() => app.shell.mode === "single-document" && app.shell.collapseLeft());
    },
  };

  // JupyterLab loads an extension through these two functions, so this file needs no build step.
  (window._JUPYTERLAB ??= {}).mmteach = {
    async init(shared) {
      const [lumino] = Object.values(shared["@lumino/widgets"]);
      ({ Widget } = (await lumino.get())());
    },
    get: async () => () => ({ __esModule: true, default: plugin }),
  };
})();
