// Makes the calls that it is given to a JavaScript file's functions, and reports results and lines. See README.md.
'use strict';
const { reportLines } = require('./segstep_lines.cjs');
const { messageOf } = require('./segstep_loader.cjs');
const { Misread } = require('./segstep_source.cjs');
const { describeFile, lacks, watch } = require('./segstep_survey.cjs');
const { tokensOf } = require('./segstep_tokens.cjs');

/** @typedef {import('./segstep_loader.cjs').UsersFile} UsersFile */
/** @typedef {(...values: unknown[]) => unknown} Call */
/** @typedef {{call: string, scope: number, is_hit?: string, point?: string, over?: string}} Order */
/** @typedef {(line: string) => void} Send */
/** @typedef {(size: number) => ArrayBuffer} Receive Gives the next bytes. */

const COORDINATES = 'x1, y1, x2, y2, u1, v1, u2, v2';
const STOP_AT_HIT = 1, EACH_AT_ONCE = 2, LINES = 4, ORDER = 8, DESCRIBE = 16, HARMLESS = 32, SWITCHES = 64, TOKENS = 128;
const LISTS = 256;
const MOST_THROWS_AT_FIRST = 4;
const MOST_CONTAINERS = 12;  // in the description of one result
const GETTERS = ['x', 'y', 'z', 'hit', 'intersects', 'found', 'point', 'intersection', 'position', 'pos'];

/**
 * Reading a member can run code, so beside those that are stored only the usual ones are read.
 * @param {unknown} value @param {object[]} containers @param {number} depth @returns {unknown}
 */
function describeResult(value, containers, depth = 0) {
  if (typeof value === 'number') return Math.abs(value) < 2 ** 53 ? value : { '': String(value) };
  if (typeof value === 'string') return value.slice(0, 8000);
  if (typeof value === 'boolean' || value == null) return value ?? null;
  if (typeof value !== 'object' || depth === 3 || containers.length === MOST_CONTAINERS) return { '': 'object' };
  containers.push(value);
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  /** @type {Record<string, unknown>} */
  const described = { '': isList ? 'list' : 'object' };
  const object = /** @type {Record<string, unknown>} */ (value);
  for (const key of isList ? ['0', '1', '2', '3'] : new Set([...Object.keys(value).slice(0, 12), ...GETTERS])) {
    const part = object[key];
    if (part === undefined || typeof part === 'function' || !/^[\w$]+$/.test(key)) continue;
    described[/^\d/.test(key) ? `@[${key}]` : `@.${key}`] = describeResult(part, containers, depth + 1);
  }
  return described;
}

/** A copy with many edits in it asks which are switched on. If it asks too often, it is in an endless loop. */
const switches = { looksLeft: Infinity, on: /** @type {number[]} */ ([]) };
Object.defineProperty(globalThis, 'segstep_on', {
  value: (/** @type {number} */ number) => {
    if (--switches.looksLeft < 0 || number === 0) throw 'stopped by segstep';
    return switches.on.includes(number);
  },
});

/**
 * Gives the arguments for each pair: eight numbers, or the two lists.
 * @param {Float64Array} numbers @param {number} flags @returns {Generator<unknown[]>}
 */
function* pairsIn(numbers, flags) {
  for (let n = numbers, at = 0; at < n.length;) {
    if (flags & LISTS) {
      const middle = at + 2 + n[at], end = middle + n[at + 1];
      yield [Array.from(n.subarray(at + 2, middle)), Array.from(n.subarray(middle, end))];
      at = end;
    } else {
      yield [n[at], n[at + 1], n[at + 2], n[at + 3], n[at + 4], n[at + 5], n[at + 6], n[at + 7]];
      at += 8;
    }
  }
}

/** Makes the call of the latest order. */
class Caller {
  /** @param {UsersFile} file @param {Order} order @param {Send} send */
  constructor(file, order, send) {
    this.send = send;
    /** @param {string} parameters @param {string} expression @returns {Call} */
    const functionOf = (parameters, expression) => {
      try {
        const text = `(segstep_watch, segstep_lacks) => (${parameters}) => (${expression}\n)`;
        return /** @type {(...ours: Function[]) => Call} */ (file.scopes[order.scope].evaluate(text))(watch, lacks);
      } catch (error) {
        return () => {
          throw error;
        };
      }
    };
    this.call = functionOf(order.over ?? COORDINATES, order.call);
    this.isHit = order.is_hit ? functionOf('result', order.is_hit) : Boolean;
    this.pointOf = order.point ? functionOf('result', order.point) : null;
  }

