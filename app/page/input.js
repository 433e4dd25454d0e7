// Keys, the mouse and fingers, as the events of ui/panels/events.hpp.
const named_keys = {
    ArrowRight: 'Right', ArrowLeft: 'Left', ArrowDown: 'Down', ArrowUp: 'Up', PageDown: 'Page Down', PageUp: 'Page Up',
    Home: 'Home', End: 'End', ' ': 'Space', Escape: 'Escape', Enter: 'Enter', Tab: 'Tab', Backspace: 'Backspace',
    Delete: 'Delete', Insert: 'Insert', F1: 'F1',
};

// Letters go by the layout where it has them, and otherwise by their place. So does what Option changes on a Mac.
function key_name({key, code}) {
    if (Object.hasOwn(named_keys, key)) return named_keys[key];
    if (/^[!-~]$/.test(key)) return key.toUpperCase();
    return code === 'Comma' ? ',' : /^Key(.)$/.exec(code)?.[1];
}

addEventListener('keydown', (event) => {
    const composes = event.getModifierState('AltGraph') && event.ctrlKey;
    const ctrl = (event.ctrlKey || event.metaKey) && !composes;
    const name = key_name(event);
    if ((ctrl && name === 'V') || (event.shiftKey && name === 'Insert')) return;  // a paste event follows
    const is_sign = /^[^A-Z]$/.test(name);  // which has taken Shift into account
    if (name && send('page_key', name, ctrl, event.shiftKey && !is_sign, event.altKey && !composes, event.repeat))
        event.preventDefault();
    if (!ctrl && [...event.key].length === 1) send('page_character', event.key.codePointAt(0));
    if (ctrl) answer_at_once();
});

const nowhere = [-1e6, -1e6];
const place_of = (event) => [event.clientX * devicePixelRatio, event.clientY * devicePixelRatio];
const point_at = (place) => send('page_pointer', ...place);

// A fast stroke keeps its shape.
function follow(event) {
    const moves = event.getCoalescedEvents?.() ?? [];
    for (const move of moves.length > 0 ? moves : [event]) point_at(place_of(move));
}

let buttons_down = 0;  // left, right and middle, as bits

function mouse(event) {
    if (event.type === 'pointerleave') return buttons_down || point_at(nowhere);
    follow(event);
    for (const button of [0, 1, 2]) {
        const down = (event.buttons >> button) & 1;
        const begins_here = event.button >= 0;  // and not in a drag from outside
        if (down !== ((buttons_down >> button) & 1) && (begins_here || !down)) {
            buttons_down ^= 1 << button;
            send('page_button', button, down, event.shiftKey);
        }
    }
}

// One finger is the left button, but only once it has moved or lifted: a second one may be on its way. Two pinch.
const fingers = new Map();
let touch = 'none';  // then 'waiting', 'pressed' or 'pinching'

function press_finger(down) {
    send('page_button', 0, down, false);
    touch = down ? 'pressed' : 'none';
}

function between_fingers() {
    const [[x1, y1], [x2, y2]] = fingers.values();
    return {x: (x1 + x2) / 2, y: (y1 + y2) / 2, gap: Math.max(Math.hypot(x2 - x1, y2 - y1), 1)};
}

function finger_down(event) {
    fingers.set(event.pointerId, place_of(event));
    if (touch === 'pressed') press_finger(false);
    touch = fingers.size === 1 ? 'waiting' : 'pinching';
    point_at(place_of(event));
}

function finger_moved(event) {
    const [[x, y], [x0, y0]] = [place_of(event), fingers.get(event.pointerId)];
    if (touch === 'waiting' && Math.hypot(x - x0, y - y0) >= 6 * devicePixelRatio) press_finger(true);
    if (touch === 'pressed') follow(event);
    if (touch !== 'pinching' || fingers.size < 2) return;
    const before = between_fingers();
    fingers.set(event.pointerId, [x, y]);
    const after = between_fingers();
    point_at([after.x, after.y]);
    send('page_pinch', after.x - before.x, after.y - before.y, after.gap / before.gap);
}

function finger_up(event) {
    fingers.delete(event.pointerId);
    if (touch === 'waiting' && event.type === 'pointerup') press_finger(true);
    if (touch === 'pressed') press_finger(false);
}

function finger(event) {
    if (event.type === 'pointerdown') finger_down(event);
    else if (fingers.has(event.pointerId)) (event.type === 'pointermove' ? finger_moved : finger_up)(event);
}

for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'pointerleave']) {
    canvas.addEventListener(type, (event) => {
        if (type === 'pointerdown') {
            canvas.focus({preventScroll: true});
            canvas.setPointerCapture(event.pointerId);
        }
        (event.pointerType === 'touch' ? finger : mouse)(event);
        if (type === 'pointerup') answer_at_once();
    });
}

canvas.addEventListener('contextmenu', (event) => event.preventDefault());

// In a frame, the wheel scrolls the page around it until this one is clicked. A touchpad's pinch comes with Ctrl.
canvas.addEventListener('wheel', (event) => {
    if (window.top !== window && !document.hasFocus()) return;
    event.preventDefault();
    const notch = event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL ? 3 : event.ctrlKey && Math.abs(event.deltaY) < 50 ? 25 : 100;
    point_at(place_of(event));
    send('page_wheel', -event.deltaX / notch, -event.deltaY / notch);
}, {passive: false});
