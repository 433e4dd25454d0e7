#include "tests/ui/driver.hpp"

using namespace segstep;
using namespace test;

namespace {

void draw(Driver& app) {
    app.move({100, 300});
    app.button(true);
    app.draw_loop();
}

}  // namespace

TEST_CASE("a stroke starts a recording and closes a loop, and a bare click does neither") {
    Driver app;
    app.click(Px{100, 300});
    CHECK(app.workspace().origin() == Origin::sample);
    draw(app);
    CHECK(app.title() == "recording - step 3/3 - 1 loops - segstep");
    app.keys({"Left"});
    app.move({400, 400});
    CHECK(app.trace().head_count() == 4);  // the step key ended the stroke
    CHECK(app.step_number() == 2);
    app.button(false);
    app.keys({"Ctrl+Z"});
    CHECK(app.title() == "recording - step 0/0 - 0 loops - segstep");
    app.keys({"Ctrl+Y"});
    CHECK(app.trace().loops().size() == 1);
}

TEST_CASE("with Follow on no button is needed, and the tail expires while the pointer rests") {
    Driver app;
    app.keys({"L"});
    for (const Px at : {Px{100, 300}, {300, 310}, {310, 200}, {190, 210}}) app.move(at);
    app.wait(2100);
    CHECK(app.workspace().cursor().waited_ms > 2000);
    app.move({200, 400});
    CHECK(app.trace().head_count() == 4);
    CHECK(app.trace().loops().empty());
    app.keys({"Left"});
    CHECK_FALSE(app.debugger.follow);
}

TEST_CASE("a drawing is never discarded without asking") {
    Driver app;
    draw(app);
    app.button(false);
    for (const Event& event : std::vector<Event>{KeyPress{"N", true}, FileDrop{"other.csv"}, CloseRequest{}}) {
        app.post(event);
        app.rest();
        CHECK(app.shows("Save your changes first?"));
        app.keys({"Escape"});
        CHECK(app.trace().loops().size() == 1);
    }
    app.post(CloseRequest{});
    app.rest();
    app.click("Don't save");
    CHECK(app.debugger.quitting);
    CHECK(std::filesystem::is_empty(*app.debugger.autosave_folder));
}

TEST_CASE("a saved drawing opens at its step with its bookmarks, and a failed save loses nothing") {
    Driver app;
    draw(app);
    app.button(false);
    app.keys({"B", "Left", "Ctrl+S"});
    app.type((app.folder / "absent/a.segstep").string());
    CHECK(app.notice().starts_with("cannot write"));
    CHECK(app.workspace().unsaved());
    app.keys({"Ctrl+S"});
    app.type((app.folder / "a").string());
    app.keys({"Ctrl+N", "Ctrl+O"});
    app.type((app.folder / "a.segstep").string());
    CHECK(app.title() == "a.segstep - step 2/3 - 1 loops - segstep");
    CHECK(app.workspace().bookmarks() == std::vector<StepIndex>{2});
}

TEST_CASE("a window that dies in mid-stroke leaves an autosave that the next one recovers") {
    const Scratch state;
    {
        Driver app;
        app.debugger.autosave_folder = state.path();
        draw(app);
        CHECK_FALSE(newest_abandoned_autosave(state.path()));  // a second window leaves it alone
    }
    Driver app;
    app.debugger.recoverable = newest_abandoned_autosave(state.path());
    app.rest();
    app.click("Recover");
    CHECK(app.title() == "recording - step 3/3 - 1 loops - segstep");
    CHECK(app.workspace().unsaved());
    CHECK_FALSE(app.debugger.recoverable);
}

TEST_CASE("the newest ten autosaves are kept, and none for more than 30 days") {
    const Scratch state;
    const auto count_after_adding = [&](int first_day, int days) {
        for (int day = first_day; day < first_day + days; ++day) {
            const auto file = state / ("recording-" + std::to_string(day) + ".segstep");
            write_file(file, "");
            std::filesystem::last_write_time(
                file, std::filesystem::file_time_type::clock::now() - std::chrono::days(day) + std::chrono::hours(1));
        }
        CHECK(newest_abandoned_autosave(state.path()) ==
              state / ("recording-" + std::to_string(first_day) + ".segstep"));
        return std::distance(std::filesystem::directory_iterator(state.path()), {});
    };
    CHECK(count_after_adding(29, 4) == 2);
    CHECK(count_after_adding(1, 12) == 10);
}

TEST_CASE("preferences are read as they were written") {
    const Scratch folder;
    Preferences preferences{.light_theme = true, .text_scale = 1.3F, .tables_height = 250};
    preferences.remember(folder / "a file.csv");
    write_preferences(folder / "new/preferences", preferences);
    CHECK(read_preferences(folder / "new/preferences") == preferences);
}
