// Loads the user's JavaScript: a script, a CommonJS module, an ES module or a page.
'use strict';
const fs = require('node:fs');
const nodeModule = require('node:module');
const paths = require('node:path');
const vm = require('node:vm');
const { Drawing, defineSketchGlobals } = require('./segstep_drawing.cjs');
const { importModule } = require('./segstep_modules.cjs');
const { Rewriter, scriptsOfPage } = require('./segstep_rewriter.cjs');

/** @typedef {import('./segstep_rewriter.cjs').Node} Node */
/** @typedef {{names: string[], evaluate: (text: string) => unknown}} Scope */

/** @type {{parse: (source: string, options: object) => Node}} The program writes this file out beside ours. */
const acorn = require(paths.join(__dirname, 'acorn.js'));

const messageOf = (/** @type {unknown} */ error) => [...String(error).replace(/\s+/g, ' ')].slice(0, 200).join('');

/** @param {string} source @param {'script' | 'module'} sourceType */
const parse = (source, sourceType) =>
  acorn.parse(source, { ecmaVersion: 'latest', sourceType, allowReturnOutsideFunction: sourceType === 'script' });

/** Makes `require` compile these texts in place of their files. @param {Record<string, string>} texts */
function requireEditedTexts(texts) {
  if (Object.keys(texts).length === 0) return;
  const compile = Reflect.get(nodeModule.prototype, '_compile');
  Reflect.set(nodeModule.prototype, '_compile', new Proxy(compile, {
    apply: (plain, module, [text, path, ...rest]) => Reflect.apply(plain, module, [texts[path] ?? text, path, ...rest]),
  }));
}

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
  /** @param {string} path @param {Record<string, string>} editedTexts What is loaded in place of some other files. */
  constructor(path, editedTexts) {
    this.path = path;
    this.editedTexts = editedTexts;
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
    /** @type {string[]} */
    this.loadedFiles = [];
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

  /** Another package is not the user's, but the rest of the one that holds the file is. @param {string} file */
  isOwn(file) {
    const packageOf = (/** @type {string} */ path) => path.match(/^.*\/node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
    return paths.isAbsolute(file) && !file.startsWith(__dirname) && packageOf(file) === packageOf(this.path);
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
    return new Rewriter(source, program, `segstepLoading[${place}]`).text;
  }

  /** @param {string} text */
  async load(text) {
    const isPage = /\.html?$/i.test(this.path);
    const { source, loads } = isPage ? scriptsOfPage(text) : { source: text.replace(/^#!/, '//'), loads: [] };
    const isSketch = defineSketchGlobals(source);
    requireEditedTexts(this.editedTexts);
    for (const name of loads) this.loadBeside(paths.resolve(paths.dirname(this.path), name));
    const program = this.parsed(source);
    this.text = this.rewritten(this.path, source, program);
    if (program.sourceType === 'module') await this.loadModule(program);
    else this.loadScript();
    for (const handler of this.handlers) await Promise.race([handler(), new Promise(setImmediate)]).catch(() => {});
    this.isLoading = false;
    this.drawing = new Drawing(program);
    this.drawing.defineMissingGlobals(this.standIns);
    if (isPage || isSketch) this.kind = '';
  }

  /** Of two syntax errors, the later one is from the kind of file that was meant. @param {string} source */
  parsed(source) {
    const errors = [];
    for (const kind of /** @type {const} */ (['script', 'module']).slice(this.path.endsWith('.mjs') ? 1 : 0)) {
      try {
        return parse(source, kind);
      } catch (error) {
        errors.push(/** @type {Error & {pos: number, loc: {line: number}}} */ (error));
      }
    }
    const [{ message, loc }] = errors.sort((a, b) => b.pos - a.pos);
    const line = source.split('\n')[loc.line - 1].slice(0, 200);
    throw { stack: `${this.path}:${loc.line}\n${line}\nSyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}` };
  }

  /** A page's other scripts share its globals. @param {string} path */
  loadBeside(path) {
    try {
      const source = this.editedTexts[path] ?? fs.readFileSync(path, 'utf8');
      vm.runInThisContext(this.rewritten(path, source, parse(source, 'script')), { filename: path });
      this.loadedFiles.push(path);
    } catch (error) {
      this.leftOut.push({ file: path, line: 1, error: messageOf(error) });
    }
  }

  loadScript() {
    const { path, module } = this;
    const body = vm.compileFunction(this.text, ['exports', 'require', 'module', '__filename', '__dirname'], { filename: path });
    body.call(module.exports, module.exports, nodeModule.createRequire(path), module, path, paths.dirname(path));
  }

  /** @param {Node} program */
  async loadModule(program) {
    const loading = this.loadings[this.loadings.length - 1];
    const failed = (/** @type {number} */ at, /** @type {unknown} */ error) => {
      loading.leaveOut(at, error);
      return this.standInFor(error);
    };
    const { exports, files } = await importModule(this.path, this.text, this.editedTexts, program, failed);
    this.module.exports = exports;
    this.loadedFiles.push(...files);
    this.kind = 'module';
  }
}

module.exports = { UsersFile, messageOf, parse };
