// Loads the user's JavaScript or TypeScript: a script, a CommonJS module, an ES module or a page.
'use strict';
const { Drawing, defineSketchGlobals } = require('./segstep_drawing.cjs');
const { instrumented } = require('./segstep_instrumenter.cjs');
const { Rewriter } = require('./segstep_rewriter.cjs');
const { readSource } = require('./segstep_source.cjs');
const { parse } = require('./segstep_syntax.cjs');

/** @typedef {import('./segstep_syntax.cjs').Node} Node */
/** @typedef {{names: string[], evaluate: (text: string) => unknown}} Scope */
/** @typedef {(at: number, error: unknown) => unknown} StandInAfter Notes an error, and gives what stands in for an import. */

/**
 * @typedef {object} Host What differs between Node and a Worker.
 * @property {(text: string, module: {exports: unknown}) => void} runScript
 * @property {(text: string, program: Node, standInAfter: StandInAfter) => Promise<unknown>} runModule Gives its exports.
 * @property {(name: string, rewritten: (path: string, source: string) => string) => void} runBeside Another script of a page.
 * @property {() => string[]} ownFiles Those of the user's that have been loaded.
 * @property {(work: () => void) => void} harmlessly Keeps the work from changing anything outside.
 */

const messageOf = (/** @type {unknown} */ error) => [...String(error).replace(/\s+/g, ' ')].slice(0, 200).join('');

/** What the rewritten text of one file calls while it loads. */
class Loading {
  /** @param {UsersFile} file @param {string} path @param {string} source */
  constructor(file, path, source) {
    this.file = file;
    this.path = path;
    this.source = source;
  }

  /** @param {string[]} names @param {(text: string, module: unknown) => unknown} evaluate */
  addScope(names, evaluate) {
    const { file } = this;
    if (this.path === file.path && file.isLoading) file.scopes.push({ names, evaluate: (text) => evaluate(text, file.module) });
  }

  /** @param {number} at @param {unknown} error None, for a main loop. */
  leaveOut(at, error = '') {
    this.file.leftOut.push({ file: this.path, line: this.source.slice(0, at).split('\n').length, error: messageOf(error) });
  }

  /** A global that a page would have gets a stand-in, and the statement another try. @param {number} at @param {unknown} error */
  mayRetry(at, error) {
    if (!this.file.isLoading) throw error;
    this.leaveOut(at, error);
    const name = error instanceof ReferenceError && error.message.match(/^([\w$]+) is not defined$/)?.[1];
    if (!name || name in globalThis) return false;
    return Reflect.set(globalThis, name, name === 'window' || name === 'self' ? globalThis : this.file.standInFor(error));
  }

  /** @param {number} at @param {() => unknown} compute */
  value(at, compute) {
    for (;;) {
      try {
        return compute();
      } catch (error) {
        if (!this.mayRetry(at, error)) return this.file.standInFor(error);
      }
    }
  }

  /** @param {number} at @param {() => Promise<unknown>} compute */
  valueLater(at, compute) {
    return compute().catch((error) => this.value(at, () => {
      throw error;
    }));
  }

  /** @param {() => unknown} handler It waits for the page to load. */
  callSoon(handler) {
    this.file.handlers.push(() => this.value(0, handler));
    return handler;
  }
}

class UsersFile {
  /** @param {string} path @param {Host} host @param {boolean} reportsLines It then runs more slowly. */
  constructor(path, host, reportsLines) {
    this.path = path;
    this.host = host;
    this.reportsLines = reportsLines;
    this.isLoading = true;
    this.kind = 'script';  // or 'module', or empty if only this loader can load it
    this.text = '';        // as it was rewritten
    /** @type {{exports: unknown}} In an ES module too, `module.exports` stands for its exports. */
    this.module = { exports: {} };
    /** @type {Scope[]} */
    this.scopes = [];
    /** @type {{file: string, line: number, error: string}[]} */
    this.leftOut = [];
    /** @type {(() => unknown)[]} */
    this.handlers = [];
    /** @type {Loading[]} */
    this.loadings = [];
    /** @type {WeakSet<object>} */
    this.standIns = new WeakSet();
    /** @type {Drawing | undefined} */
    this.drawing = undefined;
    this.oldGlobals = new Set(Object.getOwnPropertyNames(globalThis).concat('segstepLoading', 'segstepImports'));
    Reflect.set(globalThis, 'segstepLoading', this.loadings);
  }

  /** @param {number} at A place in the rewritten text. */
  lineAt(at) {
    let line = 1;
    for (let end = this.text.indexOf('\n'); end >= 0 && end < at; end = this.text.indexOf('\n', end + 1)) ++line;
    return line;
  }

  /** While the file loads it is whatever it is taken for. Afterwards, it may only be drawn on. @param {unknown} error */
  standInFor(error) {
    /** @param {unknown} _ @param {unknown} key @returns {object} */
    const use = (_, key) => {
      if (!this.isLoading && this.drawing?.names.has(key)) return this.drawing.inert(error);
      if (!this.isLoading) throw error;
      if (key === 'then') return Object(undefined);
      if (key === Symbol.toPrimitive) {
        return () => {
          throw error;
        };
      }
      return key === Symbol.iterator ? () => Array(8).fill(standIn).values() : standIn;
    };
    /** @type {object} */
    const standIn = new Proxy(function () {}.bind(null), { get: use, apply: use, construct: use, set: () => true });
    this.standIns.add(standIn);
    return standIn;
  }

  /** @param {string} path @param {string} source @param {Node} program */
  rewritten(path, source, program) {
    const place = this.loadings.push(new Loading(this, path, source)) - 1;
    const { text } = new Rewriter(source, program, `segstepLoading[${place}]`);
    return this.reportsLines ? instrumented(path, text, parse(text, program.sourceType === 'module' ? 'module' : 'script')) : text;
  }

  /** @param {string} text */
  async load(text) {
    const { source, program, loads, isPlain } = readSource(this.path, text);
    const isSketch = defineSketchGlobals(source);
    for (const name of loads) this.loadBeside(name);
    this.text = this.rewritten(this.path, source, program);
    if (program.sourceType === 'module') await this.loadModule(program);
    else this.host.runScript(this.text, this.module);
    for (const handler of this.handlers) await Promise.race([handler(), new Promise((later) => setTimeout(later))]).catch(() => {});
    this.isLoading = false;
    this.drawing = new Drawing(program);
    this.drawing.defineMissingGlobals(this.standIns);
    if (!isPlain || isSketch) this.kind = '';
  }

  /** A page's other scripts share its globals. @param {string} name */
  loadBeside(name) {
    try {
      this.host.runBeside(name, (path, source) => this.rewritten(path, source, parse(source, 'script')));
    } catch (error) {
      this.leftOut.push({ file: name, line: 1, error: messageOf(error) });
    }
  }

  /** @param {Node} program */
  async loadModule(program) {
    const loading = this.loadings[this.loadings.length - 1];
    this.module.exports = await this.host.runModule(this.text, program, (at, error) => {
      loading.leaveOut(at, error);
      return this.standInFor(error);
    });
    this.kind = 'module';
  }
}

module.exports = { UsersFile, messageOf };
