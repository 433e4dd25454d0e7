// Keys and the mouse, as the events of ui/panels/events.hpp.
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
    if (is_in_editor(event)) return;
    const composes = event.getModifierState('AltGraph') && event.ctrlKey;
    const ctrl = (event.ctrlKey || event.metaKey) && !composes;
    const name = key_name(event);
    if ((ctrl && name === 'V') || (event.shiftKey && name === 'Insert')) return;  // a paste event follows
    const is_sign = /^[^A-Z]$/.test(name);  // which has taken Shift into account
    if (name && send('page_key', name, ctrl, event.shiftKey && !is_sign, event.altKey && !composes, event.repeat))
        event.preventDefault();
    if (ctrl && name === 'A') event.preventDefault();  // the browser would select the editor's notes and line numbers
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

for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'pointerleave']) {
    canvas.addEventListener(type, (event) => {
        if (type === 'pointerdown') {
            if (document.activeElement !== keyboard_field) canvas.focus({preventScroll: true});
            canvas.setPointerCapture(event.pointerId);
        }
        (event.pointerType === 'touch' ? finger : mouse)(event);
        if (type === 'pointerup') answer_at_once();
    });
}

// After a tap, the mouse events that a browser makes up would take the focus from the keyboard's field.
canvas.addEventListener('mousedown', (event) => event.preventDefault());
canvas.addEventListener('contextmenu', (event) => event.preventDefault());

// In a frame, the wheel scrolls the page around it until this one is clicked. A touchpad's pinch comes with Ctrl.
canvas.addEventListener('wheel', (event) => {
    if (window.top !== window && !document.hasFocus()) return;
    event.preventDefault();
    const notch = event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL ? 3 : event.ctrlKey && Math.abs(event.deltaY) < 50 ? 25 : 100;
    point_at(place_of(event));
    send('page_wheel', -event.deltaX / notch, -event.deltaY / notch);
}, {passive: false});
