// The user's function in the page, from the paste to the fix.
import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {test} from 'node:test';
import {desktop_rows, findings_of, mended, serious, slipped} from './functions.js';
import {trail, with_tab} from './session.js';
import {built_page, scratch_file, shared_page} from './tab.js';

const test_button = [285, 40], on_canvas = [60, 100], source_box = [422, 346];

async function type_at_end_of_line(tab, number, text) {
    await tab.page.locator('.cm-line').nth(number - 1).click({position: {x: 5, y: 5}});
    await tab.page.keyboard.press('End');
    await tab.page.keyboard.type(text);
}

test('one click shows an example with its fault, and a paste takes its place, with its line and its fix', () => with_tab(built_page, {}, async (tab) => {
    await tab.click(test_button);
    await tab.has_text('.fix', /u <= 1/);
    await tab.page.click('.cm-line');
    await tab.paste(slipped);
    assert.equal(await tab.source(), slipped);
    assert.deepEqual(findings_of(await tab.problems()), findings_of(desktop_rows('meets.js', slipped)));
    await tab.has_title(/^playground/);
    await tab.has_text('.marked', /const u = /);
    await tab.has_text('.fix .added', /^rx$/);

    await tab.page.keyboard.press('Control+Enter');
    assert.deepEqual(serious(await tab.problems()), []);
    assert.equal(await tab.source(), mended);
    await tab.page.keyboard.press('Control+z');
    assert.equal(await tab.source(), slipped);
    assert.equal(serious(await tab.problems())[0].line, 6);

    await tab.keys('Escape', 'ArrowDown', 'ArrowDown');
    await tab.has_text('.current', /const det = .*det = -?\d/);
}));

test('the trail follows the typing, and a syntax error leaves the last good version', () => with_tab(built_page, {}, async (tab) => {
    await tab.paste(mended);
    await tab.settle();
    await tab.has_title(/^Lasso.* 4 loops/);
    await type_at_end_of_line(tab, 3, ' let = = 1;');
    await tab.has_notice(/^Line 3: Unexpected token/);
    await tab.has_text('.misread', /^=$/);
    assert.deepEqual(serious(await tab.problems()), []);
    for (let count = 0; count < 10; ++count) await tab.page.keyboard.press('Backspace');
    await tab.page.keyboard.type('if (det > 0 || det < 0) return false;');
    await tab.has_title(/^Lasso.* 0 loops/);
    assert.equal(await tab.page.locator('.misread').count(), 0);
}));

test('the source is kept over a reload, and is downloaded under the name of its language', () => with_tab(built_page, {}, async (tab) => {
    const typed = slipped.replace('a, b, c, d', 'a: P, b: P, c: P, d: P').replace('det =', 'det: number =');
    await tab.paste('```ts\n' + typed + '```');
    await tab.settle();
    await type_at_end_of_line(tab, 1, ' // naïve 😀');
    await tab.settle();
    const text = await tab.source();
    await tab.reload();
    await tab.has_text('.fix .added', /^rx$/);
    assert.equal(await tab.source(), text);
    await tab.page.click('.cm-line');
    const saved = await tab.download(() => tab.page.keyboard.press('Control+s'));
    assert.deepEqual([saved.name, saved.text], ['function.ts', typed.replace('{\n', '{ // naïve 😀\n')]);
}));

test('a module, loose methods and a dropped file are all taken, and coordinates are still coordinates', () => with_tab(built_page, {}, async (tab) => {
    const as_module = `import draw, {colour} from './draw.js';\nexport default ${slipped.replace('function meets', 'function')}`;
    for (const [text, line] of [[as_module, 7], [slipped.replace('function', 'private static').replace('d)', 'd: P): boolean'), 6]]) {
        await tab.paste(text);
        assert.deepEqual((await tab.problems()).map((row) => [row.cause, row.line]), [['logic', line]]);
    }
    await tab.drop('walls.mjs', `export ${mended}`.replaceAll('\n', '\r\n'));
    assert.deepEqual(serious(await tab.problems()), []);
    assert.equal((await tab.download(() => tab.command('Download the source'))).name, 'walls.mjs');
    await tab.click(on_canvas);
    await tab.paste('const points = [[0, 0], [9, 0], [9, 9], [4, 9], [5, -5]];');
    await tab.has_title(/^the clipboard - step \d\/3/);
}));

