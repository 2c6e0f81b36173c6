// Plots along one horizontal axis. Places are percentages, so a plot fits any width without
// scaling its text.

const LABEL = 20; // pixels for a row's label
const STRIP = 22; // pixels for a row of dots

/** Add an SVG element. Its text is never read as markup. */
function add(parent, tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return parent.appendChild(element);
}

/** An axis that holds these values and ends on round numbers. */
function axisFor(values) {
  const known = values.filter(Number.isFinite);
  const least = known.reduce((a, b) => Math.min(a, b), known[0] ?? 0);
  const most = known.reduce((a, b) => Math.max(a, b), least);
  const span = most - least > 1e-9 ? most - least : Math.abs(most) || 1;
  const power = 10 ** Math.floor(Math.log10(span / 5));
  const step = power * [1, 2, 5, 10].find((factor) => power * factor >= span / 5);
  const first = Math.floor(least / step - 0.05);
  const count = Math.ceil(most / step + 0.05) - first;
  const ticks = Array.from({ length: count + 1 }, (_, i) => +((first + i) * step).toPrecision(12));
  const [low, high] = [ticks[0], ticks[count]];
  const place = (value) => `${100 * Math.min(1, Math.max(0, (value - low) / (high - low)))}%`;
  return { low, high, step, ticks, place };
}

/** Replace a box's content by an empty plot, with the axis' numbers below the given height. */
function plotIn(box, axis, height, description) {
  box.replaceChildren();
  const plot = add(box, "svg", { height: height + LABEL, role: "img", "aria-label": description });
  for (const tick of axis.ticks) {
    addUpright(plot, axis.place(tick), height, "tick");
    add(plot, "text", { x: axis.place(tick), y: height + 14, "text-anchor": "middle" }, tick);
  }
  return plot;
}

function addUpright(plot, x, height, kind) {
  add(plot, "line", { x1: x, x2: x, y1: 0, y2: height, class: kind });
}

function addLabel(plot, top, text) {
  add(plot, "text", { x: 4, y: top + 14 }, text);
}

/** An estimate with its interval, if it has one. Returns the group that holds both. */
function addInterval(plot, axis, row, y, width, kind) {
  const group = add(plot, "g", { class: kind });
  if (row.ci_low !== null) {
    const [x1, x2] = [axis.place(row.ci_low), axis.place(row.ci_high)];
    add(group, "line", { x1, x2, y1: y, y2: y, "stroke-width": width });
  }
  if (row.estimate !== null) add(group, "circle", { cx: axis.place(row.estimate), cy: y, r: 1.6 * width });
  return group;
}

/** A row of dots for each group of runs. */
function drawRuns(box, groups) {
  const axis = axisFor(groups.flatMap(([, values]) => values));
  const plot = plotIn(box, axis, groups.length * (LABEL + STRIP), "The single runs");
  groups.forEach(([label, values], row) => {
    const top = row * (LABEL + STRIP);
    addLabel(plot, top, `${label} (${values.length})`);
    const dots = add(plot, "g", { class: "run", "fill-opacity": values.length > 100 ? 0.3 : 0.7 });
    values.forEach((value, run) => {
      const cy = top + LABEL + 3 + ((STRIP - 6) * run) / values.length;
      add(dots, "circle", { cx: axis.place(value), cy, r: 2.5 });
    });
  });
}
