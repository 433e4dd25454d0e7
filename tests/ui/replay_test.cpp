#include "tests/ui/driver.hpp"
#include "ui/features/replay/path_figures.hpp"

using namespace segstep;
using namespace test;

namespace {

// The first trial closes a loop within a second, and the second takes nine.
constexpr std::string_view two_trials =
    "trial,condition,t,x,y\n"
    "a,easy,0,0,0\na,easy,250,10,0\na,easy,500,10,10\na,easy,750,4,10\na,easy,1000,6,-10\n"
    "b,hard,0,20,0\nb,hard,100,23,4\nb,hard,200,26,0\nb,hard,300,29,4\nb,hard,9000,32,0\n";

}  // namespace

TEST_CASE("the timeline runs in seconds, through trials whose clocks start afresh") {
    Driver app;
    app.open("trials.csv", two_trials);
    app.keys({"End"});
    CHECK(app.workspace().time_now() == 1300);  // the last step: the slow segment finds all others expired
    app.keys({"S"});
    app.click("timeline");
    CHECK(app.workspace().time_now() == doctest::Approx(5000).epsilon(0.01));
    CHECK(app.workspace().cursor().head == 6);
    CHECK(app.shows("Path 2 of 2"));
    CHECK(app.has_text("4 s"));
    app.keys({"S"});
    CHECK_FALSE(app.debugger.preferences.timeline_in_seconds);
}

TEST_CASE("the Paths table has each trial's figures and cells, and colours by one") {
    Driver app;
    app.open("trials.csv", two_trials);
    app.table("Paths");
    CHECK(figures_of(app.workspace(), 0).loops == 1U);
    CHECK(figures_of(app.workspace(), 1).loops == 0U);
    CHECK(figures_of(app.workspace(), 1).length == 20);
    CHECK(app.shows("9.00"));
    CHECK_FALSE(app.key_shows("hard"));
    app.choose("colour by", "condition");
    CHECK(app.key_shows("hard"));
}
