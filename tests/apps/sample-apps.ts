// Small apps of different builds. Each takes the body of its main handler, so that a test can break it.

export const page = (body: string, script: string) => `<!doctype html><html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
  body { margin: 0; padding: 32px; font: 16px/1.5 sans-serif; background: #f4f1ea; color: #222 }
  button, input, select { font: inherit; height: 44px; max-width: 100% }
  .main { background: #1d5c4d; color: white; border: 0; padding: 0 20px }
</style>${body}<script>${script}</script>`;

export const ADD = 'items.push(entry.value); save(); render();';

/** A real form, with storage, a search, and a clock that ticks by itself. */
export const list = (handler = ADD) =>
  page(
    `<h1>Errands</h1><p>Small jobs, kept in this browser.</p><p id="clock"></p>
    <form id="form"><label>Errand <input id="entry" required></label> <button class="main">Add errand</button></form>
    <label>Search <input id="query" type="search"></label><ul id="rows"></ul><p id="toast"></p>`,
    `const items = JSON.parse(localStorage.items ?? '["Post the letter"]');
    const save = () => { localStorage.items = JSON.stringify(items); };
    function render() {
      const found = items.filter((item) => item.includes(query.value));
      rows.innerHTML = found.map((item) => '<li><label><input type="checkbox"> ' + item + '</label>').join('') || 'No errands found';
    }
    form.onsubmit = (event) => { event.preventDefault(); ${handler}; form.reset(); };
    query.oninput = render;
    setInterval(() => { clock.textContent = new Date().toISOString(); }, 1000);
    render();`,
  );

/** No form element, numbers only, and nothing stored. */
export const calculator = (
  handler = "result.textContent = 'Each pays $' + (bill.value / people.value).toFixed(2)",
) =>
  page(
    `<h1>Halves</h1><p>Share a bill.</p><div><label>Bill <input id="bill" inputmode="decimal"></label>
    <label>People <input id="people" type="number" value="2" min="1"></label>
    <button class="main" id="go">Work it out</button></div><p id="result">Nothing yet</p>`,
    `go.onclick = () => { ${handler} };`,
  );

/** A row of tabs, a slider and a timer. With `isWired` false, each changes only itself. */
export const controls = (isWired: boolean) =>
  page(
    `<h1>Pace</h1><p><button class="main" id="go">Start</button> <b id="left">0:30</b> <span id="state">Ready</span></p>
    <section><div><div id="tabs"><button class="main">Week</button><button>Month</button></div></div></section>
    <section><div><label>Goal <output id="goal">5 km</output> <input id="slider" type="range" value="5"></label></div></section>
    <p id="total">12 km</p><p id="need">7 km ahead</p><svg><rect id="bar" width="33" height="9"/></svg>`,
    `const wired = ${isWired};
    go.onclick = () => { state.textContent = 'Running'; if (wired) setTimeout(() => { left.textContent = '0:29'; }, 1000); };
    tabs.onclick = ({ target }) => {
      for (const tab of tabs.children) tab.className = tab === target ? 'main' : '';
      if (wired) total.textContent = target.textContent === 'Week' ? '12 km' : '48 km';
    };
    slider.oninput = () => { bar.setAttribute('width', '33.00000000000001'); goal.textContent = slider.value + ' km'; if (wired) need.textContent = 12 - slider.value + ' km ahead'; };`,
  );

/** A drop-down list of shadcn/ui, with its export on the line of its imports. */
export const regions = `import { useState } from 'react';
import { Select, SelectContent, SelectItem, SelectTrigger, SelectValue } from '@/components/ui/select';
const Shops = ({ region }) => <p>{region === 'North' ? 'Leeds' : 'Exeter'}</p>; export default function App() {
  const [region, setRegion] = useState('North');
  return <main className="p-8"><h1>Shops in each region</h1><Select value={region} onValueChange={setRegion}>
    <SelectTrigger aria-label="Region"><SelectValue /></SelectTrigger>
    <SelectContent><SelectItem value="North">North</SelectItem><SelectItem value="South">South</SelectItem></SelectContent>
  </Select><Shops region={region} /></main>;
}`;

/** A React component, whose form is in a dialog. */
export const contacts = (handler = 'setPeople([...people, name]);') => `
import { useState } from 'react';
export default function App() {
  const [people, setPeople] = useState(['Ana Silva']);
  const [name, setName] = useState(null);
  const save = () => { ${handler} setName(null); };
  return <main style={{ padding: 32, font: '16px/1.5 sans-serif', color: '#234', background: '#eef' }}>
    <h1>People</h1><p>Everyone you work with.</p>
    <button style={{ background: '#226', color: 'white' }} onClick={() => setName('')}>New contact</button>
    <ul>{people.map((each) => <li key={each}>{each}</li>)}</ul>
    {name !== null && <div role="dialog" style={{ position: 'fixed', inset: 0, padding: 200, background: '#fffe' }}>
      <label>Name <input value={name} onChange={(event) => setName(event.target.value)} /></label>
      <button onClick={() => setName(null)}>Cancel</button>
      <button disabled={!name} onClick={save}>Save</button>
    </div>}
  </main>;
}`;
