// Files come in by picker and drop, and go out as downloads. Those under /kept are mirrored in the browser's storage.
const kept_folders = ['/kept', '/kept/unsaved'];
const key_prefix = 'segstep:';
const stored = new Map();  // for each kept file, its state when it was last stored
let storage_failed = false;
let store_timer;

// Returns the autosave that this tab was writing before a reload, or ''.
function set_up_files() {
    for (const folder of [...kept_folders, '/files']) FS.mkdir(folder);
    FS.chdir('/files');
    try {
        for (const key of Object.keys(localStorage).filter((name) => name.startsWith(`${key_prefix}/kept/`))) {
            const file = key.slice(key_prefix.length);
            const {time, text} = JSON.parse(localStorage.getItem(key));
            FS.writeFile(file, text);
            FS.utime(file, time, time);
            stored.set(file, state_of(file));
        }
        return sessionStorage.getItem(key_prefix + location.href) ?? '';
    } catch {
        return '';  // a frame may be denied storage; that is said once there is something to lose
    }
}

function state_of(file) {
    const {mtime, size} = FS.stat(file);
    return `${mtime.getTime()} ${size}`;
}

function store() {
    clearTimeout(store_timer);
    store_timer = undefined;
    if (!program || !FS.analyzePath('/kept').exists) return;
    const files = kept_folders.flatMap((folder) => FS.readdir(folder).map((name) => `${folder}/${name}`))
        .filter((file) => FS.isFile(FS.stat(file).mode));
    const autosave = files.find((file) => FS.streams.some((stream) => stream?.path === file));
    try {
        for (const file of [...stored.keys()].filter((old) => !files.includes(old))) {
            localStorage.removeItem(key_prefix + file);
            stored.delete(file);
        }
        for (const file of files.filter((name) => stored.get(name) !== state_of(name))) {
            const text = new TextDecoder().decode(FS.readFile(file));
            localStorage.setItem(key_prefix + file, JSON.stringify({time: FS.stat(file).mtime.getTime(), text}));
            stored.set(file, state_of(file));
        }
        sessionStorage.setItem(key_prefix + location.href, autosave ?? '');
        storage_failed = false;
    } catch {
        if (autosave && !storage_failed)
            send('page_complain', 'this browser will not keep your changes over a reload; File > Save does');
        storage_failed = Boolean(autosave);
    }
}

function store_soon() {
    store_timer ??= setTimeout(store, 1000);
}

addEventListener('pagehide', store);
addEventListener('beforeunload', (event) => {
    store();
    if (storage_failed && send('page_has_unsaved_work')) event.preventDefault();
});

Module.keep_file = (file) => {
    if (file.startsWith('/kept/')) return;
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([FS.readFile(file)], {type: 'application/octet-stream'}));
    link.download = file.split('/').pop();
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
};

async function take_file(file, from_picker) {
    if (!file || !send('page_has_room', file.name, file.size)) return;
    try {
        FS.writeFile(file.name, new Uint8Array(await file.arrayBuffer()), {canOwn: true});
    } catch {
        return send('page_complain', `${file.name}: the browser could not read it; is it a folder?`);
    }
    send('page_file', file.name, from_picker);
}

const picker = Object.assign(document.createElement('input'), {type: 'file'});
picker.addEventListener('change', () => take_file(picker.files[0], true));

function pick_file() {
    picker.value = '';
    picker.click();
}

addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
    event.preventDefault();
    take_file(event.dataTransfer.files[0], false);
});

addEventListener('paste', (event) => {
    event.preventDefault();
    const text = event.clipboardData.getData('text/plain');
    if (event.clipboardData.files.length > 0 && !/\d\s/.test(text)) take_file(event.clipboardData.files[0], false);
    else if (send('page_has_room', 'the clipboard', text.length)) send('page_paste', text);
});

// The older way is the one that a frame is allowed without asking.
function copy_text(text) {
    addEventListener('copy', (event) => {
        event.preventDefault();
        event.clipboardData.setData('text/plain', text);
    }, {once: true});
    if (!document.execCommand('copy')) navigator.clipboard?.writeText(text);
}
