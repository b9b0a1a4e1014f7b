// The page's half of site/host.py: it gives widget.js the model that anywidget would.
const kits = new Map(); // by name, the promise of a widget's script
const models = new Map(); // by the widget's name

class Model {
  constructor(name, html, send) {
    this.values = { html, _answered: {} };
    this.listeners = [];
    this.places = []; // a lesson may show one widget twice
    this.send = (message) => send({ widget: name, message });
  }

  get(name) {
    return this.values[name];
  }

  on(event, listener) {
    this.listeners.push([event, listener]);
  }

  announce(event, ...details) {
    this.listeners.forEach(([wanted, listener]) => wanted === event && listener(...details));
  }

  // As in Jupyter, both values are set before either is announced.
  update(html, answered) {
    this.values = { html, _answered: answered ?? this.values._answered };
    this.announce("change:html");
    if (answered) this.announce("change:_answered");
  }
}

function addKit({ kit, script, style }) {
  if (kits.has(kit)) return;
  kits.set(kit, import(blobAddress(script)));
  if (style) document.head.appendChild(document.createElement("style")).append(style);
}

// Bring the widget in `place` to life, and those below it. `send` gets their clicks.
async function enliven(place, send) {
  const { widget, kit } = place.dataset;
  const [el, below] = place.children;
  if (!models.has(widget)) models.set(widget, new Model(widget, el.innerHTML, send));
  const model = models.get(widget);
  model.places.push(place);
  [...below.children].forEach((other) => enliven(other, send));
  (await kits.get(kit)).default.render({ model, el });
}

// Show `html` in `box`. A widget that is there already stays, with its focus and what was typed.
function fill(box, html, send) {
  const fresh = Object.assign(document.createElement("template"), { innerHTML: html });
  const [olds, news] = [[...box.children], [...fresh.content.children]];
  news.forEach((part, i) => {
    const { widget, kit } = part.dataset;
    const model = models.get(widget);
    model?.update(part.firstChild.innerHTML);
    if (model?.places.includes(olds[i]) && olds[i].dataset.kit === kit) {
      return fill(olds[i].lastChild, part.lastChild.innerHTML, send);
    }
    if (olds[i]) olds[i].replaceWith(part);
    else box.append(part);
    if (widget) enliven(part, send);
  });
  olds.slice(news.length).forEach((part) => part.remove());
}

function showDrawing({ widget, html, answered, below }, send) {
  const model = models.get(widget);
  model?.update(html, answered);
  model?.places.forEach((place) => fill(place.lastChild, below, send));
}

function offerDownload({ widget, name, media, content }) {
  const bytes = Uint8Array.from(atob(content), (character) => character.charCodeAt(0));
  models.get(widget).announce("msg:custom", { download: name, type: media }, [bytes]);
}
