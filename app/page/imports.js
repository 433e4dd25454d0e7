// What page.cpp asks of the browser.
addToLibrary({
    browser_copy__deps: ['$UTF8ToString'],
    browser_copy: (text) => copy_text(UTF8ToString(text)),

    browser_pick_file: () => pick_file(),

    browser_give_source__deps: ['$UTF8ToString'],
    browser_give_source: (text, history) => give_source(UTF8ToString(text), history),

    browser_place_editor__deps: ['$UTF8ToString'],
    browser_place_editor: (place, notes) => place_editor(UTF8ToString(place), UTF8ToString(notes)),

    browser_show__deps: ['$UTF8ToString'],
    browser_show: (title, cursor, notice, is_presenting, is_typing) => {
        if (document.title !== UTF8ToString(title)) document.title = UTF8ToString(title);
        const spoken = canvas.firstElementChild;  // for a screen reader
        if (spoken.textContent !== UTF8ToString(notice)) spoken.textContent = UTF8ToString(notice);
        canvas.style.cursor = UTF8ToString(cursor);
        follow_presenting(Boolean(is_presenting));
        follow_typing(Boolean(is_typing));
    },
});
