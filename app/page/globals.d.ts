// What the checked scripts use of Emscripten's file system and of the others, with which they are joined into one script.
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
declare const canvas: HTMLCanvasElement;
declare const nowhere: [number, number];
declare function place_of(event: MouseEvent): [number, number];
declare function point_at(place: [number, number]): void;
declare function follow(event: PointerEvent): void;
declare const Module: {start_worker: (command: {words: string[], files: Record<string, string>}) => object};
declare function unpacked(id: string): Response;
declare function answer_at_once(): Promise<void>;
