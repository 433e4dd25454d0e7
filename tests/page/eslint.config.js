import js from '@eslint/js';
import globals from 'globals';

// The page's scripts are joined into one, and the tests reach into it.
const of_the_page = {FS: 'readonly', send: 'readonly', has_started: 'writable'};
const readable = (...names) => Object.fromEntries(names.map((name) => [name, 'readonly']));
const of_its_input = readable('canvas', 'nowhere', 'place_of', 'point_at', 'follow', 'unpacked', 'answer_at_once', 'Module');
const reached_by_tests = readable('store', 'was_presenting', 'work_wanted');

export default [
    js.configs.recommended,
    {files: ['app/page/*.js'], languageOptions: {sourceType: 'script', globals: {...globals.browser, ...of_the_page, ...of_its_input}}},
    {files: ['app/page/editor/*.js'], languageOptions: {globals: globals.browser}},
    {files: ['core/code/browser/*.cjs'], languageOptions: {globals: globals.worker}},
    {files: ['core/system/browser/*.js'], languageOptions: {globals: {...globals.browser, ...readable('addToLibrary', 'workers', 'FS', 'HEAPU8', 'Module', 'stringToNewUTF8')}}},
    {files: ['core/code/harness/*.cjs', 'third_party/javascript/*js'], languageOptions: {globals: globals.node}},
    {files: ['tests/page/*.js'], languageOptions: {globals: {...globals.node, ...globals.browser, ...of_the_page, ...reached_by_tests}}},
];
