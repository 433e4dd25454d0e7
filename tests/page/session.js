// One browser for the tests of a file, and what they all start from.
import {after} from 'node:test';
import {Tab, in_project, launch} from './tab.js';

export const browser = await launch();
after(() => browser.close());

export const trail = in_project('examples/trail.csv');
export const loop = [[200, 300], [400, 290], [390, 150], [300, 160], [310, 420]];
export const file_menu = [28, 13];

export async function with_tab(file, options, work) {
    const tab = await Tab.open(browser, file, options);
    await work(tab);
    await tab.close();
}
