// What process.cpp asks of the browser. The page gives `Module.start_worker`, from app/page/sandbox.js.
addToLibrary({
    $workers: {
        by_number: new Map(),
        count: 0,

        // Returns at once if there is something to take.
        wait: (number) => {
            const worker = workers.by_number.get(number);
            if (worker.received || worker.ending) return undefined;
            return new Promise((resolve) => {
                const timer = setTimeout(resolve, 4);
                worker.on_news = () => resolve(clearTimeout(timer));
            });
        },
    },

    // Of the files that the words name, it is given only those that lie beside its harness.
    browser_start_worker__deps: ['$workers', '$FS'],
    browser_start_worker: (text, size) => {
        if (!WebAssembly.Suspending) return 0;
        const [, harness, ...words] = new TextDecoder().decode(HEAPU8.slice(text, text + size - 1)).split('\0');
        const folder = harness.replace(/[^/]*$/, '');
        const names = FS.readdir(folder).map((name) => folder + name).filter((file) => words.includes(file) && FS.isFile(FS.stat(file).mode));
        const files = Object.fromEntries(names.map((file) => [file, new TextDecoder().decode(FS.readFile(file))]));
        workers.by_number.set(++workers.count, Module.start_worker({words, files}));
        return workers.count;
    },

    browser_stop_worker__deps: ['$workers'],
    browser_stop_worker: (number) => {
        workers.by_number.get(number).stop();
        workers.by_number.delete(number);
    },

    browser_send_to_worker__deps: ['$workers'],
    browser_send_to_worker: (number, bytes, size) => workers.by_number.get(number).send(HEAPU8.slice(bytes, bytes + size).buffer),

    browser_await_worker__deps: ['$workers'],
    browser_await_worker__postset: 'if (WebAssembly.Suspending) _browser_await_worker = new WebAssembly.Suspending(workers.wait);',
    browser_await_worker: () => {},

    browser_take_from_worker__deps: ['$workers', '$stringToNewUTF8'],
    browser_take_from_worker: (number) => {
        const text = workers.by_number.get(number).take();
        return text ? stringToNewUTF8(text) : 0;
    },

    browser_ending_of_worker__deps: ['$workers', '$stringToNewUTF8'],
    browser_ending_of_worker: (number) => {
        const {ending} = workers.by_number.get(number);
        return ending ? stringToNewUTF8(ending) : 0;
    },
});
