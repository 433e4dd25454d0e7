// Pages and pictures, for other people. The page's template stands in for the built one.
#include <cstdlib>

#include "core/report/report.hpp"
#include "core/report/verdict_log.hpp"
#include "tests/containing.hpp"
#include "tests/ui/driver.hpp"
#include "ui/features/playground/playground.hpp"
#include "ui/features/sharing/sharing.hpp"
#include "ui/shell/files/opening.hpp"

using namespace segstep;
using namespace test;

namespace {

std::string page_from(Driver& app) {
    ::setenv("SEGSTEP_PAGE", SEGSTEP_SOURCE_DIR "/app/page/page.html", 1);
    app.click("File menu");
    app.click("Share...");
    std::filesystem::remove(app.folder / "shared.html");
    app.type((app.folder / "shared.html").string());
    return content_of(app.folder / "shared.html");
}

void reopen(Driver& app, const std::string& page) {
    open_welcome(app.debugger);
    open_shared(app.debugger, page);
    app.rest();
}

std::string all_rows(const Trace& trace) {
    std::string rows;
    write_steps(trace, {}, Format::csv, [&](std::string_view piece) { rows += piece; }, nullptr);
    return rows;
}

void open_picture_dialog(Driver& app) {
    app.click("File menu");
    app.click("Export menu");
    app.click("Picture...");
}

std::string picture_from(Driver& app, const std::string& name) {
    app.click("Export");
    app.type((app.folder / name).string());
    return content_of(app.folder / name);
}

}  // namespace

TEST_CASE("each sample comes back from a page with its trace, step and bookmarks") {
    Driver app;
    for (const Sample& sample : samples()) {
        INFO(sample.name);
        open_sample(app.debugger, sample);
        app.keys({"Right", "B", "Right", "Y"});
        const std::string title = app.title(), rows = all_rows(app.trace());
        const auto bookmarks = app.workspace().bookmarks();
        const bool y_up = app.workspace().view.y_up(), playground = app.workspace().origin() == Origin::pair;
        const std::string page = page_from(app);
        reopen(app, page);
        CHECK(page == Containing{"<title>" + title + "</title>"});
        CHECK(app.title() == title);
        CHECK(all_rows(app.trace()) == rows);
        CHECK(app.workspace().bookmarks() == bookmarks);
        CHECK(app.workspace().view.y_up() == y_up);
        CHECK((app.workspace().origin() == Origin::pair) == playground);
    }
}

TEST_CASE("a page holds names as text, and no folder") {
    Driver app;
    app.open("<b>&.jsonl", R"({"frame":7,"a":[0,0,9,9],"b":[0,9,9,0],"hit":false,"who":"</script><img src=x>"})"
                           "\n");
    const std::string rows = all_rows(app.trace()), page = page_from(app);
    CHECK(page == Containing{"<title>&lt;b&gt;&amp;.jsonl - step 1/1"});
    CHECK(page.find("<img") == std::string::npos);
    reopen(app, page);
    CHECK(all_rows(app.trace()) == rows);
    CHECK(app.shows("</script><img src=x>"));
    CHECK(app.workspace().document().name == "<b>&.jsonl");
}

TEST_CASE("a page holds a function's verdicts as a log") {
    Driver app;
    app.open("fences.geojson", content_of(SEGSTEP_SOURCE_DIR "/examples/fences.geojson"));
    app.open("collide.py", content_of(SEGSTEP_SOURCE_DIR "/examples/collide.py"));
    app.keys({"Enter", "W"});
    const std::string title = app.title();
    const auto wrong = app.workspace().analysis().wrong();
    REQUIRE(wrong.size() == 3);
    std::vector<std::string> sentences(wrong.size());
    std::ranges::transform(wrong, sentences.begin(), [&](StepIndex step) { return sentence(app.trace().step(step)); });
    reopen(app, page_from(app));
    for (std::size_t i = 0; i < wrong.size(); ++i) {
        CHECK(app.trace().step(wrong[i]).cause == Cause::tolerance);
        CHECK(sentence(app.trace().step(wrong[i])) == sentences[i]);
    }
    CHECK(app.title() == title);
    CHECK(app.trace().log() != nullptr);
    CHECK(app.workspace().analysis().wrong() == wrong);
    CHECK(app.notice() == Containing{"as a log"});

    Document as_rays = app.workspace().document();
    as_rays.settings.line1 = Extent::ray;
    CHECK(Trace(as_rays).step(wrong[0]).diagnosis != as_rays.log->known_causes.by_row[wrong[0]]);
}

TEST_CASE("a page holds a function's verdicts on the shapes that it takes") {
    Driver app;
    app.open("log.csv", "a,b,hit\nsegment 0 0 1 1,segment 0 1 1 0,1\nbox 4 4 9 9,circle 0 0 5,0\n");
    app.open("hits.py",
             "def circle_hits_box(cx, cy, r, left, top, right, bottom):\n"
             "    return left - r <= cx <= right + r and top - r <= cy <= bottom + r\n");
    app.keys({"Enter"});
    REQUIRE(app.trace().size() == 1);
    const Step asked = app.trace().step(0);
    CHECK(asked.cause == Cause::corner);
    reopen(app, page_from(app));
    REQUIRE(app.trace().size() == 1);
    CHECK(app.trace().step(0).logged);
    CHECK(app.trace().step(0).pair() == asked.pair());
    CHECK(sentence(app.trace().step(0)) == sentence(asked));
}

