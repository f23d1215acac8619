// The shell around a game: canvas, input, sound, particles, score, and the title and end screens.
// A game calls kit.run() with its own reset, update and draw. The origin is the middle of the screen.
window.kit = (() => {
  const STEP = 1 / 120;
  const TAU = Math.PI * 2;
  const FONT = 'ui-rounded, "SF Pro Rounded", "Segoe UI", system-ui, sans-serif';
  const DIRECTIONS = {
    ArrowLeft: [-1, 0],
    KeyA: [-1, 0],
    ArrowRight: [1, 0],
    KeyD: [1, 0],
    ArrowUp: [0, -1],
    KeyW: [0, -1],
    ArrowDown: [0, 1],
    KeyS: [0, 1],
  };
  const canvas = document.querySelector('canvas');
  const pen = canvas.getContext('2d', { alpha: false });
  const { parameters, features } = JSON.parse(document.getElementById('tuning').textContent);
  const read = (entries, field) =>
    Object.fromEntries(Object.entries(entries).map(([name, entry]) => [name, entry[field]]));
  const held = new Set();
  let game;
  let scale = 1;
  let audio;
  let particles = [];
  let tremor = 0;
  let phaseAge = 0;
  let best = 0;

  const kit = {
    TAU,
    pen,
    tuned: read(parameters, 'value'),
    has: read(features, 'on'),
    width: 0,
    height: 0,
    time: 0,
    score: 0,
    /** 'title', 'playing' or 'over'. */
    phase: 'title',
    /** `steering` is true from a move of the pointer until the next key. */
    pointer: { x: 0, y: 0, down: false, steering: false },
    between: (low, high) => low + Math.random() * (high - low),
    clamp: (value, low, high) => Math.min(high, Math.max(low, value)),
    distance: (a, b) => Math.hypot(a.x - b.x, a.y - b.y),
    /** Hues are relative to the tuned one, so that one number recolours the whole game. */
    colour: (hue, saturation, lightness, alpha = 1) =>
      `hsl(${kit.tuned.hue + hue} ${saturation}% ${lightness}% / ${alpha})`,

    /** Where the held arrow keys point. */
    direction() {
      const pushes = [...held].map((code) => DIRECTIONS[code]);
      const along = (axis) => Math.sign(pushes.reduce((sum, push) => sum + push[axis], 0));
      return { x: along(0), y: along(1) };
    },

    disc(x, y, radius, fill) {
      pen.fillStyle = fill;
      pen.beginPath();
      pen.arc(x, y, Math.max(0, radius), 0, TAU);
      pen.fill();
    },

    ring(x, y, radius, stroke, width, from = 0, to = TAU) {
      pen.strokeStyle = stroke;
      pen.lineWidth = width;
      pen.beginPath();
      pen.arc(x, y, Math.max(0, radius), from, to);
      pen.stroke();
    },

    line(points, stroke, width, dash = []) {
      pen.strokeStyle = stroke;
      pen.lineWidth = width;
      pen.setLineDash(dash);
      pen.beginPath();
      for (const { x, y } of points) pen.lineTo(x, y);
      pen.stroke();
      pen.setLineDash([]);
    },

    glow(x, y, radius, hue, strength) {
      const light = pen.createRadialGradient(x, y, 0, x, y, radius);
      light.addColorStop(0, kit.colour(hue, 95, 68, strength));
      light.addColorStop(1, kit.colour(hue, 95, 68, 0));
      kit.disc(x, y, radius, light);
    },

    sky(top, bottom) {
      const wash = pen.createLinearGradient(0, -kit.height / 2, 0, kit.height / 2);
      wash.addColorStop(0, top);
      wash.addColorStop(1, bottom);
      pen.fillStyle = wash;
      pen.fillRect(-kit.width, -kit.height, kit.width * 2, kit.height * 2);
    },

    text(words, x, y, size, fill, weight = 700, align = 'center') {
      pen.font = `${weight} ${size}px ${FONT}`;
      pen.textAlign = align;
      pen.textBaseline = 'middle';
      pen.fillStyle = fill;
      pen.fillText(words, x, y, kit.width - 40);
    },

    burst({ x, y }, fill, count, force = 220) {
      for (let made = 0; made < count * kit.tuned.sparkle; made++) {
        const [angle, speed] = [kit.between(0, TAU), kit.between(0.2, 1) * force];
        particles.push({
          x,
          y,
          vx: Math.cos(angle) * speed,
          vy: Math.sin(angle) * speed,
          life: kit.between(0.4, 0.9),
          fill,
        });
      }
    },

    award(points, { x, y }, note = '') {
      kit.score += points;
      particles.push({
        x,
        y: y - 20,
        vx: 0,
        vy: -110,
        life: 1.1,
        fill: game.ink(),
        words: `+${points} ${note}`.trim(),
      });
    },

    /** Call from draw, under the game's own camera. */
    drawParticles() {
      for (const { x, y, life, fill, words } of particles) {
        pen.globalAlpha = Math.min(1, life * 2.5);
        if (words) kit.text(words, x, y, 22, fill);
        else kit.disc(x, y, 1 + life * 4, fill);
      }
      pen.globalAlpha = 1;
    },

    shake(force) {
      if (!matchMedia('(prefers-reduced-motion: reduce)').matches)
        tremor = Math.max(tremor, force * kit.tuned.sparkle);
    },

    /** A step of a pentatonic scale, so that any run of notes is a tune. */
    note(step, seconds = 0.25, type = 'triangle') {
      if (!audio) return;
      const semitones = 12 * Math.floor(step / 5) + [0, 2, 4, 7, 9].at(step % 5);
      const voice = new OscillatorNode(audio, { type, frequency: 262 * 2 ** (Math.min(semitones, 36) / 12) });
      const volume = new GainNode(audio);
      volume.gain
        .setValueAtTime(0.1, audio.currentTime)
        .exponentialRampToValueAtTime(0.001, audio.currentTime + seconds);
      voice.connect(volume).connect(audio.destination);
      voice.start();
      voice.stop(audio.currentTime + seconds);
    },

    end() {
      best = Math.max(best, kit.score);
      kit.shake(14);
      kit.note(-8, 0.7, 'sawtooth');
      enter('over');
    },

    run(definition) {
      game = definition;
      resize();
      game.reset();
      listen();
      let last = performance.now();
      let owed = 0;
      requestAnimationFrame(function frame() {
        const now = performance.now();
        for (owed += Math.min(0.1, (now - last) / 1000); owed >= STEP; owed -= STEP) update();
        last = now;
        draw();
        requestAnimationFrame(frame);
      });
    },
  };

  function enter(phase) {
    kit.phase = phase;
    phaseAge = 0;
  }

  /** True if the press was spent on starting a round. */
  function begin() {
    if (kit.phase === 'playing') return false;
    if (kit.phase === 'over') {
      // A press meant for the last moment of play must not skip the score.
      if (phaseAge < 0.5) return true;
      dispatchEvent(new Event('cultivar:restart'));
      particles = [];
      kit.score = 0;
      game.reset();
    }
    audio ??= new AudioContext();
    enter('playing');
    return true;
  }

  function resize() {
    const density = Math.min(2, devicePixelRatio);
    canvas.width = Math.max(1, innerWidth * density);
    canvas.height = Math.max(1, innerHeight * density);
    scale = Math.min(canvas.width / 480, canvas.height / 720);
    kit.width = canvas.width / scale;
    kit.height = canvas.height / scale;
  }

  function listen() {
    const { pointer } = kit;
    const follow = ({ clientX, clientY }) => {
      pointer.x = (clientX / innerWidth - 0.5) * kit.width;
      pointer.y = (clientY / innerHeight - 0.5) * kit.height;
      pointer.steering = true;
    };
    addEventListener('resize', resize);
    addEventListener('blur', () => held.clear());
    addEventListener('keyup', ({ code }) => held.delete(code));
    addEventListener('keydown', (event) => {
      const isAction = event.code === 'Space' || event.code === 'Enter';
      if (!isAction && !DIRECTIONS[event.code]) return;
      event.preventDefault();
      pointer.steering = false;
      if (!isAction) held.add(event.code);
      if (event.repeat || begin() || !isAction) return;
      game.press?.();
      game.release?.();
    });
    addEventListener('pointermove', follow);
    addEventListener('pointerdown', (event) => {
      follow(event);
      pointer.down = !begin();
      if (pointer.down) game.press?.();
    });
    addEventListener('pointerup', () => {
      if (pointer.down && kit.phase === 'playing') game.release?.();
      pointer.down = false;
    });
  }

  function update() {
    kit.time += STEP;
    phaseAge += STEP;
    tremor *= 0.93;
    if (kit.phase !== 'over') game.update(STEP);
    for (const particle of particles) {
      particle.x += particle.vx * STEP;
      particle.y += particle.vy * STEP;
      particle.vx *= 0.98;
      particle.vy *= 0.98;
      particle.life -= STEP;
    }
    particles = particles.filter(({ life }) => life > 0);
  }

  function draw() {
    const centre = (x, y) =>
      pen.setTransform(scale, 0, 0, scale, canvas.width / 2 + x, canvas.height / 2 + y);
    centre(Math.sin(kit.time * 91) * tremor, Math.cos(kit.time * 77) * tremor);
    pen.lineCap = 'round';
    pen.lineJoin = 'round';
    game.draw();
    centre(0, 0);
    if (kit.phase === 'playing')
      kit.text(String(kit.score), 24 - kit.width / 2, 40 - kit.height / 2, 36, game.ink(), 800, 'left');
    else if (kit.phase === 'title') card(document.title, game.help, 'Press Space or tap to play');
    else
      card(
        String(kit.score),
        [kit.score >= best ? 'Your best yet' : `Best ${best}`],
        'Press Space or tap to go again',
      );
  }

  function card(heading, lines, prompt) {
    const height = 190 + lines.length * 26;
    const top = -height / 2 - 90;
    pen.globalAlpha = kit.phase === 'title' ? 1 : Math.min(1, phaseAge * 3);
    pen.fillStyle = game.paper();
    pen.beginPath();
    pen.roundRect(-215, top, 430, height, 26);
    pen.fill();
    kit.text(heading, 0, top + 64, 62, game.ink(), 800);
    for (const [row, words] of lines.entries()) kit.text(words, 0, top + 124 + row * 26, 16, game.ink(), 400);
    kit.text(prompt, 0, top + height - 40, 17, game.accent());
    pen.globalAlpha = 1;
  }

  return kit;
})();
