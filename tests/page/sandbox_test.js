// What the user's code cannot do to the page, and cannot reach from it.
import assert from 'node:assert/strict';
import {once} from 'node:events';
import {readFileSync} from 'node:fs';
import {createServer} from 'node:http';
import {test} from 'node:test';
import {mended, serious, slipped, with_first_line} from './functions.js';
import {trail, with_tab} from './session.js';
import {built_page, scratch_file, shared_page} from './tab.js';

for (const [trouble, line, words] of [
    ['an endless loop', 'while (a.x === b.x && a.y !== b.y);', /no answer/],
    ['a flood of output', 'while (a.x === b.x && a.y !== b.y) { console.log(a); globalThis.postMessage?.(a); }', /no answer/],
    ['a huge allocation', 'for (const all = []; a.x === b.x && a.y !== b.y;) all.push(new Array(2e7).fill(0.5));', /no answer|out of memory/],
]) {
    test(`${trouble} is reported as a crash, and the page goes on`, () => with_tab(built_page, {}, async (tab) => {
        await tab.paste(with_first_line(line));
        await tab.has_notice(/calling meets/);
        await tab.page.keyboard.press('Home');
        await tab.has_title(/step [01]\//);
        assert.ok(await tab.page.evaluate(() => work_wanted), 'the hunt is still waiting');
        const [row] = await tab.problems();
        assert.equal(row.cause, 'crash');
        assert.match(row.sentence, words);
        await tab.paste(slipped);
        assert.equal(serious(await tab.problems())[0].cause, 'logic');
    }));
}

test('shared code reaches neither the storage of the page nor a server', async (t) => {
    const requests = [];
    let page = '';
    const server = createServer((request, response) => {
        requests.push(request.url);
        response.writeHead(200, {'content-type': 'text/html', 'access-control-allow-origin': '*'}).end(request.url === '/' ? page : '');
    }).on('upgrade', (request, socket) => requests.push(request.url) && socket.destroy()).listen(0, '127.0.0.1');
    await once(server, 'listening');
    t.after(() => server.close());
    const host = `127.0.0.1:${server.address().port}`;

    const ways = `{
        local: () => localStorage.getItem('secret'),
        databases: async () => (await indexedDB.databases())[0].name,
        caches: async () => (await caches.keys())[0],
        files: async () => (await (await navigator.storage.getDirectory()).keys().next()).value,
        locks: async () => (await navigator.locks.query()).held[0].name,
        fetch: async () => (await fetch('http://${host}/fetch')).status,
        request: () => { const r = new XMLHttpRequest(); r.open('GET', 'http://${host}/request', false); r.send(); return r.status; },
        script: () => importScripts('http://${host}/script') ?? 'loaded',
        module: () => import('http://${host}/module'),
        socket: () => new Promise((open, fail) => Object.assign(new WebSocket('ws://${host}/socket'), {onopen: open, onerror: fail})),
        events: () => new Promise((open, fail) => Object.assign(new EventSource('http://${host}/events'), {onopen: open, onerror: fail})),
        font: () => new FontFace('f', 'url(http://${host}/font)').load(),
    }`;
    // It says what it got in the value of a variable. On the desktop, where it is shared from, it tries nothing.
    const source = `const got = [], refused = [];
for (const [name, way] of Object.entries(typeof importScripts === 'undefined' ? {} : ${ways.replaceAll('\n', '')}))
  try { await way(); got.push(name); } catch { refused.push(name); }
export ${mended.replace('{\n', "{\n  const report = `got [${got}], refused ${refused.length}`;\n")}`;
    const file = shared_page(trail, '--code', scratch_file('curious.mjs', source), '--with-source', '--step', '5');
    page = readFileSync(file, 'utf8');

    for (const address of [file, `http://${host}/`]) {
        await with_tab(address, {}, async (tab) => {
            await tab.page.evaluate(async () => {
                localStorage.setItem('secret', 'secret');
                await new Promise((done) => { indexedDB.open('secret').onsuccess = done; });
                await caches.open('secret').catch(() => {});
                await navigator.storage.getDirectory().then((folder) => folder.getFileHandle('secret', {create: true})).catch(() => {});
            });
            await tab.settle();
            await tab.keys('Control+Enter');
            await tab.has_text('.values', /report = got \[\], refused 12/);
            tab.complaints = [];  // of the browser, about each attempt
        });
    }
    assert.deepEqual(requests, ['/']);
});
