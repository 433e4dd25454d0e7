// Makes a file's text into JavaScript that parses, on the same lines. It may be a page, TypeScript, or loose methods.
'use strict';
const { lineEndsOf, parse } = require('./segstep_syntax.cjs');
const { hasTypes, withoutTypes } = require('./segstep_types.cjs');

/** @typedef {import('./segstep_syntax.cjs').Node} Node */

const CUT_OUT_OF = 'Pasted';

/** What is tried around a text: nothing, and then what loose methods may have been cut out of. */
const SURROUNDINGS = [['', ''], [`class ${CUT_OUT_OF} {`, '\n}'], [`const ${CUT_OUT_OF} = {`, '\n}']];

/** A syntax error. Its line counts from 1, and its column from 0. */
class Misread {
  /** @param {string} path @param {string} text @param {unknown} error From a parser. @param {number} added To the first line. */
  constructor(path, text, error, added) {
    const { message, loc, raisedAt } = /** @type {Error & {loc?: {line: number, column: number}, raisedAt?: number}} */ (error);
    if (!loc) throw error;
    const lines = text.split('\n'), isFromAcorn = raisedAt !== undefined;
    this.line = Math.min(loc.line, lines.length);
    this.column = loc.column - (isFromAcorn ? 0 : 1) - (loc.line === 1 ? added : 0);
    if (loc.line > lines.length) this.column = lines[this.line - 1].length;
    this.reason = message.replace(/ \(\d+:\d+\)$/, '');
    this.stack = `${path}:${this.line}\n${lines[this.line - 1].slice(0, 200)}\nSyntaxError: ${this.reason}`;
  }
}

/**
 * Gives the scripts within a page, on their own lines, and the files that it loads. Its `scripts` say where each stands.
 * @param {string} page @returns {{source: string, loads: string[], scripts: {at: number, text: string}[]}}
 */
function scriptsOfPage(page) {
  const loads = [], scripts = [];
  let source = '', copied = 0;
  for (const match of page.matchAll(/<!--[^]*?-->|(<script\b[^>]*>)([^]*?)<\/script\s*>/gi)) {
    const [, tag = '', text] = match;
    const attribute = (/** @type {string} */ name) => tag.match(new RegExp(`\\s${name}\\s*=\\s*["']?([^"'\\s>]+)`, 'i'))?.[1];
    if (!tag || !/script$|^module$/i.test(attribute('type') ?? 'script')) continue;
    const address = attribute('src');
    if (address && !/^(\w+:|\/\/)/.test(address)) loads.push(address.replace(/[?#].*/, ''));
    source += `${lineEndsOf(page.slice(copied, match.index + tag.length))};${text}`;
    scripts.push({ at: match.index + tag.length, text });
    copied = match.index + tag.length + text.length;
  }
  return { source, loads, scripts };
}

/** @param {string} path */
const isPage = (path) => /\.html?$/i.test(path);

/**
 * Of several syntax errors, the latest is from the kind of file that was meant. `isPlain` says that Node could run it.
 * @param {string} path @param {string} text @returns {{source: string, program: Node, loads: string[], isPlain: boolean}}
 */
function readSource(path, text) {
  const { source: own, loads } = isPage(path) ? scriptsOfPage(text) : { source: text.replace(/^#!/, '//'), loads: [] };
  const kinds = /** @type {const} */ (['script', 'module']).slice(/\.m[jt]s$/i.test(path) ? 1 : 0);
  const errors = [];
  for (const [before, after] of SURROUNDINGS) {
    let source;
    for (const kind of kinds) {
      try {
        source ??= hasTypes(path) ? withoutTypes(path, before + own + after) : before + own + after;
        return { source, program: parse(source, kind), loads, isPlain: source === own && !hasTypes(path) && !isPage(path) };
      } catch (error) {
        errors.push(new Misread(path, text, error, before.length));
      }
    }
  }
  throw errors.sort((a, b) => b.line - a.line || b.column - a.column)[0];
}

module.exports = { CUT_OUT_OF, Misread, SURROUNDINGS, isPage, readSource, scriptsOfPage };
