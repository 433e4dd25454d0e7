// Works the debugger as a user would, through real ImGui frames, with no display and a clock of its own.
#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <ostream>
#include <string>
#include <vector>

#include "tests/scratch.hpp"
#include "ui/features/samples/samples.hpp"
#include "ui/panels/screen.hpp"
#include "ui/widgets/frame.hpp"

namespace segstep::test {

using namespace ui;

// The trail's fourth segment crosses its first at (5, 0), and its eighth is vertical and crosses its fifth.
inline constexpr std::string_view two_loops =
    "t,x,y\n0,0,0\n100,10,0\n200,10,10\n300,4,10\n400,6,-10\n500,30,-4\n600,28,8\n700,20,6\n800,20,-20\n900,24,-24\n";

class Driver {
public:
    Driver();  // as a start with no file

    Scratch folder;
    Debugger debugger;
    std::string clipboard;
    std::vector<Shown> shown;
    Px size{1280, 720};
    float density = 1;

    [[nodiscard]] Workspace& workspace() const { return *debugger.workspace; }
    [[nodiscard]] const Trace& trace() const { return workspace().trace(); }
    [[nodiscard]] StepIndex step_number() const { return workspace().cursor().steps_so_far(); }
    [[nodiscard]] std::string title() const { return window_title(debugger); }
    [[nodiscard]] std::string notice() const { return debugger.display.notice ? debugger.display.notice->text : ""; }
    [[nodiscard]] bool shows(std::string_view part) const;
    [[nodiscard]] bool canvas_shows(std::string_view part) const;
    [[nodiscard]] bool has_text(std::string_view whole) const {
        return std::ranges::count(shown, whole, &Shown::text) > 0;
    }
    [[nodiscard]] bool key_shows(std::string_view words);
    [[nodiscard]] Rect rect_of(std::string_view name) const;  // of the last control or text with this name
    [[nodiscard]] Px on_screen(Point point) const;
    [[nodiscard]] Screen& screen() const { return *screen_; }

    bool frame(double ms = 1);  // returns whether one was made
    void rest();                // until input and background work have been taken in and shown
    void wait(double ms);

    void post(Event event) const { screen_->post(std::move(event)); }
    void keys(std::initializer_list<std::string_view> chords);
    void type(std::string_view text);  // and presses Enter
    void move(Px to);
    void button(bool down);
    void click(Px at);
    void click(std::string_view name) { click(rect_of(name).centre()); }
    void choose(std::string_view control, std::string_view option);
    void fill(std::string_view field, std::string_view text);
    void drag(Px from, Px to);
    void set(std::string_view control, std::string_view option);  // in the Settings
    void table(const std::string& name);
    void right_click(Px at);
    void sample(std::string_view name);
    void start_loop();  // draws a stroke that closes a loop, and leaves the button down
    std::filesystem::path open(const std::string& name, std::string_view content);  // by dropping it

private:
    double now_ms_ = 0;
    std::unique_ptr<Screen> screen_;
};

}  // namespace segstep::test
