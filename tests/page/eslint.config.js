import js from '@eslint/js';
import globals from 'globals';

// The page's scripts are joined into one, and the tests reach into it.
const of_the_page = {FS: 'readonly', send: 'readonly', has_started: 'writable'};
const of_its_input = Object.fromEntries(['canvas', 'nowhere', 'place_of', 'point_at', 'follow'].map((name) => [name, 'readonly']));

export default [
    js.configs.recommended,
    {files: ['app/page/*.js'], languageOptions: {sourceType: 'script', globals: {...globals.browser, ...of_the_page, ...of_its_input}}},
    {files: ['core/code/harness/*.cjs'], languageOptions: {globals: globals.node}},
    {files: ['tests/page/*.js'], languageOptions: {globals: {...globals.node, ...globals.browser, ...of_the_page, store: 'readonly', was_presenting: 'readonly'}}},
];
