// Loads a JavaScript file, works out how to call its function, and answers pairs. See README.md.
'use strict';
const fs = require('node:fs');
const nodeModule = require('node:module');
const paths = require('node:path');
const { fileURLToPath, pathToFileURL } = require('node:url');
const vm = require('node:vm');

const COORDINATES = 'x1, y1, x2, y2, u1, v1, u2, v2';
const STOP_AT_HIT = 1, EACH_AT_ONCE = 2, LINES = 4;
const MOST_EVENTS = 1000;

// Plain pairs in several directions, which show whether a way of calling works. The even ones cross.
const PROBES = [
  [1, 2, 9, 7, 2, 8, 7, 1], [1, 2, 4, 4, 6, 9, 11, 6], [12, 9, 3, 2, 9, 1, 4, 11], [13, 12, 9, 9, 7, 1, 1, 5],
  [2, 11, 14, 3, 5, 2, 12, 13], [2, 3, 13, 6, 5, 8, 7, 14], [15, 4, 2, 9, 10, 12, 6, 1], [9, 14, 12, 8, 8, 2, 1, 6],
];

// What the parts of a result may be called.
const FLAGS = ['hit', 'intersects', 'intersect', 'found', 'collides'];
const POINTS = ['point', 'intersection', 'position', 'pos'];

// The user has to say which function, or how to call it.
class Unclear extends Error {}

const send = (text) => fs.writeFileSync(4, text + '\n');
const messageOf = (error) => String(error).replace(/\s+/g, ' ').slice(0, 200);
const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

// The point that a value is, and an expression for it.
function readPoint(value, path) {
  const [x, y, toX, toY] = isList(value) && value.length === 2 ? [value[0], value[1], '[0]', '[1]'] : [value?.x, value?.y, '.x', '.y'];
  return typeof x === 'number' && typeof y === 'number' ? { x, y, text: `[${path}${toX}, ${path}${toY}]` } : undefined;
}

// Whether it is a hit, an expression for that, and its point.
function read(result) {
  if (typeof result !== 'object' || result === null) return { hit: Boolean(result), text: 'Boolean(result)' };
  const parts = isList(result) ? Array.from(result).slice(0, 4).map((part, i) => [`[${i}]`, part])
                               : [...FLAGS, ...POINTS].map((name) => ['.' + name, result[name]]);
  let point = readPoint(result, 'result');
  if (isList(result) && result.length === 3 && typeof result[0] === 'boolean') point = readPoint(result.slice(1), 'result.slice(1)');
  for (const [path, part] of parts) point ??= readPoint(part, 'result' + path);
  const flag = parts.find(([, part]) => typeof part === 'boolean');
  if (flag) return { hit: flag[1], text: `Boolean(result && result${flag[0]})`, point };
  if (isList(result)) return { hit: result[0] != null, text: 'Boolean(result) && result[0] != null', point };
  return { hit: true, text: 'Boolean(result)', point };
}

// A number such as t, or a word or object that is not always a hit, says nothing that we can be sure of.
// Nor does a point beside truth values of unknown meaning.
function isOdd(result, varies) {
  const { hit, point, text } = read(result);
  if (point && !text.includes('result &&') && Object.values(result).some((part) => typeof part === 'boolean')) return true;
  if (point || !hit || typeof result === 'boolean' || text.includes('result &&')) return false;
  return typeof result === 'number' ? result !== 1 : !varies;
}

// One way to call a function, and how it fares on the probes.
function tryWay(text, inScope) {
  const way = { text, call: inScope(`(${COORDINATES}) => (${text}\n)`), results: [] };
  let right = 0;
  PROBES.forEach((probe, index) => {
    try {
      const result = way.call(...probe);
      right += read(result).hit === (index % 2 === 0);
      way.results.push(result);
    } catch (error) {
      way.error = error;
    }
  });
  const readings = way.results.map(read);
  way.varies = new Set(readings.map((reading) => reading.hit)).size === 2;
  way.odd = way.results.filter((result) => isOdd(result, way.varies));
  way.usable = way.results.length > 0 && way.odd.length === 0;
  // The wrong kind of argument gives NaN and not an error, so it counts for most that the answers differ at all.
  const differ = new Set(way.results.map((result) => attempt(() => JSON.stringify(result)))).size > 1;
  way.hitReading = readings.find((reading) => reading.hit && reading.point) ?? readings.find((reading) => reading.hit) ?? readings[0];
  const givesPoint = Number.isFinite(way.hitReading?.point?.x);
  way.rank = differ * 4000 + way.usable * 2000 + way.varies * 1000 + way.results.length * 20 + right * 2 + givesPoint;
  return way;
}

