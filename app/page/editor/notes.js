// What stands among the lines: the values that each set, the line to change, the fix, and a syntax error. It is all text.
import {StateEffect, StateField} from '@codemirror/state';
import {Decoration, EditorView, WidgetType} from '@codemirror/view';

/** @typedef {import('@codemirror/state').Text} Text */
/** @typedef {import('@codemirror/state').Range<Decoration>} Placed */
/** @typedef {[style: string, words: string]} Piece */

/** @type {import('@codemirror/state').StateEffectType<EditorNotes>} */
export const set_notes = StateEffect.define();

/** Gives how many characters two texts share at their start, and then at their end. @param {string} a @param {string} b */
export function common_ends(a, b) {
    const most = Math.min(a.length, b.length);
    let head = 0, tail = 0;
    while (head < most && a[head] === b[head]) ++head;
    while (head + tail < most && a[a.length - 1 - tail] === b[b.length - 1 - tail]) ++tail;
    return [head, tail];
}

class Words extends WidgetType {
    /** @param {string} style @param {Piece[]} pieces */
    constructor(style, pieces) {
        super();
        this.style = style;
        this.pieces = pieces.filter(([, words]) => words);
    }

    /** @param {Words} other */
    eq(other) {
        return JSON.stringify(this) === JSON.stringify(other);
    }

    toDOM() {
        const element = Object.assign(document.createElement('span'), {className: `note ${this.style}`});
        element.append(...this.pieces.map(([className, textContent]) => Object.assign(document.createElement('span'), {className, textContent})));
        return element;
    }
}

/** @param {Text} doc @param {number} line @param {string} style @param {Piece[]} pieces */
const row_below = (doc, line, style, pieces) =>
    Decoration.widget({widget: new Words(`row ${style}`, pieces), block: true, side: 1}).range(doc.line(line).to);

/** @param {Text} doc @param {LineNote} note @param {boolean} has_fix Which then speaks for itself. @returns {Placed[]} */
function line_decorations(doc, {line, values, wrong, mark, is_current}, has_fix) {
    const {from, to} = doc.line(line);
    const widget = new Words('values', [['', values], ['wrong', wrong]]);
    return [
        Decoration.line({class: is_current ? 'current' : mark && !has_fix ? 'marked' : 'ran'}).range(from),
        ...(values || wrong ? [Decoration.widget({widget, side: 1}).range(to)] : []),
        ...(mark && !has_fix ? [row_below(doc, line, 'mark', [['', `◆ ${mark}`]])] : []),
    ];
}

/** The part that changes is shaded, in whole words. @param {Text} doc @param {FixNote} fix @returns {Placed[]} */
function fix_decorations(doc, fix) {
    const [before, after] = [fix.before, fix.after].map((text) => text.replaceAll('\r', ''));
    let [head, tail] = common_ends(before, after);
    const is_within_word = (/** @type {string} */ text, /** @type {number} */ at) => /^(\w\w|[<>=!]=)/.test(text.slice(at - 1, at + 1));
    while (head > 0 && (is_within_word(before, head) || is_within_word(after, head))) --head;
    while (tail > 0 && (is_within_word(before, before.length - tail) || is_within_word(after, after.length - tail))) --tail;
    const {from} = doc.line(fix.line), end = Math.min(from + before.length, doc.length);
    return [
        Decoration.line({class: 'marked'}).range(from),
        ...(from + head < end - tail ? [Decoration.mark({class: 'removed'}).range(from + head, end - tail)] : []),
        row_below(doc, doc.lineAt(end).number, 'fix',
            [['', after.slice(0, head)], ['added', after.slice(head, after.length - tail)], ['', after.slice(after.length - tail)]]),
    ];
}

/** @param {Text} doc @param {NonNullable<EditorNotes['error']>} error @returns {Placed[]} */
function error_decorations(doc, {line, column, words}) {
    const {from, to, number} = doc.line(Math.max(Math.min(line, doc.lines), 1));
    const start = Math.max(Math.min(from + column, to - 1), from);
    const end = Math.min(start + (/^\w+/.exec(doc.sliceString(start, to))?.[0].length ?? 1), to);
    return [...(start < end ? [Decoration.mark({class: 'misread'}).range(start, end)] : []), row_below(doc, number, 'mark error', [['', words]])];
}

/** @param {Text} doc @param {NonNullable<EditorNotes['run']>} run */
function run_decorations(doc, {lines, fix}) {
    const is_there = (/** @type {{line: number}} */ {line}) => line >= 1 && line <= doc.lines;
    return [
        ...fix.filter(is_there).flatMap((each) => fix_decorations(doc, each)),
        ...lines.filter(is_there).flatMap((each) => line_decorations(doc, each, fix.length > 0)),
    ];
}

/** @param {EditorNotes} given */
export const line_to_see = ({error, run}) =>
    (error ?? run?.lines.find((each) => each.is_current) ?? run?.fix[0] ?? run?.lines.find((each) => each.mark) ?? run?.lines[0])?.line;

// Notes on an earlier text move with it, and are faint until new ones come. So lines do not jump at each key.
export const notes = StateField.define({
    create: () => ({run: Decoration.none, error: Decoration.none, is_stale: false}),
    update(old, change) {
        const given = change.effects.find((effect) => effect.is(set_notes))?.value;
        const run = given?.run ? Decoration.set(run_decorations(change.newDoc, given.run), true) : old.run.map(change.changes);
        const error = given ? Decoration.set(given.error ? error_decorations(change.newDoc, given.error) : [], true) : old.error.map(change.changes);
        return {run, error, is_stale: given ? !given.run : old.is_stale || change.docChanged};
    },
    provide: (field) => [
        EditorView.decorations.from(field, ({run}) => run),
        EditorView.decorations.from(field, ({error}) => error),
        EditorView.editorAttributes.from(field, ({is_stale}) => ({class: is_stale ? 'stale' : ''})),
    ],
});
