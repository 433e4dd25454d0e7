// Imports an ES module as a bundler would, and does without what cannot be imported here.
'use strict';
const nodeModule = require('node:module');
const { pathToFileURL } = require('node:url');
const { nodesAt } = require('./segstep_syntax.cjs');
const { hasTypes } = require('./segstep_types.cjs');

/** @typedef {import('./segstep_syntax.cjs').Node} Node */
/** @typedef {import('./segstep_project.cjs').Project} Project */
/** @typedef {{url?: string, format?: string, source?: unknown, shortCircuit?: boolean}} Found */
/** @typedef {{parentURL?: string}} Context */
/** @typedef {(address: string, context: Context) => Promise<Found>} Next */

/**
 * Bundlers take imports that Node does not, and so do these hooks.
 * @param {{url: string, source: string, facts: Project['facts']}} file @param {NodeJS.Require} require
 */
function lenientHooks(file, require) {
  const { fileURLToPath, pathToFileURL } = require('node:url');
  const paths = require('node:path');
  /** @type {Project} */
  const project = new (require('./segstep_project.cjs').Project)(file.facts);
  const forTheFile = 'segstep:';
  return {
    resolve: async (/** @type {string} */ given, /** @type {Context} */ context, /** @type {Next} */ next) => {
      const name = given.startsWith(forTheFile) ? given.slice(forTheFile.length) : given;
      let failure;
      for (const spelling of project.spellingsOf(name)) {
        try {
          return await next(paths.isAbsolute(spelling) ? pathToFileURL(spelling).href : spelling, name === given ? context : { ...context, parentURL: file.url });
        } catch (error) {
          failure ??= error;
        }
      }
      throw failure;
    },
    load: async (/** @type {string} */ url, /** @type {Context} */ context, /** @type {Next} */ next) => {
      const source = url === file.url ? file.source : url.startsWith('file:') ? project.asModule(fileURLToPath(url)) : undefined;
      return source === undefined ? next(url, context) : { format: 'module', shortCircuit: true, source };
    },
  };
}

/** @param {{url: string, sources: Record<string, string>}} file With the text that takes the place of some imports. */
function replacingHooks(file) {
  return {
    resolve: async (/** @type {string} */ name, /** @type {Context} */ context, /** @type {Next} */ next) =>
      context.parentURL === file.url && Object.hasOwn(file.sources, name)
        ? { url: 'data:text/javascript,' + encodeURIComponent(file.sources[name]), shortCircuit: true }
        : next(name, context),
  };
}

/**
 * Node runs the text of hooks in another thread.
 * @template T @param {(data: T, require: NodeJS.Require) => object} hooks @param {T} data
 */
function register(hooks, data) {
  const text = `import { createRequire } from 'node:module';
    export const { resolve, load } = (${hooks})(${JSON.stringify(data)}, createRequire(${JSON.stringify(__filename)}));`;
  nodeModule.register('data:text/javascript,' + encodeURIComponent(text));
}

/** Gives, for each module that is imported, where that is and which names are taken from it. @param {Node} program */
function importsOf(program) {
  /** @type {Map<string, {at: number, names: string[]}>} */
  const imports = new Map();
  for (const statement of nodesAt(program, 'body')) {
    for (const module of nodesAt(statement, 'source').map(({ value }) => String(value))) {
      const names = nodesAt(statement, 'specifiers').filter(({ type }) => type !== 'ImportNamespaceSpecifier').map((each) =>
        each.type === 'ImportDefaultSpecifier' ? 'default' : String([...nodesAt(each, 'imported'), ...nodesAt(each, 'local')][0].name));
      imports.set(module, { at: statement.start, names: [...names, ...(imports.get(module)?.names ?? [])] });
    }
  }
  return imports;
}

/**
 * TypeScript drops an import that only types use. A class of points is needed all the same, to make the arguments.
 * @param {Project} project @param {string} text As it was written.
 */
async function importClassesOfGeometry(project, text) {
  for (const [, list, module] of text.matchAll(/^import\b([^;'"]*)\bfrom\s*['"](.*?)['"]/gm)) {
    for (const [, name, local = name] of list.matchAll(/([\w$]*(?:vec|point|seg|line|ray|rect|box|circle|poly|aabb)[\w$]*)(?:\s+as\s+([\w$]+))?/gi)) {
      const known = new Set(project.loadedFiles);
      const exports = await import(`segstep:${module}`).catch(() => ({}));
      const made = list.includes('{') ? exports[name] : exports.default;
      if (typeof made === 'function') Reflect.set(globalThis, local, Reflect.get(globalThis, local) ?? made);
      else for (const file of project.loadedFiles) if (!known.has(file)) project.loadedFiles.delete(file);
    }
  }
}

/**
 * Gives what the module exports.
 * @param {Project} project @param {string} source @param {Node} program
 * @param {import('./segstep_loader.cjs').StandInAfter} standInAfter @returns {Promise<unknown>}
 */
async function importModule(project, source, program, standInAfter) {
  if (!nodeModule.register) throw new Error('a module needs Node.js 18.19 or later');
  const url = pathToFileURL(project.facts.path).href + '?segstep';
  register(lenientHooks, { url, source, facts: project.facts });
  /** @type {unknown[]} */
  const values = [];
  /** @type {Record<string, string>} */
  const sources = {};
  for (const [module, { at, names }] of importsOf(program)) {
    /** @type {{exports?: Record<string, unknown>, error?: unknown}} */
    const { exports, error } = await import(`segstep:${module}`).then((all) => ({ exports: all }), (why) => ({ error: why }));
    if (exports && names.every((name) => name in exports)) continue;
    const standIn = exports ? undefined : standInAfter(at, error);
    const valueOf = (/** @type {string} */ name) => standIn ?? exports?.[name] ?? Object(exports?.default)[name] ??
      standInAfter(at, new SyntaxError(`${module} does not export ${name}`));
    sources[module] = [...new Set([...names, ...Object.keys(exports ?? {})])].map((name, place) =>
      `const v${place} = segstepImports[${values.push(valueOf(name)) - 1}]; export { v${place} as ${JSON.stringify(name)} };`).join('');
  }
  Reflect.set(globalThis, 'segstepImports', values);
  if (Object.keys(sources).length > 0) register(replacingHooks, { url, sources });
  const exports = await import(url), { path } = project.facts;
  if (hasTypes(path)) await importClassesOfGeometry(project, project.read(path));
  return exports;
}

module.exports = { importModule };
