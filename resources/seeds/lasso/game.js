// Lasso: a firefly draws a line of light. Close a loop around the shades to catch them.
const { pen, tuned, has, TAU, colour, between, distance, clamp } = kit;
const POINT_GAP = 7;

let fly, trail, shades, loops, gifts, hearts, nextShade, age, frozen, caughtSoFar;
const reeds = Array.from({ length: 90 }, (_, at) => ({
  x: at * 20 - 900 + between(-8, 8),
  height: between(40, 170),
  far: at % 2,
}));
const motes = Array.from({ length: 40 }, () => ({
  x: between(-700, 700),
  y: between(-500, 500),
  beat: between(0, TAU),
}));

function reset() {
  fly = { x: 0, y: 230, angle: 0, safe: 0 };
  [trail, shades, loops, gifts] = [[], [], [], []];
  [hearts, nextShade, age, frozen, caughtSoFar] = [3, 1, 0, 0, 0];
  for (const [x, y] of [
    [0, 160],
    [-150, -260],
    [140, -280],
  ])
    shades.push({ x, y, angle: between(0, TAU), grown: 1, radius: 15 });
}

function addShades() {
  const spot = { x: between(-0.4, 0.4) * kit.width, y: between(-0.4, 0.4) * kit.height };
  if (distance(spot, fly) < 170) return;
  const angle = between(0, TAU);
  const hunts = has.hunters && age > 8 && Math.random() < 0.25;
  const golden = has.gold && !hunts && Math.random() < 0.15;
  const flock = has.flocks && !hunts && !golden && Math.random() < 0.3 ? 4 : 1;
  for (let at = 0; at < flock; at++) {
    shades.push({
      x: spot.x + (at % 2) * 30,
      y: spot.y + at * 13,
      angle,
      grown: 0,
      radius: flock > 1 ? 11 : 15,
      hunts,
      golden,
    });
  }
  nextShade = (Math.max(0.55, 1.7 - age * 0.014) * Math.sqrt(flock)) / tuned.crowd;
}

function turnTowards(body, angle, most) {
  const gap = Math.atan2(Math.sin(angle - body.angle), Math.cos(angle - body.angle));
  body.angle += clamp(gap, -most, most);
}

/** Moves a body along its angle, bouncing it off the edges. */
function glide(body, length) {
  const [reachX, reachY] = [kit.width / 2 - 14, kit.height / 2 - 14];
  body.x += Math.cos(body.angle) * length;
  body.y += Math.sin(body.angle) * length;
  if (Math.abs(body.x) > reachX) body.angle = Math.PI - body.angle;
  if (Math.abs(body.y) > reachY) body.angle = -body.angle;
  body.x = clamp(body.x, -reachX, reachX);
  body.y = clamp(body.y, -reachY, reachY);
}

function steer(dt) {
  const { pointer } = kit;
  const keys = kit.direction();
  let speed = 290 * tuned.speed;
  if (kit.phase === 'title') fly.angle -= 3.6 * dt;
  else if (keys.x || keys.y) turnTowards(fly, Math.atan2(keys.y, keys.x), 6.5 * dt);
  else if (pointer.steering) {
    turnTowards(fly, Math.atan2(pointer.y - fly.y, pointer.x - fly.x), 16 * dt);
    speed *= clamp(distance(pointer, fly) / 50, 0, 1.6);
  }
  glide(fly, speed * dt);
}

function encloses(outline, { x, y }) {
  let inside = false;
  for (const [at, a] of outline.entries()) {
    const b = outline.at(at - 1);
    if (a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x)) inside = !inside;
  }
  return inside;
}

function closeLoop(outline) {
  const caught = shades.filter((shade) => encloses(outline, shade));
  loops.push({ outline, life: caught.length > 0 ? 1 : 0.3 });
  if (caught.length === 0 || kit.phase !== 'playing') return;
  shades = shades.filter((shade) => !caught.includes(shade));
  const worth = caught.reduce((sum, { golden, hunts }) => sum + (golden ? 50 : hunts ? 20 : 10), 0);
  kit.award(worth * caught.length, caught[0], caught.length > 1 ? `×${caught.length}` : '');
  for (const [at, shade] of caught.entries()) {
    kit.burst(shade, colour(-125, 100, 72), 20, 260);
    setTimeout(() => kit.note(4 + at), at * 60);
  }
  kit.shake(2 * caught.length);
  if (has.frost && caught.length > 1) frozen = caught.length;
  const before = Math.floor(caughtSoFar / 10);
  caughtSoFar += caught.length;
  if (has.hearts && Math.floor(caughtSoFar / 10) > before) gifts.push({ x: caught[0].x, y: caught[0].y });
}

function extendTrail() {
  if (trail.length > 0 && distance(trail.at(-1), fly) < POINT_GAP) return;
  const meeting = trail.slice(0, -12).findIndex((point) => distance(point, fly) < (has.snap ? 30 : 13));
  if (meeting >= 0) closeLoop(trail.splice(meeting));
  trail = [...trail.slice(-Math.round(115 * tuned.tail)), { x: fly.x, y: fly.y }];
}

