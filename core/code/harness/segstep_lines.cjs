// Records one call of code that segstep_instrumenter.cjs has rewritten, and reports its lines.
'use strict';

/** @typedef {Record<string, () => unknown>} Readers Each gives a variable. */

const MOST_EVENTS = 1000;  // a longer run is taken for an endless loop

/** Reading a member can run code, so only those that are stored are read. @param {unknown} value @returns {unknown} */
function describeVariable(value, depth = 0) {
  if (typeof value === 'number') return Number.isFinite(value) ? value : String(value);
  if (typeof value === 'boolean' || value == null) return value ?? null;
  if (typeof value !== 'object' || depth > 2) return typeof value === 'string' ? value.slice(0, 60) : '...';
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return Array.prototype.slice.call(value, 0, 8).map((part) => describeVariable(part, depth + 1));
  }
  return Object.fromEntries(Object.entries(value).slice(0, 8).map(([key, part]) => [key, describeVariable(part, depth + 1)]));
}

/** @param {Readers} readers */
function variablesOf(readers) {
  return Object.fromEntries(Object.entries(readers).flatMap(([name, read]) => {
    try {
      const value = read();
      return value === undefined || typeof value === 'function' ? [] : [[name, describeVariable(value)]];
    } catch {
      return [];  // its declaration is still to come
    }
  }));
}

/** @type {{send: (line: string) => void, events: number, innermost: Call | null} | null} Null unless a call is being recorded. */
let recording = null;

/** One call of one of the user's functions. */
class Call {
  /** @param {string} file @param {string} name @param {Readers} readers @param {unknown} isNew */
  constructor(file, name, readers, isNew) {
    this.file = file;
    this.name = name;
    this.readers = readers;
    this.recording = recording;
    /** @type {Call | null} */
    this.caller = recording?.innermost ?? null;
    /** @type {number} */
    this.depth = this.caller ? this.caller.depth + 1 : 0;
    /** @type {boolean} A constructor that no function of theirs has called is building an argument. */
    this.isShown = this.caller ? this.caller.isShown : !isNew;
    this.isNew = Boolean(isNew);
    this.begins = true;
    if (recording) recording.innermost = this;
  }

  /** Looking at a variable may run a getter, whose lines are no part of the run. @param {() => object} describe */
  report(describe) {
    const { recording: own } = this;
    if (!own || own !== recording) return;
    own.innermost = this;
    if (!this.isShown) return;
    recording = null;
    try {
      own.send('line ' + JSON.stringify({ depth: this.depth, ...describe() }));
    } finally {
      recording = own;
    }
  }

  /** @param {number} line @param {Readers} ofBlocks */
  step(line, ofBlocks) {
    if (recording && ++recording.events > MOST_EVENTS) throw 'stopped by segstep';
    this.report(() => ({ vars: variablesOf({ ...this.readers, ...ofBlocks }), file: this.file, line, function: this.name, begins: this.begins || undefined }));
    this.begins = false;
  }

  /** @param {unknown} result @param {Readers} ofBlocks */
  leave(result, ofBlocks) {
    const variables = () => ({ ...variablesOf({ ...this.readers, ...ofBlocks }), return: this.isNew ? undefined : describeVariable(result) });
    if (!this.begins) this.report(() => ({ vars: variables() }));
    if (recording) recording.innermost = this.caller;
    return result;
  }
}

Object.defineProperty(globalThis, 'segstepEnter', { value: (/** @type {ConstructorParameters<typeof Call>} */ ...all) => new Call(...all) });

/** @param {() => unknown} call @param {(line: string) => void} send */
function reportLines(call, send) {
  recording = { send, events: 0, innermost: null };
  try {
    call();
  } catch {
    // The lines up to the throw have been sent.
  }
  recording = null;
  send('end 1');
}

module.exports = { reportLines };
