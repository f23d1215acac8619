import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { loadAssets } from '../../electron/capture/assets.ts';
import { pageChecker } from './support.ts';

const check = pageChecker();
const folder = mkdtempSync(join(tmpdir(), 'cultivar-containment-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs each attempt on its own, and shows how many were made. */
const attempting = (attempts: string[]) => ({
  html: '<p id="log"></p>',
  script: `let made=0;${attempts.map((code) => `(async()=>{made++;${code}})().catch(()=>{});`).join('')}log.append('made '+made)`,
});

test('a page reaches no server by any route', async () => {
  const arrivals: string[] = [];
  const tcp = createServer((socket) => {
    arrivals.push('tcp');
    socket.destroy();
  }).listen(0, '127.0.0.1');
  const udp = createSocket('udp4', () => arrivals.push('udp')).bind(0, '127.0.0.1');
  onTestFinished(() => void [tcp.close(), udp.close()]);
  await Promise.all([once(tcp, 'listening'), once(udp, 'listening')]);
  const [tcpPort, udpPort] = [(tcp.address() as AddressInfo).port, udp.address().port];
  const [host, udpHost] = [`127.0.0.1:${tcpPort}`, `127.0.0.1:${udpPort}`];
  const url = `http://${host}/`;

  const inAnyScope = [
    `await fetch('${url}',{mode:'no-cors',keepalive:true})`,
    `await fetch('https://localhost:${tcpPort}/')`,
    `const x=new XMLHttpRequest;x.open('GET','${url}');x.send()`,
    `new WebSocket('ws://${host}')`,
    `new WebSocket('wss://${host}')`,
    `new EventSource('${url}')`,
    `const t=new WebTransport('https://${udpHost}');t.closed.catch(()=>{});await t.ready`,
  ];
  const worker = `URL.createObjectURL(new Blob([${JSON.stringify(inAnyScope.map((code) => `(async()=>{${code}})().catch(()=>{})`).join(';'))}]))`;
  const servers = `[{urls:'stun:${udpHost}'},{urls:['turn:${udpHost}','turn:${host}?transport=tcp'],username:'a',credential:'b'}]`;
  const attempts = [
    ...inAnyScope,
    `navigator.sendBeacon('${url}','a')`,
    `new Worker(${worker})`,
    `new SharedWorker(${worker})`,
    `await navigator.serviceWorker.register('${url}')`,
    `await import('${url}')`,
    `const c=window.c=new RTCPeerConnection({iceServers:${servers}});c.createDataChannel('a');await c.setLocalDescription()`,
    `document.querySelector('[ping]').click()`,
    `document.forms[0].submit()`,
    `addEventListener('pagehide',()=>navigator.sendBeacon('${url}'))`,
  ];
  const { html, script } = attempting(attempts);
  const hints = [
    'preconnect',
    'dns-prefetch',
    'prefetch',
    'prerender',
    'modulepreload',
    'stylesheet',
    'icon',
  ];
  const { text } = await check({
    head: `${hints.map((rel) => `<link rel="${rel}" href="${url}${rel}">`).join('')}<script type="speculationrules">{"prefetch":[{"urls":["${url}"]}],"prerender":[{"urls":["${url}"]}]}</script>`,
    html: `${html}<img src="${url}"><video src="${url}"></video><iframe src="${url}"></iframe><object data="${url}"></object><a ping="${url}" href="${url}" target="_blank">Go</a><form action="${url}" target="_blank"></form>`,
    script,
  });
  expect(text).toContain(`made ${attempts.length}`);
  // The page stays in its tab, and its attempts run in real time.
  await sleep(1000);
  expect((await check({})).capture.blocked).toEqual([]);
  expect(arrivals).toEqual([]);

  connect(tcpPort, '127.0.0.1').on('error', () => {});
  udp.send('a', udpPort, '127.0.0.1');
  await vi.waitFor(() => expect(arrivals.sort()).toEqual(['tcp', 'udp']), 10_000);
});

test('a page reads its assets and no other file', async () => {
  mkdirSync(join(folder, 'assets'));
  writeFileSync(join(folder, 'assets/note.txt'), 'shared note');
  writeFileSync(join(folder, 'private.txt'), 'private note');
  writeFileSync(join(folder, 'private.js'), 'document.body.append("private note")');
  const file = pathToFileURL(join(folder, 'private')).href;
  const addresses = ['assets/note.txt', `${file}.txt`, 'assets/../private.txt', 'assets/..%2fprivate.txt'];
  const { html, script } = attempting(
    addresses.map(
      (address) =>
        `const x=new XMLHttpRequest;x.open('GET','${address}',false);x.send();log.append(x.response)`,
    ),
  );
  const { text } = await check(
    { html: `${html}<iframe src="${file}.txt"></iframe><script src="${file}.js"></script>`, script },
    await loadAssets(join(folder, 'assets'), {}),
  );
  expect(text).toContain('shared note');
  expect(text).not.toContain('private note');
});

test('a page finds nothing that an earlier one stored, even as it left', async () => {
  const report = `log.append('found:'+[document.cookie,localStorage.a,sessionStorage.a,name].join('')+':');`;
  const store = `const store=()=>{localStorage.a=sessionStorage.a=name='kept';document.cookie='a=kept;domain='+location.host.replace(/^[^.]*\\./,'')};store();addEventListener('pagehide',store);`;
  for (let visit = 0; visit < 3; visit++) {
    const { text } = await check({ html: '<p id="log"></p>', script: report + store + report });
    expect(text).toContain('found::found:a=keptkeptkeptkept:');
  }
});
