// The agent's view, 90 degrees wide: one ray a column, as in first_person.py.

const BEAM_PIECES = 40;
const walls = map.polygons.flatMap((corners) =>
  corners.map(([x, y], index) => {
    const [nextX, nextY] = corners[(index + 1) % corners.length];
    return { x, y, ex: nextX - x, ey: nextY - y, length: Math.hypot(nextX - x, nextY - y) };
  }),
);
const channels = Object.fromEntries(
  Object.entries(colours).map(([name, hex]) => [
    name,
    [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)),
  ]),
);

function fogged(name, distance, light = 1) {
  const share = (light * view.fog) / (view.fog + distance);
  const mix = (dark, index) => Math.round(dark + (channels[name][index] - dark) * share);
  return `rgb(${channels.night.map(mix)})`;
}

/** How much of its height a pawn has, and how far it is off the floor. */
function stance(pawn) {
  if (!pawn.alive) return { squash: 0.25, lift: 0 };
  return { squash: 1 - (1 - view.crouch) * pawn.crouched, lift: view.jump * pawn.airborne };
}

function cameraOf(agent, { pen, width, height }) {
  const { squash, lift } = stance(agent);
  const [cos, sin, z] = [Math.cos(agent.heading), Math.sin(agent.heading), view.eye * squash + lift];
  const { x, y } = agent;
  return {
    pen, width, height, x, y, z, cos, sin,
    depth: new Float32Array(width),
    relative: (px, py) => [(px - x) * sin - (py - y) * cos, (px - x) * cos + (py - y) * sin],
    pixel(right, ahead, up) {
      const scale = width / 2 / Math.max(ahead, view.near);
      return [width / 2 + right * scale, height / 2 - (up - z) * scale];
    },
    held: ([u, v]) => [width / 2 + u * height, height * (1 - v)],
  };
}

function drawFirstPerson(scene) {
  const agent = scene.pawns[0];
  const camera = cameraOf(agent, surface($("ahead")));
  const { pen, width, height } = camera;
  drawFloor(camera);
  drawWalls(camera);
  drawSprites(camera, scene);
  for (const shot of scene.shots) drawBeam(camera, shot);
  if (agent.alive && replay.armed) {
    for (const [colour, shape] of replay.gun) fill(pen, colour, shape.map(camera.held));
  }
  const [x, y] = [width / 2, height / 2];
  stroke(pen, colours.text, 1, [[x - 7, y], [x + 7, y]]);
  stroke(pen, colours.text, 1, [[x, y - 7], [x, y + 7]]);
  if (scene.hurt > 0) {
    const flash = pen.createRadialGradient(x, y, height / 3, x, y, width / 1.5);
    flash.addColorStop(0, "#d0202000");
    flash.addColorStop(1, `rgb(208 32 32 / ${0.6 * scene.hurt})`);
    pen.fillStyle = flash;
    pen.fillRect(0, 0, width, height);
  }
}

function drawFloor(camera) {
  const { pen, width, height } = camera;
  for (let row = 0; row < height; row += 2) {
    const rise = (height / 2 - row - 0.25) / (width / 2);
    const distance = (rise > 0 ? view.wall - camera.z : -camera.z) / rise;
    pen.fillStyle = fogged(rise > 0 ? "ceiling" : "floor", distance);
    pen.fillRect(0, row, width, 2);
  }
  const [x, y] = [camera.x, camera.y].map((value) => Math.round(value / view.panel) * view.panel);
  const reach = view.floor_lines * view.panel;
  for (let step = -reach; step <= reach; step += view.panel) {
    for (const ends of [
      [[x + step, y - reach], [x + step, y + reach]],
      [[x - reach, y + step], [x + reach, y + step]],
    ]) {
      let [far, near] = ends.map((end) => camera.relative(...end)).sort((a, b) => b[1] - a[1]);
      if (far[1] <= view.near) continue;
      if (near[1] < view.near) {
        const share = (far[1] - view.near) / (far[1] - near[1]);
        near = [far[0] + share * (near[0] - far[0]), view.near];
      }
      stroke(pen, colours.grid, 1, [camera.pixel(...far, 0), camera.pixel(...near, 0)]);
    }
  }
}

