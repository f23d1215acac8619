// For each kind of fault, a small app that works and a copy that differs in one expression.
import { afterAll, expect, test } from 'vitest';
import { onePage } from '../../contract/files.ts';
import { isFaulty } from '../../contract/use.ts';
import { Browser } from '../../electron/capture/browser.ts';
import { capturePage } from '../../electron/evaluate/inspect.ts';
import { readKind } from '../../electron/workspace/kind.ts';
import { builtApp } from '../support/app.ts';
import { page } from './sample-apps.ts';

const browser = new Browser(builtApp);
afterAll(() => browser.close());
const app = readKind(null, 'app');
const tools = { browser, kind: { ...app, viewports: [app.viewports[0]] } };

/** What the probe holds against the page. */
async function complaints(source) {
  const { capture } = await capturePage(tools, { files: onePage(source) }, new AbortController().signal);
  expect(capture.usage.attempts).not.toEqual([]);
  return capture.usage.attempts
    .filter((attempt, index) => (index === 0 ? attempt.answer !== 'works' : isFaulty(attempt)))
    .map(({ label, seen }) => `${label} ${seen}`);
}

const parcels = page(
  `<h1>Parcels</h1><form id="form"><label>Contents <input id="what" required></label>
  <label>Sender <input id="who"></label> <label>Grams <input id="grams" type="number"></label>
  <button class="main">Add parcel</button></form>
  <label>Most grams <input id="most" type="number" value="900"></label>
  <p id="count">0 parcels</p><p id="spare">900 g spare</p><div id="rows"></div>`,
  `const parcels = [];
  const kilos = (grams) => grams / 1000 + ' kg';
  most.oninput = () => { spare.textContent = parcels.reduce((left, { grams }) => left - grams, most.value) + ' g spare'; };
  form.onsubmit = (event) => {
    event.preventDefault();
    parcels.push({ what: what.value, who: who.value, grams: Number(grams.value) });
    localStorage.parcels = JSON.stringify(parcels);
    count.textContent = parcels.length + ' parcels';
    rows.innerHTML = parcels.map(({ what, who, grams }) => '<p><b>' + what + '</b> <i>' + who + '</i> ' + kilos(grams)).join('');
    most.oninput();
    form.reset();
  };`,
);

const guests = page(
  `<h1>Guests</h1><nav>Tonight</nav><form id="form"><label>Name <input id="who"></label><button class="main">Add guest</button></form>
  <p id="count"></p><p id="seats"></p><p id="rows"></p>`,
  `const guests = JSON.parse(localStorage.guests ?? '[]');
  const tally = () => { count.textContent = guests.length + ' coming'; seats.textContent = 8 - guests.length + ' seats left'; };
  const render = () => { rows.textContent = guests.join(', '); tally(); };
  form.onsubmit = (event) => { event.preventDefault(); guests.push(who.value); localStorage.guests = JSON.stringify(guests); render(); };
  render();`,
);

/** Its bar grows from nothing each time that it is drawn, and its first two choices give the same bar. */
const rainfall = page(
  `<h1>Rainfall</h1><p>In millimetres.</p><label>Town <select id="town"><option>Home<option>Leeds<option>Oban</select></label><canvas id="chart"></canvas>`,
  `let rain = 60;
  function draw(length = 0) {
    chart.getContext('2d').reset();
    chart.getContext('2d').fillRect(0, 0, length, 40);
    if (length < rain) setTimeout(draw, 20, length + 20);
  }
  town.onchange = () => { rain = town.value === 'Oban' ? 200 : 60; draw(); };
  draw();`,
);

const converter = page(
  `<h1>Miles</h1><p>To kilometres.</p><label>Miles <input id="miles" type="number"></label>
  <button class="main" id="go">Convert</button><p id="result"></p>`,
  `go.onclick = () => { result.textContent = (miles.value * 1.61).toFixed(1) + ' km'; };`,
);

const plotter = page(
  `<h1>Plotter</h1><label>Table <input id="upload" type="file" accept=".csv"></label><p id="said">No table yet</p>
  <div style="height: 400px"><canvas id="chart"></canvas></div>`,
  `upload.onchange = () => { said.textContent = 'Read ' + upload.files[0].name; chart.getContext('2d').fillRect(0, 0, 90, 40); };`,
);

const quiz = page(
  `<h1>Quiz</h1><p>How many keys has a piano?</p><label>Answer <input id="reply" type="number"></label>
  <button class="main" id="go">Check</button><p id="result"></p>`,
  `go.onclick = () => { result.textContent = reply.value === '88' ? 'Right' : 'Not quite'; };`,
);

const ballot = page(
  `<h1>Lunch</h1><p>Where shall we eat?</p><div id="options"></div>`,
  `const votes = { Canteen: 4, Market: 7, Park: 2 };
  let mine;
  function render() {
    options.innerHTML = Object.entries(votes).map(([name, count]) =>
      '<button value="' + name + '" style="background: ' + (name === mine ? '#ded' : '#eee') + '"><span>' + name + '</span> <b>' + count + '</b></button>').join('');
  }
  options.onclick = ({ target }) => { if (mine) votes[mine]--; mine = target.closest('button').value; votes[mine]++; localStorage.mine = mine; render(); };
  render();`,
);

