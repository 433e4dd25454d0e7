// The other files of the user's project, in Node: where an import is to be found, and what is run in place of its text.
'use strict';
const fs = require('node:fs');
const nodeModule = require('node:module');
const paths = require('node:path');
const vm = require('node:vm');
const { instrumented } = require('./segstep_instrumenter.cjs');
const { readSource } = require('./segstep_source.cjs');
const { nodesAt, parse, withEdits } = require('./segstep_syntax.cjs');
const { hasTypes } = require('./segstep_types.cjs');

/** @typedef {import('./segstep_syntax.cjs').Node} Node */
/** @typedef {import('./segstep_syntax.cjs').Edit} Edit */
/** @typedef {{compilerOptions?: {baseUrl?: string, paths?: Record<string, string[]>}}} Config */

const ENDINGS = ['', '.js', '.mjs', '.ts', '.tsx', '/index.js', '/index.ts'];
const CONFIGS = ['tsconfig.json', 'tsconfig.app.json', 'jsconfig.json'];

/** Gives each pattern of the nearest project, such as "@/*", with a path that it stands for. @param {string} folder @returns {string[][]} */
function aliasesFor(folder) {
  const configs = CONFIGS.map((name) => paths.join(folder, name)).filter((file) => fs.existsSync(file));
  if (configs.length === 0) return folder === paths.dirname(folder) ? [] : aliasesFor(paths.dirname(folder));
  return configs.flatMap((file) => {
    try {
      /** @type {Config} Its comments and last commas make it JavaScript, and not JSON. */
      const { compilerOptions: { baseUrl, paths: patterns = {} } = {} } = vm.runInNewContext(`(${fs.readFileSync(file, 'utf8')}\n)`);
      return Object.entries({ ...patterns, ...(baseUrl ? { '*': ['*'] } : {}) }).flatMap(([pattern, targets]) =>
        targets.map((target) => [pattern, paths.resolve(folder, baseUrl ?? '.', target)]));
    } catch {
      return [];  // the import then fails, and a message names it
    }
  });
}

/** What TypeScript passes on by name may be a type, which is no longer there. So all is passed on. @param {string} source @param {Node} program */
function withLooseExports(source, program) {
  const isRenamed = (/** @type {Node} */ each) => nodesAt(each, 'local')[0].name !== nodesAt(each, 'exported')[0].name || nodesAt(each, 'local')[0].name === 'default';
  return withEdits(source, nodesAt(program, 'body').flatMap((statement) => nodesAt(statement, 'source').flatMap(({ raw }) => {
    if (statement.type !== 'ExportNamedDeclaration') return [];
    const renamed = nodesAt(statement, 'specifiers').filter(isRenamed).map(({ start, end }) => source.slice(start, end));
    return [/** @type {Edit} */ ([statement.start, `export * from ${raw}; export {${renamed}} from ${raw};`, statement.end])];
  })));
}

class Project {
  /** @param {{path: string, editedTexts: Record<string, string>, reportsLines: boolean}} facts */
  constructor(facts) {
    this.facts = facts;
    /** @type {Set<string>} */
    this.loadedFiles = new Set();
    /** @type {string[][] | undefined} */
    this.aliases = undefined;
    Reflect.set(globalThis, 'segstepFiles', this.loadedFiles);
  }

  /** Another package is not the user's, but the rest of the one that holds the file is. @param {string} file */
  isOwn(file) {
    const packageOf = (/** @type {string} */ path) => path.replaceAll(paths.sep, '/').match(/^.*\/node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
    return paths.isAbsolute(file) && !file.startsWith(__dirname) && packageOf(file) === packageOf(this.facts.path);
  }

  /** @param {string} file */
  read(file) {
    return this.facts.editedTexts[file] ?? fs.readFileSync(file, 'utf8');
  }

  /** Gives what an import may mean, the likeliest first. TypeScript imports x.ts as x.js. @param {string} name @returns {Generator<string>} */
  *spellingsOf(name) {
    const withEndings = (/** @type {string} */ stem) => [...ENDINGS.map((ending) => stem + ending), stem.replace(/\.([cm]?)js$/, '.$1ts')];
    yield* withEndings(name);
    if (name.startsWith('.')) return;
    for (const [pattern, target] of this.aliases ??= aliasesFor(paths.dirname(this.facts.path))) {
      const [before, after = ''] = pattern.split('*');
      if (pattern.includes('*') ? name.startsWith(before) && name.endsWith(after) : name === pattern)
        yield* withEndings(target.replace('*', () => name.slice(before.length, name.length - after.length)));
    }
  }

  /** @param {string} file @param {string} text */
  runnable(file, text) {
    const reportsLines = this.facts.reportsLines && this.isOwn(file);
    if (!reportsLines && !hasTypes(file)) return text;
    const { source, program } = readSource(file, text);
    const plain = reportsLines ? instrumented(file, source, program) : source;
    return hasTypes(file) && program.sourceType === 'module' ? withLooseExports(plain, parse(plain, 'module')) : plain;
  }

  /** Gives nothing unless the file is an ES module. It notes its own loading, since this runs in another thread. @param {string} file */
  asModule(file) {
    const text = /\.(m?[jt]s|[jt]sx)$/.test(file) ? this.read(file).replace(/^\uFEFF?#!/, '//') : undefined;
    if (text === undefined || (file.endsWith('.js') && !/^(import|export)\b[^(.]/m.test(text))) return undefined;
    return `globalThis.segstepFiles?.add(${JSON.stringify(file)});${this.runnable(file, text)}`;
  }

  /** Makes `require` take TypeScript, and compile our texts in place of the files. */
  takeOverRequire() {
    const compile = Reflect.get(nodeModule.prototype, '_compile');
    Reflect.set(nodeModule.prototype, '_compile', new Proxy(compile, {
      apply: (plain, module, [text, file, ...rest]) =>
        Reflect.apply(plain, module, [this.runnable(file, this.facts.editedTexts[file] ?? text), file, ...rest]),
    }));
    for (const ending of ['.ts', '.cts']) require.extensions[ending] = (module, file) => Object(module)._compile(this.read(file), file);
  }
}

module.exports = { Project };
