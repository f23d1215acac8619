// Orchard: drop fruit in the basket. Two of a kind become the next; don't let it overflow.
const { pen, tuned, has, TAU, colour, between, distance, clamp } = kit;
const FRUITS = [
  [17, '#7b6cf0'],
  [24, '#e8455f'],
  [32, '#a9cf45'],
  [41, '#b45fc4'],
  [51, '#ff9b36'],
  [62, '#f0533c'],
  [75, '#ffd04a'],
  [90, '#ff9fa0'],
  [108, '#43b371'],
];
const [RIM, FLOOR, HAND] = [-170, 310, -250];
const HALF_WIDTH = 190 * tuned.basket;
const GRACE = 2.5;

let fruits, aim, held, next, reload, chain, sinceMerge, danger, drops, waited;

const radiusOf = (kind) => FRUITS[kind][0] * tuned.size;
const grow = (kind, x, y) => ({ kind, x, y, vx: 0, vy: 0, angle: 0, age: 0, radius: radiusOf(kind) * 0.6 });

function pickFruit() {
  drops++;
  if (has.bees && drops % 17 === 0) return { kind: 0, power: 'bee' };
  if (has.blossoms && drops % 11 === 0) return { kind: 0, power: 'blossom' };
  return { kind: Math.floor(Math.random() * tuned.kinds) };
}

function reset() {
  [aim, reload, chain, sinceMerge, danger, drops, waited] = [0, 0, 0, 9, 0, 0, 0];
  // Laid out so that the first drop can set off a chain.
  fruits = [
    [4, -125],
    [2, -38],
    [1, 22],
    [3, 92],
    [0, 152],
  ].map(([kind, x]) => grow(kind, x * tuned.basket, FLOOR - 70));
  held = { kind: 1 };
  next = pickFruit();
}

function release() {
  if (reload > 0) return;
  if (kit.pointer.steering) moveHand(kit.pointer.x);
  fruits.push({
    ...grow(held.kind, aim + between(-0.5, 0.5), HAND),
    radius: radiusOf(held.kind),
    power: held.power,
    vy: 150,
  });
  [held, next, reload, waited] = [next, pickFruit(), 0.4 / tuned.gravity, 0];
  kit.note(-3, 0.08, 'sine');
}

function moveHand(x) {
  const reach = HALF_WIDTH - radiusOf(held.kind);
  aim = clamp(x, -reach, reach);
}

function ripen(kind, spot, spent) {
  for (const fruit of spent) fruit.gone = true;
  chain = sinceMerge < 1 ? chain + 1 : 1;
  sinceMerge = 0;
  const points = 5 * (kind + 1) * (has.chains ? chain * chain : chain);
  kit.award(points, spot, chain > 1 ? `chain ×${chain}` : '');
  kit.burst(spot, FRUITS[kind][1], 12 + kind * 4, 200 + kind * 35);
  kit.shake(kind);
  kit.note(kind + chain + 1);
  if (kind + 1 < FRUITS.length) fruits.push(grow(kind + 1, spot.x, spot.y));
}

