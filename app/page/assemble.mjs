// Makes the one file: node assemble.mjs OUT.html SCRIPT.js PROGRAM.wasm EDITOR.js HARNESS.js ICON.svg NOTICE...
import {readFileSync, writeFileSync} from 'node:fs';
import {gzipSync} from 'node:zlib';

const [output, script, program, editor, harness, icon, ...notices] = process.argv.slice(2);
const packed = (file) => gzipSync(readFileSync(file), {level: 9}).toString('base64');
const parts = {
    script: readFileSync(script, 'utf8'),
    program: packed(program),
    editor: packed(editor),
    harness: packed(harness),
    icon: readFileSync(icon).toString('base64'),
    notices: notices.map((file) => readFileSync(file, 'utf8')).join('\n\n').replaceAll('&', '&amp;').replaceAll('<', '&lt;'),
};
if (/<\/script|<!--/i.test(parts.script)) throw new Error('the script holds text that would end its element');
const template = readFileSync(new URL('page.html', import.meta.url), 'utf8');
writeFileSync(output, template.replace(/@(\w+)@/g, (_, name) => parts[name]));
