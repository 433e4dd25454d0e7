// Lists the tokens of JavaScript or TypeScript, by the parser that loads it. Types are left out. See README.md.
'use strict';
const { SURROUNDINGS, isPage, scriptsOfPage } = require('./segstep_source.cjs');
const { looseTokens, parse } = require('./segstep_syntax.cjs');
const { hasTypes, withTypesBlanked } = require('./segstep_types.cjs');

/** @typedef {import('./acorn.js').Token} Token */

/** @type {Record<string, string>} */
const KINDS = { name: 'name', privateId: 'name', num: 'number', string: 'text', regexp: 'text', template: 'text', eof: 'break' };

/** Only a parser can always tell a division from a regular expression. It knows no enums and no loose methods. @param {string} source */
function tokensIn(source) {
  for (const sourceType of /** @type {const} */ (['script', 'module'])) {
    /** @type {Token[]} */
    const onToken = [];
    try {
      parse(source, sourceType, { onToken });
      return onToken;
    } catch {
      // It may be of the other type.
    }
  }
  return [...looseTokens(source), { type: { label: 'eof' }, start: source.length, end: source.length }];
}

/** @param {string} path @param {string} text */
function asJavaScript(path, text) {
  for (const [before, after] of hasTypes(path) ? SURROUNDINGS : []) {
    try {
      return withTypesBlanked(path, before + text + after).slice(before.length, before.length + text.length);
    } catch {
      // It may need other surroundings.
    }
  }
  return text;
}

/** Bytes that are not UTF-8 can only be in comments and strings. As Latin-1 they keep their places. @param {Uint8Array} bytes */
function textOf(bytes) {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return new TextDecoder('latin1').decode(bytes);
  }
}

/** Gives a line for each token. @param {string} path @param {Uint8Array} bytes */
function tokensOf(path, bytes) {
  const whole = textOf(bytes), encoder = new TextEncoder();
  let counted = 0, offset = 0;
  const offsetOf = (/** @type {number} */ place) => {
    offset += whole.length === bytes.length ? place - counted : encoder.encode(whole.slice(counted, place)).length;
    counted = place;
    return offset;
  };
  const scripts = isPage(path) ? scriptsOfPage(whole).scripts : [{ at: 0, text: asJavaScript(path, whole.replace(/^#!/, '//')) }];
  return scripts.flatMap(({ at, text }) => tokensIn(text).map(({ type, start, end }) =>
    `${type.keyword ? 'keyword' : KINDS[type.label] ?? 'symbol'} ${offsetOf(at + start)} ${offsetOf(at + end)}\n`)).join('');
}

module.exports = { tokensOf };
