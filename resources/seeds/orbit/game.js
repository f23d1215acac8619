// Orbit: let go at the right moment, and be caught by the next planet before the void rises.
const { pen, tuned, has, TAU, colour, between, distance } = kit;
const LANE = 165;
const HUES = [115, -60, 70, -95, 20, 95, -35];
const QUICK_TURN = TAU * 0.9;

let planets, stars, comet, trail, camera, voidY, streak, rescues;
const dust = Array.from({ length: 130 }, () => ({
  x: between(-900, 900),
  y: between(0, 1200),
  depth: between(0.1, 0.5),
}));

function reset() {
  planets = [{ index: 0, x: 0, homeX: 0, y: 0, radius: 40, reach: 84, hue: 115, visited: true, pulse: 0 }];
  stars = [];
  trail = [];
  comet = { x: 84, y: 0, planet: planets[0], last: planets[0], angle: 0, spin: 1, height: 84, turned: 0 };
  camera = -170;
  voidY = 520;
  streak = 0;
  rescues = has.rescue ? 1 : 0;
}

function addPlanet() {
  const below = planets.at(-1);
  const index = below.index + 1;
  const radius = between(24, 40) * Math.max(0.65, 1 - index * 0.012);
  const x = between(-LANE, LANE) * 0.85;
  const planet = { index, x, homeX: x, y: below.y - between(215, 265) * tuned.spacing, radius, pulse: 0 };
  planet.reach = radius + 46 * tuned.reach;
  planet.hue = HUES[index % HUES.length];
  planet.sway = has.drift && index > 2 && Math.random() < 0.5 ? 50 : 0;
  planet.fuse = has.novas && index > 3 && Math.random() < 0.3 ? 3 : null;
  planets.push(planet);
  for (const along of has.starfields ? [0.34, 0.42, 0.5, 0.58, 0.66] : [0.5]) {
    stars.push({
      x: below.homeX + (x - below.homeX) * along + 30,
      y: below.y + (planet.y - below.y) * along,
    });
  }
}

const heading = () => ({ x: -Math.sin(comet.angle) * comet.spin, y: Math.cos(comet.angle) * comet.spin });

function press() {
  if (!comet.planet) return;
  const { x, y } = heading();
  Object.assign(comet, { vx: x * 560, vy: y * 560, last: comet.planet, planet: null, flown: 0 });
  kit.burst(comet, colour(150, 100, 80), 8, 120);
  kit.note(-2, 0.1, 'sine');
}

function land(planet) {
  const [dx, dy] = [comet.x - planet.x, comet.y - planet.y];
  if (!planet.visited) {
    const skipped = Math.max(0, planet.index - comet.last.index - 1);
    streak = comet.turned < QUICK_TURN || skipped > 0 ? streak + 1 : 1;
    kit.award(
      10 * streak * (1 + 2 * skipped),
      planet,
      skipped ? 'long shot!' : streak > 1 ? `×${streak}` : '',
    );
    kit.burst(comet, colour(planet.hue, 90, 72), 18);
    kit.shake(3 + skipped * 5);
    kit.note(streak);
  }
  Object.assign(planet, { visited: true, pulse: 1 });
  Object.assign(comet, { planet, angle: Math.atan2(dy, dx), height: Math.hypot(dx, dy), turned: 0 });
  comet.spin = dx * comet.vy - dy * comet.vx > 0 ? 1 : -1;
}

function circle(dt) {
  const { planet } = comet;
  const turn = (2.9 + Math.min(1.6, planet.index * 0.05)) * tuned.spin * dt;
  comet.angle += turn * comet.spin;
  comet.turned += turn;
  comet.height += (planet.radius + 30 - comet.height) * 5 * dt;
  comet.x = planet.x + Math.cos(comet.angle) * comet.height;
  comet.y = planet.y + Math.sin(comet.angle) * comet.height;
  if (!planet.fuse) return;
  planet.fuse -= dt;
  if (planet.fuse > 0) return;
  press();
  planets = planets.filter((other) => other !== planet);
  kit.burst(planet, '#ffb070', 50, 420);
  kit.shake(10);
}

function fly(dt) {
  comet.flown += dt;
  comet.x += comet.vx * dt;
  comet.y += comet.vy * dt;
  if (Math.abs(comet.x) > 232) {
    comet.vx = -Math.sign(comet.x) * Math.abs(comet.vx);
    comet.x = Math.sign(comet.x) * 232;
    kit.burst(comet, colour(0, 80, 80), 6, 140);
    kit.note(3, 0.08, 'sine');
  }
  // A miss arcs back down, and may still be caught on the way.
  if (comet.flown > 0.7) comet.vy += 620 * dt;
  const catches = (planet) =>
    (planet !== comet.last || comet.flown > 0.5) && distance(planet, comet) < planet.reach;
  const planet = planets.find(catches);
  if (planet) land(planet);
}

function fall() {
  kit.burst(comet, '#fff', 50, 380);
  if (rescues-- <= 0) return kit.end();
  const haven = planets.find((planet) => planet.y < voidY - 250 && !planet.fuse) ?? planets.at(-1);
  Object.assign(comet, { planet: haven, height: haven.reach, turned: 0 });
  trail = [];
  streak = 0;
}

