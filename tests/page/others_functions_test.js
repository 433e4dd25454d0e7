// Functions from beside the project, by paste.
import assert from 'node:assert/strict';
import {existsSync, readFileSync} from 'node:fs';
import {test} from 'node:test';
import {desktop_rows, findings_of} from './functions.js';
import {with_tab} from './session.js';
import {built_page, in_project} from './tab.js';

const folders = ['functions', 'hunts/calls', 'hunts/causes', 'hunts/shapes', 'hunts/languages'].map((name) => in_project(`../shared/${name}`));

test('each gives what is expected, in the same rows as on the desktop', {skip: !folders.every(existsSync)}, () => with_tab(built_page, {}, async (tab) => {
    const entries = folders.flatMap((folder) => JSON.parse(readFileSync(`${folder}/expected.json`, 'utf8'))
        .map((entry) => ({...entry, folder, name: entry.code.split(':')[0]})).filter(({name}) => /\.(m?js|ts|html)$/.test(name)));
    assert.ok(entries.length >= 10);
    for (const {folder, name, cause, may, never = [], lines = [], severity} of entries) {
        const text = readFileSync(`${folder}/${name}`, 'utf8');
        await tab.paste(text);
        const rows = await tab.problems(), own = rows.find((row) => row.cause === cause);
        assert.equal(own?.cause ?? null, cause, name);
        if (lines.length > 0) assert.ok(lines.includes(own.line), name);
        if (severity) assert.equal(own.severity, severity, name);
        assert.deepEqual(rows.filter((row) => row !== own && (never.includes(row.cause) || may?.includes(row.cause) === false)), [], name);
        assert.deepEqual(findings_of(rows), findings_of(desktop_rows(name, text)), name);
    }
}));
