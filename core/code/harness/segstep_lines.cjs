// Steps through one call with Node's own inspector, and reports the lines of the user's files.
'use strict';
const { fileURLToPath } = require('node:url');

/** @typedef {import('node:inspector').Runtime.CallFunctionOnReturnType} CallReply */

const MOST_EVENTS = 1000;  // a longer run is taken for an endless loop

/**
 * The debugger runs this with a value or a whole scope as `this`.
 * @this {unknown} @param {boolean} isScope
 */
function describeVariable(isScope) {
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
  if (!isScope) return plain(this, 0);
  return Object.fromEntries(Object.entries(Object.getOwnPropertyDescriptors(this)).flatMap(([name, { value }]) =>
    value === undefined || typeof value === 'function' ? [] : [[name, plain(value, 0)]]));
}

// Compiling its text for each question would take a quarter of the time.
Object.defineProperty(globalThis, 'segstep_describe', { value: describeVariable });

/**
 * The inspector answers at once when it is asked from this thread, so all the stepping happens inside the call.
 * @param {() => unknown} call @param {(file: string) => boolean} isOwnFile @param {(line: string) => void} send
 */
function reportLines(call, isOwnFile, send) {
  const session = new (require('node:inspector').Session)();
  /** @param {import('node:inspector').Runtime.RemoteObject} remote */
  const valueOf = ({ objectId, type, value, unserializableValue }, isScope = false) => {
    let described = describeVariable.call(type === 'number' ? Number(unserializableValue ?? value) : value, false);
    if (!objectId) return described;
    const question = { objectId, functionDeclaration: 'segstep_describe', arguments: [{ value: isScope }], returnByValue: true };
    session.post('Runtime.callFunctionOn', question, (_, /** @type {CallReply} */ reply) => {
      described = reply?.result.value;
    });
    return described;
  };
  /** @param {import('node:inspector').Debugger.CallFrame} frame */
  const variablesOf = (frame) => Object.assign({}, ...frame.scopeChain
    .filter(({ type }) => type === 'local' || type === 'block').reverse().map((scope) => valueOf(scope.object, true)));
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
    send('line ' + JSON.stringify({ depth, vars, file: ownFiles.get(scriptId), line: lineNumber + 1, function: top.functionName }));
    if (top.returnValue) send('line ' + JSON.stringify({ depth, vars: { ...vars, return: valueOf(top.returnValue) } }));
    if (++events > MOST_EVENTS) process.exit();
    return session.post('Debugger.stepInto');
  });
  session.post('Debugger.enable');
  debugger;  // eslint-disable-line no-debugger
  try {
    call();
  } catch {
    // The lines up to the throw have been sent.
  }
  calling = false;
  session.disconnect();
  send('end 1');
}

module.exports = { reportLines };