function update(dt) {
  while (planets.at(-1).y > camera - 1400) addPlanet();
  for (const planet of planets) {
    planet.pulse = Math.max(0, planet.pulse - dt * 2);
    if (planet.sway) planet.x = planet.homeX + Math.sin(kit.time * 1.3 + planet.index) * planet.sway;
  }
  (comet.planet ? circle : fly)(dt);
  trail = [...trail.slice(has.aurora ? -110 : -36), { x: comet.x, y: comet.y }];
  camera += ((comet.planet ?? comet).y - 170 - camera) * 3.5 * dt;
  if (kit.phase !== 'playing') return;

  voidY = Math.min(voidY - (26 + comet.last.index * 2.2) * tuned.tide * dt, camera + 640);
  planets = planets.filter(({ y }) => y < voidY + 300);
  stars = stars.filter((star) => {
    const gap = distance(star, comet);
    if (has.magnet && gap < 130) {
      star.x += (comet.x - star.x) * 9 * dt;
      star.y += (comet.y - star.y) * 9 * dt;
    }
    if (gap > 28) return star.y < voidY;
    kit.award(5, star);
    kit.burst(star, '#ffe58a', 8, 150);
    kit.note(10 + (kit.score % 3), 0.12, 'sine');
    return false;
  });
  if (comet.y > voidY) fall();
}

function drawPlanet({ x, y, radius, reach, hue, visited, pulse, fuse, index }) {
  kit.glow(x, y, reach * 1.3, hue, visited ? 0.3 : 0.16);
  pen.setLineDash(visited ? [] : [2, 9]);
  kit.ring(x, y, reach + pulse * 14, colour(hue, 80, 80, visited ? 0.15 + pulse * 0.7 : 0.6), 2);
  pen.setLineDash([]);
  const body = pen.createLinearGradient(x - radius, y - radius, x + radius, y + radius);
  body.addColorStop(0, colour(hue, 92, 76));
  body.addColorStop(1, colour(hue + (hue > 50 ? -40 : 40), 70, 42));
  kit.disc(x, y, radius * (1 + pulse * 0.12), body);
  for (let crater = 1; crater < 4; crater++) {
    const angle = index * 2 + crater * 2.2;
    kit.disc(
      x + Math.cos(angle) * radius * 0.52,
      y + Math.sin(angle) * radius * 0.52,
      radius * 0.07 * (crater + 0.6),
      '#0002',
    );
  }
  if (index % 3 === 2) {
    pen.strokeStyle = colour(hue, 90, 88, 0.8);
    pen.lineWidth = 4;
    pen.beginPath();
    pen.ellipse(x, y, radius * 1.5, radius * 0.4, -0.35, -0.8, Math.PI + 0.8);
    pen.stroke();
  }
  if (fuse) kit.ring(x, y, radius + 8, '#ff8a5c', 4, 0, (TAU * fuse) / 3);
}

function drawVoid() {
  for (const [depth, alpha] of [
    [0, 0.35],
    [22, 0.55],
    [48, 1],
  ]) {
    pen.fillStyle = colour(85, 85, 52 - depth * 0.7, alpha);
    pen.beginPath();
    for (let x = -kit.width / 2 - 30; x < kit.width / 2 + 60; x += 24) {
      pen.lineTo(x, voidY + depth + Math.sin(x / 60 + kit.time * 2 + depth) * 9);
    }
    pen.lineTo(kit.width, voidY + 2000);
    pen.lineTo(-kit.width, voidY + 2000);
    pen.fill();
  }
}

function draw() {
  kit.sky(colour(-10, 60, 7), colour(25, 55, 19));
  for (const [x, y, hue] of [
    [-430, 300, 70],
    [450, 1000, -50],
    [-380, 1300, 10],
  ]) {
    kit.glow(x, ((y - camera * 0.15) % 1600) - 800, 340, hue, 0.16);
  }
  for (const { x, y, depth } of dust)
    kit.disc(x, ((y - camera * depth + 12000) % 1200) - 600, depth * 3, `rgb(255 255 255 / ${depth * 1.4})`);
  for (const x of [-238, 238])
    kit.line(
      [
        { x, y: -kit.height },
        { x, y: kit.height },
      ],
      colour(0, 80, 75, 0.22),
      2,
    );
  pen.translate(0, -camera);
  for (const planet of planets) if (Math.abs(planet.y - camera) < kit.height / 2 + 140) drawPlanet(planet);
  for (const { x, y } of stars) {
    const size = 9 + Math.sin(kit.time * 5 + y) * 1.5;
    const point = (_, corner) => {
      const reach = corner % 2 ? size * 0.3 : size;
      return { x: x + Math.cos((corner * TAU) / 8) * reach, y: y + Math.sin((corner * TAU) / 8) * reach };
    };
    kit.line(Array.from({ length: 9 }, point), '#ffe58a', 3);
  }
  if (kit.phase !== 'over') drawComet();
  drawVoid();
  kit.drawParticles();
  if (rescues > 0) kit.text('♥', kit.width / 2 - 36, camera + 40 - kit.height / 2, 28, '#ff8fa8');
}

function drawComet() {
  pen.lineCap = 'butt';
  for (let at = 2; at < trail.length; at += 2) {
    const age = at / trail.length;
    kit.line(
      [trail[at - 2], trail[at]],
      colour(has.aurora ? at * 3 + kit.time * 90 : 150, 100, 75, age * 0.8),
      age * 11,
    );
  }
  pen.lineCap = 'round';
  if (comet.planet) {
    const { x, y } = heading();
    const length = has.guide ? 260 : 60;
    kit.line([comet, { x: comet.x + x * length, y: comet.y + y * length }], '#fff9', 3, [1, 11]);
  }
  kit.glow(comet.x, comet.y, 34, 150, 0.7);
  kit.disc(comet.x, comet.y, 8, '#fff');
}

kit.run({
  help: ['Space or tap lets go. Fly into the next ring.', 'Leave within one turn to build a streak.'],
  ink: () => '#fff',
  paper: () => colour(0, 50, 9, 0.88),
  accent: () => colour(150, 100, 74),
  ...{ reset, update, draw, press },
});
