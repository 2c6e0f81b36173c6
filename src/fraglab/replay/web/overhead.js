// The map from above, with what the agent senses.

const ZOOMED_SPAN = 1500;
const [mapLow, mapHigh] = [Math.min, Math.max].map((extreme) =>
  [0, 1].map((axis) => extreme(...map.polygons[0].map((corner) => corner[axis]))),
);

function drawOverhead(scene) {
  const { pen, width, height } = surface($("above"));
  const agent = scene.pawns[0];
  const whole = 0.95 * Math.min(width / (mapHigh[0] - mapLow[0]), height / (mapHigh[1] - mapLow[1]));
  const zoomed = $("zoom").checked;
  const scale = zoomed ? Math.max(1.5 * whole, height / ZOOMED_SPAN) : whole;
  const middle = zoomed ? [agent.x, agent.y] : mapLow.map((low, axis) => (low + mapHigh[axis]) / 2);
  const pixel = (x, y, angle = 0, reach = 0) => [
    width / 2 + (x + reach * Math.cos(angle) - middle[0]) * scale,
    height / 2 - (y + reach * Math.sin(angle) - middle[1]) * scale,
  ];

  map.polygons.forEach((corners, index) => {
    const points = corners.map((corner) => pixel(...corner));
    fill(pen, index ? colours.night : colours.floor, points);
    stroke(pen, colours.wall, 1.2, [...points, points[0]]);
  });
  if ($("nodes").checked) {
    map.nodes.forEach((node, index) => {
      const value = scene.nodes?.[index] ?? 0;
      disc(pen, colours.ray, pixel(...node), 2);
      pen.globalAlpha = 0.45 * value;
      disc(pen, colours.agent, pixel(...node), Math.max(6, 40 * scale));
      pen.globalAlpha = 1;
    });
  }
  if ($("trail").checked) drawTrail(pen, pixel, scene);
  if (agent.alive) drawSenses(pen, pixel, scene);

  const zoom = Math.max(scale, 0.3); // on a large map, things are drawn larger than they are
  for (const { sprite, at } of lyingAbout(scene)) icon(pen, sprite, pixel(...at), zoom);
  for (const shot of scene.shots) {
    const end = pixel(shot.x1, shot.y1);
    stroke(pen, shot.hit ? colours.hit : colours.beam, 2, [pixel(shot.x0, shot.y0), end]);
  }
  for (const spot of scene.projectiles) disc(pen, colours.beam, pixel(...spot), 10 * zoom);
  for (let index = scene.pawns.length - 1; index >= 0; index--) {
    drawPawn(pen, pixel, scene.pawns[index], index, zoom, scale); // the agent last, on top
  }
}

function drawTrail(pen, pixel, scene) {
  const first = Math.max(0, scene.index - replay.trail);
  for (let index = first; index <= scene.index; index++) {
    const from = frames[index].pawns[0];
    const to = (index < scene.index ? frames[index + 1] : scene).pawns[0];
    if (from.jumps) continue;
    const behaviour = replay.behaviours[frames[index].behaviour];
    pen.globalAlpha = 0.8 - (0.65 * (scene.index - index)) / replay.trail;
    stroke(pen, behaviour?.colour ?? colours.agent, 1.6, [pixel(from.x, from.y), pixel(to.x, to.y)]);
  }
  pen.globalAlpha = 1;
}

/** Senses are drawn from where the agent was when it read them. */
function drawSenses(pen, pixel, scene) {
  const { x, y, heading } = frames[scene.index].pawns[0];
  const origin = pixel(x, y);
  if ($("rays").checked) {
    scene.rays.forEach((reach, index) => {
      const end = pixel(x, y, heading + senses.ray_angles[index], reach);
      stroke(pen, colours.ray, 1, [origin, end]);
      if (reach < senses.ray_range) disc(pen, colours.text, end, 1.6);
    });
  }
  if ($("slices").checked) {
    scene.slices.forEach((value, index) => {
      const [from, to] = senses.slice_edges.slice(index, index + 2);
      const reach = value ? (1 - value) * senses.slice_range : 130;
      const rim = Array.from({ length: 13 }, (_, step) =>
        pixel(x, y, heading + from + ((to - from) * step) / 12, reach),
      );
      const shade = value ? "66" : index % 2 ? "26" : "10";
      fill(pen, colours.slice + shade, [origin, ...rim]);
    });
  }
  if ($("waypoint").checked && scene.waypoint) {
    pen.setLineDash([3, 5]);
    stroke(pen, colours.route, 1.4, [origin, pixel(...scene.waypoint)]);
    pen.setLineDash([]);
    disc(pen, colours.route, pixel(...scene.waypoint), 3);
  }
}

function drawPawn(pen, pixel, pawn, index, zoom, scale) {
  const colour = index ? colours.enemy : colours.agent;
  const radius = senses.pawn_radius * zoom;
  const [x, y] = pixel(pawn.x, pawn.y);
  if (!pawn.alive) {
    for (const side of [-5, 5]) stroke(pen, colour, 2, [[x - 5, y - side], [x + 5, y + side]]);
    return;
  }
  const nose = [[-1, radius], [0, 1.9 * radius], [1, radius]];
  fill(pen, colour, nose.map(([turn, r]) => pixel(pawn.x, pawn.y, pawn.heading + turn, r / scale)));
  disc(pen, colour, [x, y], radius);
  pen.fillStyle = colours.night;
  pen.font = "bold 10px system-ui, sans-serif";
  pen.textAlign = "center";
  if (index) pen.fillText(index, x, y + 3.5);
  const top = y - radius - 8;
  stroke(pen, colours.grid, 3, [[x - 10, top], [x + 10, top]]);
  stroke(pen, colour, 3, [[x - 10, top], [x - 10 + Math.min(pawn.health, 100) / 5, top]]);
}
