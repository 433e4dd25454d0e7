// What passes between the page and its editor. ui/features/editor/editor_notes.cpp writes the notes.
interface LineNote {line: number, values: string, wrong: string, mark: string, is_current: boolean}
interface FixNote {line: number, before: string, after: string}

interface EditorNotes {
    colours: Record<string, string>;
    is_dark: boolean;
    scale: number;
    is_example: boolean;
    error: {line: number, column: number, words: string} | null;
    run: {lines: LineNote[], fix: FixNote[]} | null;  // null while that of the present text is on its way
}

interface EditorsPage {
    changed(text: string, is_replaced: boolean): void;
    run(): void;
    save(): void;
    leave(): void;
}

interface SourceEditor {
    give(text: string, history: number): void;
    show(notes: EditorNotes): void;
}
