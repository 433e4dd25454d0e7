// The user's function in the window.
#include "tests/containing.hpp"
#include "tests/ui/driver.hpp"

using namespace segstep;
using namespace segstep::test;

namespace {

const std::filesystem::path examples = SEGSTEP_SOURCE_DIR "/examples";

// The example's function, on a map whose three crossings it misses.
class WithFunction : public Driver {
public:
    WithFunction() {
        open("fences.geojson", content_of(examples / "fences.geojson"));
        file_ = open("collide.py", source_);
        keys({"Enter"});
        wait(1);
    }

    void save_with(std::string_view from, std::string_view to) {
        source_.replace(source_.find(from), from.size(), to);
        const auto before = std::filesystem::last_write_time(file_);
        std::ofstream(file_) << source_;
        std::filesystem::last_write_time(file_, before + std::chrono::seconds(1));
        wait(1000);
    }

private:
    std::string source_ = content_of(examples / "collide.py");
    std::filesystem::path file_;
};

}  // namespace

TEST_CASE("a dropped source file runs only after a yes") {
    Driver user;
    const std::filesystem::path mark = user.folder / "ran";
    const std::string source = "open('" + mark.string() + "', 'w')\n" + content_of(examples / "collide.py");
    user.open("collide.py", source);
    CHECK(user.shows("Run collide.py?"));
    user.keys({"Escape"});
    CHECK_FALSE(std::filesystem::exists(mark));
    user.open("collide.py", source);
    user.click("Run");
    CHECK(std::filesystem::exists(mark));
    CHECK(user.notice() == Containing{"intersection((x1, y1)"});
    CHECK(user.trace().settings().function != nullptr);
}

TEST_CASE("a wrong verdict shows its cause and the line where it parts from a similar pair, and X flips between them") {
    WithFunction user;
    user.keys({"W"});
    CHECK(user.has_text("Missed."));
    CHECK(user.shows("◆ "));
    // The list of problems has a sentence with a value of t as well.
    const auto shows_value_of_t = [&] {
        return std::ranges::any_of(user.shown, [](const auto& item) { return item.text.starts_with("t = 0."); });
    };
    CHECK_FALSE(shows_value_of_t());
    user.keys({"X"});
    CHECK(user.shows("Back to the pair that it gets wrong"));
    CHECK(shows_value_of_t());
    user.keys({"X"});
    CHECK(user.has_text("Missed."));
}

TEST_CASE("Down goes through the function's lines and into its helper, and hides the verdict until the end") {
    WithFunction user;
    user.keys({"W", "Down"});
    CHECK(user.title() == Containing{"line 1/6"});
    CHECK(user.shows("collide.py:11"));
    CHECK_FALSE(user.has_text("Missed."));
    user.keys({"Down", "Down", "Down"});
    CHECK(user.shows("collide.py:7"));
    user.keys({"Down", "Down"});
    CHECK(user.has_text("Missed."));
}

TEST_CASE("saving reloads the function and keeps the place, and a syntax error keeps the last good version") {
    WithFunction user;
    user.keys({"W"});
    const StepIndex place = user.step_number();
    user.save_with("abs(denominator) < EPSILON:", "denominator == 0");
    CHECK(user.shows("SyntaxError"));
    CHECK(user.has_text("Missed."));
    user.save_with("denominator == 0", "denominator == 0:");
    CHECK(user.notice() == Containing{"3 fixed, 0 broken, 0 still wrong"});
    CHECK(user.step_number() == place);
    CHECK_FALSE(user.shows("SyntaxError"));
    CHECK_FALSE(user.shows("tolerance"));
    user.save_with("0 <= t <= 1", "1 <= t <= 1");
    CHECK(user.notice() == Containing{"0 fixed, 3 broken, 0 still wrong"});
}

TEST_CASE("a row of the hunt opens in the playground, where it is copied as a test in Python") {
    WithFunction user;
    CHECK(user.rect_of("Serious").centre().y == user.rect_of("tolerance").centre().y);
    CHECK(user.rect_of("Edge case").centre().y > user.rect_of("Serious").centre().y);
    user.click("collinear");
    CHECK(user.workspace().shown_step()->cause == Cause::collinear);
    CHECK(user.shows("Two segments"));
    user.keys({"Ctrl+C"});
    CHECK(user.clipboard == Containing{"unittest"});
}

TEST_CASE("a drawing closes its loop by the function's verdict") {
    WithFunction user;
    user.keys({"Ctrl+N"});
    user.start_loop();
    user.button(false);
    user.wait(1);
    CHECK(user.trace().settings().function != nullptr);
    CHECK(user.title() == Containing{"1 loop"});
}

TEST_CASE("a save that breaks nothing in the trace still announces a new row of the hunt") {
    WithFunction user;
    user.save_with("0 <= t <= 1", "0 <= t <= 3");
    CHECK(user.notice() == Containing{"Now listed too: "});
}

TEST_CASE("where the call is unclear, a click on one of the choices runs it") {
    Driver user;
    const std::string source = content_of(examples / "collide.py");
    user.open("two.py", source + "def third(a, b, c, d):\n    return globals()['inter' + 'section'](a, b, c, d)\n");
    user.keys({"Enter"});
    user.wait(1);
    CHECK(user.shows("more than one function fits"));
    user.click("third");
    user.wait(1);
    CHECK(user.notice() == Containing{"third((x1, y1)"});
}

