// The text around the views, and the timeline. All text goes in as text, never as markup.

const words = (name) => name.replaceAll("_", " ");
const figure = (value) => (value === null ? "\u2013" : String(Number(value.toPrecision(4))));

function element(tag, children = [], className = "") {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...[children].flat());
  return made;
}

function tinted(made, colour) {
  made.style.setProperty("--tint", colour);
  return made;
}

const row = (cells, className = "", tag = "td") =>
  element("tr", cells.map((cell) => element(tag, cell)), className);

/** A bar from the middle, for a share between -1 and 1. */
function bar(share) {
  const made = element("span", [], "bar");
  made.style.marginLeft = `${50 + 50 * Math.min(0, share)}%`;
  made.style.width = `max(1px, ${50 * Math.abs(share)}%)`;
  return made;
}

function showPanels(frame) {
  const agent = frame.pawns[0];
  const kit = [`${words(agent.weapon)} ${agent.ammo}`];
  if (agent.armour > 0) kit.unshift(`armour ${Math.round(agent.armour)}`);
  $("health").textContent = $("health-bar").value = Math.max(0, agent.health);
  $("doing").textContent = frame.doing;
  $("weapon").textContent = replay.fights ? kit.join(" \u00b7 ") : "";
  $("state").textContent = frame.state;
  [...$("behaviours").children].forEach((chip, index) =>
    chip.classList.toggle("active", index === frame.behaviour),
  );
  const names = replay.behaviours[frame.behaviour]?.actions ?? replay.outputs;
  const largest = frame.chosen === null ? 1 : Math.max(1e-9, ...frame.outputs.map(Math.abs));
  $("outputs").replaceChildren(
    ...frame.outputs.map((value, index) => {
      const style = index === frame.chosen ? "chosen" : frame.barred.includes(index) ? "barred" : "";
      return row([names[index], bar(value / largest), value.toFixed(3)], style);
    }),
  );
  $("scores").replaceChildren(
    row(["", "now", "at the end"], "", "th"),
    ...Object.entries(replay.scores).map(([name, final], index) =>
      row([words(name), figure(frame.scores[index]), figure(final)]),
    ),
  );
  $("pawns").replaceChildren(
    row(["", "health", "kills", "deaths", "doing"], "", "th"),
    ...frame.pawns.map((pawn, index) => {
      const behaviour = replay.behaviours[frame.behaviour]?.name ?? "";
      const doing = !pawn.alive ? "dead" : index ? words(pawn.state) : behaviour;
      const name = index ? `opponent ${index}` : "agent";
      return row([name, Math.max(0, pawn.health), pawn.kills, pawn.deaths, doing]);
    }),
  );
}

/** Each decision in which the agent killed or died. */
const frags = frames.slice(1).flatMap((after, index) =>
  ["kills", "deaths"]
    .filter((kind) => after.pawns[0][kind] > frames[index].pawns[0][kind])
    .map((kind) => ({ index, kind })),
);

/** Behaviour along the bottom; above it health, or the main score of a task without enemies. */
function drawTimeline() {
  const { pen, width, height } = surface($("strip"));
  const step = width / Math.max(1, frames.length - 1);
  frames.forEach((frame, index) => {
    pen.fillStyle = replay.behaviours[frame.behaviour]?.colour ?? colours.floor;
    pen.fillRect(index * step, height - 8, step + 0.3, 8);
  });
  const values = frames.map((frame) => (replay.fights ? frame.pawns[0].health : frame.scores[0]));
  const top = values.reduce((a, b) => Math.max(a, b), 1e-9);
  const level = (value) => height - 10 - (Math.max(0, value) / top) * (height - 22);
  const curve = values.map((value, index) => [index * step, level(value)]);
  fill(pen, colours.grid, [[0, level(0)], ...curve, [width, level(0)]]);
  const half = clamp(width / (4 * frags.length), 1, 4.5);
  for (const { index, kind } of frags) {
    const x = (index + 0.5) * step;
    const [colour, tip, base] = kind === "kills" ? [colours.agent, 2, 11] : [colours.enemy, 11, 2];
    fill(pen, colour, [[x, tip], [x - half, base], [x + half, base]]);
  }
}

function buildKey() {
  $("behaviours").append(
    ...replay.behaviours.map(({ name, colour }) => tinted(element("span", name), colour)),
  );
  const mark = (sign, colour, name) => element("span", [tinted(element("b", sign), colour), name]);
  const curve = replay.fights ? "health" : words(Object.keys(replay.scores)[0]);
  $("key").append(mark("\u25a0", colours.grid, `${curve} over time`));
  if (replay.armed) {
    $("key").append(
      mark("\u25b2", colours.agent, "kill"),
      mark("\u25bc", colours.enemy, "death"),
      mark("\u2014", colours.hit, "hit"),
      mark("\u2014", colours.beam, "miss"),
    );
  }
  for (const sprite of new Set(map.items.map((item) => item.sprite))) {
    const canvas = element("canvas");
    $("key").append(element("span", [canvas, sprite]));
    icon(surface(canvas).pen, sprite, [10, 10], 0.36);
  }
}
