import assert from 'node:assert/strict';
import {test} from 'node:test';
import {mended, slipped} from './functions.js';
import {Tab, built_page, launch_firefox} from './tab.js';

test('a pasted function is hunted and mended in Firefox too', async (t) => {
    const browser = await launch_firefox();
    t.after(() => browser.close());
    const tab = await Tab.open(browser, built_page);
    await tab.paste(slipped);
    await tab.page.waitForSelector('.fix');
    await tab.has_text('.marked', /const u = /);
    await tab.keys('Control+Enter');
    await tab.settle();
    assert.equal(await tab.source(), mended);
    await tab.close();
});
