// Mirrors the files under /kept in the browser's storage, which all the tabs of one site share. A tab sees the unsaved
// work of another only once that one has closed.
/* exported load_kept_files */

/**
 * @typedef {object} Entry
 * @property {number} time When the file was written.
 * @property {string} [bytes] Its content, a character for each byte.
 * @property {string} [text] Or its content as text.
 * @property {string} [owner] The tab that is working on it, unless that has said that it is closing.
 */

const preferences_file = '/kept/preferences';
const work_folder = '/kept/unsaved';
const key_prefix = 'segstep:';
// Pages that were shared with version 1.1 take all that they find under `key_prefix`, whoever is working on it.
const work_prefix = 'segstep work:';
const tab_name = `segstep ${Math.random()}`;
const a_day = 24 * 3600 * 1000;

/** @type {Map<string, {key: string, state: string}>} For each file, where and in what state it was last stored. */
const stored = new Map();
let is_closing = false;
let storage_failed = false;
/** @type {number | undefined} */
let store_timer;

/**
 * Each tab holds a lock for as long as it lives, so that a crash shows too. An insecure site has no locks.
 * @returns {Promise<Set<string | undefined> | undefined>}
 */
async function live_tabs() {
    try {
        navigator.locks.request(tab_name, () => new Promise(() => {})).catch(() => {});
        return new Set((await navigator.locks.query()).held?.map((lock) => lock.name));
    } catch {
        return undefined;
    }
}

/** @returns {Promise<string>} The autosaves that this tab was writing before a reload, one a line. */
async function load_kept_files() {
    FS.mkdirTree(work_folder);
    const live = await live_tabs();
    try {
        for (const key of Object.keys(localStorage)) {
            const prefix = [work_prefix, key_prefix].find((each) => key.startsWith(`${each}/kept/`));
            if (!prefix) continue;
            /** @type {Entry} */
            const {time, bytes, text, owner} = JSON.parse(localStorage.getItem(key) ?? '');
            if (owner && (live ? live.has(owner) : Date.now() - time < a_day)) continue;
            const file = key.slice(prefix.length);
            FS.writeFile(file, text ?? Uint8Array.from(bytes ?? '', (letter) => letter.charCodeAt(0)));
            FS.utime(file, time, time);
            stored.set(file, {key, state: state_of(file, undefined)});
        }
        return sessionStorage.getItem(key_prefix + location.href) ?? '';
    } catch {
        return '';  // a frame may be denied storage; that is said once there is something to lose
    }
}

/**
 * @param {string} file
 * @param {string | undefined} owner
 */
function state_of(file, owner) {
    const {mtime, size} = FS.stat(file);
    return `${mtime.getTime()} ${size} ${owner}`;
}

/**
 * @param {string} file
 * @param {string | undefined} owner
 */
function store_file(file, owner) {
    const state = state_of(file, owner);
    const known = stored.get(file);
    if (known?.state === state && (!owner || known.key in localStorage)) return;
    const content = FS.readFile(file);
    /** @type {Entry} */
    const entry = {time: FS.stat(file).mtime.getTime(), owner};
    if (file === preferences_file) {
        entry.text = new TextDecoder().decode(content);
    } else {
        entry.bytes = '';
        for (let at = 0; at < content.length; at += 8192) entry.bytes += String.fromCharCode(...content.subarray(at, at + 8192));
    }
    const key = (file === preferences_file ? key_prefix : work_prefix) + file;
    localStorage.setItem(key, JSON.stringify(entry));
    stored.set(file, {key, state});
}

/**
 * Files that are gone make room for the new ones, and are put back if those do not fit.
 * @param {string[]} files
 * @param {string[]} autosaves Those that this tab is writing.
 */
function store_files(files, autosaves) {
    const gone = [...stored].filter(([file]) => !files.includes(file));
    const removed = gone.map(([, {key}]) => ({key, entry: localStorage.getItem(key)}));
    for (const {key} of removed) localStorage.removeItem(key);
    try {
        for (const file of files) {
            const is_own = !is_closing && autosaves.some((autosave) => file.startsWith(autosave));
            store_file(file, is_own ? tab_name : undefined);
        }
    } catch (error) {
        for (const {key, entry} of removed) if (entry) localStorage.setItem(key, entry);
        throw error;
    }
    for (const [file] of gone) stored.delete(file);
}

function store() {
    clearTimeout(store_timer);
    store_timer = undefined;
    if (!has_started) return;
    const files = [preferences_file, ...FS.readdir(work_folder).sort().map((name) => `${work_folder}/${name}`)]
        .filter((file) => FS.analyzePath(file).exists && FS.isFile(FS.stat(file).mode));
    const autosaves = files.filter((file) => FS.streams.some((stream) => stream?.node === FS.lookupPath(file).node));
    try {
        store_files(files, autosaves);
        sessionStorage.setItem(key_prefix + location.href, autosaves.join('\n'));
        storage_failed = false;
    } catch {
        if (autosaves.length > 0 && !storage_failed)
            send('page_complain', 'this browser will not keep your changes over a reload; File > Save does');
        storage_failed = autosaves.length > 0;
    }
}

function store_soon() {
    store_timer ??= setTimeout(store, 1000);
}

for (const type of ['pagehide', 'pageshow']) {
    addEventListener(type, () => {
        is_closing = type === 'pagehide';
        store();
    });
}
addEventListener('storage', store_soon);  // in case another tab has removed this one's work
addEventListener('beforeunload', (event) => {
    store();
    if (storage_failed) event.preventDefault();
});
