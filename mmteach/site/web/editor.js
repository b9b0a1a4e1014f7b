// A small editor: a text field with clear letters, over a coloured copy of what it holds.
const INDENT = "    ";
const KEYWORDS =
  "and as assert break class continue def del elif else except False finally for from global if " +
  "import in is lambda None not or pass raise return True try while with yield";
const TOKEN = new RegExp(
  `(?<comment>#.*)|(?<string>"[^"]*"?|'[^']*'?)|\\b(?<number>\\d[\\d.]*)|` +
    `\\b(?<keyword>${KEYWORDS.replaceAll(" ", "|")})\\b|\\w+|.`,
  "gu",
);

function coloured(line) {
  const row = document.createElement("div");
  for (const token of line.matchAll(TOKEN)) {
    const className = Object.keys(token.groups).find((kind) => token.groups[kind]);
    const span = className && Object.assign(document.createElement("span"), { className });
    span?.append(token[0]);
    row.append(span ?? token[0]);
  }
  row.normalize();
  return row;
}

class Editor {
  constructor(element, { onChange, onRun }) {
    this.field = element.querySelector("textarea");
    this.copy = element.querySelector("pre");
    this.field.oninput = () => {
      this.paint();
      onChange();
    };
    this.field.onkeydown = (event) => {
      const leaving = this.lastKey === "Escape";
      if (event.key !== "Shift") this.lastKey = event.key;
      if (event.key === "Enter" && (event.shiftKey || event.ctrlKey || event.metaKey)) onRun();
      else if (event.key === "Tab" && !leaving) this.indent(event.shiftKey);
      else if (event.key === "Enter" && !event.isComposing) this.newLine();
      else if (event.key === "Backspace" && this.isInIndent()) this.indent(true);
      else return;
      event.preventDefault();
    };
  }

  get source() {
    return this.field.value;
  }

  set source(text) {
    this.field.value = text;
    this.paint();
  }

  paint() {
    this.copy.replaceChildren(...this.source.split("\n").map(coloured));
    this.field.scrollTo(0, 0);
  }

  // The line that the selection starts in, up to there.
  get lineSoFar() {
    return this.source.slice(0, this.field.selectionStart).split("\n").pop();
  }

  isInIndent() {
    const { selectionStart, selectionEnd } = this.field;
    return selectionStart === selectionEnd && /^( {4})+$/.test(this.lineSoFar);
  }

  newLine() {
    const [indent] = this.lineSoFar.match(/^ */);
    this.type(`\n${indent}${this.lineSoFar.trimEnd().endsWith(":") ? INDENT : ""}`);
  }

  // Move the selected lines in or out by one step.
  indent(outwards) {
    const { selectionStart: from, selectionEnd: to } = this.field;
    const start = from - this.lineSoFar.length;
    const old = this.source.slice(start, to);
    const moved = outwards ? old.replace(/^ {1,4}/gm, "") : old.replace(/^/gm, INDENT);
    if (moved === old) return;
    this.field.setSelectionRange(start, to);
    this.type(moved);
    if (from !== to) this.field.setSelectionRange(start, start + moved.length);
  }

  // Unlike setting the value, this leaves Undo working.
  type(text) {
    document.execCommand(text ? "insertText" : "delete", false, text);
  }
}
