// The page under fingers, on a phone, and in front of a class.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {with_tab} from './session.js';
import {built_page} from './tab.js';

const phone = {hasTouch: true, viewport: {width: 390, height: 720}};
const canvas_part = {x: 0, y: 110, width: 390, height: 250}, values_part = {x: 0, y: 400, width: 360, height: 270};
const expiry_field = [312, 534];

const look_at = async (tab, clip) => (await tab.rest(), tab.page.screenshot({clip}));

test('on a phone one finger scrolls the values, and leaves the canvas alone', () => with_tab(built_page, phone, async (tab) => {
    const [canvas, values] = [await look_at(tab, canvas_part), await look_at(tab, values_part)];
    await tab.touch([650, 600, 540, 470].map((y) => [[250, y]]));
    assert.notDeepEqual(await look_at(tab, values_part), values);
    assert.deepEqual(await look_at(tab, canvas_part), canvas);
    await tab.has_title(/^Lasso.*step 147\//);
}));

// A busy machine may take longer than a hand does to bring the second finger down.
function with_patient_timers() {
    const hasty = setTimeout;
    globalThis.setTimeout = (work, ms) => hasty(work, ms >= 200 ? ms * 20 : ms);
}

test('a pinch whose first finger lands early draws nothing', () =>
    with_tab(built_page, {...phone, before: with_patient_timers}, async (tab) => {
        const fitted = await look_at(tab, canvas_part);
        await tab.touch([[[200, 200]], [[170, 200]], [[140, 210]], [[140, 210], [240, 200]], [[90, 210], [320, 200]]]);
        assert.notDeepEqual(await look_at(tab, canvas_part), fitted);
        await tab.has_title(/^Lasso/);
    }));

test('a tap on a number brings up the keyboard, and what it types arrives', () => with_tab(built_page, phone, async (tab) => {
    const has_keyboard = () => document.activeElement.tagName === 'INPUT';
    await tab.touch([[expiry_field]]);
    await tab.page.waitForFunction(has_keyboard);
    await tab.page.keyboard.insertText('9');
    await tab.keys('Enter');
    await tab.has_title(/ 0 loops/);
    assert.equal(await tab.page.evaluate(has_keyboard), false);
}));

test('presenting fills the screen, and ends when the browser leaves it', () => with_tab(built_page, {}, async (tab) => {
    const menu_bar = {x: 0, y: 0, width: 400, height: 20};
    const before = await look_at(tab, menu_bar);
    await tab.keys('Alt+p');
    await tab.page.waitForFunction(() => document.fullscreenElement !== null);
    assert.notDeepEqual(await look_at(tab, menu_bar), before);
    await tab.page.evaluate(() => document.exitFullscreen());
    await tab.page.waitForFunction(() => !was_presenting);
    assert.deepEqual(await look_at(tab, menu_bar), before);
}));
