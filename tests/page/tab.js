// A page in headless Chromium, opened from a file and worked as a user would.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {mkdtempSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {basename, join} from 'node:path';
import {fileURLToPath, pathToFileURL} from 'node:url';
import {chromium, firefox} from 'playwright-core';

export const in_project = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const built_page = in_project('build-web/segstep.html');

const scratch = mkdtempSync(join(tmpdir(), 'segstep-page-'));
process.on('exit', () => rmSync(scratch, {recursive: true}));

export function scratch_file(name, content = '') {
    const file = join(mkdtempSync(join(scratch, 'file-')), name);
    writeFileSync(file, content);
    return file;
}

export const segstep = (...words) => execFileSync(in_project('build/segstep'), words, {encoding: 'utf8', maxBuffer: 1 << 28});

export const json_rows = (text) => text.split('\n').filter(Boolean).map((line) => JSON.parse(line));

export function shared_page(...words) {
    const file = scratch_file('shared.html');
    segstep('share', ...words, '-o', file);
    return file;
}

const path_of = (program) => execFileSync('sh', ['-c', `command -v ${program}`], {encoding: 'utf8'}).trim();

// It has WebGL only with a display, which `./run test page` gives it.
export const launch_firefox = () => firefox.launch({channel: 'moz-firefox', executablePath: path_of('firefox-esr'), headless: false});

export const launch = () => chromium.launch({
    executablePath: path_of('chromium'),
    args: ['--use-gl=angle', '--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'],
});

// Runs in the page, and gives its clock a rate that can be changed.
function with_slow_motion() {
    const real_now = performance.now.bind(performance);
    let since = 0, then = 0, rate = 1;
    performance.now = () => then + (real_now() - since) * rate;
    globalThis.set_clock_rate = (wanted) => { [then, since, rate] = [performance.now(), real_now(), wanted]; };
}

export class Tab {
    complaints = [];  // errors on the console, and requests for anything but a file

    // A tab that is opened `beside` another shares its storage.
    static async open(browser, file, {before, beside, starts = true, ...options} = {}) {
        const tab = new Tab();
        tab.context = beside?.context ?? await browser.newContext({viewport: {width: 1280, height: 720}, ...options});
        const page = tab.page = await tab.context.newPage();
        page.setDefaultTimeout(60_000);
        page.on('console', (line) => line.type() === 'error' && tab.complaints.push(line.text()));
        page.on('pageerror', (error) => tab.complaints.push(error.stack || error.message));
        page.on('request', (request) => /^(file|blob|data):/.test(request.url()) || tab.complaints.push(request.url()));
        page.on('filechooser', () => {});  // from the start, since the page opens its picker at once
        await page.addInitScript(with_slow_motion);
        if (before) await page.addInitScript(before);
        await page.goto(file.startsWith('http:') ? file : pathToFileURL(file).href);
        tab.frame = page.frames().at(-1);
        if (starts) await tab.rest();
        return tab;
    }

    async close() {
        await this.context.close();
        assert.deepEqual(this.complaints, []);
    }

    // Until all input has been taken in and shown.
    rest() {
        return this.frame.waitForFunction(() => running && !frame_wanted && !work_wanted && !under_way, null, {polling: 20});
    }

    async reload() {
        await this.page.reload();
        await this.rest();
    }

    async has_text(selector, pattern) {
        const matches = ([place, wanted]) => wanted.test(document.querySelector(place)?.textContent);
        await this.frame.waitForFunction(matches, [selector, pattern], {polling: 20, timeout: 30_000}).catch(() => {});
        assert.match(await this.frame.textContent(selector), pattern);
    }

    has_title = (pattern) => this.has_text('title', pattern);
    has_notice = (pattern) => this.has_text('[role=status]', pattern);

    async keys(...chords) {
        for (const chord of chords) await this.page.keyboard.press(chord);
        await this.rest();
    }

    async click(...places) {
        for (const [x, y] of places) {
            await this.page.mouse.click(x, y);
            await this.rest();
        }
    }

    // A trail expires in two seconds, which a stroke may take on a busy machine.
    async in_slow_motion(stroke) {
        await this.frame.evaluate(() => set_clock_rate(0.05));
        await stroke();
        await this.frame.waitForFunction(() => !program.page_has_input(), null, {polling: 20});
        await this.frame.evaluate(() => set_clock_rate(1));
    }

    drag([first, ...others]) {
        return this.in_slow_motion(async () => {
            await this.page.mouse.move(...first);
            await this.page.mouse.down();
            for (const place of others) await this.page.mouse.move(...place, {steps: 2});
            await this.page.mouse.up();
        });
    }

    // Each moment is a list of the fingers' places.
    touch(moments) {
        return this.in_slow_motion(async () => {
            const session = await this.context.newCDPSession(this.page);
            for (const [i, places] of [...moments, []].entries()) {
                const type = places.length > (moments[i - 1]?.length ?? 0) ? 'touchStart' : places.length > 0 ? 'touchMove' : 'touchEnd';
                await session.send('Input.dispatchTouchEvent', {type, touchPoints: places.map(([x, y], id) => ({x, y, id}))});
            }
        });
    }

    async pick(file) {
        const picker = this.page.waitForEvent('filechooser');
        await this.page.keyboard.press('Control+o');
        await (await picker).setFiles(file);
    }

    async drop(name, content) {
        const dataTransfer = await this.frame.evaluateHandle(([file, text]) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([typeof text === 'string' ? text : new Uint8Array(text)], file));
            return transfer;
        }, [name, content]);
        await this.frame.dispatchEvent('canvas', 'drop', {dataTransfer});
    }

    async command(label) {
        await this.frame.evaluate((name) => send('page_command', name), label);
    }

    // Wherever the keyboard is. The event is made here, since a headless browser's clipboard is not to be relied on.
    async paste(text) {
        await this.frame.evaluate((pasted) => {
            const event = new Event('paste', {bubbles: true, cancelable: true});
            const clipboardData = {files: [], getData: (type) => (type === 'text/plain' ? pasted : '')};
            document.activeElement.dispatchEvent(Object.assign(event, {clipboardData}));
        }, text);
    }

    // Until the function has been loaded, hunted and mended, of which each step starts the next.
    async settle() {
        await this.frame.evaluate(async () => {
            for (let idle = 0; idle < 10; idle = frame_wanted || work_wanted || under_way || frame_timer ? 0 : idle + 1)
                await new Promise((resolve) => setTimeout(resolve, 20));
        });
    }

    source() {
        return this.frame.evaluate(async () => (await editor).view.state.doc.toString());
    }

    async problems() {
        await this.settle();
        return json_rows((await this.download(() => this.command('Problems as JSON...'))).text);
    }

    async download(cause) {
        const [download] = await Promise.all([this.page.waitForEvent('download'), cause()]);
        const file = scratch_file(download.suggestedFilename());
        await download.saveAs(file);
        return {file, name: basename(file), text: readFileSync(file, 'utf8')};
    }
}