/** True if the two have become something else. */
function react(a, b) {
  const [special, other] = a.power ? [a, b] : [b, a];
  if (special.power === 'blossom' && !other.power) ripen(other.kind, other, [a, b]);
  else if (special.power === 'bee') {
    for (const fruit of fruits.filter(
      (each) => each.kind < 4 && distance(each, special) < 90 + each.radius,
    )) {
      fruit.gone = true;
      kit.burst(fruit, FRUITS[fruit.kind][1], 14);
      kit.award(10, fruit);
    }
    kit.shake(8);
  } else if (a.kind === b.kind && !special.power)
    ripen(a.kind, { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, [a, b]);
  return a.gone || b.gone;
}

function collide(a, b) {
  const gap = distance(a, b) || 0.01;
  const overlap = a.radius + b.radius - gap;
  if (overlap < -1 || a.gone || b.gone || (kit.phase === 'playing' && react(a, b)) || overlap < 0) return;
  const [nx, ny] = [(b.x - a.x) / gap, (b.y - a.y) / gap];
  const share = b.radius ** 2 / (a.radius ** 2 + b.radius ** 2);
  const closing = Math.max(0, (a.vx - b.vx) * nx + (a.vy - b.vy) * ny) * (has.bounce ? 1.55 : 1.12);
  for (const [fruit, part] of [
    [a, -share],
    [b, 1 - share],
  ]) {
    fruit.x += nx * overlap * part * 0.6;
    fruit.y += ny * overlap * part * 0.6;
    fruit.vx += nx * closing * part;
    fruit.vy += ny * closing * part;
  }
}

function contain(fruit) {
  const spring = has.bounce ? -0.55 : -0.15;
  const reach = HALF_WIDTH - fruit.radius;
  if (fruit.x * fruit.vx > 0 && Math.abs(fruit.x) > reach) fruit.vx *= spring;
  if (fruit.vy > 0 && fruit.y > FLOOR - fruit.radius) fruit.vy *= spring;
  fruit.x = clamp(fruit.x, -reach, reach);
  fruit.y = Math.min(fruit.y, FLOOR - fruit.radius);
}

function update(dt) {
  for (const fruit of fruits) {
    fruit.age += dt;
    fruit.radius += (radiusOf(fruit.kind) - fruit.radius) * 14 * dt;
    fruit.vy += 1500 * tuned.gravity * dt;
    fruit.vx *= 0.992;
    fruit.x += fruit.vx * dt;
    fruit.y += fruit.vy * dt;
    fruit.angle += (fruit.vx * dt) / fruit.radius;
  }
  for (let pass = 0; pass < 4; pass++) {
    for (let a = 0; a < fruits.length; a++) for (let b = 0; b < a; b++) collide(fruits[a], fruits[b]);
    fruits = fruits.filter(({ gone }) => !gone);
    fruits.forEach(contain);
  }
  if (kit.phase !== 'playing') return;

  reload -= dt;
  sinceMerge += dt;
  waited += dt;
  moveHand(kit.pointer.steering ? kit.pointer.x : aim + kit.direction().x * 380 * dt);
  if (has.rush && waited > 2) release();
  const overflows = fruits.some(({ y, radius, age }) => age > 1 && y - radius < RIM);
  danger = overflows ? danger + dt : Math.max(0, danger - dt * 2);
  if (danger > GRACE) kit.end();
}

function drawFruit({ kind, power, x, y, radius = radiusOf(kind), angle = 0, age = 9 }) {
  pen.save();
  pen.translate(x, y);
  pen.scale(radius, radius);
  pen.rotate(angle);
  if (power) {
    const petals = power === 'bee' ? [4.1, 5.3] : [0, 1.26, 2.51, 3.77, 5.03];
    for (const turn of petals)
      kit.disc(Math.cos(turn) * 0.8, Math.sin(turn) * 0.8, 0.55, power === 'bee' ? '#fff' : '#ff9ec7');
  } else
    kit.line(
      [
        { x: 0.05, y: -0.98 },
        { x: 0.26, y: -1.06 },
      ],
      '#3f8f4f',
      0.2,
    );
  kit.disc(0, 0, power === 'blossom' ? 0.7 : 1, power ? '#ffd23f' : FRUITS[kind][1]);
  kit.ring(0, 0, 0.9, '#0000001a', 0.2, -0.3, 2.2);
  kit.ring(0, 0, 0.74, '#fff7', 0.12, 3.6, 4.3);
  const blinks = (kit.time + kind * 0.7) % 4 < 0.12;
  for (const side of [-1, 1]) {
    if (blinks || age < 0.5) kit.ring(side * 0.3, 0, 0.1, '#38201c', 0.06, Math.PI, TAU);
    else kit.disc(side * 0.3, -0.04, 0.085, '#38201c');
    kit.disc(side * 0.52, 0.18, 0.12, '#fff4');
  }
  if (danger > 0.3) kit.ring(0, 0.28, 0.1, '#38201c', 0.06);
  else kit.ring(0, 0.12, 0.16, '#38201c', 0.06, 0.4, Math.PI - 0.4);
  pen.restore();
}

function draw() {
  kit.sky(colour(8, 95, 93), colour(-14, 95, 84));
  kit.disc(-kit.width * 0.33, -150, 70, '#fff9');
  for (const [x, y, lightness] of [
    [-520, 900, 76],
    [480, 860, 71],
    [-60, 1010, 62],
  ])
    kit.disc(x, y, 720, colour(70, 36, lightness));
  pen.fillStyle = '#fffaf0d9';
  pen.fillRect(-HALF_WIDTH, RIM, HALF_WIDTH * 2, FLOOR - RIM);
  const [left, right, base] = [-HALF_WIDTH - 6, HALF_WIDTH + 6, FLOOR + 6];
  kit.line(
    [
      { x: left, y: RIM },
      { x: left, y: base },
      { x: right, y: base },
      { x: right, y: RIM },
    ],
    colour(-8, 45, 42),
    12,
  );
  kit.line(
    [
      { x: left, y: RIM },
      { x: right, y: RIM },
    ],
    danger > 0 ? '#e0283c' : colour(-8, 45, 42, 0.35),
    2 + danger * 3,
    [6, 12],
  );
  if (kit.phase === 'playing') {
    if (has.guide)
      kit.line(
        [
          { x: aim, y: HAND },
          { x: aim, y: FLOOR },
        ],
        colour(-8, 45, 42, 0.45),
        3,
        [1, 11],
      );
    const radius = radiusOf(held.kind) * clamp(1 - reload * 2.5, 0.1, 1);
    drawFruit({ ...held, x: aim, y: HAND, radius, angle: Math.sin(kit.time * 3) * 0.12 });
    if (has.rush) kit.ring(aim, HAND, radius + 9, '#e0283c', 3, 0, TAU * (1 - waited / 2));
    kit.text('Next', right - 62, -318, 16, colour(-8, 45, 26));
    drawFruit({ ...next, x: right - 18, y: -318, radius: 13 + next.kind * 2 });
  }
  fruits.forEach(drawFruit);
  for (const kind of FRUITS.keys()) drawFruit({ kind, x: (kind - 4) * 34, y: 342, radius: 7 + kind * 0.8 });
  kit.drawParticles();
}

kit.run({
  help: ['Aim with the arrows or a finger. Space drops.', 'Two alike become one. Stay under the rim.'],
  ink: () => colour(-8, 45, 22),
  paper: () => '#fffffff2',
  accent: () => '#c72f48',
  ...{ reset, update, draw, release },
});
