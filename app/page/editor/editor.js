// The editor for the user's function, which is CodeMirror. It reports each change of its text, and shows what it is given.
import {defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory} from '@codemirror/commands';
import {tsxLanguage} from '@codemirror/lang-javascript';
import {bracketMatching, indentOnInput} from '@codemirror/language';
import {searchKeymap} from '@codemirror/search';
import {Annotation, EditorState} from '@codemirror/state';
import {EditorView, keymap, lineNumbers} from '@codemirror/view';
import {looks} from './looks.js';
import {common_ends, line_to_see, notes, set_notes} from './notes.js';

/** @typedef {import('@codemirror/state').Transaction} Transaction */

const from_program = Annotation.define();

/** Whether most of the text is new, and came at one stroke. @param {Transaction} change */
function replaces_text(change) {
    let inserted = 0;
    change.changes.iterChangedRanges((_, __, from, to) => { inserted += to - from; });
    return inserted > 20 && inserted > change.newDoc.length / 2;
}

export class SourceEditor {
    #history = -1;
    #is_example = false;
    #was_typed_in = false;  // since the text was last replaced
    /** @type {number | undefined} */
    #line_seen;

    /** @param {HTMLElement} box @param {EditorsPage} page */
    constructor(box, page) {
        const key = (/** @type {string} */ chord, /** @type {() => unknown} */ act) => ({key: chord, run: () => (act(), true)});
        this.box = box;
        this.extensions = [
            lineNumbers(), history(), indentOnInput(), bracketMatching(), tsxLanguage, EditorView.lineWrapping, looks, notes,
            keymap.of([key('Mod-Enter', page.run), key('Mod-s', page.save), ...searchKeymap, key('Escape', page.leave),
                ...defaultKeymap, ...historyKeymap, indentWithTab]),
            EditorView.contentAttributes.of({'aria-label': 'Your function. Escape leaves the editor.'}),
            EditorView.clipboardInputFilter.of((text) => /^\s*```.*\n([^]*?)```\s*$/.exec(text)?.[1] ?? text),
            EditorState.transactionFilter.of((change) => this.#over_example(change)),
            EditorView.updateListener.of(({transactions, state}) => {
                const typed = transactions.filter((change) => change.docChanged && !change.annotation(from_program));
                if (typed.length === 0) return;
                this.#is_example = false;
                this.#was_typed_in = !typed.some(replaces_text);
                page.changed(state.doc.toString(), !this.#was_typed_in);
            }),
        ];
        this.view = new EditorView({parent: box});
    }

    /** A whole function that is pasted into an example takes its place. @param {Transaction} change */
    #over_example(change) {
        let insert = '';
        change.changes.iterChanges((_, __, ___, ____, text) => { insert += text; });
        const is_function = /\)[^]*(\breturn\b|=>)/.test(insert);
        if (!this.#is_example || !is_function || !(change.isUserEvent('input.paste') || change.isUserEvent('input.drop'))) return change;
        return {changes: {from: 0, to: change.startState.doc.length, insert}, selection: {anchor: 0}, userEvent: 'input.paste'};
    }

    /** @param {string} given @param {number} history_number */
    give(given, history_number) {
        const {view} = this, text = given.replace(/\r\n?/g, '\n'), old = view.state.doc.toString();
        if (history_number !== this.#history) {
            this.#history = history_number;
            view.setState(EditorState.create({doc: text, extensions: this.extensions}));
        } else {
            const [head, tail] = common_ends(old, text);
            const changes = {from: head, to: old.length - tail, insert: text.slice(head, text.length - tail)};
            view.dispatch({changes, annotations: [from_program.of(true), isolateHistory.of('full')]});
        }
    }

    /** While the user types, the text stays where it is. @param {EditorNotes} given */
    show(given) {
        for (const [name, colour] of Object.entries(given.colours)) this.box.style.setProperty(`--${name}`, colour);
        Object.assign(this.box.style, {fontSize: `${13 * given.scale}px`, colorScheme: given.is_dark ? 'dark' : 'light'});
        this.#is_example = given.is_example;
        const {doc} = this.view.state, line = line_to_see(given);
        /** @type {import('@codemirror/state').StateEffect<unknown>[]} */
        const effects = [set_notes.of(given)];
        const is_typing = this.view.hasFocus && this.#was_typed_in;
        if (line && line !== this.#line_seen && line <= doc.lines && !is_typing)
            effects.push(EditorView.scrollIntoView(doc.line(line).to, {yMargin: this.box.clientHeight / 3}));
        if (given.run || given.error) this.#line_seen = line;
        this.view.dispatch({effects});
    }
}