function sting(shade) {
  shades = shades.filter((other) => other !== shade);
  trail = [];
  fly.safe = 2;
  kit.burst(fly, '#ff7d96', 34, 320);
  kit.shake(10);
  kit.note(-5, 0.3, 'square');
  if (--hearts === 0) kit.end();
}

function update(dt) {
  steer(dt);
  extendTrail();
  for (const loop of loops) loop.life -= dt * 1.8;
  loops = loops.filter(({ life }) => life > 0);
  if (kit.phase !== 'playing') return;

  age += dt;
  frozen -= dt;
  fly.safe -= dt;
  nextShade -= dt;
  if (nextShade <= 0 && shades.length < 45) addShades();
  for (const shade of shades) {
    shade.grown = Math.min(1, shade.grown + dt);
    if (shade.hunts) turnTowards(shade, Math.atan2(fly.y - shade.y, fly.x - shade.x), 1.2 * dt);
    const pace = (26 + Math.min(50, age * 0.6)) * tuned.menace * (shade.hunts || shade.golden ? 1.9 : 1);
    if (frozen <= 0) glide(shade, pace * shade.grown * dt);
    if (shade.grown === 1 && fly.safe <= 0 && distance(shade, fly) < shade.radius + 5) sting(shade);
  }
  gifts = gifts.filter((gift) => {
    if (distance(gift, fly) > 26) return true;
    hearts = Math.min(5, hearts + 1);
    kit.note(12);
    return false;
  });
}

function drawShade({ x, y, radius, grown, hunts, golden }) {
  const hue = frozen > 0 ? 20 : hunts ? 175 : golden ? -130 : 100;
  const size = radius * grown;
  if (grown < 1) kit.ring(x, y, radius + 30 * (1 - grown), colour(hue, 90, 75, grown), 2);
  kit.glow(x, y, radius * 2.6, hue, 0.25 * grown);
  for (let tuft = 0; tuft < 7; tuft++) {
    const angle = (tuft * TAU) / 7 + kit.time;
    kit.disc(
      x + Math.cos(angle) * size * 0.62,
      y + Math.sin(angle) * size * 0.62,
      size * 0.55,
      colour(hue, 72, 62),
    );
  }
  kit.disc(x, y, size * 0.7, colour(hue, 72, 62));
  const gaze = Math.atan2(fly.y - y, fly.x - x);
  for (const side of [-0.38, 0.38]) {
    kit.disc(x + side * size, y - 1, size * 0.3, '#fff');
    kit.disc(x + side * size + Math.cos(gaze) * 2, y - 1 + Math.sin(gaze) * 2, size * 0.15, '#1a1030');
  }
}

function drawMarsh() {
  const floor = kit.height / 2 + 10;
  kit.sky(colour(30, 60, 8), colour(-10, 60, 17));
  kit.glow(kit.width * 0.3, -kit.height * 0.3, 190, 10, 0.14);
  kit.disc(kit.width * 0.3, -kit.height * 0.3, 44, colour(0, 40, 80, 0.18));
  for (const { x, y, beat } of motes) {
    kit.disc(
      x + Math.sin(kit.time / 2 + beat) * 18,
      y,
      1.6,
      colour(-110, 90, 75, 0.25 + 0.25 * Math.sin(kit.time + beat)),
    );
  }
  for (const { x, height, far } of reeds) {
    const tip = { x: x + Math.sin(kit.time + x) * 7, y: floor - height };
    const shade = colour(0, 55, far ? 12 : 7);
    kit.line([{ x, y: floor }, tip], shade, 3);
    kit.line([tip, { x: tip.x, y: tip.y - 16 }], shade, 8);
  }
}

function draw() {
  drawMarsh();
  for (const { outline, life } of loops) {
    kit.line(outline, colour(-125, 100, 85, life), 5);
    pen.fillStyle = colour(-125, 100, 70, life * 0.4);
    pen.fill();
  }
  kit.line([...trail, fly], colour(-125, 100, 65, 0.16), 13);
  kit.line([...trail, fly], colour(-125, 100, 76), 3);
  for (const { x, y } of gifts) kit.text('♥', x, y, 26 + Math.sin(kit.time * 6) * 3, '#ff7d96');
  for (const shade of shades) drawShade(shade);
  if (kit.phase !== 'over' && (fly.safe <= 0 || Math.sin(kit.time * 30) > 0)) {
    kit.glow(fly.x, fly.y, 62, -125, 0.55);
    for (const side of [-1, 1]) {
      const angle = fly.angle + side * (2 + Math.sin(kit.time * 45) * 0.35);
      kit.disc(fly.x + Math.cos(angle) * 9, fly.y + Math.sin(angle) * 9, 6, '#fff8');
    }
    kit.disc(fly.x, fly.y, 7, '#fffbe0');
  }
  kit.drawParticles();
  kit.text('♥'.repeat(hearts), kit.width / 2 - 24, 40 - kit.height / 2, 26, '#ff7d96', 700, 'right');
}

kit.run({
  help: ['Steer with the arrows, the mouse or a finger.', 'Loop the shades. More at once scores more.'],
  ink: () => '#fffbe8',
  paper: () => colour(15, 55, 6, 0.88),
  accent: () => colour(-125, 100, 72),
  ...{ reset, update, draw },
});
