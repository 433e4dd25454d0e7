// The harness for JavaScript and TypeScript in Node. A page has its own, in ../browser/worker.cjs.
'use strict';
const fs = require('node:fs');
const nodeModule = require('node:module');
const paths = require('node:path');
const vm = require('node:vm');
const { UsersFile } = require('./segstep_loader.cjs');
const { importModule } = require('./segstep_modules.cjs');
const { Project } = require('./segstep_project.cjs');
const { readArguments, startServing } = require('./segstep_server.cjs');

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
    nodeModule.syncBuiltinESMExports();
  }
  harmlessly.isGuarded = harmlessly.isOn = true;
  work();
  harmlessly.isOn = false;
}
harmlessly.isGuarded = harmlessly.isOn = false;

const { reportsLines, text, path, wantedFunction, editedTexts } = readArguments(process.argv.splice(2), (name) => fs.readFileSync(name, 'utf8'));
const project = new Project({ path, editedTexts, reportsLines });
project.takeOverRequire();

/** @type {import('./segstep_loader.cjs').Host} */
const host = {
  runScript(script, module) {
    const body = vm.compileFunction(script, ['exports', 'require', 'module', '__filename', '__dirname'], { filename: path });
    body.call(module.exports, module.exports, nodeModule.createRequire(path), module, path, paths.dirname(path));
  },
  runModule: (script, program, standInAfter) => importModule(project, script, program, standInAfter),
  runBeside(name, rewritten) {
    const filename = paths.resolve(paths.dirname(path), name);
    vm.runInThisContext(rewritten(filename, project.read(filename)), { filename });
    project.loadedFiles.add(filename);
  },
  ownFiles: () => [...Object.keys(require.cache), ...project.loadedFiles].filter((name) => project.isOwn(name)),
  harmlessly,
};

startServing(new UsersFile(path, host, reportsLines), text, wantedFunction, send).then((answer) => {
  while (answer) answer(receive);
  process.exit();
});
