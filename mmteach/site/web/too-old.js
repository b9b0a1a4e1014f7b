// Written for browsers of any age. The lesson's own script starts only if this one finds no fault.
(function () {
  var recent =
    window.WebAssembly &&
    window.DecompressionStream &&
    Array.prototype.toSorted &&
    CSS.supports("color", "color-mix(in srgb, red, blue)");
  if (recent) return;
  var bar = document.getElementById("status");
  var message = bar.querySelector("[role=status]");
  message.textContent = message.getAttribute("data-too-old");
  bar.setAttribute("data-state", "unusable");
})();
