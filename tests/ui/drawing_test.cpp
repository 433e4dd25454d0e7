#include "tests/ui/driver.hpp"

using namespace segstep;
using namespace test;

TEST_CASE("a stroke starts a recording and closes a loop, and a bare click does neither") {
    Driver app;
    app.click(Px{100, 300});
    CHECK(app.workspace().origin() == Origin::sample);
    app.start_loop();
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

TEST_CASE("drawing over an opened file starts a new recording, and leaves the file as it was") {
    Driver app;
    const auto file = app.open("trail.csv", two_loops);
    app.keys({"D"});
    app.start_loop();
    app.button(false);
    CHECK(app.title() == "recording - step 3/3 - 1 loops - segstep");
    app.keys({"Ctrl+S"});
    CHECK(std::holds_alternative<FileDialog>(app.debugger.display.dialog));
    CHECK(content_of(file) == two_loops);
}
