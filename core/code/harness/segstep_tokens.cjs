// Lists the tokens of JavaScript, by the parser that loads it. See README.md.
'use strict';
const paths = require('node:path');
const { scriptsOfPage } = require('./segstep_rewriter.cjs');

/** @typedef {{type: {label: string, keyword?: string}, start: number, end: number}} Token */

/** @type {{parse: (source: string, options: object) => unknown}} The program writes this file out beside ours. */
const acorn = require(paths.join(__dirname, 'acorn.js'));

/** @type {Record<string, string>} */
const KINDS = { name: 'name', privateId: 'name', num: 'number', string: 'text', regexp: 'text', template: 'text', eof: 'break' };

/** Only a parser can tell a division from a regular expression. @param {string} source */
function parsedTokens(source) {
  for (const sourceType of ['script', 'module']) {
    /** @type {Token[]} */
    const onToken = [];
    try {
      acorn.parse(source, { ecmaVersion: 'latest', sourceType, allowReturnOutsideFunction: true, allowHashBang: true, onToken });
      return onToken;
    } catch {
      // It may be of the other type.
    }
  }
  return [];
}

/** Gives a line for each token. @param {string} path @param {Buffer} bytes */
function tokensOf(path, bytes) {
  // Bytes that are not UTF-8 can only be in comments and strings. As Latin-1 they keep their places.
  const encoding = Buffer.from(bytes.toString()).equals(bytes) ? 'utf8' : 'latin1';
  const whole = bytes.toString(encoding);
  let counted = 0, offset = 0;
  const offsetOf = (/** @type {number} */ place) => {
    offset += Buffer.byteLength(whole.slice(counted, place), encoding);
    counted = place;
    return offset;
  };
  const scripts = /\.html?$/i.test(path) ? scriptsOfPage(whole).scripts : [{ at: 0, text: whole }];
  return scripts.flatMap(({ at, text }) => parsedTokens(text).map(({ type, start, end }) =>
    `${type.keyword ? 'keyword' : KINDS[type.label] ?? 'symbol'} ${offsetOf(at + start)} ${offsetOf(at + end)}\n`)).join('');
}

module.exports = { tokensOf };
