// Parses JavaScript, and walks and edits what was parsed.
'use strict';
const acorn = require('./acorn.js');

/** @typedef {{type: string, start: number, end: number, [part: string]: unknown}} Node */
/** @typedef {[begin: number, text: string, end?: number]} Edit Without an end, it inserts the text. */

/** @param {string} source @param {'script' | 'module'} sourceType @param {object} more Options for the parser. */
const parse = (source, sourceType, more = {}) => /** @type {Node} */ (
  acorn.parse(source, { ecmaVersion: 'latest', sourceType, allowReturnOutsideFunction: sourceType === 'script', ...more }));

/** Cuts a text into tokens without parsing it, and passes over what is no token of JavaScript. @param {string} source */
function looseTokens(source) {
  /** @type {import('./acorn.js').Token[]} */
  const tokens = [];
  for (let from = 0; from < source.length;) {
    try {
      for (const { type, start, end } of acorn.tokenizer(source.slice(from), { ecmaVersion: 'latest' }))
        tokens.push({ type, start: from + start, end: from + end });
      break;
    } catch (error) {
      from = Math.max(from + Number(Object(error).pos) + 1, tokens.at(-1)?.end ?? 0);
    }
  }
  return tokens;
}

/** @param {unknown} part @returns {part is Node} */
const isNode = (part) => typeof part === 'object' && part !== null && 'type' in part && 'start' in part;
/** @param {Node} node @param {string} key */
const nodesAt = (node, key) => [node[key]].flat().filter(isNode);
/** @param {Node} node */
const childrenOf = (node) => Object.values(node).flat().filter(isNode);
/** @param {Node} node */
const isFunction = (node) => /Function/.test(node.type);

/** Gives the names that a declaration or a pattern brings in. @param {Node} pattern @returns {string[]} */
function namesIn(pattern) {
  if (pattern.type === 'Identifier') return [String(pattern.name)];
  const keys = ['declaration', 'declarations', 'specifiers', 'local', 'id', 'properties', 'value', 'elements', 'left'];
  return keys.flatMap((key) => nodesAt(pattern, key)).flatMap(namesIn);
}

/** @param {string} text */
const lineEndsOf = (text) => text.replace(/[^\n]/g, '');

/** Edits at one place are made in their order. Every line keeps its number. @param {string} source @param {Edit[]} edits */
function withEdits(source, edits) {
  let text = '', copied = 0;
  for (const [begin, inserted, end = begin] of edits.sort(([a], [b]) => a - b)) {
    text += source.slice(copied, begin) + inserted + lineEndsOf(source.slice(begin, end));
    copied = end;
  }
  return text + source.slice(copied);
}

module.exports = { childrenOf, isFunction, lineEndsOf, looseTokens, namesIn, nodesAt, parse, withEdits };
