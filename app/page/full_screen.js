// Presenting fills the screen where the browser allows it, and ends when the browser leaves full screen.
/* exported follow_presenting */
let was_presenting = false;

/** @param {boolean} is_presenting */
function follow_presenting(is_presenting) {
    if (is_presenting === was_presenting) return;
    was_presenting = is_presenting;
    const as_it_is = () => {};  // a frame or a phone may refuse, and then the page's own room has to do
    if (is_presenting) document.documentElement.requestFullscreen?.().catch(as_it_is);
    else if (document.fullscreenElement) document.exitFullscreen().catch(as_it_is);
}

document.addEventListener('fullscreenchange', () => document.fullscreenElement || send('page_left_full_screen'));