  /** @param {Iterable<unknown[]>} pairs */
  describe(pairs) {
    let throws = 0, done = -1;
    for (const pair of pairs) {
      if (++done === throws && done === MOST_THROWS_AT_FIRST) break;
      try {
        const result = describeResult(this.call(...pair), []);
        this.send(`gave ${done} ${JSON.stringify({ result })}`);
      } catch (error) {
        this.send(`threw ${done} ${messageOf(error)}`);
        ++throws;
      }
    }
  }

  /** @param {unknown} result @param {number} place */
  hitLine(result, place) {
    try {
      if (!this.isHit(result)) return '';
      const [x, y] = /** @type {unknown[]} */ (this.pointOf?.(result) ?? []);
      if (typeof x === 'number' && typeof y === 'number') return `hit ${place} ${x} ${y}\n`;
    } catch {
      // It is of a kind that the first results did not show, and is neither null nor false.
    }
    return `hit ${place}\n`;
  }

  /** @param {Iterable<unknown[]>} pairs @param {number} flags */
  answer(pairs, flags) {
    const { call } = this;
    let text = '', done = 0, stopped = false, due = flags & EACH_AT_ONCE ? 0 : Date.now() + 100;
    for (const pair of pairs) {
      if (stopped) break;
      try {
        const result = call(...pair);
        const line = result == null || result === false ? '' : this.hitLine(result, done);
        text += line;
        stopped = Boolean(line && flags & STOP_AT_HIT);
      } catch (error) {
        text += `threw ${done} ${messageOf(error)}\n`;
      }
      ++done;
      if (Date.now() < due) continue;
      this.send(`${text}done ${done}`);
      text = '';
      due &&= Date.now() + 100;
    }
    this.send(`${text}end ${done}`);
  }
}

/** @param {UsersFile} file @param {unknown} error */
function refusalOf(file, error) {
  const isOurs = (/** @type {string} */ line) => /^\s+at .*(node:|blob:|segstep_\w+\.cjs|acorn\.js)|@blob:|^Node\.js /.test(line);
  const lines = String(Object(error).stack || error).split('\n').filter((line) => !isOurs(line));
  const reason = lines.join('\n').trimEnd().replaceAll('?segstep', '') || String(error);
  const message = `${file.path.replace(/.*[/\\]/, '')} does not load:\n${reason}`;
  return error instanceof Misread ? 'misread ' + JSON.stringify({ ...error, message }) : 'refused ' + JSON.stringify(message);
}

/**
 * Loads the file, and says how that went. Gives what answers one request, or nothing if the file does not load.
 * @param {UsersFile} file @param {string} text @param {string} wantedFunction @param {Send} send
 * @returns {Promise<((receive: Receive) => void) | undefined>}
 */
async function startServing(file, text, wantedFunction, send) {
  try {
    await file.load(text);
    send('ready ' + JSON.stringify(file.reportsLines ? {} : describeFile(file, wantedFunction)));
  } catch (error) {
    send(refusalOf(file, error));
    return undefined;
  }
  let caller = new Caller(file, { call: 'false', scope: 0 }, send);

  /** @param {Generator<unknown[]>} pairs @param {number} count @param {number} flags */
  const ask = (pairs, count, flags) => {
    if (flags & LINES) {
      const [pair] = pairs, { call } = caller;
      reportLines(() => call(...pair), send);
    } else if (flags & DESCRIBE) {
      caller.describe(pairs);
      send(`end ${count}`);
    } else {
      caller.answer(pairs, flags);
    }
  };
  return (receive) => {
    const [count, flags] = new Uint32Array(receive(8));
    if (flags & ORDER) {
      caller = new Caller(file, JSON.parse(new TextDecoder().decode(receive(count))), send);
    } else if (flags & SWITCHES) {
      [switches.looksLeft, ...switches.on] = new Uint32Array(receive(4 * count));
    } else if (flags & TOKENS) {
      const bytes = new Uint8Array(receive(count)), gap = bytes.indexOf(0);
      send(tokensOf(new TextDecoder().decode(bytes.subarray(0, gap)), bytes.subarray(gap + 1)) + 'end 0');
    } else {
      const pairs = pairsIn(new Float64Array(receive((flags & LISTS ? 8 : 64) * count)), flags);
      if (flags & HARMLESS) file.host.harmlessly(() => ask(pairs, count, flags));
      else ask(pairs, count, flags);
    }
  };
}

/**
 * Reads a harness's arguments, as README.md gives them.
 * @param {string[]} words @param {(file: string) => string} read
 */
function readArguments(words, read) {
  const reportsLines = words[0] === '--lines';
  const [copy, path, wantedFunction, ...others] = words.slice(reportsLines ? 1 : 0);
  const editedTexts = Object.fromEntries(others.flatMap((each, place) => (place % 2 === 0 ? [[each, read(others[place + 1])]] : [])));
  return { reportsLines, text: read(copy), path, wantedFunction, editedTexts };
}

module.exports = { readArguments, startServing };