// The ways to pass eight numbers as this many arguments, the likeliest first. Each # is one of them.
function callsOf(name, count, { inScope, classes }) {
  const fill = (form, values, i = 0) => form.replace(/#/g, () => values[i++]);
  const make = (form) => attempt(() => inScope(fill(form, [1, 2, 3, 5])));
  const points = [...classes.map((name) => `new ${name}(#, #)`).filter((form) => make(form)?.y === 2),
                  '[#, #]', '{x: #, y: #}'];
  let forms = count === 8 ? ['#'] : points;
  if (count === 2) {
    const pairs = [['start', 'end'], ['p1', 'p2'], ['a', 'b'], ['from', 'to']];
    forms = [...classes.flatMap((name) => [...points.map((p) => `new ${name}(${p}, ${p})`), `new ${name}(#, #, #, #)`]).filter(make),
             ...points.map((p) => `[${p}, ${p}]`), '[#, #, #, #]', '{x1: #, y1: #, x2: #, y2: #}',
             ...pairs.flatMap(([a, b]) => points.map((p) => `{${a}: ${p}, ${b}: ${p}}`))];
  }
  const [, owner, method] = name.match(/^(.*)\.prototype\.(\w+)$/) ?? [];
  if (method) forms = forms.filter((form) => form.startsWith(`new ${owner}(`));
  const written = (form) => method ? `${form}.${method}(${Array(count - 1).fill(form).join(', ')})` : `${name}(${Array(count).fill(form).join(', ')})`;
  return forms.map((form) => fill(written(form), COORDINATES.split(', ')));
}

// One more parameter may be a place for the point, or an option.
function argumentCounts(name, file) {
  const length = file.inScope(name).length + name.includes('.prototype.');
  return [8, 4, 2].filter((count) => length === 0 || length === count || length === count + 1);
}

function bestWay(name, file) {
  const calls = argumentCounts(name, file).flatMap((count) => callsOf(name, count, file));
  const withOut = calls.flatMap((text) => [`${text.slice(0, -1)}, out)`, text.replace(`${name}(`, `${name}(out, `)]);
  const filling = withOut.flatMap((text) => ['{}', '[]'].map((out) => tryWay(`(out => [Boolean(${text}), out])(${out})`, file.inScope)));
  // An argument that was not filled with a point may have been taken for an option, or for a coordinate.
  const ways = [...calls.map((text) => tryWay(text, file.inScope)), ...filling.filter((way) => way.hitReading?.point)];
  return ways.reduce((a, b) => (b.rank > a.rank ? b : a), ways[0]);
}

// Calls as few functions as it can: those that take the most arguments first.
function findFunction(file) {
  for (const count of [8, 4, 2]) {
    const names = file.functions.filter((name) => argumentCounts(name, file).join() === String(count));
    const ways = new Map(names.map((name) => [name, bestWay(name, file)]));
    let fitting = names.filter((name) => ways.get(name)?.usable && ways.get(name).varies);
    if (fitting.length === 0 && count > 2) fitting = names.filter((name) => ways.get(name)?.usable);
    const isHelper = (name) => fitting.some((other) => other !== name && String(file.inScope(other)).includes(name.split('.').pop() + '('));
    if (fitting.some((name) => !isHelper(name))) fitting = fitting.filter((name) => !isHelper(name));
    if (fitting.length > 1) throw new Unclear('more than one function fits; name one of ' + fitting.map(shortName).join(', '));
    const name = fitting[0] ?? (names.length === 1 && count > 2 ? names[0] : undefined);
    if (name) return [name, ways.get(name)];
  }
  throw new Unclear('no function takes eight numbers, four points or two segments and gives a truth value or a point; write the call yourself');
}

const shortName = (name) => name.replace(/^module\.exports\.?/, '');

function chooseCall(file, wanted, call) {
  let name = wanted, way;
  if (call) {
    way = tryWay(call, file.inScope);
  } else if (wanted) {
    name = [wanted, 'module.exports.' + wanted].find((each) => typeof attempt(() => file.inScope(each)) === 'function') ??
           file.functions.find((each) => each.endsWith('.' + wanted) || file.inScope(each).name === wanted);
    if (!name) throw new Unclear(`there is no function ${wanted}; there are ${file.functions.map(shortName).join(', ') || 'none'}`);
    way = bestWay(name, file);
  } else {
    [name, way] = findFunction(file);
  }
  if (!way) throw new Unclear(`${name} takes neither eight numbers, four points nor two segments; write the call yourself`);
  if (way.results.length === 0) throw new Unclear(`${way.text} throws ${messageOf(way.error)}${call ? '' : ', and no other way to call it does better'}`);
  if (!way.usable) {
    const shown = require('node:util').inspect(way.odd[0], { breakLength: Infinity }).slice(0, 80);
    throw new Unclear(`${way.text} gives ${shown}, which is neither a truth value nor a point; write a call that compares it with something`);
  }
  if (!call && !way.varies && !way.text.endsWith(`${name}(${COORDINATES})`)) {
    throw new Unclear(`${way.text} says the same of segments that cross and that do not, so it may want other arguments; write the call yourself`);
  }
  return [shortName(name), way];
}

// Gives a function that evaluates text in the file's own scope. In a module, `module.exports` stands for its exports.
async function load(text, path) {
  const parameters = ['exports', 'require', 'module', '__filename', '__dirname'];
  let body;
  try {
    if (!path.endsWith('.mjs')) vm.compileFunction(text, parameters, { filename: path });
    if (!path.endsWith('.mjs')) body = vm.compileFunction(text + '\n;return (segstepText) => eval(segstepText);', parameters, { filename: path });
  } catch (error) {
    if (path.endsWith('.cjs') || !/import|export|await/.test(error.message)) throw error;
  }
  if (body) {
    const module = { exports: {}, filename: path };
    return { inScope: body.call(module.exports, module.exports, nodeModule.createRequire(path), module, path, paths.dirname(path)) };
  }
  if (!nodeModule.register) throw new Error('a module needs Node.js 18.19 or later');
  const url = pathToFileURL(path).href + '?segstep';
  const source = text + '\nexport function segstepScope(segstepText, module) { return eval(segstepText); }';
  const hook = `export const load = (url, context, next) => url.endsWith('?segstep') ?
      { format: 'module', shortCircuit: true, source: ${JSON.stringify(source)} } : next(url, context);`;
  nodeModule.register('data:text/javascript,' + encodeURIComponent(hook));
  const { segstepScope, ...exports } = await import(url).catch((error) => {
    // Only a check of the file by itself says where a module's syntax error is.
    const check = require('node:child_process').spawnSync(process.execPath, ['--input-type=module', '--check'], { input: text, encoding: 'utf8' });
    throw check.status ? { stack: check.stderr.replace('[stdin]', path) } : error;
  });
  return { inScope: (expression) => segstepScope(expression, { exports }), exports };
}

// A scope cannot be listed, so each word of the file is asked whether it names something that the file defines.
function listNames(file, text) {
  const seen = new Set();
  Object.assign(file, { functions: [], classes: [] });
  const add = (name, value, depth) => {
    if (seen.has(value) || Object(value) !== value || value === globalThis || value === process) return;
    seen.add(value);
    const isOwn = typeof value === 'function' && text.includes(String(value));
    const isClass = typeof value === 'function' && (/^class\b/.test(value) || Object.getOwnPropertyNames(value.prototype ?? {}).length > 1 || /\bthis\.[xy]\w* *=/.test(value));
    if (isClass && (isOwn || /point|vec|seg|line|edge/i.test(name))) file.classes.push(name);
    if (isOwn && !isClass) file.functions.push(name);
    if (depth > 1 || (typeof value === 'function' && !isOwn)) return;
    for (const key of Object.getOwnPropertyNames(value).filter((key) => /^[A-Za-z_$][\w$]*$/.test(key)).slice(0, 200)) {
      add(`${name}.${key}`, Object.getOwnPropertyDescriptor(value, key).value, depth + 1);
    }
  };
  const isGiven = (word) => word in globalThis || ['module', 'exports', 'require', 'arguments', 'this', 'debugger'].includes(word);
  for (const word of new Set(text.match(/[A-Za-z_$][\w$]*/g))) {
    if (!isGiven(word) && text.match(new RegExp(`(function|class|const|let|var|import|[{,])\\s*${word.replaceAll('$', '\\$')}\\b`))) add(word, attempt(() => file.inScope(word)), 0);
  }
  add('module.exports', file.inScope('module.exports'), 0);
}

function testPreamble(file, path, way) {
  const quoted = JSON.stringify(path), call = `(${COORDINATES}) => ${way.text}`;
  const exported = Object.keys(file.exports ?? {}).filter((name) => name !== 'default');
  const isExported = ['module', ...exported].includes(way.text.match(/^\W*(?:new )?([\w$]+)/)?.[1]);
  const loading = !file.exports ? `const text = readFileSync(file, 'utf8') + ${JSON.stringify('\n;return ' + call)};
  const { createRequire } = await import('node:module');
  const module = { exports: {} };
  const call = new Function('module', 'exports', 'require', text.replace(/^#!/, '//'))(module, module.exports, createRequire(file));`
    : isExported ? `const module = { exports: await import((await import('node:url')).pathToFileURL(file)) };
  const { ${exported.join(', ')} } = module.exports;
  const call = ${call};`
    : `const text = readFileSync(file, 'utf8') + ${JSON.stringify('\nexport const call = ' + call)};
  const { call } = await import('data:text/javascript,' + encodeURIComponent(text));`;
  return `// Run it with node.
(async () => {
  const { test } = await import('node:test');
  const { strict: assert } = await import('node:assert');
  const { readFileSync } = await import('node:fs');
  const file = ${quoted};
  ${loading}
  const isHit = (result) => ${way.hitReading.text};
${way.hitReading.point ? `  const pointOf = (result) => ${way.hitReading.point.text};\n` : ''}`;
}

// This one runs in the debugger, with the value as `this`.
function describe() {
  'use strict';
  const plain = (value, depth) => {
    if (typeof value === 'number') return Number.isFinite(value) ? value : String(value);
    if (typeof value === 'boolean' || value == null) return value ?? null;
    if (typeof value !== 'object' || depth > 2) return typeof value === 'string' ? value.slice(0, 60) : '...';
    if (Array.isArray(value) || ArrayBuffer.isView(value)) return Array.from(value).slice(0, 8).map((part) => plain(part, depth + 1));
    return Object.fromEntries(Object.entries(value).slice(0, 8).map(([key, part]) => [key, plain(part, depth + 1)]));
  };
  return plain(this, 0);
}

// The inspector answers at once when it is asked from this thread, so all the stepping happens inside the call.
function trace(call, pair, isOwn) {
  const session = new (require('node:inspector').Session)();
  const ask = (method, parameters, answer) => (session.post(method, parameters, (_, result) => { answer = result; }), answer);
  const valueOf = (remote) => remote.objectId ? ask('Runtime.callFunctionOn', { objectId: remote.objectId, functionDeclaration: String(describe), returnByValue: true })?.result.value
                                              : describe.call(remote.type === 'number' ? Number(remote.unserializableValue ?? remote.value) : remote.value);
  const files = new Map();
  let events = 0, calling = true;
  session.connect();
  session.on('Debugger.scriptParsed', ({ params }) => {
    const file = params.url.startsWith('file:') ? fileURLToPath(params.url) : params.url;
    if (isOwn(file)) files.set(params.scriptId, file);
  });
  session.on('Debugger.paused', ({ params: { callFrames } }) => {
    const own = callFrames.filter((frame) => files.has(frame.location.scriptId)), [top] = callFrames;
    if (!calling) return ask('Debugger.resume');
    if (own[0] !== top) return ask(own.length > 0 ? 'Debugger.stepOut' : 'Debugger.stepInto');
    if (own.length === 1 && top.functionName && top.this.className === top.functionName) return ask('Debugger.stepOut');  // it builds an argument
    const vars = {};
    for (const scope of top.scopeChain.filter(({ type }) => type === 'local' || type === 'block').reverse()) {
      for (const { name, value } of ask('Runtime.getProperties', { objectId: scope.object.objectId, ownProperties: true }).result) {
        if (value && value.type !== 'undefined' && value.type !== 'function') vars[name] = valueOf(value);
      }
    }
    const depth = own.length - 1;
    send('line ' + JSON.stringify({ depth, vars, file: files.get(top.location.scriptId), line: top.location.lineNumber + 1 }));
    if (top.returnValue) send('line ' + JSON.stringify({ depth, vars: { ...vars, return: valueOf(top.returnValue) } }));
    if (++events > MOST_EVENTS) process.exit();
    return ask('Debugger.stepInto');
  });
  ask('Debugger.enable');
  debugger;
  attempt(() => call(...pair));
  calling = false;
  session.disconnect();
}

function answer(call, n, flags) {
  let text = '', done = 0, due = flags & EACH_AT_ONCE ? 0 : Date.now() + 100;
  for (let at = 0, stopped = false; at < n.length && !stopped; at += 8) {
    try {
      const result = call(n[at], n[at + 1], n[at + 2], n[at + 3], n[at + 4], n[at + 5], n[at + 6], n[at + 7]);
      const { hit, point } = result ? read(result) : {};
      if (hit) text += point ? `hit ${done} ${point.x} ${point.y}\n` : `hit ${done}\n`;
      stopped = hit && flags & STOP_AT_HIT;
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

function receive(array) {
  const bytes = new Uint8Array(array.buffer);
  for (let got = 0, count; got < bytes.length; got += count) {
    count = fs.readSync(3, bytes, got, bytes.length - got);
    if (count === 0) process.exit();
  }
  return array;
}

async function main() {
  const [copy, path, wanted, call] = process.argv.splice(2);
  const text = fs.readFileSync(copy, 'utf8').replace(/^#!/, '//');
  const root = paths.dirname(path) + paths.sep;
  const isOwn = (file) => file === path || (file.startsWith(root) && file !== __filename && !file.includes('node_modules', root.length));
  let way;
  try {
    const file = await load(text, path);
    listNames(file, text);
    let name;
    [name, way] = chooseCall(file, wanted, call);
    const imported = [...text.matchAll(/from\s*['"](\.[^'"]+)['"]/g)].map(([, relative]) => paths.resolve(root, relative));
    const files = [...Object.keys(require.cache), ...imported].filter(isOwn);
    send('ready ' + JSON.stringify({ name, call: way.text, files, test: testPreamble(file, path, way) }));
  } catch (error) {
    const own = String(error?.stack ?? error).split('\n').filter((line) => !/^\s+at .*(node:|segstep_harness)|^Node\.js /.test(line));
    const reason = `${paths.basename(path)} does not load:\n${own.join('\n').trimEnd().replaceAll('?segstep', '')}`;
    send(error instanceof Unclear ? 'unclear ' + JSON.stringify(error.message) : 'refused ' + JSON.stringify(reason));
    process.exit();
  }
  for (;;) {
    const [count, flags] = receive(new Uint32Array(2));
    const numbers = receive(new Float64Array(8 * count));
    if (flags & LINES) trace(way.call, numbers, isOwn);
    flags & LINES ? send('end 1') : answer(way.call, numbers, flags);
  }
}

main();
