// The claims, judged again whenever the reader moves a threshold or picks a reading.

const [HOLDS, FAILS, OPEN, TOO_FEW] = ["replicated", "not replicated", "inconclusive", "too few runs"];
const KINDS = { [HOLDS]: "for", [FAILS]: "against" };
const kindOf = (verdict) => KINDS[verdict] ?? "neither";

const claims = new Map(study.claims.map((claim) => [claim.id, claim]));
const thresholds = new Map(study.claims.map((claim) => [claim.id, claim.threshold]));

/** The verdict on a claim in the study itself, or in one world, as the table `claims` has it. */
function judge(claim, world = null) {
  const row = world === null ? claim : claim.worlds.find((each) => each.world === world);
  if (!row) return OPEN;
  if (![HOLDS, FAILS, OPEN].includes(row.verdict)) return row.verdict;
  const threshold = thresholds.get(claim.id);
  const sign = claim.side === ">" ? 1 : -1;
  const onSide = (limit) => sign * (limit - threshold) > study.rounding * Math.abs(threshold);
  const limits = [row.ci_low, row.ci_high];
  let own = OPEN;
  if (!limits.includes(null)) own = limits.every(onSide) ? HOLDS : limits.some(onSide) ? OPEN : FAILS;
  if (!claims.has(claim.needs)) return own;
  const both = [own, judge(claims.get(claim.needs), world)];
  return both.includes(FAILS) ? FAILS : both.every((each) => each === HOLDS) ? HOLDS : OPEN;
}

function isMoved(claim) {
  return claim !== undefined && thresholds.get(claim.id) !== claim.threshold;
}

/** A claim's worlds that have the value which the reader has picked for its paper. */
function shownWorlds(claim, filter) {
  if (!filter?.value) return claim.worlds;
  const [reading, value] = filter.value.split(" ");
  const [, worlds] = study.readings[filter.dataset.paper][reading].values[value];
  return claim.worlds.filter((row) => worlds.includes(row.world));
}

/** A typed number, with a decimal point or a decimal comma; else NaN. "1,000" could be either. */
function numberIn(text) {
  const typed = text.trim().replace("−", "-");
  if (/^[-+]?[1-9]\d{0,2},\d{3}$/.test(typed)) return NaN;
  return /^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/i.test(typed) ? Number(typed.replace(",", ".")) : NaN;
}

function countOf(claim, worlds) {
  const all = claim.worlds.filter((row) => row.counted).length;
  if (!all) return "";
  if (claim.worlds.every((row) => row.verdict === TOO_FEW)) return "too few runs in a world";
  const counted = worlds.filter((row) => row.counted);
  const kinds = counted.map((row) => kindOf(judge(claim, row.world)));
  const counts = ["for", "against", "neither"].map(
    (kind) => `${kinds.filter((each) => each === kind).length} ${kind}`,
  );
  return `${worlds === claim.worlds ? "" : `${counted.length} of `}${all} worlds: ${counts.join(", ")}`;
}

function drawIntervals(box, claim, axis, worlds) {
  const top = 2 * LABEL + STRIP;
  const pitch = Math.min(8, 240 / claim.worlds.length);
  const height = claim.worlds.length ? top + pitch * claim.worlds.length + 6 : LABEL + STRIP;
  const plot = plotIn(box, axis, height, "The estimates, their intervals and the threshold");
  addLabel(plot, 0, "This study");
  addInterval(plot, axis, claim, LABEL + STRIP / 2, 3, kindOf(judge(claim)));
  if (claim.worlds.length) {
    const dark = worlds.some((row) => !row.counted) ? " (the dim ones do not count)" : "";
    addLabel(plot, LABEL + STRIP, `Its worlds${dark}`);
  }
  for (const row of worlds) {
    const kind = row.counted ? kindOf(judge(claim, row.world)) : "uncounted";
    const y = top + pitch * (claim.worlds.indexOf(row) + 0.5);
    const mark = addInterval(plot, axis, row, y, Math.min(1.5, 0.6 * pitch), kind);
    add(mark, "title", {}, row.world);
  }
  if (claim.threshold !== null) addUpright(plot, axis.place(claim.threshold), height, "threshold");
  if (isMoved(claim)) addUpright(plot, axis.place(thresholds.get(claim.id)), height, "threshold moved");
}

/** Connect a claim's controls, and return the function that brings its card up to date. */
function connect(card, claim) {
  const part = (selector) => card.querySelector(selector);
  const limits = [claim, ...claim.worlds].flatMap((row) => [row.estimate, row.ci_low, row.ci_high]);
  const axis = axisFor([claim.threshold, ...limits]);
  const [slider, field] = [part("[type=range]"), part("[type=text]")];
  const filter = card.closest("section").querySelector(".filter select");

  function move(threshold, ...controls) {
    thresholds.set(claim.id, threshold);
    for (const control of controls) control.value = threshold;
  }
  if (slider) {
    Object.assign(slider, { min: axis.low, max: axis.high, step: +(axis.step / 20).toPrecision(2) });
    move(claim.threshold, slider, field);
    slider.oninput = () => move(slider.valueAsNumber, field);
    field.oninput = () => {
      const typed = numberIn(field.value);
      move(Number.isFinite(typed) ? typed : claim.threshold, slider);
    };
    part("button").onclick = () => {
      move(claim.threshold, slider, field);
      updateAll();
    };
  }

  return function update() {
    const [verdict, worlds] = [judge(claim), shownWorlds(claim, filter)];
    const said = (each) => study.words[claim.source][each] ?? each;
    const own = isMoved(claim) || isMoved(claims.get(claim.needs));
    card.classList.toggle("own", own);
    // Only a verdict at the study's threshold may be called a replication.
    part(".verdict").textContent = own ? (study.words.ours[verdict] ?? verdict) : said(verdict);
    part(".verdict").className = `verdict ${kindOf(verdict)}`;
    part(".count").textContent = countOf(claim, worlds);
    if (slider) {
      const whose = isMoved(claim) ? "This threshold" : `The threshold of ${claim.needs}`;
      const warning = `${whose} is your own. The study's verdict is “${said(claim.verdict)}”.`;
      const refused = field.value.trim() !== "" && !Number.isFinite(numberIn(field.value));
      const help = "Type a number such as 0.5 or 1000. Until then the study's threshold stands.";
      field.ariaInvalid = refused;
      part("output").textContent = refused ? help : own ? warning : "";
    }
    if (!card.open) return;
    if (claim.samples.length && !part(".runs svg")) drawRuns(part(".runs"), claim.samples);
    drawIntervals(part(".intervals"), claim, axis, worlds);
  };
}

const updates = [...document.querySelectorAll(".claim")].map((card) => {
  card.ontoggle = connect(card, claims.get(card.dataset.id));
  return card.ontoggle;
});
function updateAll() {
  for (const update of updates) update();
}
document.querySelector("main").addEventListener("input", updateAll);
updateAll();
