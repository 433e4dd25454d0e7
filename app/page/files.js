// Files come in by picker and drop, and go out as downloads.
let files_taken = 0;

function set_up_files() {
    FS.mkdir('/downloads');
    FS.chdir('/downloads');
}

Module.keep_file = (file) => {
    if (!file.startsWith('/downloads/')) return;
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([FS.readFile(file)], {type: 'application/octet-stream'}));
    link.download = file.split('/').pop();
    link.click();
    for (const name of FS.readdir('.')) if (name !== link.download && FS.isFile(FS.stat(name).mode)) FS.unlink(name);
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
};

async function take_file(file, from_picker) {
    if (!file || !send('page_has_room', file.name, file.size)) return;
    const folder = `/incoming/${++files_taken}`;
    try {
        const bytes = new Uint8Array(await file.arrayBuffer());
        FS.mkdirTree(folder);
        FS.writeFile(`${folder}/${file.name}`, bytes, {canOwn: true});
    } catch {
        return send('page_complain', `${file.name}: the browser could not read it; is it a folder?`);
    }
    send('page_file', `${folder}/${file.name}`, from_picker);
}

const picker = Object.assign(document.createElement('input'), {type: 'file'});
picker.addEventListener('change', () => take_file(picker.files[0], true));

function pick_file() {
    picker.value = '';
    picker.click();
}

addEventListener('dragover', (event) => event.preventDefault());
// A file is taken before the editor can insert it. Text that is dropped on the canvas is as good as pasted.
addEventListener('drop', (event) => {
    const [file] = event.dataTransfer.files, text = event.dataTransfer.getData('text/plain');
    if (!file && is_in_editor(event)) return;
    event.preventDefault();
    event.stopPropagation();
    if (file) take_file(file, false);
    else if (text && send('page_has_room', 'the text', text.length)) send('page_paste', text);
}, true);

addEventListener('paste', (event) => {
    if (is_in_editor(event)) return;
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
