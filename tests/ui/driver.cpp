#include "tests/ui/driver.hpp"

#include <algorithm>
#include <cstdlib>

#include "ui/shell/canvas_picture.hpp"
#include "ui/shell/files/opening.hpp"

namespace segstep::test {

Driver::Driver() {
    debugger.host.clipboard = {[this] { return clipboard; }, [this](const std::string& text) { clipboard = text; }};
    debugger.host.autosave_folder = folder / "state";
    setenv("XDG_CACHE_HOME", (folder / "cache").c_str(), 1);
    open_welcome(debugger);
    screen_ = std::make_unique<Screen>(debugger);
    rest();
}

bool Driver::shows(std::string_view part) const {
    return std::ranges::any_of(shown, [&](const Shown& item) { return item.text.find(part) != std::string::npos; });
}

bool Driver::canvas_shows(std::string_view part) const {
    return std::ranges::any_of(shown, [&](const Shown& item) {
        return screen_->canvas().contains(item.rect.centre()) && item.text.find(part) != std::string::npos;
    });
}

bool Driver::key_shows(std::string_view words) {
    return std::ranges::count(picture_for_window(debugger, 1).key, words, &KeyEntry::words) > 0 && has_text(words);
}

Rect Driver::rect_of(std::string_view name) const {
    const auto found = std::ranges::find(shown.rbegin(), shown.rend(), name, &Shown::text);
    INFO("looking for ", name);
    REQUIRE(found != shown.rend());
    return found->rect;
}

Px Driver::on_screen(Point point) const {
    return screen_->canvas().min + workspace().view.to_screen(point).narrow();
}

bool Driver::frame(double ms) {
    now_ms_ += ms;
    return screen_->update(now_ms_, size, density, &shown);
}

void Driver::rest() {
    for (int quiet = 0; quiet < 4; ++quiet) {
        if (screen_->has_input()) quiet = 0;
        settle(debugger);
        screen_->invalidate();
        frame();
    }
}

void Driver::wait(double ms) {
    for (int i = 0; i < static_cast<int>(ms / 50); ++i) frame(50);
    rest();
}

void Driver::keys(std::initializer_list<std::string_view> chords) {
    for (std::string_view chord : chords) {
        const bool ctrl = chord.starts_with("Ctrl+");
        if (ctrl) chord.remove_prefix(5);
        const bool shift = chord.starts_with("Shift+");
        if (shift) chord.remove_prefix(6);
        post(KeyPress{std::string(chord), ctrl, shift});
        rest();
    }
}

void Driver::type(std::string_view text) {
    for (const char letter : text) post(Character{static_cast<char32_t>(letter)});
    keys({"Enter"});
}

void Driver::move(Px to) {
    post(PointerMove{to});
    frame(20);
}

void Driver::button(bool down) {
    post(ButtonChange{Button::left, down});
    rest();
}

void Driver::click(Px at) {
    frame(500);  // so that it is no double click
    move(at);
    button(true);
    button(false);
}

void Driver::choose(std::string_view control, std::string_view option) {
    const Rect opener = rect_of(control);
    click(control);
    const auto below = std::ranges::find_if(
        shown, [&](const Shown& item) { return item.text == option && item.rect.min.y > opener.max.y; });
    REQUIRE(below != shown.end());
    click(below->rect.centre());
}

void Driver::fill(std::string_view field, std::string_view text) {
    click(field);
    keys({"Ctrl+A", "Backspace"});
    type(text);
}

void Driver::drag(Px from, Px to) {
    frame(500);
    move(from);
    button(true);
    move((from + to) * 0.5F);
    move(to);
    button(false);
}

void Driver::set(std::string_view control, std::string_view option) {
    keys({"Ctrl+,"});
    choose(control, option);
    click("Done");
}

void Driver::table(const std::string& name) {
    if (has_text("Show tables")) click("Show tables");
    click(name + " tab");
}

void Driver::right_click(Px at) {
    move(at);
    for (const bool down : {true, false}) post(ButtonChange{Button::right, down});
    rest();
}

void Driver::sample(std::string_view name) {
    click("Samples menu");
    click(name);
}

void Driver::start_loop() {
    move({100, 300});
    button(true);
    for (const Px at : {Px{300, 310}, {310, 200}, {190, 210}, {200, 400}}) move(at);
}

std::filesystem::path Driver::open(const std::string& name, std::string_view content) {
    write_file(folder / name, content);
    post(FileDrop{folder / name});
    rest();
    return folder / name;
}

}  // namespace segstep::test