test('another language gets a sentence that points to the desktop program', () => with_tab(built_page, {}, async (tab) => {
    for (const [text, language] of [
        ['def meets(a, b, c, d):\n    return a[0] < c[0]\n', 'Python'],
        ['static int meets(const Vec *a, const Vec *b)\n{\n    return a->x < b->x;\n}\n', 'C or C\\+\\+'],
        ['public static bool Meets(Vector2 a, Vector2 b) {\n    return a.x < b.x;\n}\n', 'C# or Java'],
    ]) {
        await tab.paste(text);
        await tab.has_notice(new RegExp(`looks like ${language},.* desktop program`));
    }
}));

test('a finding that is shared with its source is run and mended in a fresh profile, and only when asked', async () => {
    const file = shared_page(trail, '--code', scratch_file('meets.js', slipped), '--with-source');
    await with_tab(file, {}, async (tab) => {
        await tab.settle();
        assert.equal(await tab.source(), slipped);
        await type_at_end_of_line(tab, 1, ' // read');
        await tab.settle();
        await tab.reload();
        await tab.settle();
        assert.match(await tab.source(), /\/\/ read/);
        assert.equal(tab.page.frames().length, 1, 'nothing has run');

        await tab.keys('Control+Enter');
        await tab.has_text('.fix .added', /^rx$/);
        await tab.has_title(/^trail\.csv/);
        await tab.keys('Control+Enter');
        assert.deepEqual(serious(await tab.problems()), []);
        assert.equal(await tab.source(), mended.replace('{\n', '{ // read\n'));
    });
});

test('undo does not bring back a source that was never agreed to', async () => {
    await with_tab(shared_page(trail, '--code', scratch_file('meets.js', slipped), '--with-source'), {}, async (tab) => {
        await tab.settle();
        await tab.paste(mended);
        await tab.settle();
        await tab.page.click('.cm-line');
        await tab.page.keyboard.press('Control+z');
        assert.equal(await tab.source(), mended);
    });
});

test('the page shares its source only if the box is ticked, and as text whatever it holds', () => with_tab(built_page, {}, async (tab) => {
    const text = `// </script><script>document.title = 'ran'</script> <!-- <img src=x onerror="document.title = 'ran'">\n` +
        slipped.replace('det === 0', `det === 0 && '<b>'.length`);
    await tab.paste(text);
    await tab.settle();
    const share = (...clicks) => tab.command('Share...').then(() => tab.rest()).then(() => tab.click(...clicks))
        .then(() => tab.download(() => tab.keys('Enter')));
    const without = await share();
    assert.doesNotMatch(atob(/data-packing="\d+">([^<]*)/.exec(readFileSync(without.file, 'utf8'))[1]), /const det/);
    await with_tab((await share(source_box)).file, {}, async (other) => {
        await other.settle();
        await other.keys('Control+Enter');
        await other.has_text('.fix .added', /^rx$/);
        assert.equal(await other.source(), text);
        await other.has_title(/^playground/);
        assert.equal(await other.page.locator('img[src=x], b').count(), 0);
    });
}));

test('a browser that cannot wait for a Worker says so', () => {
    const older = () => { delete WebAssembly.Suspending; delete WebAssembly.promising; };
    return with_tab(built_page, {before: older}, (tab) => tab.paste(slipped).then(() => tab.has_notice(/this browser cannot run your function/)));
});

// With a clock that runs fast, the first frame comes while the toolbar is still counting, and has its longest labels.
test('the button for the editor leaves the toolbar one row high', () => {
    const before = () => {
        const now = performance.now.bind(performance);
        performance.now = () => 300 * now();
    };
    return with_tab(built_page, {before}, async (tab) => {
        assert.ok(await tab.frame.evaluate(() => send('page_is_canvas_at', 400, 72)));
    });
});
