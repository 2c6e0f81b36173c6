// Playback. `position` counts decisions, and is fractional between two of them.

const LAST = frames.length - 1;
const LEAD_IN = Math.round(3 / replay.period); // decisions shown before a frag
let position = 0;
let playing = false;
let previousTick = 0;
let shownIndex = -1;

/** The world part of the way from one decision to the next, as in `recording.between`. */
function sceneAt(place) {
  const index = Math.floor(place);
  const share = place - index;
  const [now, next] = [frames[index], frames[Math.min(index + 1, LAST)]];
  const pawns = now.pawns.map((pawn, number) => {
    const later = next.pawns[number];
    const moved = { ...pawn };
    for (const key of pawn.jumps ? [] : ["x", "y", "heading", "crouched", "airborne"]) {
      moved[key] = pawn[key] + share * (later[key] - pawn[key]);
    }
    return moved;
  });
  const before = frames[Math.max(0, index - 1)].pawns[0];
  const hurt = now.pawns[0].health < before.health || now.pawns[0].deaths > before.deaths;
  return { ...now, index, pawns, hurt: hurt ? 1 - share : 0 };
}

function show(place) {
  position = clamp(place, 0, LAST);
  const scene = sceneAt(position);
  drawOverhead(scene);
  drawFirstPerson(scene);
  if (scene.index === shownIndex) return;
  shownIndex = $("scrubber").value = scene.index;
  showPanels(scene);
  const time = `${scene.time.toFixed(2)} of ${replay.seconds.toFixed(0)} game s`;
  $("clock").textContent = `${time} \u00b7 decision ${replay.first + scene.index}`;
  $("scrubber").setAttribute("aria-valuetext", time);
}

function setPlaying(value) {
  playing = value;
  $("play").textContent = playing ? "Pause" : position === LAST ? "Again" : "Play";
}

function tick(now) {
  // A tab in the background gets no ticks; it goes on from where it was.
  const elapsed = Math.min(0.25, (now - previousTick) / 1000);
  previousTick = now;
  if (playing) {
    show(position + (elapsed * replay.clock * $("speed").value) / replay.period);
    if (position === LAST) setPlaying(false);
  }
  requestAnimationFrame(tick);
}

function togglePlay() {
  if (!playing && position === LAST) show(0);
  setPlaying(!playing);
}

function stopAt(place) {
  show(place);
  setPlaying(false);
}

function seekFrag(direction) {
  const starts = frags.map(({ index }) => Math.max(0, index - LEAD_IN));
  const start =
    direction > 0
      ? starts.find((place) => place > position)
      : starts.findLast((place) => place < position - (playing ? LEAD_IN / 3 : 0));
  if (start !== undefined) show(start);
  setPlaying(playing);
}

function changeSpeed(steps) {
  $("speed").selectedIndex = clamp($("speed").selectedIndex + steps, 0, $("speed").length - 1);
}

const KEYS = {
  " ": togglePlay,
  ArrowLeft: (event) => stopAt(Math.ceil(position) - (event.shiftKey ? 10 : 1)),
  ArrowRight: (event) => stopAt(Math.floor(position) + (event.shiftKey ? 10 : 1)),
  Home: () => stopAt(0),
  End: () => stopAt(LAST),
  n: () => seekFrag(1),
  p: () => seekFrag(-1),
  "-": () => changeSpeed(-1),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
};

addEventListener("keydown", (event) => {
  const action = KEYS[event.key] ?? KEYS[event.key.toLowerCase()];
  const ownKey = event.key === " " && event.target.matches("button, select, [type=checkbox]");
  if (!action || ownKey || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action(event);
});
// After a mouse click the space bar should still play and pause, not press that control again.
addEventListener("click", (event) => {
  if (event.detail && !event.target.closest("select")) setTimeout(() => document.activeElement.blur());
});
addEventListener("resize", () => {
  drawTimeline();
  show(position);
});
$("play").onclick = $("above").onclick = $("ahead").onclick = togglePlay;
$("back").onclick = KEYS.ArrowLeft;
$("forward").onclick = KEYS.ArrowRight;
$("previous").onclick = KEYS.p;
$("next").onclick = KEYS.n;
$("layers").onchange = () => show(position);
$("scrubber").oninput = (event) => stopAt(Number(event.target.value));

$("scrubber").max = LAST;
$("previous").hidden = $("next").hidden = !frags.length;
$("rays").parentElement.hidden = !frames[0].rays.length;
$("slices").parentElement.hidden = !frames[0].slices.length;
$("waypoint").parentElement.hidden = !frames.some((frame) => frame.waypoint);
buildKey();
drawTimeline();

// replay.html#12.5 opens paused at that game time.
const opening = parseFloat(location.hash.slice(1));
stopAt(Number.isFinite(opening) ? Math.round((opening - frames[0].time) / replay.period) : 0);
setPlaying(!Number.isFinite(opening) && !matchMedia("(prefers-reduced-motion: reduce)").matches);
requestAnimationFrame(tick);
