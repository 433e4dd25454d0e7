// The editor's style. Its colours are those of the window, which editor.js sets as variables.
import {HighlightStyle, syntaxHighlighting} from '@codemirror/language';
import {EditorView} from '@codemirror/view';
import {tags} from '@lezer/highlight';

/** @param {string} name @param {number} percent */
const faint = (name, percent) => `color-mix(in srgb, var(--${name}) ${percent}%, transparent)`;

export const looks = [
    syntaxHighlighting(HighlightStyle.define([
        {tag: [tags.keyword, tags.typeName], color: 'var(--keyword)'},
        {tag: [tags.number, tags.bool, tags.null, tags.string], color: 'var(--number)'},
        {tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic'},
        {tag: tags.function(tags.definition(tags.variableName)), fontWeight: 'bold'},
    ])),
    EditorView.theme({
        '&': {height: '100%', background: 'var(--canvas)', color: 'var(--text)'},
        '&.cm-focused': {outline: '1px solid var(--accent)', outlineOffset: '-1px'},
        '.cm-scroller': {fontFamily: 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace', lineHeight: '1.45'},
        '.cm-content': {caretColor: 'var(--text)'},
        '.cm-gutters': {background: 'var(--canvas)', color: 'var(--muted)', border: 'none'},
        '.cm-panels': {background: 'var(--panel)', color: 'var(--text)'},
        '.cm-button, .cm-textfield': {background: 'var(--control)', fontSize: '100%'},
        '.cm-searchMatch': {background: faint('number', 30)},
        '.cm-line': {display: 'flow-root', paddingRight: '8px'},
        '.ran, .marked, .current': {boxShadow: `inset 2px 0 ${faint('accent', 70)}`},
        '.marked': {background: faint('wrong', 14)},
        '.current': {background: faint('accent', 26)},
        '.values': {float: 'right', marginLeft: '2ch', color: 'var(--accent)', whiteSpace: 'normal'},
        '.values > * + *': {marginLeft: '2ch'},
        '.wrong, .mark': {color: 'var(--wrong)'},
        '.row': {display: 'block', padding: '0 8px 0 6px', whiteSpace: 'pre-wrap'},
        '.mark': {paddingLeft: '3ch', fontFamily: 'sans-serif'},
        '.fix': {background: faint('hit', 12), boxShadow: 'inset 2px 0 var(--hit)'},
        '.fix::after': {content: '"the fix"', float: 'right', color: 'var(--hit)'},
        '.added': {background: faint('hit', 35)},
        '.removed': {background: faint('wrong', 35)},
        '.misread': {textDecoration: 'underline wavy var(--wrong)', background: faint('wrong', 25)},
        '&.stale .note:not(.error)': {opacity: '0.4'},
    }),
];
