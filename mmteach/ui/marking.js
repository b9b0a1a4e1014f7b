// Tab reaches a tracker, a table or a list of orders once. Inside, the arrow keys go to the
// nearest button.

const PARTS = ".mm-tiles, .mm-grid, .mm-orders";
const buttonsIn = (part) => [...part.querySelectorAll("button:enabled")];

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function centre(node) {
  const { left, top, width, height } = node.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

function nearest(from, buttons, [dx, dy]) {
  const [x, y] = centre(from);
  const distance = (node) => {
    const [across, down] = [centre(node)[0] - x, centre(node)[1] - y];
    const [ahead, aside] = [across * dx + down * dy, Math.abs(across * dy + down * dx)];
    return ahead > 4 ? ahead + 4 * aside : Infinity;
  };
  return buttons.reduce((best, node) => (distance(node) < distance(best) ? node : best), from);
}

extend(({ el, onDraw }) => {
  const move = (event) => {
    const part = event.target.closest(PARTS);
    if (!part || !DIRECTIONS[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    nearest(event.target, buttonsIn(part), DIRECTIONS[event.key]).focus();
  };
  el.addEventListener("keydown", move, { capture: true });
  onDraw(() => {
    for (const part of el.querySelectorAll(PARTS)) {
      const first = part.querySelector(":is(.mm-tile, .mm-cell, .mm-order):enabled");
      buttonsIn(part).forEach((button) => button === first || (button.tabIndex = -1));
    }
  });
});
