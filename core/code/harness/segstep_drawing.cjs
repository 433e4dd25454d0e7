// Lets a function that draws what it finds run with no page: a statement that only shows something does nothing.
'use strict';
const { childrenOf, nodesAt } = require('./segstep_syntax.cjs');

/** @typedef {import('./segstep_syntax.cjs').Node} Node */

/** Of `ctx.canvas.focus()`, gives focus, canvas and ctx. @param {Node} node @returns {string[]} */
function namesAlong(node) {
  if (node.type === 'Identifier') return [String(node.name)];
  const member = node.computed ? [] : nodesAt(node, 'property');
  return [...member, ...['callee', 'object', 'left', 'expression'].flatMap((key) => nodesAt(node, key))].flatMap(namesAlong);
}

/** @param {Node} node @returns {boolean} */
const makesCall = (node) => node.type === 'CallExpression' || ['object', 'left', 'expression'].flatMap((key) => nodesAt(node, key)).some(makesCall);

class Drawing {
  /** @param {Node} program */
  constructor(program) {
    /** @type {string[][]} The names along each call whose result is dropped. */
    this.chains = [];
    for (const nodes = [program]; nodes.length > 0;) {
      const node = /** @type {Node} */ (nodes.pop());
      if (node.type === 'ExpressionStatement' && makesCall(node)) this.chains.push(namesAlong(node));
      for (const child of childrenOf(node)) nodes.push(child);
    }
    this.names = new Set(/** @type {unknown[]} */ (this.chains.flat()));
  }

  /** It takes only those names. It takes no objects, since the real thing might change them. @param {unknown} error */
  inert(error) {
    /** @param {boolean} isHarmless @returns {object} */
    const goOn = (isHarmless) => {
      if (!isHarmless) throw error;
      return inert;
    };
    /** @type {object} */
    const inert = new Proxy(() => {}, {
      get: (_, key) => goOn(this.names.has(key)),
      apply: (_, __, values) => goOn(values.every((value) => Object(value) !== value)),
      set: () => true,
    });
    return inert;
  }

  /** @param {WeakSet<object>} standIns What is defined here joins them. */
  defineMissingGlobals(standIns) {
    for (const name of new Set(this.chains.flatMap((chain) => chain.slice(-1)))) {
      if (name in globalThis && !standIns.has(Object.getOwnPropertyDescriptor(globalThis, name)?.value)) continue;
      const inert = this.inert(new ReferenceError(`${name} is not defined`));
      Reflect.set(globalThis, name, inert);
      standIns.add(inert);
    }
  }
}

/** The part of a sketch's vector that collision tests use. As there, a method changes its own vector. */
class SketchVector {
  constructor(x = 0, y = 0, z = 0) {
    this.x = x;
    this.y = y;
    this.z = z;
  }

  /** @param {number | SketchVector} x */
  static from(x, y = 0, z = 0) { return typeof x === 'number' ? new SketchVector(x, y, z) : new SketchVector(x.x, x.y, x.z); }
  /** @param {number} x @param {number} y @param {number} z */
  set(x, y, z) { return Object.assign(this, SketchVector.from(x, y, z)); }
  copy() { return SketchVector.from(this); }
  /** @param {number | SketchVector} x */
  add(x, y = 0, z = 0) {
    const other = SketchVector.from(x, y, z);
    return this.set(this.x + other.x, this.y + other.y, this.z + other.z);
  }
  /** @param {number | SketchVector} x */
  sub(x, y = 0, z = 0) { return this.add(SketchVector.from(x, y, z).mult(-1)); }
  /** @param {number} factor */
  mult(factor) { return this.set(this.x * factor, this.y * factor, this.z * factor); }
  /** @param {number} divisor */
  div(divisor) { return divisor === 0 ? this : this.set(this.x / divisor, this.y / divisor, this.z / divisor); }
  /** @param {number | SketchVector} x */
  dot(x, y = 0, z = 0) {
    const other = SketchVector.from(x, y, z);
    return this.x * other.x + this.y * other.y + this.z * other.z;
  }
  magSq() { return this.dot(this); }
  mag() { return Math.sqrt(this.magSq()); }
  /** @param {SketchVector} other */
  dist(other) { return SketchVector.from(other).sub(this).mag(); }
  normalize() { return this.mag() === 0 ? this : this.mult(1 / this.mag()); }
}

/**
 * Gives a sketch for p5.js the arithmetic and the vectors that it takes for granted.
 * @param {string} source @returns {boolean} Whether it is one.
 */
function defineSketchGlobals(source) {
  if (!/\b(createCanvas|createVector)\(|(?<![.\w$]|function )dist\(([^(),]+,){3}[^(),]+\)/.test(source)) return false;
  const { abs, min, max, sqrt, pow, floor, ceil, round, sin, cos, atan2 } = Math;
  /** @type {Record<string, (...numbers: number[]) => unknown>} */
  const more = {
    sq: (x) => x * x,
    dist: (x1, y1, x2, y2) => Math.hypot(x2 - x1, y2 - y1),
    lerp: (from, to, share) => share * (to - from) + from,
    mag: (x, y) => Math.hypot(x, y),
    constrain: (value, least, most) => Math.max(Math.min(value, most), least),
    createVector: (x, y, z) => new SketchVector(x, y, z),
  };
  // Each of these works on a copy of its first argument.
  const onCopy = ['add', 'sub', 'mult', 'div', 'dot', 'mag', 'dist', 'normalize'].map((name) => [name,
    (/** @type {SketchVector} */ vector, /** @type {unknown} */ other) => {
      const copy = SketchVector.from(vector);
      return Reflect.get(copy, name).call(copy, other);
    }]);
  Reflect.set(globalThis, 'p5', { Vector: Object.assign(SketchVector, Object.fromEntries(onCopy)) });
  Object.assign(globalThis, { abs, min, max, sqrt, pow, floor, ceil, round, sin, cos, atan2 }, more);
  return true;
}

module.exports = { Drawing, defineSketchGlobals };
