// What a page's editor does to the debugger. Here the function runs in Node, and the test stands in for the editor.
#include "ui/features/editor/editor.hpp"
#include "core/text/ascii.hpp"
#include "tests/ui/driver.hpp"
#include "ui/features/functions/users_code.hpp"

using namespace segstep;
using namespace segstep::test;

namespace {

class EditorDriver : public Driver {
public:
    EditorDriver() {
        debugger.host.has_editor = true;
        screen().invalidate();
        rest();
    }

    [[nodiscard]] const Editor& editor() const { return debugger.states.of<Editor>(); }
    [[nodiscard]] const UsersCode& code() const { return debugger.states.of<UsersCode>(); }

    void finish() {
        for (int round = 0; round < 3; ++round) {
            wait(400);
            rest();
        }
    }

    void change(std::string_view from, std::string_view to) {
        std::string text = editor().text;
        take_typed_source(debugger, text.replace(text.find(from), from.size(), to), false);
        finish();
    }
};

const std::string two_balls = "function touch(a, b) { return Math.hypot(a.x - b.x, a.y - b.y) <= a.r + b.r; }\n";

}  // namespace

TEST_CASE("the desktop's first screen offers no editor") {
    CHECK_FALSE(Driver().shows("Test your function"));
}

TEST_CASE("each example has the fault that it is named for") {
    const Driver user;
    for (const SourceExample& example : source_examples()) {
        INFO(example.title);
        const std::filesystem::path file = user.folder / "example.ts";
        write_scratch_file(file, example.text);
        const auto function = load_function({file}, nullptr);
        const Hunt found = hunt(with_function({}, function.get()), {.lines = HuntOptions::Lines::none}, nullptr);
        REQUIRE_FALSE(found.failures.empty());
        CHECK(name(found.failures[0].step.cause) == lowered(example.title.substr(0, example.title.find(' '))));
    }
}

TEST_CASE("the editor opens on a failing pair, a fix reaches its text, and a fix for an older text does not") {
    EditorDriver user;
    user.click("Test your function");
    user.finish();
    CHECK(user.shows("False hit."));
    CHECK(user.screen().editor_place().value().rect.min.x > user.screen().canvas().max.x);
    CHECK(contains(editor_notes(user.debugger), "u >= 0 && u <= 1;"));

    user.change("return t", "return return t");
    CHECK(user.shows("This does not run."));
    CHECK(contains(editor_notes(user.debugger), R"("error":{"line":9,"column":9,)"));
    user.keys({"Ctrl+Enter"});
    CHECK(contains(user.editor().text, "return return t >= 0 && t <= 1 && u >= 0;"));

    user.change("return return", "return");
    user.click("Apply");
    user.finish();
    CHECK(contains(user.editor().text, "  return t >= 0 && t <= 1 && u >= 0 && u <= 1;\n"));
    CHECK_FALSE(has_serious_failure(user.code().hunt.value()));
}

TEST_CASE("of several tests in the editor one is taken and stays chosen, and one that an edit breaks is still called") {
    EditorDriver user;
    user.clipboard = two_balls + std::string(source_examples()[0].text);
    user.keys({"Ctrl+V"});
    user.finish();
    CHECK(user.code().function->facts().short_name == "hitsWall");
    user.change("return t >= 0", "return t >= 7");
    CHECK(user.code().function->facts().short_name == "hitsWall");
    CHECK_FALSE(user.editor().problem);

    choose_test(user.debugger, "touch");
    user.finish();
    user.change("t >= 7", "t >= 0");
    CHECK(user.code().function->facts().short_name == "touch");
    CHECK(user.shows("Testing 1 of 2:"));
}

TEST_CASE("of several pasted tests, one that is often wrong is taken first") {
    EditorDriver user;
    user.clipboard = std::string(source_examples()[0].text) + two_balls;
    user.clipboard.replace(user.clipboard.find("u >= 0"), 1, "u <= 1 && u");
    user.clipboard.replace(user.clipboard.find("a.r + b.r"), 9, "a.r + a.r");
    user.keys({"Ctrl+V"});
    user.finish();
    CHECK(user.code().function->facts().short_name == "touch");
}

TEST_CASE("after a paste that does not run, nothing is said of the function before it") {
    EditorDriver user;
    user.click("Test your function");
    user.finish();
    REQUIRE(user.shows("False hit."));
    take_typed_source(user.debugger, "function touch(a, b) { return a.x +* b.x; }\n", true);
    user.finish();
    CHECK(user.shows("This does not run."));
    CHECK_FALSE(user.code().function);
    CHECK_FALSE(user.shows("False hit."));
    CHECK_FALSE(user.shows("Apply"));
}

TEST_CASE("an example replaces the user's own source only after a question") {
    EditorDriver user;
    user.clipboard = two_balls;
    user.keys({"Ctrl+V"});
    user.finish();
    user.choose("Examples", source_examples()[1].title);
    CHECK(user.editor().text == two_balls);
    user.click("Replace it");
    user.finish();
    CHECK(user.editor().text == source_examples()[1].text);
    user.choose("Examples", source_examples()[2].title);
    CHECK(user.editor().text == source_examples()[2].text);
}

TEST_CASE("a hit beyond an end is no fault once the user says that a ray is meant") {
    EditorDriver user;
    user.click("Test your function");
    user.finish();
    user.click("CD is meant as a ray");
    user.finish();
    CHECK(user.workspace().shown_step()->verdict == Verdict::right);
    CHECK_FALSE(has_serious_failure(user.code().hunt.value()));
    CHECK(user.shows("Nothing serious"));
}
