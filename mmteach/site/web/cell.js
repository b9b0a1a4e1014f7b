// A cell of code on the page, with or without an editor. lesson.js says when it runs.
const TIME_UNASKED = 5000; // for a learner's code, when it runs because the page was opened

class Cell {
  constructor(element) {
    this.number = Number(element.dataset.cell);
    this.element = element;
    this.output = element.querySelector(".output");
    this.original = PAGE.cells[this.number].source;
    this.name = PAGE.cells[this.number].name;
    this.fatal = new Set(); // the sources that Python had to be ended for
    this.due = true;
    this.hasRun = false; // in this Python
    this.hasNames = false; // later cells can use what it defines
    this.usesAnEdit = false; // it takes a name from an edited cell, perhaps by way of others
    const editor = element.querySelector(".editor");
    const events = { onChange: () => this.save(), onRun: () => this.request() };
    this.editor = editor && new Editor(editor, events);
    if (editor) this.editor.source = this.original;
    const actions = { run: () => this.request(), stop: () => this.stop(), reset: () => this.reset() };
    for (const button of element.querySelectorAll("[data-do]")) {
      button.onclick = actions[button.dataset.do];
    }
    [...this.output.children].forEach((part) => part.dataset.widget && enliven(part, sendClick));
  }

  get source() {
    return this.editor?.source ?? this.original;
  }

  restore() {
    const { source, stopped } = storedDocument(storage, this.name);
    if (!this.editor || typeof source !== "string" || this.source !== this.original) return;
    this.editor.source = source;
    if (stopped) this.fatal.add(source);
  }

  save(stopped = false) {
    if (!this.editor || !storage) return;
    const source = this.source === this.original ? null : this.source;
    const about = { format: "mmteach-code", version: 1, lesson: PAGE.lesson };
    const text = JSON.stringify({ ...about, saved: Date.now() / 1000, source, stopped });
    const failure = storage.write(this.name, text);
    this.element.querySelector(".controls span").textContent = failure && WORDS.notSaved;
  }

  // The learner asks for it, so it runs even if it had to be stopped before.
  request() {
    if (running?.cell === this && running.source === this.source) return;
    if (running?.cell === this) python.stop();
    this.fatal.clear();
    this.due = this.asked = true;
    this.element.dataset.state = "running";
    wake();
  }

  stop() {
    if (running?.cell === this) return python.stop();
    if (!this.asked) return;
    this.fatal.add(this.source);
    this.element.dataset.state = "stopped";
  }

  reset() {
    if (this.source !== this.original && !confirm(WORDS.reset)) return;
    this.editor.source = this.original;
    this.save();
    this.request();
  }

  async run() {
    const { source, asked } = this;
    const wasStopped = storedDocument(storage, this.name).stopped === true;
    this.due = this.asked = false;
    if (!this.fatal.has(source)) this.element.dataset.state = "running";
    const { html, ended, followers } = await this.attempt(source, asked);
    fill(this.output, html, sendClick);
    this.element.dataset.state = ended;
    this.element.classList.remove("waiting");
    const stopped = ended === "stopped";
    if (source === this.source && stopped !== wasStopped) this.save(stopped);
    for (const follower of followers.map((number) => cells.get(number))) {
      follower.due = true;
      follower.asked ||= asked;
      follower.usesAnEdit ||= this.mayLoop(source);
      if (asked) follower.fatal.clear();
    }
    // The rest of the lesson needs this cell's names, so the original stands in, unseen.
    this.hasNames ||= ended === "well";
    if (!this.hasNames && source !== this.original) await this.attempt(this.original, false);
    this.hasRun = true;
  }

  async attempt(source, asked) {
    if (this.fatal.has(source)) return { html: "", ended: "stopped", followers: [] };
    const limit = !asked && this.mayLoop(source) && setTimeout(() => python.stop(), TIME_UNASKED);
    this.fatal.add(source);
    running = { cell: this, source };
    try {
      const result = await work({ cell: this.number, source }, asked || this.mayLoop(source));
      this.fatal.delete(source);
      return result;
    } finally {
      running = undefined;
      clearTimeout(limit);
    }
  }

  mayLoop(source) {
    return source !== this.original || this.usesAnEdit;
  }
}
