// Takes the types out of TypeScript. Every line keeps its number.
'use strict';
const { looseTokens, withEdits } = require('./segstep_syntax.cjs');

/** @typedef {import('./segstep_syntax.cjs').Edit} Edit */

/** Whether only sucrase can read it. @param {string} path */
const hasTypes = (path) => /\.([cm]?ts|[jt]sx)$/i.test(path);

/** @param {string} path */
const hasJsx = (path) => /x$/i.test(path);

/** @param {string} text */
const blanked = (text) => text.replace(/[^\n]/g, ' ');

/** Decorators register things with an engine, and Node knows none. This puts spaces in their place. @param {string} source */
function withoutDecorators(source) {
  const tokens = source.includes('@') ? looseTokens(source) : [];
  let text = '';
  for (let at = 0; at < tokens.length; ++at) {
    const sign = tokens[at].start - 1, labelAfter = () => tokens[at + 1]?.type.label;
    if (source[sign] !== '@' || tokens[at].type.label !== 'name' || sign < (tokens[at - 1]?.end ?? 0)) continue;
    while (labelAfter() === '.') at += 2;
    for (let open = 0; labelAfter() === '(' || (open > 0 && labelAfter()); ++at) open += Number(labelAfter() === '(') - Number(labelAfter() === ')');
    text += source.slice(text.length, sign) + blanked(source.slice(sign, tokens[at]?.end));
  }
  return text + source.slice(text.length);
}

/**
 * Sucrase drops a namespace with all that it holds. This makes each a plain block, with every character in its place,
 * and gives the edits that would make those blocks into objects.
 * @param {string} source
 */
function withOpenNamespaces(source) {
  let text = '';
  /** @type {Edit[]} */
  const edits = [];
  const tokens = /\b(namespace|module)\s+[\w$.]+\s*\{/.test(source) ? looseTokens(source) : [];
  const words = tokens.map(({ type, start, end }) => (type.label === 'template' ? '' : source.slice(start, end)));
  /** @type {(string[] | null)[]} For each brace that is open, what it exports if it begins a namespace. */
  const open = [];
  const roots = new Set();  // that have been exported
  const blank = (/** @type {number} */ from, /** @type {number} */ to) => {
    text += source.slice(text.length, from) + blanked(source.slice(from, to));
  };
  for (let at = 0; at < words.length; ++at) {
    const holder = open.at(-1), { start, end } = tokens[at];
    const [, exported = '', name] = words.slice(at, at + 8).join(' ').match(/^(export )?(?:namespace|module) ([\w$]+(?: \. [\w$]+)*) \{/) ?? [];
    if (name && words[at - 1] !== 'declare' && (holder || open.length === 0)) {
      const [root, ...inner] = name.split(' . ');
      at = words.indexOf('{', at);
      blank(start, tokens[at].start);
      holder?.push(root);
      const made = inner.reduce((object, key) => `(${object}.${key} ??= {})`, root);
      const isFirst = !holder && !roots.has(root);
      if (exported && isFirst) roots.add(root);
      edits.push([start, `${isFirst ? exported : ''}var ${root} = ${root} ?? {}; Object.assign(${made}, (() => `]);
      open.push([]);
    } else if (words[at] === '{' || words[at] === '${') {
      open.push(null);
    } else if (words[at] === '}') {
      if (open.pop() && holder) edits.push([start, `;return {${holder}};`], [end, ')());']);
    } else if (words[at] === 'export' && holder) {
      blank(start, end);
      const [, declared] = words.slice(at + 1, at + 5).join(' ').match(/^(?:async |abstract |const (?=enum))?(?:function|const|let|var|class|enum) ([\w$]+)/) ?? [];
      if (declared) holder.push(declared);
    }
  }
  return { text: text + source.slice(text.length), edits };
}

/** Throws an error with the `loc` at which it cannot be read. @param {string} path @param {string} source */
function withoutTypes(path, source) {
  const { text, edits } = withOpenNamespaces(withoutDecorators(source));
  const transforms = hasJsx(path) ? ['typescript', 'jsx'] : ['typescript'];
  return require('./sucrase.js').transform(withEdits(text, edits), { transforms, disableESTransforms: true, production: true }).code;
}

/** Gives spaces in place of the types, so that the rest can be cut into tokens where it stands. @param {string} path @param {string} source */
function withTypesBlanked(path, source) {
  const { text } = withOpenNamespaces(withoutDecorators(source)), { nonNullAssertion, parse } = require('./sucrase.js');
  let plain = '';
  for (const { start, end, isType, type } of parse(text, hasJsx(path), true, false).tokens) {
    if (isType || type === nonNullAssertion) plain += text.slice(plain.length, start) + blanked(text.slice(start, end));
  }
  return plain + text.slice(plain.length);
}

module.exports = { hasTypes, withTypesBlanked, withoutTypes };
