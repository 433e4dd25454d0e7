// Fingers, and the keyboard on the screen.
//
// On the canvas one finger is the left button, and two pinch. Elsewhere one finger scrolls, unless it goes sideways as
// on a slider. A tap is a click, and a finger that rests is a right click.
/* exported finger, follow_typing, keyboard_field */
/** @typedef {[number, number]} Place */

const second_finger_ms = 250;  // within which a second finger makes a pinch of what began as a stroke
const long_press_ms = 550;
const least_move = 8;  // CSS pixels, within which a finger is taken to rest

/** @type {Map<number, Place>} */
const fingers = new Map();
/** @type {'none' | 'waiting' | 'pressed' | 'scrolling' | 'pinching'} */
let touch = 'none';
/** @type {Place[]} Where the first finger has been while it waits. */
let way = [];
/** @type {number[]} */
let touch_timers = [];
let may_draw = false;  // the time for a second finger is over
let was_touched = false;

/** @param {number} button @param {boolean} down */
const press_finger = (button, down) => send('page_button', button, down, false);

function has_moved() {
    const [x0, y0] = way[0];
    return way.some(([x, y]) => Math.hypot(x - x0, y - y0) >= least_move * devicePixelRatio);
}

function begin_drag() {
    point_at(way[0]);
    press_finger(0, true);
    way.forEach(point_at);
    touch = 'pressed';
}

function decide() {
    if (touch !== 'waiting' || !has_moved()) return;
    const [[x0, y0], [x, y]] = [way[0], way[way.length - 1]];
    if (send('page_is_canvas_at', x0, y0)) {
        if (may_draw) begin_drag();
    } else if (Math.abs(y - y0) > Math.abs(x - x0) / 2) {
        touch = 'scrolling';
        send('page_pinch', 0, y - y0, 1);
    } else {
        begin_drag();
    }
}

function rest_for_menu() {
    if (touch !== 'waiting' || has_moved() || !send('page_is_canvas_at', ...way[0])) return;
    press_finger(1, true);
    press_finger(1, false);
    touch = 'none';
}

function between_fingers() {
    const [[x1, y1], [x2, y2]] = fingers.values();
    return {x: (x1 + x2) / 2, y: (y1 + y2) / 2, gap: Math.max(Math.hypot(x2 - x1, y2 - y1), 1)};
}

/** @param {PointerEvent} event */
function finger_down(event) {
    fingers.set(event.pointerId, place_of(event));
    touch_timers.forEach(clearTimeout);
    was_touched = true;
    if (touch === 'pressed') press_finger(0, false);
    touch = fingers.size === 1 ? 'waiting' : 'pinching';
    if (touch === 'pinching') return;
    way = [place_of(event)];
    may_draw = false;
    point_at(way[0]);
    touch_timers = [setTimeout(() => { may_draw = true; decide(); }, second_finger_ms), setTimeout(rest_for_menu, long_press_ms)];
}

/** @param {PointerEvent} event @param {Place} before */
function finger_moved(event, before) {
    const pair = touch === 'pinching' && fingers.size > 1 ? between_fingers() : null;
    const place = place_of(event);
    fingers.set(event.pointerId, place);
    if (pair) {
        const after = between_fingers();
        point_at([after.x, after.y]);
        send('page_pinch', after.x - pair.x, after.y - pair.y, after.gap / pair.gap);
    } else if (touch === 'pressed') {
        follow(event);
    } else if (touch === 'scrolling') {
        send('page_pinch', place[0] - before[0], place[1] - before[1], 1);
    } else if (touch === 'waiting') {
        way.push(place);
        decide();
    }
}

// A finger that has lifted is nowhere, so that nothing stays lit and no tooltip appears.
/** @param {PointerEvent} event */
function finger_up(event) {
    fingers.delete(event.pointerId);
    if (touch === 'waiting' && event.type === 'pointerup') {
        if (!has_moved()) way.length = 1;
        begin_drag();
    }
    if (touch === 'pressed') press_finger(0, false);
    if (fingers.size > 0) return;
    touch = 'none';
    point_at(nowhere);
}

/** @param {PointerEvent} event */
function finger(event) {
    const before = fingers.get(event.pointerId);
    if (event.type === 'pointerdown') finger_down(event);
    else if (before && event.type === 'pointermove') finger_moved(event, before);
    else if (before) finger_up(event);
}

// A phone shows its keyboard only for a field of the page's own. This one always holds a space, so that deleting shows.
const keyboard_field = Object.assign(document.createElement('input'), {value: ' ', autocomplete: 'off', autocapitalize: 'none', tabIndex: -1});
keyboard_field.style.cssText = 'position: fixed; top: 0; opacity: 0; pointer-events: none; font-size: 16px';
keyboard_field.inputMode = 'url';  // that keyboard has digits, a point and a minus, and does not guess at words
keyboard_field.addEventListener('input', () => {
    if (keyboard_field.value === '') send('page_key', 'Backspace', false, false, false, false);
    for (const letter of keyboard_field.value.replace(' ', '')) send('page_character', letter.codePointAt(0) ?? 0);
    keyboard_field.value = ' ';
});

/** @param {boolean} is_typing */
function follow_typing(is_typing) {
    if (!was_touched || is_typing === (document.activeElement === keyboard_field)) return;
    if (!keyboard_field.isConnected) document.body.append(keyboard_field);
    (is_typing ? keyboard_field : canvas).focus({preventScroll: true});
    if (is_typing) keyboard_field.setSelectionRange(1, 1);
}
