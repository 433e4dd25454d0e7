// The harness for JavaScript and TypeScript in a Worker. It is given its arguments, the files that they name, and a port,
// which stands in for the two pipes. What keeps it in is the frame around it: see app/page/sandbox.js.
'use strict';
const { UsersFile } = require('../harness/segstep_loader.cjs');
const { readArguments, startServing } = require('../harness/segstep_server.cjs');
const { namesIn, nodesAt, parse, withEdits } = require('../harness/segstep_syntax.cjs');

/** @typedef {import('../harness/segstep_syntax.cjs').Node} Node */
/** @typedef {import('../harness/segstep_syntax.cjs').Edit} Edit */

/** @param {unknown} name */
const notHere = (name) => new Error(`a page has only this one file, so paste in what you need of ${name}`);

/**
 * Gives the body of a function that does what the module does, and returns its exports.
 * @param {string} text
 */
function asFunctionBody(text) {
  /** @type {Edit[]} */
  const edits = [];
  /** @type {string[]} */
  const exported = [];
  let imports = 0;
  for (const statement of nodesAt(parse(text, 'module'), 'body').filter(({ type }) => /^(Import|Export)/.test(type))) {
    const { start, end, type } = statement, [declaration] = nodesAt(statement, 'declaration');
    const keyOf = (/** @type {Node} */ name) => text.slice(name.start, name.end);
    if (type === 'ImportDeclaration') {
      const standIn = `segstepImports[${imports++}]`;
      edits.push([start, namesIn(statement).map((name) => `const ${name} = ${standIn};`).join('') + ';', end]);
    } else if (!declaration) {
      edits.push([start, ';', end]);
      const own = statement.source ? [] : nodesAt(statement, 'specifiers');
      exported.push(...own.map((each) => `${keyOf(nodesAt(each, 'exported')[0])}: ${keyOf(nodesAt(each, 'local')[0])}`));
    } else {
      const names = declaration.type.endsWith('Declaration') ? namesIn(declaration) : [];
      const words = text.slice(start).match(type === 'ExportDefaultDeclaration' ? /^export[^]*?default/ : /^export/)?.[0] ?? '';
      edits.push([start, names.length > 0 ? ';' : ';const { default: segstepDefault } = { default:', start + words.length]);
      if (names.length === 0) edits.push([text[end - 1] === ';' ? end - 1 : end, '};']);
      exported.push(...(type === 'ExportDefaultDeclaration' ? [`default: ${names[0] ?? 'segstepDefault'}`] : names));
    }
  }
  return `'use strict';${withEdits(text, edits).replaceAll('import.meta', 'segstepMeta')}\n;return {${exported.sort()}};`;
}

/** @type {import('../harness/segstep_loader.cjs').Host} */
const host = {
  runScript(text, module) {
    const require = (/** @type {unknown} */ name) => {
      throw notHere(name);
    };
    new Function('exports', 'require', 'module', text).call(module.exports, module.exports, require, module);
  },
  runModule(text, program, standInAfter) {
    const imports = nodesAt(program, 'body').filter(({ type }) => type === 'ImportDeclaration')
      .map((each) => standInAfter(each.start, notHere(nodesAt(each, 'source')[0].value)));
    return new Function('segstepImports', 'segstepMeta', `return (async () => {${asFunctionBody(text)}})()`)(imports, {});
  },
  runBeside(name) {
    throw notHere(name);
  },
  ownFiles: () => [],
  harmlessly: (work) => work(),
};

/** As in Node, nothing that it prints is seen, and once it has loaded it runs only when it is called. @param {() => boolean} isLoading */
function quieten(isLoading) {
  for (const name of Object.keys(console)) Reflect.set(console, name, () => {});
  for (const type of ['error', 'unhandledrejection']) addEventListener(type, (event) => event.preventDefault());
  for (const name of /** @type {const} */ (['setTimeout', 'setInterval'])) {
    const plain = globalThis[name].bind(globalThis);
    Reflect.set(globalThis, name, (/** @type {Function} */ work, /** @type {number} */ delay, /** @type {unknown[]} */ ...rest) =>
      (isLoading() ? plain(() => isLoading() && work(...rest), delay) : 0));
  }
  for (let holder = globalThis; holder; holder = Object.getPrototypeOf(holder)) {
    for (const name of ['postMessage', 'close', 'Worker', 'requestAnimationFrame']) Reflect.deleteProperty(holder, name);
  }
}

/** @param {MessageEvent<{words: string[], files: Record<string, string>}>} event */
async function start({ data: { words, files }, ports: [port] }) {
  const { reportsLines, text, path, wantedFunction } = readArguments(words, (name) => files[name]);
  const file = new UsersFile(path, host, reportsLines), post = port.postMessage.bind(port);
  quieten(() => file.isLoading);
  const answer = await startServing(file, text, wantedFunction, (line) => post(line + '\n'));
  port.onmessage = (/** @type {MessageEvent<ArrayBuffer>} */ { data: requests }) => {
    try {
      for (let taken = 0; answer && taken < requests.byteLength;) answer((size) => requests.slice(taken, taken += size));
    } catch (error) {
      post({ ending: `stopped with ${error}` });
    }
  };
}

addEventListener('message', start, { once: true });
