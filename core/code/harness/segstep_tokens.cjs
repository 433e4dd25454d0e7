// Lists the tokens of the JavaScript on its standard input, by the parser that loads it. See README.md.
'use strict';
const fs = require('node:fs');
const paths = require('node:path');
const { scriptsOfPage } = require('./segstep_rewriter.cjs');

/** @typedef {{type: {label: string, keyword?: string}, start: number, end: number}} Token */

/** @type {{parse: (source: string, options: object) => unknown}} The program writes this file out beside ours. */
const acorn = require(paths.join(__dirname, 'acorn.js'));

/** @type {Record<string, string>} */
const KINDS = { name: 'name', privateId: 'name', num: 'number', string: 'text', regexp: 'text', template: 'text', eof: 'end' };

/** Only a parser can tell a division from a regular expression. @param {string} source */
function tokensOf(source) {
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

// Bytes that are not UTF-8 can only be in comments and strings. As Latin-1 they keep their places.
const bytes = fs.readFileSync(0);
const encoding = Buffer.from(bytes.toString()).equals(bytes) ? 'utf8' : 'latin1';
const whole = bytes.toString(encoding);
let counted = 0, offset = 0;
const offsetOf = (/** @type {number} */ place) => {
  offset += Buffer.byteLength(whole.slice(counted, place), encoding);
  counted = place;
  return offset;
};
const scripts = /\.html?$/i.test(process.argv[2]) ? scriptsOfPage(whole).scripts : [{ at: 0, text: whole }];
process.stdout.write(scripts.flatMap(({ at, text }) => tokensOf(text).map(({ type, start, end }) =>
  `${type.keyword ? 'keyword' : KINDS[type.label] ?? 'symbol'} ${offsetOf(at + start)} ${offsetOf(at + end)}\n`)).join(''));
