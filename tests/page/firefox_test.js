import assert from 'node:assert/strict';
import {existsSync, readFileSync} from 'node:fs';
import {after, test} from 'node:test';
import {mended, slipped} from './functions.js';
import {Tab, built_page, in_project, launch_firefox} from './tab.js';

const browser = await launch_firefox();
after(() => browser.close());

test('a pasted function is hunted and mended in Firefox too', async () => {
    const tab = await Tab.open(browser, built_page);
    await tab.paste(slipped);
    await tab.page.waitForSelector('.fix');
    await tab.has_text('.marked', /const u = /);
    await tab.keys('Control+Enter');
    await tab.settle();
    assert.equal(await tab.source(), mended);
    await tab.close();
});

const others = in_project('../shared/hunts/languages/trail.ts');

test('so is TypeScript that was written beside the project', {skip: !existsSync(others)}, async () => {
    const tab = await Tab.open(browser, built_page), text = readFileSync(others, 'utf8');
    await tab.paste(text);
    await tab.page.waitForSelector('.fix');
    assert.ok((await tab.page.$eval('.marked', (line) => line.textContent)).startsWith(text.split('\n')[5]));
    await tab.close();
});
