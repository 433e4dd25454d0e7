// The words for a verdict and for each line of a method.
#include <doctest/doctest.h>

#include <algorithm>
#include <functional>
#include <ostream>

#include "core/causes/verdict_words.hpp"
#include "core/generator/pair_generator.hpp"
#include "core/judge/line_words.hpp"
#include "core/methods/methods.hpp"
#include "core/schedules/loop.hpp"
#include "tests/containing.hpp"
#include "tests/core/pairs.hpp"
#include "tests/trace/scenes.hpp"

using namespace segstep;
using test::Containing;
using test::pair;

namespace {

// Visits hard pairs under every method, in both precisions, and some at sizes where products overflow or underflow.
void for_each_hard_step(const std::function<void(const Step&)>& visit) {
    for (const Method method : test::all_methods()) {
        for (const Precision precision : {Precision::f64, Precision::f32}) {
            PairGenerator cases(11, {precision});
            const double huge = precision == Precision::f32 ? 0x1p70 : 0x1p600;
            for (int i = 0; i < 200; ++i) {
                const Pair given = scaled(cases.next_case().pair, i % 7 == 0 ? huge : i % 7 == 1 ? 1 / huge : 1);
                INFO(name(method), " ", name(precision), ", case ", i);
                if (is_finite_pair(rounded(given, precision))) visit(compare(given, {method, precision}));
            }
        }
    }
}

std::string first_found(const std::string& text, std::initializer_list<std::string_view> words) {
    for (const std::string_view word : words) {
        if (text.find(word) != std::string::npos) return std::string(word);
    }
    return {};
}

std::string jargon_in(std::string text) {
    std::ranges::transform(text, text.begin(), [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
    return first_found(text, {"line 1", "line 2", "ulp", "phantom", "twin", "f32", "f64", "underflow", "collinear",
                              "head", "inf ", "inf.", "inf,", "inf)"});
}

LineWords line_words_of(const Pair& given, Method method, std::size_t index) {
    const Step step = compare(given, {method});
    return words_for_line(run_of(step), index, step);
}

}  // namespace

TEST_CASE("a verdict's opening and reason hold no jargon, and say who said what or that it is correct") {
    for_each_hard_step([](const Step& step) {
        const VerdictWords words = words_for(step);
        INFO(sentence(step));
        CHECK(jargon_in(std::string(words.opening) + words.reason) == "");
        CHECK(words.reason.starts_with(step.verdict == Verdict::right ? "That is correct: " : "The method "));
        CHECK(words.reason.size() <= 260);
        CHECK(sentence(step).ends_with(words.details));
        if (words.details.find("ulp") != std::string::npos) CHECK(words.details == Containing{"An ulp is"});
    });
}

TEST_CASE("every line of every method has plain words, which do not give away the verdict") {
    for_each_hard_step([](const Step& step) {
        const Run run = run_of(step);
        for (std::size_t i = 0; i < run.lines.size(); ++i) {
            const RunLine& line = run.lines[i];
            const auto [title, words] = words_for_line(run, i, step);
            INFO(title, " / ", words);
            CHECK((!title.empty() && words.ends_with('.') && words.size() <= 220));
            CHECK(jargon_in(title) + jargon_in(words) + jargon_in(line.remark) + jargon_in(line.mark) == "");
            CHECK(first_found(title + words, {"hit", "miss", "verdict", "wrong", "correct"}) == "");
            if (line.passed) CHECK(title.ends_with(*line.passed ? "? Yes" : "? No"));
            if (!std::isfinite(line.number_set().value_or(0)))
                CHECK(first_found(words, {"infinite", "infinity", "not a number"}) != "");
        }
    });
}

TEST_CASE("a line's words give its value for this pair, and leave out rounding that does not show") {
    CHECK(line_words_of(test::worked_example(), Method::slope, 1).words ==
          "Drawn on to x = 0, AB would be at y = -136.467. So AB lies on y = 1.06667x - 136.467.");
    const LineWords first_test = line_words_of(test::worked_example(), Method::slope, 6);
    CHECK(first_test.title == "Test 1: is xi between A and B? Yes");
    CHECK(first_test.words ==
          "AB runs from x = 412 to 427, and xi = 419.026 is in that range. So p1 = 56.0254, which is not negative.");
}

TEST_CASE("a line's words tell of rounding that changes the digits or turns a test") {
    const Pair near_miss = pair({2, 0, 0, 2, 0, 3, 0.4, 1.6});
    CHECK(line_words_of(near_miss, Method::orient, 1).words == Containing{"it should be -2.22045e-16."});
    CHECK(line_words_of(near_miss, Method::orient, 6).words == Containing{"With no rounding, this test would fail."});
}

TEST_CASE("a value that inherits infinity or nan names the value that it came from") {
    const Pair on_axis = pair({0, 0, 0, 8, -4, 1, 4, 5}), wall = pair({4, 0, 4, 8, 0, 1, 8, 5});
    CHECK(line_words_of(wall, Method::slope, 0).words == "m1 divides by zero and is infinite, because AB is vertical.");
    CHECK(line_words_of(wall, Method::slope, 1).words == "m1 is infinite, and that makes b1 infinite too.");
    CHECK(line_words_of(on_axis, Method::slope, 1).words == Containing{"m1 is infinite, and infinity times 0"});
    CHECK(line_words_of(wall, Method::slope, 4).words == Containing{"infinity divided by infinity"});
    CHECK(line_words_of(wall, Method::slope, 5).words.starts_with("xi is not a number (nan)."));
    CHECK(line_words_of(pair({4, 0, 4, 8, 5, 0, 5, 8}), Method::slope, 4).words ==
          Containing{"infinity minus infinity"});
}

TEST_CASE("the lines that close a loop, and those of the user's source, have words too") {
    const Step step = compare(test::worked_example());
    Run run = run_of(step);
    add_closing_lines(run, {.area = 12.5});
    CHECK(words_for_line(run, run.lines.size() - 2, step).words == Containing{"a loop at (419.026, 310.495)."});
    CHECK(words_for_line(run, run.lines.size() - 1, step).words == Containing{"Its area is 12.5."});

    const Run source{{{.number = 14, .file = "game/collide.py", .involving = "d = 9e-07"}}};
    CHECK(words_for_line(source, 0, step).title == "collide.py:14");
    CHECK(words_for_line(source, 0, step).words == "After this line, d = 9e-07.");
}

TEST_CASE("rounding is told as the value that should be, or as the distance from it") {
    const Run near_miss = run_of(compare(pair({2, 0, 0, 2, 0, 3, 0.4, 1.6}), {Method::orient}));
    CHECK(rounding_in(near_miss.lines[1], Precision::f64).value().brief == "should be -2.22045e-16");
    CHECK(rounding_in(run_of(compare(test::worked_example())).lines[4], Precision::f64).value().brief ==
          "off by 6e-14");
}

TEST_CASE("a diagnosis gives its claim to the reason, and its statistics to the details") {
    Step step = compare(pair({0, 1, 8, 5, 4, 0, 4, 8}), {Method::slope});
    step.logged = true;
    Diagnosis diagnosis{.evidence = "CD is vertical.", .statistics = "It misses all 24 such pairs."};
    step.diagnosis = std::make_shared<const Diagnosis>(diagnosis);
    CHECK(words_for(step).reason == "Your code says no hit, but the segments cross at (4, 3). CD is vertical.");
    CHECK(words_for(step).details == diagnosis.statistics);
    diagnosis.function_name = "touching";
    step.diagnosis = std::make_shared<const Diagnosis>(diagnosis);
    CHECK(words_for(step).reason.starts_with("touching says no hit, but"));
}
