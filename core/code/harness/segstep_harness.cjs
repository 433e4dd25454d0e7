// Makes the calls that it is given to a JavaScript file's functions, and reports results and lines. See README.md.
'use strict';
const fs = require('node:fs');
const paths = require('node:path');
const { UsersFile, messageOf } = require('./segstep_loader.cjs');
const { describeFile, lacks, watch } = require('./segstep_survey.cjs');

/** @typedef {(...values: unknown[]) => unknown} Call */
/** @typedef {{call: string, scope: number, is_hit?: string, point?: string, over?: string}} Order */

const COORDINATES = 'x1, y1, x2, y2, u1, v1, u2, v2';
const STOP_AT_HIT = 1, EACH_AT_ONCE = 2, LINES = 4, ORDER = 8, DESCRIBE = 16, HARMLESS = 32, SWITCHES = 64, TOKENS = 128;
const LISTS = 256;
const MOST_THROWS_AT_FIRST = 4;
const MOST_CONTAINERS = 12;  // in the description of one result
const GETTERS = ['x', 'y', 'z', 'hit', 'intersects', 'found', 'point', 'intersection', 'position', 'pos'];

const { readSync, writeSync } = fs;

/** @param {string} line */
function send(line) {
  const bytes = Buffer.from(line + '\n');
  for (let sent = 0; sent < bytes.length;) sent += writeSync(4, bytes, sent);
}

/** @param {number} size In bytes. */
function receive(size) {
  const bytes = new Uint8Array(size);
  for (let got = 0, count; got < size; got += count) {
    count = readSync(3, bytes, got, size - got, null);
    if (count === 0) process.exit();
  }
  return bytes.buffer;
}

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

/** Runs some work during which no file can be written, no program started and no connection made. @param {() => void} work */
function harmlessly(work) {
  const changes = /^(append|write|rm|unlink|rename|mkdir|copy|cp|truncate|chmod|symlink|link|createWrite)/;
  const refuse = () => {
    throw new Error('it reaches outside its process, so it is called only if you name it');
  };
  /** @type {[object, RegExp][]} */
  const guarded = [[fs, changes], [fs.promises, changes], [globalThis, /^fetch$/], [process, /^(exit|abort|kill)$/],
    [require('node:child_process'), /^(exec|spawn|fork)/], [require('node:net').Socket.prototype, /^connect$/]];
  if (!harmlessly.isGuarded) {
    for (const [holder, pattern] of guarded) {
      for (const key of Object.keys(holder).filter((name) => pattern.test(name))) {
        const plain = Reflect.get(holder, key);
        Reflect.set(holder, key, new Proxy(plain, { apply: (...all) => (harmlessly.isOn ? refuse() : Reflect.apply(...all)) }));
      }
    }
    require('node:module').syncBuiltinESMExports();
  }
  harmlessly.isGuarded = harmlessly.isOn = true;
  work();
  harmlessly.isOn = false;
}
harmlessly.isGuarded = harmlessly.isOn = false;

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
  /** @param {UsersFile} file @param {Order} order */
  constructor(file, order) {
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
        send(`gave ${done} ${JSON.stringify({ result })}`);
      } catch (error) {
        send(`threw ${done} ${messageOf(error)}`);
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
      send(`${text}done ${done}`);
      text = '';
      due &&= Date.now() + 100;
    }
    send(`${text}end ${done}`);
  }
}

/** @param {UsersFile} file @param {string} wantedFunction */
function serve(file, wantedFunction) {
  send('ready ' + JSON.stringify(describeFile(file, wantedFunction)));
  for (let caller = new Caller(file, { call: 'false', scope: 0 }); ;) {
    const [count, flags] = new Uint32Array(receive(8));
    if (flags & ORDER) {
      caller = new Caller(file, JSON.parse(Buffer.from(receive(count)).toString()));
      continue;
    }
    if (flags & SWITCHES) {
      [switches.looksLeft, ...switches.on] = new Uint32Array(receive(4 * count));
      continue;
    }
    if (flags & TOKENS) {
      const bytes = Buffer.from(receive(count)), gap = bytes.indexOf(0);
      send(require('./segstep_tokens.cjs').tokensOf(bytes.toString('utf8', 0, gap), bytes.subarray(gap + 1)) + 'end 0');
      continue;
    }
    const pairs = pairsIn(new Float64Array(receive((flags & LISTS ? 8 : 64) * count)), flags), { call } = caller;
    if (flags & LINES) {
      const [pair] = pairs;
      require('./segstep_lines.cjs').reportLines(() => call(...pair), (name) => file.isOwn(name), send);
    } else if (flags & DESCRIBE) {
      if (flags & HARMLESS) harmlessly(() => caller.describe(pairs));
      else caller.describe(pairs);
      send(`end ${count}`);
    } else if (flags & HARMLESS) {
      harmlessly(() => caller.answer(pairs, flags));
    } else {
      caller.answer(pairs, flags);
    }
  }
}

const [copy, path, wantedFunction, ...otherCopies] = process.argv.splice(2);
const editedTexts = Object.fromEntries(otherCopies.flatMap((each, place) =>
  place % 2 === 0 ? [[each, fs.readFileSync(otherCopies[place + 1], 'utf8')]] : []));
const file = new UsersFile(path, editedTexts);
file.load(fs.readFileSync(copy, 'utf8')).then(() => serve(file, wantedFunction), (error) => {
  const isOurs = (/** @type {string} */ line) => /^\s+at .*(node:|segstep_\w+\.cjs|acorn\.js)|^Node\.js /.test(line);
  const lines = String(error?.stack ?? error).split('\n').filter((line) => !isOurs(line));
  const reason = lines.join('\n').trimEnd().replaceAll('?segstep', '');
  send('refused ' + JSON.stringify(`${paths.basename(path)} does not load:\n${reason}`));
  process.exit();
});
