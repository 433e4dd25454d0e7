// The page loses no work, whatever its tabs do, and writes what the desktop writes.
import assert from 'node:assert/strict';
import {existsSync, readFileSync} from 'node:fs';
import {test} from 'node:test';
import {browser, file_menu, loop, trail, with_tab} from './session.js';
import {Tab, built_page, in_project, scratch_file, segstep, shared_page} from './tab.js';

const export_item = [40, 200], trace_as_csv_item = [340, 250], shared_finding_item = [40, 228];
const recover_button = [266, 586], discard_button = [337, 586];
const unclosed = 'POLYGON((0 0, 4 0, 4 4))\n';
const close_the_ring_button = [940, 210], sample_vertex = [112, 426], playground_x1 = [119, 642];

const saved_by = (tab) => tab.download(() => tab.keys('Control+s'));
const stored_work = (tab) => tab.page.evaluate(() => (store(), Object.keys(localStorage).filter((key) => key.includes('unsaved'))));

async function draw(tab) {
    await tab.keys('d');
    await tab.drag(loop);
    await tab.has_title(/^recording - /);
    await tab.rest();
}

test("a tab's drawing is offered to another only once it has closed", () => with_tab(built_page, {}, async (first) => {
    await draw(first);
    const kept = await stored_work(first);
    const second = await Tab.open(browser, built_page, {beside: first});
    await second.click(discard_button, recover_button);
    await second.has_title(/^Lasso/);
    assert.deepEqual(await stored_work(second), kept);
    await first.reload();
    await first.has_title(/^recording - .* 1 loops/);

    await first.page.close({runBeforeUnload: true});
    await second.page.waitForFunction(() => !JSON.stringify(localStorage).includes('owner'));
    await second.reload();
    await second.click(recover_button);
    await second.has_title(/^recording - .* 1 loops/);
}));

test('the work of a tab that crashed is offered', () => with_tab(built_page, {}, async (survivor) => {
    const doomed = await Tab.open(browser, built_page, {beside: survivor});
    await draw(doomed);
    await stored_work(doomed);
    await doomed.page.evaluate(() => { has_started = false; });  // so that it says nothing as it goes
    await doomed.page.close();
    await survivor.page.waitForFunction(async () => (await navigator.locks.query()).held.length === 1);
    await survivor.reload();
    await survivor.click(recover_button);
    await survivor.has_title(/^recording - .* 1 loops/);
}));

test('what version 1.1 stored is offered', () => with_tab(built_page, {}, async (tab) => {
    await tab.page.evaluate((text) => localStorage.setItem('segstep:/kept/unsaved/Zürich plots.wkt@2026-01-01-1200-0a0a0a.edited',
        JSON.stringify({time: 1e12, text})), unclosed);
    await tab.reload();
    await tab.click(recover_button);
    await tab.has_title(/^Zürich plots\.wkt/);
    assert.ok((await stored_work(tab)).every((key) => !key.startsWith('segstep:')));
}));

