// Lists the functions and classes of a JavaScript file, and watches what a function reads of its arguments.
'use strict';
const { CUT_OUT_OF } = require('./segstep_source.cjs');
const { namesIn, nodesAt, parse } = require('./segstep_syntax.cjs');

/** @typedef {import('./segstep_loader.cjs').UsersFile} UsersFile */
/** @typedef {import('./segstep_syntax.cjs').Node} Node */

const DEEPEST_HOLDER = 3;  // as in Game.Geometry.Line.meets
const MOST_MEMBERS = 400;  // of one object
const MOST_WATCHED_CALLS = 24;  // with other numbers each time, so that every early return is passed at least once
const DEEPEST_MEMBER = 3;

/** @template T @param {() => T} work @returns {T | undefined} */
function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** @param {string} text Of a function or a method. @returns {Node[] | undefined} */
function parametersIn(text) {
  const expressionIn = (/** @type {string} */ source) => nodesAt(nodesAt(parse(source, 'script'), 'body')[0], 'expression')[0];
  const header = text.slice(0, text.search(/\)\s*(\{|=>)|=>|$/)).replace(/^[^(]*\(/, '');
  return attempt(() => nodesAt(expressionIn(`(function (${header}\n) {})`), 'params'));
}

/** A method that was cut out of its object reads members that its holder lacks. @param {string} text @param {unknown} holder */
const needsAnObject = (text, holder) => /^[\w$ ]+\(/.test(text) && /\bthis\./.test(text) &&
  Array.from(text.matchAll(/\bthis\.([\w$]+)/g)).every(([, member]) => !(member in Object(holder)));

/** Of `f({first, second})`, it gives those two, unless they are the numbers of one thing. @param {Node[]} patterns */
function namedArgumentsIn(patterns) {
  const members = patterns.length === 1 && patterns[0].type === 'ObjectPattern' ? nodesAt(patterns[0], 'properties') : [];
  const keys = members.flatMap((member) => nodesAt(member, 'key')).filter(({ type }) => type === 'Identifier');
  return keys.length >= 2 && !keys.some(({ name }) => name === 'x') ? keys : undefined;
}

/** A method's first parameter is its object. @param {UsersFile} file @param {string} path @param {Function} value */
function describeFunction(file, path, value, /** @type {number} */ scope) {
  const text = Function.prototype.toString.call(value), at = file.text.indexOf(text);
  const holder = path.replace(/\.[\w$]+$/, '');
  const isLoose = ['module.exports', CUT_OUT_OF].includes(holder) && needsAnObject(text, attempt(() => file.scopes[scope].evaluate(holder)));
  const owner = path.match(/^(.*)\.prototype\.[\w$]+$/)?.[1] ?? (isLoose ? 'Object' : '');
  const written = parametersIn(text) ?? Array(value.length).fill({ type: 'Identifier', name: '' });
  const named = owner ? undefined : namedArgumentsIn(written), keys = named?.map(({ name }) => name).join(', ');
  const patterns = named ?? written, fixed = patterns.filter(({ type }) => type !== 'RestElement');
  return {
    name: path.replace(/^module\.exports\.?(default$)?|^globalThis\./, '').replace('.prototype.', '.') || value.name,
    own_name: String(value.name),
    callee: named ? `((${keys}) => ${path}({${keys}}))` : path,
    owner,
    scope,
    parameters: [...(owner ? ['this'] : []), ...fixed.map((pattern) => namesIn(pattern).join('_'))],
    required: (named ?? value).length + (owner ? 1 : 0),
    takes_more: fixed.length < patterns.length || /\barguments\b|\[native code]/.test(text),
    line: at < 0 ? 0 : file.lineAt(at),
    mentions: [...new Set(Array.from(text.matchAll(/([\w$]+)(\.call|\.apply)?\s*\(/g), ([, called]) => called))],
  };
}

/** @param {UsersFile} file @param {string} wanted */
function describeFile(file, wanted) {
  /** @type {ReturnType<typeof describeFunction>[]} */
  const functions = [];
  const listed = new Set();
  const globals = Object.getOwnPropertyNames(globalThis).filter((name) => !file.oldGlobals.has(name));
  const scopes = file.scopes.map(({ names, evaluate }, scope) => {
    /** @type {{name: string, is_class: boolean, own: boolean, parameters: string[], required: number, computed: string[]}[]} */
    const makers = [];
    const seen = new Set(/** @type {unknown[]} */ ([globalThis, Reflect.get(globalThis, 'process')]));
    const outer = scope === 0 ? [] : file.scopes[0].names;
    const roots = [...names, ...outer, ...(scope === 0 ? [...globals, 'module.exports'] : [])];
    let level = roots.map((name) => ({ name, value: attempt(() => evaluate(name)) }));
    for (let depth = 0; depth <= DEEPEST_HOLDER; ++depth) {
      level = level.flatMap(({ name, value }) => {
        if (seen.has(value) || Object(value) !== value || file.standIns.has(Object(value))) return [];
        seen.add(value);
        if (typeof value === 'function') {
          const text = Function.prototype.toString.call(value), own = file.text.includes(text);
          const isMethod = name.includes('.prototype.');
          const hasMethods = Object.getOwnPropertyNames(value.prototype ?? {}).length > 1;
          const isClass = !isMethod && (hasMethods || /^class\b/.test(text) || /(^|\.)[A-Z]\w*$/.test(name) && /\bthis\.\w+ *=[^=]/.test(text));
          const isFactory = !isMethod && /(^|\.)(create|make|new)?(vec(tor)?2?|point|seg(ment)?|line)$/i.test(name);
          if (isClass || isFactory) {
            const head = /^class\b/.test(text) ? text.slice(text.search(/\bconstructor\s*\(|$/)) : text;
            const parameters = (parametersIn(head) ?? []).map((pattern) => namesIn(pattern).join('_'));
            const computed = own ? Object.getOwnPropertyNames(value.prototype ?? {}) : [];
            makers.push({ name, is_class: isClass, own: own && isClass, parameters, required: value.length, computed });
          }
          const isWanted = own || name.startsWith('module.exports') || name.endsWith(`.${wanted}`);
          if (!isClass && isWanted && !listed.has(value)) functions.push(describeFunction(file, name, value, scope));
          if (isWanted) listed.add(value);
        }
        const keys = Array.isArray(value) || ArrayBuffer.isView(value) ? [] : attempt(() => Object.getOwnPropertyNames(value)) ?? [];
        return keys.filter((key) => /^[A-Za-z_$][\w$]*$/.test(key)).slice(0, MOST_MEMBERS).map((key) =>
          ({ name: `${name}.${key}`, value: attempt(() => Object.getOwnPropertyDescriptor(value, key)?.value) }));
      });
    }
    return makers;
  });

  const spellings = [wanted, wanted.replace(/\.([\w$]+)$/, '.prototype.$1')].flatMap((name) => [name, `module.exports.${name}`]);
  const named = file.scopes.flatMap(({ evaluate }, scope) => (wanted ? spellings : []).flatMap((name) => {
    const value = attempt(() => evaluate(name));
    return typeof value === 'function' && !file.standIns.has(value) ? [describeFunction(file, name, value, scope)] : [];
  }));
  return {
    functions,
    named: named.slice(0, 1),
    scopes,
    left_out: file.leftOut,
    files: file.host.ownFiles(),
    module: file.kind,
    root: file.path.replace(/[^/\\]*$/, ''),
    exports: file.kind === 'module' ? Object.keys(Object(file.module.exports)).filter((name) => name !== 'default') : [],
  };
}

/**
 * Gives a number that has every member and item, and notes which of them are read.
 * @param {string} path @param {Map<string, boolean>} read @param {number} seed @returns {unknown}
 */
function watched(path, read, seed) {
  if (!read.has(path)) read.set(path, true);
  const scrambled = [...path].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) ** 2 % 10007, seed);
  const part = (/** @type {string} */ key) => watched(`${path} ${/^\d+$/.test(key) ? `[${key}]` : `.${key}`}`, read, seed);
  return new Proxy(() => {}, {
    get: (_, key) => {
      if (key === Symbol.toPrimitive) return () => (path.endsWith(' .length') ? 4 : (scrambled % 97) + 1);
      if (key === Symbol.iterator) {
        return function* () {
          for (let place = 0; place < 4; ++place) yield part(String(place));
        };
      }
      return typeof key === 'symbol' || !/^[\w$]+$/.test(key) || path.split(' ').length > DEEPEST_MEMBER ? undefined : part(key);
    },
    set: () => true,
    // A getter is a member like any other. What a method with arguments gives is no part of the geometry.
    apply: (_, __, values) => {
      read.set(path, false);
      return watched(`${path}()`, values.length > 0 ? new Map() : read, seed);
    },
  });
}

/** @param {Map<string, boolean>} read */
function reportOf(read) {
  return [...read].flatMap(([path, isPart]) => (isPart ? [path] : [])).join('\n');
}

/**
 * Gives a line for each part of an argument that was read, such as "1 .start .x".
 * @param {(...values: unknown[]) => unknown} call @param {number} count
 */
function watch(call, count) {
  /** @type {Map<string, boolean>} */
  const read = new Map();
  for (let seed = 0; seed < MOST_WATCHED_CALLS; ++seed) {
    attempt(() => call(...Array.from({ length: count }, (_, place) => watched(String(place), read, seed))));
  }
  return reportOf(read);
}

/**
 * Calls it, and gives a line for each member that it looked for in an argument and did not find.
 * @param {(...values: unknown[]) => unknown} call @param {unknown[]} values
 */
function lacks(call, ...values) {
  /** @type {Map<string, boolean>} */
  const read = new Map();
  /** @param {unknown} value @param {string} path @returns {unknown} */
  const noting = (value, path) => {
    if (typeof value !== 'object' || value === null) return value;
    return new Proxy(value, {
      get: (holder, key) => {
        const part = Reflect.get(holder, key);
        if (typeof key === 'symbol' || /^\d+$/.test(key) || key === 'constructor') return part;
        if (!(key in holder)) return watched(`${path} .${key}`, read, 1);
        if (typeof part !== 'function') return noting(part, `${path} .${key}`);
        return (/** @type {unknown[]} */ ...rest) => (rest.length > 0 ? part.apply(holder, rest) : noting(part.call(holder), `${path} .${key}()`));
      },
    });
  };
  attempt(() => call(...values.map((value, place) => noting(value, String(place)))));
  return reportOf(read);
}

module.exports = { describeFile, lacks, watch };
