// Lays the editor over the place that the screen leaves for it. Its script, from editor/, is unpacked when first needed.
/* exported give_source, is_in_editor, place_editor */

/**
 * @typedef {[x: number, y: number, width: number, height: number]} Box In the canvas's pixels.
 * @typedef {{rect: Box, holes: Box[], is_reachable: boolean}} EditorPlace
 */

const editor_box = Object.assign(document.createElement('div'), {hidden: true});
editor_box.style.position = 'fixed';

/** @type {Promise<SourceEditor> | undefined} */
let editor;
let shown_place = 'null', shown_notes = 'null';

async function make_editor() {
    const script = await unpacked('editor').text();
    /** @type {{exports?: {SourceEditor: new (box: HTMLElement, page: EditorsPage) => SourceEditor}}} */
    const module = {};
    new Function('module', script)(module);
    document.body.append(editor_box);
    if (!module.exports) throw new Error('the editor is missing');
    return new module.exports.SourceEditor(editor_box, {
        changed(text, is_replaced) {
            shown_notes = '';  // so that they are given again, even if they turn out the same
            send('page_source', text, is_replaced);
        },
        run: () => send('page_key', 'Enter', true, false, false, false),
        save: () => { send('page_command', 'Download the source'); answer_at_once(); },
        leave: () => canvas.focus(),
    });
}

/** @param {Event} event */
const is_in_editor = (event) => event.composedPath().includes(editor_box);

/** @param {string} text @param {number} history What was typed before cannot be undone once this number has changed. */
function give_source(text, history) {
    shown_notes = '';
    (editor ??= make_editor()).then((made) => made.give(text, history));
}

/** @param {EditorPlace} place */
function move_editor({rect, holes, is_reachable}) {
    const css = (/** @type {number} */ pixels) => `${pixels / devicePixelRatio}px`;
    const [left, top, width, height] = rect.map(css);
    const solid = 'linear-gradient(#000 0 0)';
    const cuts = holes.map(([x, y, w, h]) => `${solid} ${css(x - rect[0])} ${css(y - rect[1])} / ${css(w)} ${css(h)} no-repeat`);
    const mask = cuts.length > 0 ? [`${solid} subtract`, ...cuts].join() : '';
    Object.assign(editor_box.style, {left, top, width, height, mask});
    if (!is_reachable && editor_box.contains(document.activeElement)) canvas.focus();
    editor_box.inert = !is_reachable;
}

/** @param {string} place @param {string} notes Both are JSON, and null while there is no editor on the screen. */
function place_editor(place, notes) {
    editor_box.hidden = place === 'null';
    if (!editor_box.hidden && place !== shown_place) move_editor(JSON.parse(place));
    if (!editor_box.hidden && notes !== shown_notes) editor?.then((made) => made.show(JSON.parse(notes)));
    [shown_place, shown_notes] = [place, notes];
}
