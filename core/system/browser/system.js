// What the C++ files of this folder ask of the browser.
//
// A task switches stacks through WebAssembly's promise integration. The browser switches its own stack; we switch the
// one in linear memory. In a browser without it, entering a task runs it to its end.
addToLibrary({
    $tasks__deps: ['$stackSave', '$stackRestore', '$wasmTable'],
    $tasks: {
        waiting: new Map(),  // for each task that has begun, what wakes whichever side is not running

        hand_over: async (task, start) => {
            const stack = stackSave();
            const wake = tasks.waiting.get(task) ?? start;
            await new Promise((resolve, reject) => {
                tasks.waiting.set(task, resolve);
                wake(reject);
            });
            stackRestore(stack);
        },

        enter: (task, run, stack) => {
            return tasks.hand_over(task, (fail) => {
                stackRestore(stack);
                WebAssembly.promising(wasmTable.get(run))(task).then(() => {
                    tasks.waiting.get(task)();
                    tasks.waiting.delete(task);
                }, Module.onAbort ?? fail);
            });
        },
    },

    browser_enter_task__deps: ['$tasks'],
    browser_enter_task__postset:
        'if (WebAssembly.Suspending) _browser_enter_task = new WebAssembly.Suspending(tasks.enter);',
    browser_enter_task: (task, run) => wasmTable.get(run)(task),

    browser_leave_task__deps: ['$tasks'],
    browser_leave_task__postset:
        'if (WebAssembly.Suspending) _browser_leave_task = new WebAssembly.Suspending(tasks.hand_over);',
    browser_leave_task: () => {},

    browser_keep_file__deps: ['$UTF8ToString'],
    browser_keep_file: (file) => Module.keep_file?.(UTF8ToString(file)),

    browser_is_open_twice__deps: ['$FS'],
    browser_is_open_twice: (descriptor) =>
        FS.streams.filter((stream) => stream?.node === FS.streams[descriptor].node).length > 1,
});
