// What storage.js uses of Emscripten's file system and of start.js, with which it is joined into one script.
declare const FS: {
    streams: ({node: object} | null)[];
    analyzePath(path: string): {exists: boolean};
    isFile(mode: number): boolean;
    lookupPath(path: string): {node: object};
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array;
    stat(path: string): {mode: number, mtime: Date, size: number};
    utime(path: string, accessed: number, modified: number): void;
    writeFile(path: string, content: string | Uint8Array): void;
};
declare let has_started: boolean;
declare function send(name: string, ...values: (string | number | boolean)[]): number | false;
