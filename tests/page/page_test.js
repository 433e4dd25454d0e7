// `./run test page` builds what this needs, and runs it.
import assert from 'node:assert/strict';
import {spawnSync} from 'node:child_process';
import {existsSync, readFileSync, statSync} from 'node:fs';
import {test} from 'node:test';
import {pathToFileURL} from 'node:url';
import {file_menu, loop, trail, with_tab} from './session.js';
import {built_page, in_project, scratch_file, segstep, shared_page} from './tab.js';

const share_item = [40, 178], share_item_of_a_log = [40, 134], export_item = [40, 200], picture_item = [340, 200];
const cancel_button = [603, 584];
const rows_of = (csv) => csv.trim().split('\n').slice(1);
const steps_of = (file) => rows_of(segstep('trace', file, '--format', 'csv'));

test('a trace has the same bits in WebAssembly', () => {
    assert.equal(spawnSync(process.execPath, [in_project('build-web/pinned_hash.js')], {stdio: 'inherit'}).status, 0);
});

test('open a file, step, press W, share, and reopen what was shared', () => with_tab(built_page, {}, async (tab) => {
    const file = scratch_file('<b>&amp;.csv', 'x,y\n0,0\n8,0\n8,8\n2,8\n2,4\n4,0\n6,-4\n9,3\n');
    const wrong = rows_of(segstep('trace', file, '--where', 'wrong', '--format', 'csv'))[0].split(',')[0];
    await tab.pick(file);
    await tab.has_title(/^<b>&amp;\.csv - step \d/);
    await tab.keys('Home', 'ArrowRight', 'ArrowRight', 'ArrowLeft');
    await tab.has_title(/step 2\//);
    await tab.keys('w');
    await tab.has_title(new RegExp(`step ${wrong}/`));

    const shared = await tab.download(() => tab.click(file_menu, share_item));
    await with_tab(shared.file, {}, async (other) => {
        assert.equal(await other.page.title(), await tab.page.title());
        const again = await other.download(() => other.click(file_menu, share_item));
        assert.ok(again.text === shared.text, 'sharing again changes nothing');
        const saved = await other.download(() => other.keys('Meta+s'));
        assert.deepEqual(steps_of(saved.file), steps_of(file));
    });
}));

test('a drawn loop and a preference survive a reload', () => with_tab(built_page, {}, async (tab) => {
    await tab.drag(loop);
    await tab.has_title(/^recording - .* 1 loops/);
    await tab.keys('t');
    const saved = async () => steps_of((await tab.download(() => tab.keys('Control+s'))).file);
    const menu_bar = () => tab.page.screenshot({clip: {x: 0, y: 0, width: 400, height: 20}});
    const [title, light] = [await tab.page.title(), await menu_bar()];
    await tab.page.reload();
    await tab.rest();
    assert.equal(await tab.page.title(), title);
    assert.deepEqual(await menu_bar(), light);
    assert.equal((await saved()).length, Number(/\/(\d+)/.exec(title)[1]));

    await tab.page.reload();
    await tab.has_title(/^Lasso/);
    await tab.keys('Alt+n');
    await tab.has_title(/^recording - step 0\/0/);
}));

test('the command shares a function as a log, without its source', async () => {
    const file = shared_page(in_project('examples/fences.geojson'), '--code', in_project('examples/collide.py'), '--step', '2');
    const packed = /data-packing="\d+">([^<]*)/.exec(readFileSync(file, 'utf8'))[1];
    assert.doesNotMatch(atob(packed), /EPSILON|denominator|examples/);
    await with_tab(file, {}, async (tab) => {
        await tab.has_title(/^fences\.geojson - step 2\//);
        await tab.has_notice(/answers of .*as a log/);
        await tab.keys('l');
        await tab.has_notice(/following a log needs segstep on a desktop/);
    });
});

test('a log of shapes opens, and is shared at its wrong verdict', () => with_tab(built_page, {}, async (tab) => {
    const row = (hit, x) => JSON.stringify({a: {circle: [x, 0, 5]}, b: {polygon: [4, 4, 9, 4, 9, 9]}, hit});
    const file = scratch_file('game.jsonl', [row(false, -9), row(true, 4), row(true, 0), row(false, -7)].join('\n'));
    await tab.pick(file);
    await tab.has_title(/^game\.jsonl - step \d\/4/);
    await tab.keys('Home', 'w');
    await tab.has_title(/step 3\/4/);
    const shared = await tab.download(() => tab.click(file_menu, share_item_of_a_log));
    await with_tab(shared.file, {}, async (other) => {
        await other.has_title(/^game\.jsonl - step 3\/4/);
        await other.keys('Home');
        await other.has_title(/step [01]\/4/);
        await other.keys('w');
        await other.has_title(/step 3\/4/);
    });
}));

test('drop, paste, copy and export', () => with_tab(built_page, {permissions: ['clipboard-read', 'clipboard-write']}, async (tab) => {
    await tab.drop('collide.py', 'def f(a, b, c, d): pass');
    await tab.has_notice(/collide\.py: a page runs only JavaScript and TypeScript; the desktop program/);
    await tab.drop('roads.gpkg', 'SQLite format 3\0' + '\0'.repeat(52) + 'GPKG');
    await tab.has_notice(/desktop/);
    await tab.drop('empty.csv', '');
    await tab.has_notice(/empty\.csv: the file is empty/);
    await tab.drop('huge.csv', 65 << 20);
    await tab.has_notice(/huge\.csv: .*limit of 64 MiB/);
    await tab.drop('trail.csv', readFileSync(trail, 'utf8'));
    await tab.has_title(/^trail\.csv/);

    await tab.keys('Control+g', '2', '7', 'Enter', 'Control+c');
    await tab.has_title(/step 27\//);
    assert.match(await tab.page.evaluate(() => navigator.clipboard.readText()), /TEST_CASE/);
    await tab.click(file_menu, export_item, picture_item);
    assert.equal((await tab.download(() => tab.keys('Enter'))).name, 'trail.png');

    await tab.page.evaluate(() => navigator.clipboard.writeText('LINESTRING (0 0, 9 0, 9 9, 4 9, 5 -5)'));
    await tab.keys('Control+v');
    await tab.has_title(/^the clipboard - step 3\/3/);
}));

test('it follows its size and pixel ratio, and fingers draw, pan and zoom', () =>
    with_tab(built_page, {hasTouch: true, deviceScaleFactor: 1.5}, async (tab) => {
        await tab.page.setViewportSize({width: 1000, height: 640});
        await tab.page.waitForFunction(() => canvas.width === 1500 && canvas.height === 960);
        const view = async () => (await tab.rest(), tab.page.screenshot({clip: {x: 0, y: 70, width: 500, height: 300}}));
        const fitted = await view();
        await tab.touch([[[200, 200], [300, 200]], [[180, 230], [360, 230]]]);
        assert.notDeepEqual(await view(), fitted);
        await tab.has_title(/^Lasso/);
        await tab.touch(loop.map((place) => [place]));
        await tab.has_title(/^recording - .* 1 loops/);
    }));

test('it works in a frame that is denied storage', async () => {
    const frame = `<iframe sandbox="allow-scripts" style="position: fixed; inset: 0; border: 0" width=1100 height=650 src="${pathToFileURL(built_page)}"></iframe>`;
    await with_tab(scratch_file('course.html', frame), {}, async (tab) => {
        await tab.drag(loop);
        await tab.has_title(/^recording - .* 1 loops/);
        await tab.has_notice(/will not keep your changes/);
        await tab.keys('Control+s');
        await tab.has_notice(/^The browser was asked to download .* still counts as not saved/);
        tab.complaints = tab.complaints.filter((line) => !line.startsWith('Download is disallowed'));
        await tab.keys('Home');
        await tab.has_title(/step 1\//);
    });
});

test('long work leaves the page alive, and can be cancelled', async () => {
    const zigzag = Array.from({length: 20_000}, (_, i) => `${i},${i % 2}`).join('\n');
    await with_tab(shared_page(scratch_file('long.csv', `x,y\n${zigzag}`), '--mode', 'pairs'), {}, async (tab) => {
        await tab.keys('Control+g', '5', 'Enter');
        await tab.click(file_menu, export_item);
        await tab.page.mouse.click(340, 250);  // the trace, of 200 million rows
        await tab.page.keyboard.press('ArrowRight');
        await tab.has_title(/step 6\//);
        assert.ok(await tab.page.evaluate(() => work_wanted));
        await tab.page.waitForTimeout(500);  // for the card to appear
        await tab.click(cancel_button);
        assert.equal(await tab.frame.textContent('[role=status]'), '');
    });
});

test('a browser that cannot switch stacks does each piece of work whole', () => {
    const older = () => { delete WebAssembly.Suspending; delete WebAssembly.promising; };
    return with_tab(shared_page(trail, '--step', '27'), {before: older}, (tab) => tab.has_title(/^trail\.csv - step 27/)
        .then(() => tab.keys('End')).then(() => tab.has_title(/step 86\//)));
});

test('without WebGL 2 there is a plain message', () => {
    const none = () => { HTMLCanvasElement.prototype.getContext = () => null; };
    return with_tab(built_page, {before: none, starts: false}, (tab) => tab.has_text('#message', /needs WebGL 2/));
});

const sapimouse = in_project('../shared/data/sapimouse.csv');
test('a real minute of mouse movement', {skip: !existsSync(sapimouse)}, () => {
    const file = shared_page(sapimouse);
    assert.ok(statSync(file).size < 5e6);
    return with_tab(file, {}, (tab) => tab.keys('w').then(() => tab.has_title(/step 1788\/56938 - 36 loops/)));
});