namespace {

// The example with a slip, at the first wrong answer that it gives on a trail.
class WithSlip : public Driver {
public:
    WithSlip() {
        open("trail.csv", content_of(examples / "trail.csv"));
        file = open("mine.py", source);
        keys({"Enter"});
        wait(1);
        keys({"W"});
    }

    const std::string source = content_of(examples / "bullet.py");
    std::filesystem::path file;
};

}  // namespace

TEST_CASE("the wrong variable is drawn beside what it should be, and Down draws each under its own name") {
    WithSlip user;
    CHECK(user.canvas_shows("t = 1.12069, should be 0.706897"));
    CHECK(user.canvas_shows("A: old"));
    CHECK(user.shows("◆ the fix changes this line"));
    user.keys({"Down"});
    CHECK(user.canvas_shows("move_x = 50"));
    CHECK_FALSE(user.canvas_shows("should be"));
    user.keys({"Down", "Down", "Down"});
    CHECK(user.canvas_shows("den = 2900"));
}

TEST_CASE("the fix appears by itself, Preview leaves the file alone, and Apply can be undone") {
    WithSlip user;
    CHECK(user.shows("+ t = (gap_x * wall_y - gap_y * wall_x) / den"));
    user.click("Preview");
    user.wait(1);
    CHECK(user.notice() == Containing{"3 fixed, 0 broken, 0 still wrong"});
    CHECK(user.workspace().analysis().wrong().empty());
    CHECK(content_of(user.file) == user.source);
    user.click("Apply");
    user.wait(1);
    CHECK(user.notice() == Containing{"Applied the fix: 3 fixed, 0 broken, 0 still wrong"});
    CHECK(content_of(user.file) == Containing{"gap_y * wall_x) / den"});
    CHECK_FALSE(user.shows("The fix"));
    user.keys({"Ctrl+Z"});
    user.wait(1);
    CHECK(content_of(user.file) == user.source);
    CHECK(user.workspace().analysis().wrong().size() == 3);
}

TEST_CASE("Apply writes nothing over a save that has not been loaded, and a later save cannot be undone") {
    WithSlip user;
    const auto before = std::filesystem::last_write_time(user.file);
    std::ofstream(user.file) << user.source << "# mine\n";
    std::filesystem::last_write_time(user.file, before);
    user.keys({"Ctrl+Enter"});
    CHECK(user.notice() == Containing{"has changed since it was read"});
    CHECK(content_of(user.file) == user.source + "# mine\n");
    std::filesystem::last_write_time(user.file, before + std::chrono::seconds(1));
    user.wait(1000);
    user.keys({"Ctrl+Enter"});
    CHECK(user.shows("Undo the fix"));
    std::ofstream(user.file, std::ios::app) << "# more\n";
    std::filesystem::last_write_time(user.file, before + std::chrono::seconds(2));
    user.wait(1000);
    CHECK_FALSE(user.shows("Undo the fix"));
}

TEST_CASE("with no small fix the window says so, and names a method") {
    WithFunction user;
    user.click("collinear");
    user.wait(1);
    CHECK(user.shows("No small fix"));
    CHECK(user.shows("The method orient avoids it"));
}

TEST_CASE("a function that never hits can be searched for its slip from the dialog") {
    Driver user;
    std::string source = content_of(examples / "collide.py");
    user.open("never.py", source.replace(source.find("0 <= t"), 6, "2 <= t"));
    user.keys({"Enter"});
    user.wait(1);
    user.click("Look for a slip");
    user.wait(1);
    CHECK(user.shows("+ if 0 <= t <= 1"));
}

TEST_CASE("a right verdict with a wrong point is not called correct") {
    WithFunction user;
    user.keys({"W"});
    user.save_with("abs(denominator) < EPSILON", "denominator == 0");
    CHECK_FALSE(user.shows("Wrong point."));
    user.save_with("t * ry", "t * rx");
    CHECK(user.shows("Wrong point."));
    CHECK(user.shows("◆ the fix changes this line"));
}

TEST_CASE("a function of a circle and a box opens in the playground, where the map shows its square corners") {
    Driver user;
    user.open("ball.py",
              "def circle_hits_box(cx, cy, r, left, top, right, bottom):\n"
              "    return left - r <= cx <= right + r and top - r <= cy <= bottom + r\n");
    user.click("Run");
    REQUIRE(user.workspace().origin() == Origin::pair);
    CHECK(user.workspace().shown_step()->pair().kinds() == ShapeKinds{ShapeKind::circle, ShapeKind::box});
    CHECK(user.trace().settings().function != nullptr);
    user.click("corner");
    CHECK(user.has_text("False hit."));
    CHECK(user.workspace().shown_step()->cause == Cause::corner);
    user.keys({"X"});
    CHECK(user.has_text("A similar pair"));
    user.keys({"X", "V"});
    CHECK(user.key_shows("false hit"));

    user.clipboard = "point 0 0 triangle 1 1 2 1 1 2";
    user.keys({"Ctrl+V"});
    CHECK(user.notice() == Containing{"tests a circle and a box"});
    CHECK(user.has_text("No hit."));
    user.keys({"P"});
    CHECK(user.title().starts_with("Lasso"));
}
