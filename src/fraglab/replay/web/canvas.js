// The recording, and what every drawing needs. The page joins these files into one module.

async function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json();
}

const $ = (id) => document.getElementById(id);
const replay = await unpack($("recording").textContent);
const { frames, map, senses, colours, view, sprites } = replay;
const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** Clear a canvas, match it to the screen's pixels, and return its pen and its size. */
function surface(canvas) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  const density = Math.min(2, Math.ceil(devicePixelRatio));
  if (canvas.width !== width * density) canvas.width = width * density;
  if (canvas.height !== height * density) canvas.height = height * density;
  const pen = canvas.getContext("2d");
  pen.setTransform(density, 0, 0, density, 0, 0);
  pen.clearRect(0, 0, width, height);
  pen.lineJoin = pen.lineCap = "round";
  return { pen, width, height };
}

function trace(pen, points) {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
}

function fill(pen, colour, points) {
  trace(pen, points);
  pen.fillStyle = colour;
  pen.fill();
}

function stroke(pen, colour, width, points) {
  trace(pen, points);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

function disc(pen, colour, [x, y], radius) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

/** Draw a sprite flat, around a point. */
function icon(pen, name, [x, y], zoom) {
  for (const [colour, shape] of sprites[name]) {
    fill(pen, colour, shape.map(([u, z]) => [x + u * zoom, y - (z - 22) * zoom]));
  }
}

/** The pickups that can be taken now. */
function lyingAbout(scene) {
  const drops = scene.drops.map((at) => ({ sprite: "weapon", at }));
  return [...map.items.filter((_, index) => scene.items[index]), ...drops];
}