TEST_CASE("a function's page opens at its first wrong answer if no step was chosen") {
    Driver app;
    app.open("fences.geojson", content_of(SEGSTEP_SOURCE_DIR "/examples/fences.geojson"));
    app.open("collide.py", content_of(SEGSTEP_SOURCE_DIR "/examples/collide.py"));
    app.keys({"Enter"});
    Document unstepped = app.workspace().analysis().document();
    unstepped.step.reset();
    CHECK(verdicts_as_log(unstepped, app.trace(), nullptr).step == app.workspace().analysis().wrong().front());
    reopen(app, page_from(app));
    app.keys({"P", "P"});
    CHECK(app.notice().empty());
}

TEST_CASE("a page opens at the line and with the verdict map that were shown") {
    Driver app;
    app.keys({"P", "V", "Down", "Down"});
    const auto end = app.workspace().states.of<PlaygroundState>().mapped_end;
    REQUIRE(end);
    reopen(app, page_from(app));
    CHECK(app.workspace().playhead().line() == 1);
    CHECK(app.workspace().states.of<PlaygroundState>().mapped_end == end);
    open_picture_dialog(app);
    app.choose("picture kind", "SVG");
    app.fill("picture size", "400x300");
    app.type((app.folder / "map.svg").string());
    CHECK(content_of(app.folder / "map.svg") == Containing{"with D moved there:"});
}

TEST_CASE("a picture gives no verdict for a pair that a list does not have") {
    Driver app;
    app.open("pairs.csv", "x1,y1,x2,y2,u1,v1,u2,v2\n4,0,4,8,20,0,30,5\n0,1,8,5,20,0,30,5\n");
    app.debugger.workspace->steer().ask_why(0, 2, 0);
    open_picture_dialog(app);
    app.choose("picture kind", "SVG");
    const std::string picture = picture_from(app, "panel.svg");
    CHECK(picture == Containing{"Never compared."});
    CHECK_FALSE(picture == Containing{"orrect"});
}

TEST_CASE("a picture has the kind, panel and size that were asked for") {
    Driver app;
    app.open("a<b.csv", two_loops);
    app.keys({"N"});
    open_picture_dialog(app);
    CHECK(picture_from(app, "step.png").starts_with("\x89PNG"));

    open_picture_dialog(app);
    app.choose("picture kind", "SVG");
    const std::string with_panel = picture_from(app, "panel.svg");
    CHECK(with_panel == Containing{"<title>a&lt;b.csv"});
    CHECK(with_panel == Containing{">Hit.<"});

    open_picture_dialog(app);
    app.choose("picture content", "the canvas");
    app.fill("picture size", "50x50");
    CHECK(app.shows("sides from 200"));
    app.fill("picture size", "640x360");
    app.type((app.folder / "plain.svg").string());
    CHECK(content_of(app.folder / "plain.svg") == Containing{R"(width="640" height="360")"});
    CHECK(content_of(app.folder / "plain.svg").find(">Hit.<") == std::string::npos);

    open_picture_dialog(app);
    app.choose("picture kind", "GIF");
    app.fill("last step", "999");
    CHECK(app.shows("there is no step 999"));
    app.fill("last step", "4");
    app.type((app.folder / "steps.gif").string());
    CHECK(content_of(app.folder / "steps.gif").starts_with("GIF89a"));
}

TEST_CASE("two fingers pan and zoom about the place between them") {
    Driver app;
    app.open("trail.csv", two_loops);
    const Px before = app.on_screen({10, 0}), other = app.on_screen({0, 0}), moved{30, -20};
    app.move(before + moved);
    app.post(Pinch{moved, 2});
    app.rest();
    CHECK(length(app.on_screen({10, 0}) - (before + moved)) < 0.01F);
    CHECK(length(app.on_screen({0, 0}) - (before + moved + (other - before) * 2)) < 0.01F);
}

TEST_CASE("a page holds only the path that is on screen") {
    Driver app;
    app.open("paths.wkt", "LINESTRING(0 0,4 4,4 0,0 4)\nLINESTRING(9 9,8 8,7 9,7 7)");
    app.workspace().choose_path(1);
    app.rest();
    reopen(app, page_from(app));
    REQUIRE(app.trace().scene()->paths().size() == 1);
    CHECK(app.trace().scene()->points()[0] == Point{9, 9});
}

TEST_CASE("a page holds no folder of a log's source lines") {
    Driver app;
    app.open("game.jsonl", R"({"a":[0,0,4,4],"b":[0,4,4,0],"hit":true,"at":"/home/me/game.c:7"}
{"a":[0,0,4,4],"b":[0,3,4,0],"hit":true,"at":"C:\\me\\wall.c:9"}
)");
    reopen(app, page_from(app));
    CHECK(app.trace().log()->sources == std::vector<std::string>{"", "game.c:7", "wall.c:9"});
}
