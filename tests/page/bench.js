// Measures the page beside the native program, and holds each ratio against its target.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {existsSync, readFileSync, statSync} from 'node:fs';
import {basename} from 'node:path';
import {slipped} from './functions.js';
import {Tab, built_page, in_project, launch, shared_page} from './tab.js';

function print_row(work, ours, against, ratio, most) {
    console.log(`| ${work} | ${ours} | ${against} | ${ratio.toFixed(2)} | ≤ ${most} | ${ratio <= most ? 'met' : '**not met**'} |`);
}

const as_time = (seconds) => `${Math.round(seconds * 1000)} ms`;
const timed = (program, ...words) =>
    execFileSync(program, words, {encoding: 'utf8'}).trim().split('\n').map((line) => line.split('\t'));

console.log('| work | the page | against | ratio | target | |\n|---|---|---|---|---|---|');
const native = timed(in_project('build-bench/trace_timer'));
for (const [i, [work, answer, seconds]] of timed(process.execPath, in_project('build-web/trace_timer.js')).entries()) {
    assert.equal(answer, native[i][1], work);
    print_row(work, as_time(seconds), `native ${as_time(native[i][2])}`, seconds / native[i][2], 4);
}

const file = ['../shared/data/sapimouse.csv', 'examples/trail.csv'].map(in_project).find(existsSync);
const page = shared_page(file);
print_row(`its size with ${basename(file)}`, `${(statSync(page).size / 1e6).toFixed(2)} MB`, '5 MB', statSync(page).size / 5e6, 1);

// The canvas is given its cursor as the first frame is painted, and that frame is on the screen once the next one begins.
const watch_frames = () => new MutationObserver(() => {
    if (document.querySelector('#message')?.hidden && document.querySelector('canvas').style.cursor) requestAnimationFrame(() => { window.shown_ms ??= performance.now(); });
}).observe(document, {subtree: true, attributes: true});
let slowest = 0;
for (let round = 0; round < 3; ++round) {
    const browser = await launch();
    const tab = await Tab.open(browser, page, {before: watch_frames});
    slowest = Math.max(slowest, await tab.page.evaluate(() => window.shown_ms) / 1000);
    await browser.close();
}
print_row('its first frame, the slowest of 3 new browsers', as_time(slowest), '2 s', slowest / 2, 1);

// Each is pasted on the first screen of a new browser, so the editor and the Workers have still to start.
const others = ['functions/ray.js', 'functions/typo.js', 'functions/padded.mjs', 'hunts/causes/point_when_upright.js', 'hunts/languages/trail.ts',
    'hunts/shapes/grown_box.js', 'hunts/shapes/one_winding.js', 'hunts/shapes/separating_axes.js'].map((name) => in_project(`../shared/${name}`));
const texts = [slipped, ...others.filter(existsSync).map((name) => readFileSync(name, 'utf8'))];
const waits = [];
for (const text of texts) {
    const browser = await launch();
    const tab = await Tab.open(browser, built_page);
    await tab.settle();
    const start = await tab.page.evaluate(() => performance.now());
    await tab.paste(text);
    const shown = await tab.page.waitForFunction(() => document.querySelector('.marked') && performance.now(), null, {polling: 10});
    waits.push((await shown.jsonValue() - start) / 1000);
    await browser.close();
}
waits.sort((a, b) => a - b);
for (const [which, seconds] of [['median', waits[waits.length >> 1]], ['slowest', waits.at(-1)]])
    print_row(`from a paste to a failing pair with its line, the ${which} of ${waits.length} functions`, as_time(seconds), '2 s', seconds / 2, 1);