function drawWalls(camera) {
  const { pen, width, cos, sin } = camera;
  for (let column = 0; column < width; column++) {
    const right = ((column + 0.5) / width) * 2 - 1;
    const [dx, dy] = [cos + right * sin, sin - right * cos];
    let [depth, light] = [Infinity, 1];
    for (const { x, y, ex, ey, length } of walls) {
      const sx = x - camera.x, sy = y - camera.y, cross = dx * ey - dy * ex;
      const ahead = (sx * ey - sy * ex) / cross, along = (sx * dy - sy * dx) / cross;
      if (ahead > 0 && ahead < depth && along >= -1e-9 && along <= 1 + 1e-9) {
        const onSeam = (along * length) % view.panel < view.seam;
        depth = ahead;
        light = (0.7 + (0.3 * Math.abs(ex)) / length) * (onSeam ? 0.8 : 1);
      }
    }
    camera.depth[column] = depth;
    for (const [name, bottom, top, shines] of view.bands) {
      const [upper, lower] = [top, bottom].map((z) => camera.pixel(0, depth, z)[1]);
      pen.fillStyle = fogged(name, depth, shines ? 1 : light);
      pen.fillRect(column, upper, 1, lower - upper);
    }
  }
}

function drawSprites(camera, scene) {
  const { pen } = camera;
  const things = [
    ...lyingAbout(scene),
    ...scene.projectiles.map((at) => ({ sprite: "projectile", at })),
    ...scene.pawns.slice(1).filter((pawn) => pawn.alive).map((pawn) => {
      const bearing = Math.atan2(camera.y - pawn.y, camera.x - pawn.x);
      const sprite = Math.cos(bearing - pawn.heading) > 0 ? "front" : "back";
      return { sprite, at: [pawn.x, pawn.y], ...stance(pawn) };
    }),
  ].map((thing) => ({ ...thing, place: camera.relative(...thing.at) }));
  things.sort((a, b) => b.place[1] - a.place[1]);
  for (const { sprite, place: [right, ahead], squash = 1, lift = 0 } of things) {
    if (ahead < view.sprite_near) continue;
    const [first, last] = [-30, 30].map((side) =>
      clamp(Math.round(camera.pixel(right + side, ahead, 0)[0]), 0, camera.width),
    );
    pen.save();
    pen.beginPath();
    for (let column = first, from = first; column <= last; column++) {
      if (column < last && camera.depth[column] > ahead) continue;
      if (column > from) pen.rect(from, 0, column - from, camera.height);
      from = column + 1;
    }
    pen.clip();
    for (const [colour, shape] of sprites[sprite]) {
      fill(pen, colour, shape.map(([u, z]) => camera.pixel(right + u, ahead, z * squash + lift)));
    }
    pen.restore();
  }
}

function drawBeam(camera, shot) {
  const colour = shot.hit ? colours.hit : colours.beam;
  const [start, end] = [camera.relative(shot.x0, shot.y0), camera.relative(shot.x1, shot.y1)];
  if (shot.shooter === 0) {
    const ends = [camera.held(replay.muzzle), camera.pixel(...end, view.chest)];
    if (end[1] > view.near) stroke(camera.pen, colour, 4, ends);
    return;
  }
  const along = (piece) => start.map((from, i) => from + ((end[i] - from) * piece) / BEAM_PIECES);
  for (let piece = 0; piece < BEAM_PIECES; piece++) {
    const [a, b] = [along(piece), along(piece + 1)];
    const ends = [camera.pixel(...a, view.chest), camera.pixel(...b, view.chest)];
    const column = clamp(Math.floor(ends[0][0]), 0, camera.width - 1);
    if (Math.min(a[1], b[1]) > view.near && a[1] < camera.depth[column]) {
      stroke(camera.pen, colour, 3, ends);
    }
  }
}