const riddle = page(
  `<h1>Riddle</h1><p>What has keys and no locks?</p><p id="answer" hidden>A piano</p>
  <button class="main" id="go">Show answer</button><div id="marks" hidden><button>Knew it</button><button>Missed it</button></div>`,
  `go.onclick = () => { answer.hidden = false; go.hidden = true; marks.hidden = false; };`,
);

/** Its main action always works, and each of its other controls can be broken. */
const workbench = page(
  `<h1>Bench</h1><p><button class="main" id="go">Roll</button> <b id="rolls">0 rolls</b></p>
  <section><p><button id="turn">Rotate</button> <span id="angle">0°</span></p></section>
  <div class="row"><label>Width</label><input id="wide" type="range"></div>
  <div class="row"><label>Depth</label><input id="deep" type="range"></div><p id="floor">2500 cm²</p>
  <ul id="jobs"></ul><div style="display: flex; gap: 40px"><div id="todo"><p id="card" draggable="true">Sand the top</p></div><div id="done">Done</div></div>
  <canvas id="sketch" width="900" height="260"></canvas>`,
  `let [count, degrees] = [0, 0];
  go.onclick = () => { rolls.textContent = ++count + ' rolls'; };
  turn.onclick = () => { if (confirm('Sure?')) degrees += 90; localStorage.degrees = degrees; angle.textContent = degrees + '°'; };
  localStorage.degrees = degrees;
  const measure = () => { floor.textContent = wide.value * deep.value + ' cm²'; };
  wide.oninput = measure; deep.oninput = measure;
  jobs.innerHTML = ['Glue', 'Oil'].map((job) => '<li><label><input type="checkbox"> ' + job + '</label> <button>Copy</button>').join('');
  jobs.onchange = ({ target }) => { target.parentElement.style.opacity = 0.5; };
  done.ondragover = (event) => event.preventDefault();
  done.ondrop = () => { localStorage.moved = 'yes'; done.append(card); };
  sketch.onpointerdown = ({ pointerId }) => sketch.setPointerCapture(pointerId);
  sketch.onpointermove = ({ offsetX, offsetY }) => sketch.getContext('2d').fillRect(offsetX, offsetY, 9, 9);`,
);

const notebook = page(
  `<h1>Notebook</h1><div><button class="main" id="fresh">New note</button><label>Title <input id="heading" value="Welcome"></label></div><ul id="list"></ul>`,
  `const notes = ['Welcome'];
  const render = () => { list.innerHTML = notes.map((note) => '<li>' + (note || 'Untitled')).join(''); };
  heading.oninput = () => { notes[0] = heading.value; render(); };
  fresh.onclick = () => { notes.unshift(heading.value = ''); render(); };
  render();`,
);

const courts = page(
  `<h1>Courts</h1><form id="form"><label>Player <input id="who" required></label>
  <label>Hour <select id="hour"><option>9<option>10<option>11</select></label><button class="main">Book</button></form><p id="booked">9: Ana</p>`,
  `form.onsubmit = (event) => {
    event.preventDefault();
    if (hour.value === '9') return alert('Taken');
    booked.append(', ' + hour.value + ': ' + who.value);
  };`,
);

test.each(
  Object.entries({
    parcels,
    guests,
    rainfall,
    converter,
    plotter,
    quiz,
    ballot,
    riddle,
    workbench,
    notebook,
    courts,
  }),
)('nothing is held against %s', async (_, source) => expect(await complaints(source)).toEqual([]));

test.each([
  [/^“Add parcel” gives the same result whatever numbers/, parcels, 'Number(grams.value)', '0'],
  [/^“Add parcel” shows the entry without the name/, parcels, 'what: what.value', "what: 'Box'"],
  [/^“Add parcel” never shows what was entered/, parcels, 'rows.innerHTML =', ''],
  [
    /^“Add guest” shows what was entered only after a reload/,
    guests,
    '(guests); render();',
    '(guests); tally();',
  ],
  [/^“Town” changes nothing/, rainfall, '? 200', '? 60'],
  [/^“Convert” gives the same result whatever numbers/, converter, 'miles.value * 1.61', '0'],
  [/^“Canteen 4” changes only the buttons/, ballot, 'votes[mine]++;', ''],
  [/^“Show answer” changes only the buttons/, riddle, 'answer.hidden = false;', ''],
  [/^“Rotate” changes nothing that can be seen/, workbench, 'degrees += 90', 'degrees += 0'],
  [/^“Depth” changes nothing/, workbench, 'deep.oninput = measure;', ''],
  [/^“Glue” changes nothing/, workbench, 'target.parentElement.style.opacity = 0.5;', ''],
  [/^Dragging “Sand the top” changes nothing/, workbench, 'done.append(card);', ''],
  [/^The canvas stays blank/, workbench, 'offsetY, 9, 9', 'offsetY, 0, 0'],
  [/^The canvas stays blank/, plotter, '90, 40', '0, 0'],
  [/^“New note” changes nothing/, notebook, "notes.unshift(heading.value = '');", ''],
  [/^“Book” changes nothing/, courts, "hour.value === '9'", 'true'],
])('a broken copy is told %s', async (complaint, source, whole, broken) => {
  expect(await complaints(source.replace(whole, broken))).toContainEqual(expect.stringMatching(complaint));
});