test('a drawing keeps its step and bookmarks over a reload', () => with_tab(built_page, {}, async (tab) => {
    await draw(tab);
    await tab.keys('Home', 'ArrowRight', 'b', 'ArrowRight');
    await tab.reload();
    await tab.has_title(/^recording - step 3\//);
    assert.match((await saved_by(tab)).text, /step 3\nbookmark 2\n/);
}));

for (const [encoding, mark] of [['utf8', '\ufeff'], ['utf16le', '\ufeff'], ['utf8', '']]) {
    test(`an edited map in ${encoding}${mark && ' with a mark'} differs only in its edit after a reload`, () => with_tab(built_page, {}, async (tab) => {
        await tab.drop('ring.wkt', [...Buffer.from(mark + unclosed, encoding)]);
        await tab.has_title(/^ring\.wkt/);
        await tab.rest();
        await tab.click(close_the_ring_button);
        await tab.reload();
        assert.deepEqual(readFileSync((await saved_by(tab)).file), Buffer.from(`${mark}POLYGON((0 0, 4 0, 4 4, 0 0))\n`, encoding));
    }));
}

test('an edited sample and an edited playground come back after a reload', () => with_tab(built_page, {}, async (tab) => {
    const exported = async () => (await tab.download(() => tab.click(file_menu, export_item, trace_as_csv_item))).text;
    const untouched = await exported();
    await tab.keys('e');
    await tab.drag([sample_vertex, [80, 480]]);
    await tab.rest();
    const sample = await exported();
    assert.notEqual(sample, untouched);
    await tab.keys('p');
    await tab.click(playground_x1);
    await tab.keys('Control+a', '7', '7', '7', 'Enter');
    const pair = await exported();
    assert.match(pair, /,777,/);

    await tab.reload();
    assert.equal(await exported(), pair);
    await tab.keys('p');
    assert.equal(await exported(), sample);
    await tab.reload();
    await tab.has_title(/^Lasso/);
    assert.equal(await exported(), sample);
}));

test('a drawing in a shared page is kept, and the finding is a click away', () => with_tab(shared_page(trail, '--step', '27'), {}, async (tab) => {
    await draw(tab);
    await stored_work(tab);
    const url = tab.page.url();
    const again = await Tab.open(browser, built_page, {beside: tab});
    await tab.page.close({runBeforeUnload: true});
    await again.page.waitForFunction(() => !JSON.stringify(localStorage).includes('owner'));
    await again.page.goto(url);
    await again.has_title(/^trail\.csv - step 27/);
    await again.rest();
    await again.click(recover_button);
    await again.has_title(/^recording/);
    await saved_by(again);
    await again.click(file_menu, shared_finding_item);
    await again.has_title(/^trail\.csv - step 27/);
}));

test('a dropped file is not replaced by a download of the same name', () => with_tab(built_page, {}, async (tab) => {
    await tab.drop('ring.wkt', unclosed);
    await tab.has_title(/^ring\.wkt/);
    await tab.rest();
    await tab.click(close_the_ring_button);
    await tab.drop('ring-edited.wkt', 'LINESTRING(0 0, 1 1, 2 0, 3 1, 4 0, 5 1)');
    await tab.rest();
    assert.equal((await tab.download(() => tab.keys('Enter'))).name, 'ring-edited.wkt');
    await tab.has_title(/^ring-edited\.wkt - step \d\/6 /);
}));

test('the clipboard is written while the key is being handled', () => with_tab(built_page, {}, async (tab) => {
    await tab.page.evaluate(() => {
        addEventListener('keydown', () => { globalThis.is_in_gesture = true; }, {capture: true});
        addEventListener('keydown', () => { globalThis.is_in_gesture = false; });
        addEventListener('copy', () => { globalThis.copied_in_gesture ??= globalThis.is_in_gesture; });
    });
    await tab.keys('Control+c');
    assert.equal(await tab.page.evaluate(() => globalThis.copied_in_gesture), true);
}));

// Otherwise most of the time goes to painting the progress in software.
const without_slices = () => { delete WebAssembly.Suspending; delete WebAssembly.promising; };
const scattered = Array.from({length: 120}, (_, i) => `${(i * i * 7919 % 1009) / 1.7},${(i * i * i * 31 % 997) / 1.3}`).join('\n');
const sapimouse = in_project('../shared/data/sapimouse.csv');
for (const [title, file] of [['scattered points', scratch_file('points.csv', `x,y\n${scattered}`)], ['a real recording', sapimouse]]) {
    test(`the whole trace of ${title} is the desktop's, bit for bit`, {skip: !existsSync(file)}, () => with_tab(shared_page(file), {before: without_slices}, async (tab) => {
        tab.page.setDefaultTimeout(240_000);
        const {text} = await tab.download(() => tab.click(file_menu, export_item, trace_as_csv_item));
        const [here, there] = [text, segstep('trace', file, '--format', 'csv')].map((csv) => csv.split('\n'));
        assert.ok(there.length > 5000);
        assert.equal(here.length, there.length);
        here.forEach((row, i) => assert.equal(row, there[i]));
    }));
}
