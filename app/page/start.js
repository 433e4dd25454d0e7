// Unpacks the program, starts it, and gives it frames and time to work.
const canvas = document.querySelector('canvas');

// The page as it was sent, before anything has changed it. A shared page is made from this.
let own_text = ['<!doctype html>', ...[...document.querySelectorAll('title, #document, .own')].map((e) => e.outerHTML)].join('\n');

let program;  // the functions of exports.cpp
let has_started = false;
let running = false;

function give_up(message) {
    running = false;
    canvas.hidden = true;
    const note = document.querySelector('#message');
    note.textContent = message;
    note.hidden = false;
}

Module.onAbort = (reason) => give_up(`segstep has stopped (${reason}). Reload the page: unsaved work is kept.`);
Module.stdin = () => null;

// Gives the content of one of the elements that assemble.mjs fills, as a Response.
function unpacked(id) {
    const letters = atob(document.getElementById(id).textContent);
    const bytes = new Uint8Array(letters.length);
    for (let i = 0; i < bytes.length; ++i) bytes[i] = letters.charCodeAt(i);
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')));
}

Module.instantiateWasm = (imports, ready) => {
    unpacked('program').arrayBuffer()
        .then((bytes) => WebAssembly.instantiate(bytes, imports))
        .then(({instance, module}) => {
            program = instance.exports;
            ready(instance, module);
        }, (error) => give_up(`This browser cannot run segstep. A newer one will. (${error.message})`));
    return {};
};

const for_program = (value) => (typeof value === 'string' ? stringToNewUTF8(value) : value);

let under_way;  // a call that has not returned, since its work is waiting for a Worker

// For a function that may let a task run. Only one at a time can.
async function call(name, ...values) {
    while (under_way) await under_way;
    let has_returned;
    under_way = new Promise((resolve) => { has_returned = resolve; });
    try {
        return await (WebAssembly.promising?.(program[name]) ?? program[name])(...values.map(for_program));
    } catch (error) {
        Module.onAbort(error.message ?? 'an error of its own');
        throw error;
    } finally {
        under_way = undefined;
        has_returned();
    }
}

// For any other.
function send(name, ...values) {
    if (!running) return false;
    want_frame();
    return program[name](...values.map(for_program));
}

let frame_wanted = false;
let frame_timer;

function want_frame() {
    if (!frame_wanted) requestAnimationFrame(frame);
    frame_wanted = true;
}

function frame() {
    frame_wanted = false;
    return paint();
}

// Safari lets a page write the clipboard or open the file picker only while it handles the key or the click.
async function answer_at_once() {
    for (let frames = 0; frames < 4 && running && program.page_has_input(); ++frames) await paint();
}

async function paint() {
    clearTimeout(frame_timer);
    frame_timer = undefined;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.max(Math.round(side * devicePixelRatio), 1));
    if (canvas.width !== width || canvas.height !== height) {
        Object.assign(canvas, {width, height});
        send('page_resized');
    }
    if (!running) return;
    const wait_ms = await call('page_frame', performance.now(), width, height, devicePixelRatio);
    if (wait_ms <= 0) want_frame();
    else if (wait_ms < Infinity) frame_timer = setTimeout(want_frame, wait_ms);
    want_work();
    store_soon();
}

// A message lets input and frames in between slices, without the delay that a browser adds to timers.
const slices = new MessageChannel();
let work_wanted = false, had_work = false;

function want_work() {
    if (!work_wanted) slices.port2.postMessage(null);
    work_wanted = true;
}

slices.port1.onmessage = async () => {
    const has_more = running && await call('page_work');
    work_wanted = false;
    if (has_more) want_work();
    else if (had_work) want_frame();  // to show its result
    had_work = has_more;
};

function follow_pixel_ratio() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', follow_pixel_ratio, {once: true});
    send('page_resized');
}

Module.onRuntimeInitialized = async () => {
    FS.writeFile('/page.html', new TextEncoder().encode(own_text), {canOwn: true});
    own_text = null;
    set_up_files();
    has_started = running = await call('page_start', await load_kept_files(), window.top !== window, matchMedia('(pointer: coarse)').matches);
    if (!running) return give_up('segstep needs WebGL 2, which this browser lacks or has turned off.');
    document.querySelector('#message').hidden = true;
    canvas.addEventListener('webglcontextlost', () => Module.onAbort('the browser took its graphics away'));
    new ResizeObserver(want_frame).observe(canvas);
    follow_pixel_ratio();
    if (window.top === window) canvas.focus();
};
