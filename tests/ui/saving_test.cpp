#include "segstep/segstep.hpp"
#include "tests/ui/driver.hpp"

using namespace segstep;
using namespace test;

TEST_CASE("a drawing is never discarded without asking") {
    Driver app;
    app.start_loop();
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
    CHECK(app.debugger.host.quitting);
    CHECK(std::filesystem::is_empty(*app.debugger.host.autosave_folder));
}

TEST_CASE("choosing a sample or a file asks too, and saving from there goes on") {
    Driver app;
    app.start_loop();
    app.button(false);
    app.click("Samples menu");
    app.click("Worked example");
    CHECK(app.title().starts_with("recording"));
    app.click("Cancel");

    write_file(app.folder / "trail.csv", two_loops);
    app.keys({"Ctrl+O"});
    app.type((app.folder / "trail.csv").string());
    app.click("Save...");
    app.type((app.folder / "kept").string());
    CHECK(app.title().starts_with("trail.csv"));
    CHECK(Trace(read_file(app.folder / "kept.segstep")).loops().size() == 1);
}

TEST_CASE("a saved drawing opens at its step with its bookmarks, and a failed save loses nothing") {
    Driver app;
    app.start_loop();
    app.button(false);
    app.keys({"B", "Left", "Ctrl+S"});
    app.type((app.folder / "absent/a.segstep").string());
    CHECK(app.shows("There is no folder"));
    app.fill("file name", (app.folder / std::string(300, 'a')).string() + ".segstep");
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
        app.debugger.host.autosave_folder = state.path();
        app.start_loop();
        CHECK_FALSE(autosave_to_offer(state.path()));  // a second window leaves it alone
    }
    Driver app;
    app.debugger.display.recoverable = autosave_to_offer(state.path());
    app.rest();
    app.click("Recover");
    CHECK(app.title() == "recording - step 3/3 - 1 loops - segstep");
    CHECK(app.workspace().unsaved());
    CHECK_FALSE(app.debugger.display.recoverable);
}

TEST_CASE("preferences are read as they were written") {
    const Scratch folder;
    Preferences preferences{.light_theme = true, .text_scale = 1.3F, .tables_height = 250};
    preferences.remember(folder / "a file.csv");
    write_preferences(folder / "new/preferences", preferences);
    CHECK(read_preferences(folder / "new/preferences") == preferences);
}
