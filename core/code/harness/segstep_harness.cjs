// Loads a JavaScript file, describes its functions, makes the calls that it is given, and reports lines. See README.md.
'use strict';
const fs = require('node:fs');
const nodeModule = require('node:module');
const paths = require('node:path');
const { fileURLToPath, pathToFileURL } = require('node:url');
const vm = require('node:vm');

/** @typedef {(...values: unknown[]) => unknown} Call */
/** @typedef {(expression: string) => unknown} InScope Evaluates text in the scope of the user's file. */
/** @typedef {{try?: string[], pairs: number[][], use: string, is_hit: string, point: string}} Order */
/** @typedef {import('node:inspector').Runtime.CallFunctionOnReturnType} CallReply */
/** @typedef {import('node:inspector').Runtime.GetPropertiesReturnType} PropertiesReply */

const COORDINATES = 'x1, y1, x2, y2, u1, v1, u2, v2';
const STOP_AT_HIT = 1, EACH_AT_ONCE = 2, LINES = 4, ORDER = 8;
const MOST_EVENTS = 1000;  // a longer run is taken for an endless loop

const [copy, path, wantedFunction, wantedMembers] = process.argv.splice(2);
const source = fs.readFileSync(copy, 'utf8').replace(/^#!/, '//');
const root = paths.dirname(path) + paths.sep;
const resultMembers = ['x', 'y', ...wantedMembers.split(',')];

const send = (/** @type {string} */ text) => fs.writeFileSync(4, text + '\n');
const shortened = (/** @type {string} */ text, /** @type {number} */ most) => [...text].slice(0, most).join('');
const messageOf = (/** @type {unknown} */ error) => shortened(String(error).replace(/\s+/g, ' '), 200);
const isOwnFile = (/** @type {string} */ file) =>
  file === path || (file.startsWith(root) && file !== __filename && !file.includes('node_modules', root.length));

/** @template T @param {() => T} work @returns {T | undefined} */
function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** @returns {Promise<{inScope: InScope, exports?: object}>} In a module, `module.exports` stands for its exports. */
async function load() {
  if (!path.endsWith('.mjs')) {
    const parameters = ['exports', 'require', 'module', '__filename', '__dirname'];
    const compile = (/** @type {string} */ text) => vm.compileFunction(text, parameters, { filename: path });
    let body;
    try {
      compile(source);  // alone first, so that a syntax error is not reported in our own line
      body = compile(source + '\n;return (segstepText) => eval(segstepText);');
    } catch (error) {
      if (path.endsWith('.cjs') || !/import|export|await/.test(String(error))) throw error;
    }
    const module = { exports: {}, filename: path };
    const values = [module.exports, nodeModule.createRequire(path), module, path, paths.dirname(path)];
    if (body) return { inScope: body.apply(module.exports, values) };
  }
  if (!nodeModule.register) throw new Error('a module needs Node.js 18.19 or later');
  const withScope = source + '\nexport function segstepScope(segstepText, module) { return eval(segstepText); }';
  const hook = `export const load = (url, context, next) => url.endsWith('?segstep') ?
      { format: 'module', shortCircuit: true, source: ${JSON.stringify(withScope)} } : next(url, context);`;
  nodeModule.register('data:text/javascript,' + encodeURIComponent(hook));
  const { segstepScope, ...exports } = await import(pathToFileURL(path).href + '?segstep').catch((error) => {
    // Only a check of the file by itself says where a module's syntax error is.
    const check = require('node:child_process').spawnSync(
      process.execPath, ['--input-type=module', '--check'], { input: source, encoding: 'utf8' });
    throw check.status ? { stack: check.stderr.replace('[stdin]', path) } : error;
  });
  return { inScope: (expression) => segstepScope(expression, { exports }), exports };
}

/** @param {string} name @param {Function} value */
function describeFunction(name, value) {
  const [, owner = '', method = name] = name.match(/^(.*)\.prototype\.(\w+)$/) ?? [];
  // A length of 0 says nothing. One parameter more may be a place for the point, or an option.
  const length = value.length + (owner ? 1 : 0);
  const mentions = Array.from(String(value).matchAll(/([\w$]+)\(/g), ([, called]) => called);
  const shown = name.replace(/^module\.exports\.?/, '');
  return { name: shown, callee: method, owner, least: Math.max(length - 1, 0), most: length || null, mentions };
}

/** A scope cannot be listed, so each word that the file may define is looked up in it. @param {InScope} inScope */
function describeFile(inScope) {
  /** @type {Map<string, Function>} */
  const functions = new Map();
  /** @type {{name: string, own: boolean}[]} */
  const classes = [];
  const seen = new Set(/** @type {unknown[]} */ ([globalThis, process]));
  /** @param {string} name @param {unknown} value @param {number} depth */
  const add = (name, value, depth) => {
    if (seen.has(value) || Object(value) !== value) return;
    seen.add(value);
    if (typeof value === 'function') {
      const own = source.includes(String(value));
      const hasMethods = Object.getOwnPropertyNames(value.prototype ?? {}).length > 1;
      if (hasMethods || /^class\b|\bthis\.[xy]\w* *=/.test(String(value))) classes.push({ name, own });
      else if (own) functions.set(name, value);
      if (!own) return;
    }
    const keys = depth < 2 ? Object.getOwnPropertyNames(value).filter((key) => /^[A-Za-z_$][\w$]*$/.test(key)) : [];
    for (const key of keys.slice(0, 200)) {
      add(`${name}.${key}`, Object.getOwnPropertyDescriptor(value, key)?.value, depth + 1);
    }
  };
  const given = ['module', 'exports', 'require', 'arguments', 'this', 'debugger'];
  for (const word of new Set(source.match(/[A-Za-z_$][\w$]*/g))) {
    if (word in globalThis || given.includes(word)) continue;
    const definition = new RegExp(`(function|class|const|let|var|import|[{,])\\s*${word.replaceAll('$', '\\$')}\\b`);
    if (definition.test(source)) add(word, attempt(() => inScope(word)), 0);
  }
  add('module.exports', inScope('module.exports'), 0);

  const alike = [...functions].filter(([name, f]) => name.endsWith('.' + wantedFunction) || f.name === wantedFunction);
  const spellings = [wantedFunction, 'module.exports.' + wantedFunction, ...alike.map(([name]) => name)];
  const [named = null] = (wantedFunction ? spellings : []).flatMap((name) => {
    const value = attempt(() => inScope(name));
    return typeof value === 'function' ? [describeFunction(name, value)] : [];
  });
  return { functions: [...functions].map(([name, f]) => describeFunction(name, f)), classes, array_makers: [], named };
}

/**
 * Describes a result down to the coordinates of its parts. Reading a member can run code, so only wanted ones are read.
 * @param {unknown} value @param {number} depth @returns {unknown}
 */
function describeResult(value, depth = 0) {
  if (depth === 0 && !value) return false;
  if (typeof value === 'number') return Math.abs(value) < 2 ** 53 ? value : { number: String(value) };
  if (typeof value === 'boolean' || value == null) return value ?? null;
  if (typeof value !== 'object' || depth === 2) return 'text';
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return Array.prototype.slice.call(value, 0, 4).map((item) => describeResult(item, depth + 1));
  }
  const object = /** @type {Record<string, unknown>} */ (value);
  const members = Object.fromEntries(Object.entries(object).filter(([, part]) => typeof part === 'boolean'));
  for (const name of depth === 0 ? resultMembers : ['x', 'y']) {
    if (object[name] !== undefined) members[name] = describeResult(object[name], depth + 1);
  }
  return { truth: true, members };
}

/** @param {InScope} inScope @param {string} parameters @param {string} expression */
function functionOf(inScope, parameters, expression) {
  return /** @type {Call} */ (inScope(`(${parameters}) => (${expression}\n)`));
}

/** @param {InScope} inScope @param {string} expression @param {number[][]} pairs */
function outcomesOf(inScope, expression, pairs) {
  /** @type {Call | undefined} */
  let call;
  return pairs.map((pair) => {
    try {
      call ??= functionOf(inScope, COORDINATES, expression);
      const result = call(...pair);
      const shown = require('node:util').inspect(result, { breakLength: Infinity });
      return { value: describeResult(result), shown: shortened(shown, 80) };
    } catch (error) {
      return { threw: messageOf(error) };
    }
  });
}

/** Gives a test's lines that define `call`. @param {object | undefined} exports @param {string} text */
function loadingInTest(exports, text) {
  const call = `(${COORDINATES}) => ${text}`;
  if (!exports) {
    return `const text = readFileSync(file, 'utf8') + ${JSON.stringify('\n;return ' + call)};
  const { createRequire } = await import('node:module');
  const module = { exports: {} };
  const call = new Function('module', 'exports', 'require', text.replace(/^#!/, '//'))(module, module.exports, createRequire(file));`;
  }
  const exported = Object.keys(exports).filter((name) => name !== 'default');
  if (['module', ...exported].includes(text.match(/^\W*(?:new )?([\w$]+)/)?.[1] ?? '')) {
    return `const module = { exports: await import((await import('node:url')).pathToFileURL(file)) };
  const { ${exported.join(', ')} } = module.exports;
  const call = ${call};`;
  }
  return `const text = readFileSync(file, 'utf8') + ${JSON.stringify('\nexport const call = ' + call)};
  const { call } = await import('data:text/javascript,' + encodeURIComponent(text));`;
}

/** @param {object | undefined} exports @param {Order} order */
const testOpening = (exports, order) => `// Run it with node.
(async () => {
  const { test } = await import('node:test');
  const { strict: assert } = await import('node:assert');
  const { readFileSync } = await import('node:fs');
  const file = ${JSON.stringify(path)};
  ${loadingInTest(exports, order.use)}
  const isHit = (result) => ${order.is_hit};
${order.point ? `  const pointOf = (result) => ${order.point};\n` : ''}`;

/** The debugger is given this function's text, and runs it with a variable's value as `this`. @this {unknown} */
function describeVariable() {
  'use strict';
  /** @param {unknown} value @param {number} depth @returns {unknown} */
  const plain = (value, depth) => {
    if (typeof value === 'number') return Number.isFinite(value) ? value : String(value);
    if (typeof value === 'boolean' || value == null) return value ?? null;
    if (typeof value !== 'object' || depth > 2) return typeof value === 'string' ? value.slice(0, 60) : '...';
    if (Array.isArray(value) || ArrayBuffer.isView(value)) {
      return Array.prototype.slice.call(value, 0, 8).map((part) => plain(part, depth + 1));
    }
    return Object.fromEntries(Object.entries(value).slice(0, 8).map(([key, part]) => [key, plain(part, depth + 1)]));
  };
  return plain(this, 0);
}

/**
 * The inspector answers at once when it is asked from this thread, so all the stepping happens inside the call.
 * @param {Call} call @param {Float64Array} pair
 */
function reportLines(call, pair) {
  const session = new (require('node:inspector').Session)();
  /** @param {import('node:inspector').Runtime.RemoteObject} remote */
  const valueOf = ({ objectId, type, value, unserializableValue }) => {
    let described = describeVariable.call(type === 'number' ? Number(unserializableValue ?? value) : value);
    if (!objectId) return described;
    const question = { objectId, functionDeclaration: String(describeVariable), returnByValue: true };
    session.post('Runtime.callFunctionOn', question, (_, /** @type {CallReply} */ reply) => {
      described = reply?.result.value;
    });
    return described;
  };
  /** @param {import('node:inspector').Debugger.CallFrame} frame */
  const variablesOf = (frame) => {
    /** @type {import('node:inspector').Runtime.PropertyDescriptor[]} */
    const all = [];
    for (const scope of frame.scopeChain.filter(({ type }) => type === 'local' || type === 'block').reverse()) {
      const question = { objectId: scope.object.objectId ?? '', ownProperties: true };
      session.post('Runtime.getProperties', question, (_, /** @type {PropertiesReply} */ reply) => {
        all.push(...reply.result);
      });
    }
    return Object.fromEntries(all.flatMap(({ name, value }) =>
      value && value.type !== 'undefined' && value.type !== 'function' ? [[name, valueOf(value)]] : []));
  };
  /** @type {Map<string, string>} */
  const ownFiles = new Map();
  let events = 0, calling = true;
  session.connect();
  session.on('Debugger.scriptParsed', ({ params }) => {
    const file = params.url.startsWith('file:') ? fileURLToPath(params.url) : params.url;
    if (isOwnFile(file)) ownFiles.set(params.scriptId, file);
  });
  session.on('Debugger.paused', ({ params: { callFrames } }) => {
    const own = callFrames.filter((frame) => ownFiles.has(frame.location.scriptId)), [top] = callFrames;
    const buildsArgument = own.length === 1 && top.functionName && top.this.className === top.functionName;
    if (!calling) return session.post('Debugger.resume');
    if (own.length === 0) return session.post('Debugger.stepInto');
    if (own[0] !== top || buildsArgument) return session.post('Debugger.stepOut');
    const vars = variablesOf(top), depth = own.length - 1, { scriptId, lineNumber } = top.location;
    send('line ' + JSON.stringify({ depth, vars, file: ownFiles.get(scriptId), line: lineNumber + 1 }));
    if (top.returnValue) send('line ' + JSON.stringify({ depth, vars: { ...vars, return: valueOf(top.returnValue) } }));
    if (++events > MOST_EVENTS) process.exit();
    return session.post('Debugger.stepInto');
  });
  session.post('Debugger.enable');
  debugger;  // eslint-disable-line no-debugger
  attempt(() => call(...pair));
  calling = false;
  session.disconnect();
  send('end 1');
}

/** @param {Call} call @param {Call} isHit @param {Float64Array} n Eight numbers for each pair. @param {number} flags */
function answer(call, isHit, n, flags) {
  let text = '', done = 0, due = flags & EACH_AT_ONCE ? 0 : Date.now() + 100;
  for (let at = 0, stopped = false; at < n.length && !stopped; at += 8) {
    try {
      const result = call(n[at], n[at + 1], n[at + 2], n[at + 3], n[at + 4], n[at + 5], n[at + 6], n[at + 7]);
      if (result) text += `gave ${done} ${JSON.stringify(describeResult(result))}\n`;
      stopped = Boolean(result && flags & STOP_AT_HIT && isHit(result));
    } catch (error) {
      text += `threw ${done} ${messageOf(error)}\n`;
    }
    ++done;
    if (Date.now() < due) continue;
    send(`${text}done ${done}`);
    text = '';
    due &&= Date.now() + 100;
  }
  send(`${text}end ${done}`);
}

/** @param {number} size In bytes. */
function receive(size) {
  const bytes = new Uint8Array(size);
  for (let got = 0, count; got < size; got += count) {
    count = fs.readSync(3, bytes, got, size - got, null);
    if (count === 0) process.exit();
  }
  return bytes.buffer;
}

/** @param {{inScope: InScope, exports?: object}} file */
function serve({ inScope, exports }) {
  send('ready ' + JSON.stringify(describeFile(inScope)));
  let call = functionOf(inScope, '', 'false'), isHit = call;
  for (;;) {
    const [count, flags] = new Uint32Array(receive(8));
    if (!(flags & ORDER)) {
      const numbers = new Float64Array(receive(64 * count));
      if (flags & LINES) reportLines(call, numbers);
      else answer(call, isHit, numbers, flags);
      continue;
    }
    const /** @type {Order} */ order = JSON.parse(Buffer.from(receive(count)).toString());
    if (order.try) {
      send('ready ' + JSON.stringify(order.try.map((expression) => outcomesOf(inScope, expression, order.pairs))));
      continue;
    }
    call = functionOf(inScope, COORDINATES, order.use);
    isHit = functionOf(inScope, 'result', order.is_hit);
    const imported = [...source.matchAll(/from\s*['"](\.[^'"]+)['"]/g)].map(([, name]) => paths.resolve(root, name));
    const files = [...Object.keys(require.cache), ...imported].filter(isOwnFile);
    send('ready ' + JSON.stringify({ test: testOpening(exports, order), files }));
  }
}

load().then(serve, (error) => {
  const isOurs = (/** @type {string} */ line) => /^\s+at .*(node:|segstep_harness)|^Node\.js /.test(line);
  const lines = String(error?.stack ?? error).split('\n').filter((line) => !isOurs(line));
  const reason = lines.join('\n').trimEnd().replaceAll('?segstep', '');
  send('refused ' + JSON.stringify(`${paths.basename(path)} does not load:\n${reason}`));
  process.exit();
});
