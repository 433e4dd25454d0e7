// What the scripts of this folder call. Only start, frame and work may let a task run, so the others just leave word.
#include <emscripten/emscripten.h>
#include <emscripten/html5_webgl.h>
#include <imgui.h>

#include <cstdlib>
#include <memory>

#include "app/page/page.hpp"
#include "core/system/surroundings.hpp"
#include "core/system/task.hpp"
#include "ui/shell/commands.hpp"

using namespace segstep;
using namespace segstep::ui;

namespace {

app::Page* page = nullptr;  // it lasts as long as the tab

// The scripts allocate each text, and leave it to us.
std::string taken(char* text) {
    const std::unique_ptr<char, decltype(&std::free)> owned(text, std::free);
    return text;
}

}  // namespace

extern "C" {

// Returns false without WebGL 2.
EMSCRIPTEN_KEEPALIVE bool page_start(char* own_autosaves, bool is_in_frame, bool has_touch) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = attributes.depth = attributes.antialias = false;
    const auto context = emscripten_webgl_create_context("canvas", &attributes);
    if (context == 0 || emscripten_webgl_make_context_current(context) != EMSCRIPTEN_RESULT_SUCCESS) return false;
    ::setenv("SEGSTEP_PAGE", "/page.html", 1);
    page = new app::Page(taken(own_autosaves), is_in_frame, has_touch);
    return true;
}

EMSCRIPTEN_KEEPALIVE double page_frame(double now_ms, float width, float height, float pixel_ratio) {
    return page->frame(now_ms, {width, height}, pixel_ratio);
}

EMSCRIPTEN_KEEPALIVE bool page_has_input() {
    return page->screen().has_input();
}

// One slice. Returns whether there is more.
EMSCRIPTEN_KEEPALIVE bool page_work() {
    return let_tasks_work();
}

// Returns whether the browser should leave this key alone.
EMSCRIPTEN_KEEPALIVE bool page_key(char* name, bool ctrl, bool shift, bool alt, bool repeat) {
    const KeyPress key{taken(name), ctrl, shift, repeat, alt};
    page->screen().post(key);
    return is_bound(key.chord()) || (!ctrl && !alt && (key.name != "Tab" || ImGui::GetIO().WantTextInput));
}

EMSCRIPTEN_KEEPALIVE void page_character(char32_t code) {
    page->screen().post(Character{code});
}

EMSCRIPTEN_KEEPALIVE void page_paste(char* text) {
    page->paste(taken(text));
}

EMSCRIPTEN_KEEPALIVE void page_pointer(float x, float y) {
    page->screen().post(PointerMove{{x, y}});
}

EMSCRIPTEN_KEEPALIVE void page_button(Button button, bool down, bool shift) {
    page->screen().post(ButtonChange{button, down, shift});
}

EMSCRIPTEN_KEEPALIVE void page_wheel(float x, float y) {
    page->screen().post(WheelTurn{{x, y}});
}

EMSCRIPTEN_KEEPALIVE void page_pinch(float x, float y, float spread) {
    page->screen().post(Pinch{{x, y}, spread});
}

EMSCRIPTEN_KEEPALIVE bool page_is_canvas_at(float x, float y) {
    return page->screen().is_canvas_at({x, y});
}

EMSCRIPTEN_KEEPALIVE void page_left_full_screen() {
    page->stop_presenting();
}

EMSCRIPTEN_KEEPALIVE void page_resized() {
    page->screen().invalidate();
}

// Asked before a file is read into memory. It says why not.
EMSCRIPTEN_KEEPALIVE bool page_has_room(char* name, double bytes) {
    const std::string file = taken(name);
    if (bytes <= max_file_bytes) return true;
    page->complain(file + ": " + std::string(too_large));
    return false;
}

EMSCRIPTEN_KEEPALIVE void page_file(char* name, bool from_picker) {
    page->take_file(taken(name), from_picker);
}

EMSCRIPTEN_KEEPALIVE void page_complain(char* error) {
    page->complain(taken(error));
}

EMSCRIPTEN_KEEPALIVE void page_source(char* text, bool is_replaced) {
    page->take_typed_source(taken(text), is_replaced);
}

EMSCRIPTEN_KEEPALIVE void page_command(char* label) {
    page->perform(taken(label));
}

}  // extern "C"
