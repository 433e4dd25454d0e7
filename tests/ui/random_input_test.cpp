// Thousands of random clicks, drags and keys, after which every pane must agree with a fresh computation.
#include <algorithm>
#include <random>

#include "core/causes/verdict_words.hpp"
#include "core/text/numbers.hpp"
#include "tests/ui/driver.hpp"
#include "ui/shell/canvas_picture.hpp"
#include "ui/shell/commands.hpp"

using namespace segstep;
using namespace test;

namespace {

void act_at_random(Driver& app, std::mt19937& random) {
    const auto below = [&](std::size_t limit) { return random() % limit; };
    const auto anywhere = [&] { return Px{static_cast<float>(below(1280)), static_cast<float>(below(720))}; };
    const auto drag = [&](Px from, std::size_t moves, Button button) {
        app.post(PointerMove{from});
        app.post(ButtonChange{button, true, below(8) == 0});
        while (moves-- > 0) app.post(PointerMove{anywhere()});
        app.post(ButtonChange{button, false});
    };
    const Step* step = app.workspace().shown_step();
    switch (below(9)) {
        case 0: return drag(anywhere(), below(12), below(5) == 0 ? Button::right : Button::left);
        case 1:
            return drag(step != nullptr ? app.on_screen(step->pair().second.points().back()) : anywhere(), below(3),
                        Button::left);
        case 2:
        case 3: return drag(app.shown[below(app.shown.size())].rect.centre(), 0, Button::left);
        case 4: return app.post(WheelTurn{{0, static_cast<float>(below(13)) - 6}});
        case 5:
            return below(2) == 0 ? app.post(Character{U'0' + static_cast<char32_t>(below(10))})
                                 : app.post(KeyPress{below(2) == 0 ? "Enter" : "Escape"});
        default: {
            const std::string_view chord = commands()[below(commands().size())].key;
            const bool ctrl = chord.starts_with("Ctrl+"), shift = chord.find("Shift+") != std::string_view::npos;
            if (!chord.empty())
                app.post(KeyPress{std::string(chord.substr((ctrl ? 5 : 0) + (shift ? 6 : 0))), ctrl, shift});
        }
    }
}

// No file is read or written, and what would replace a drawing goes ahead.
void pass_dialogs(Debugger& debugger) {
    if (const auto* question = std::get_if<QuestionDialog>(&debugger.display.dialog)) {
        const Action then = question->answers.back().then;
        debugger.display.dialog = {};
        attempt(debugger, then);
    }
    if (std::holds_alternative<FileDialog>(debugger.display.dialog)) debugger.display.dialog = {};
}

bool canvas_has(Driver& app, const Segment& line, Colour colour) {
    const auto wanted = app.workspace().view.clip(line);
    return !wanted || std::ranges::any_of(picture_for_window(app.debugger, 1).shapes, [&](const ui::Drawn& shape) {
        const auto* lines = std::get_if<Lines>(&shape);
        return lines != nullptr && lines->colour == colour && lines->strokes.size() == 1 &&
               lines->strokes[0].from == wanted->from && lines->strokes[0].to == wanted->to;
    });
}

// Returns whether there was a pair to check.
bool check_against_fresh_trace(Driver& app) {
    const Workspace& workspace = app.workspace();
    const Trace fresh(workspace.analysis().document());
    const Counts counts = check(fresh);
    REQUIRE(app.trace().size() == counts.steps);
    REQUIRE(app.trace().loops().size() == counts.loops);
    if (app.has_text("Whole map")) return false;  // a map shows no answers
    const std::uint64_t wrong = counts.missed + counts.phantom;
    if (workspace.origin() != Origin::pair && !fresh.subject().holds_verdicts()) {
        REQUIRE(app.shows("Next hit (" + grouped(counts.hits) + ')'));
        REQUIRE(app.shows(wrong > 0 ? "Next wrong answer (" + grouped(wrong) + ')' : "No wrong answers"));
    }
    if (!workspace.cursor().has_pair || workspace.playhead().probe() || app.debugger.pointer.stroke.recording)
        return false;

    const Step step = fresh.step(*workspace.cursor().step);
    REQUIRE(app.has_text(words_for(step).opening));
    // The screen of a search leaves out the arithmetic.
    if (fresh.schedule().search() == nullptr) REQUIRE(app.has_text(words_for(step).reason));
    if (step.settings.method == Method::slope && step.settings.precision == Precision::f64 &&
        fresh.schedule().search() == nullptr) {
        const auto [from, to] = step.given.line1;
        const double slope = (to.y - from.y) / (to.x - from.x);
        REQUIRE(std::ranges::any_of(app.shown, [&](const Shown& item) {
            const auto number = parse_number(item.text);
            return number && (!std::isfinite(slope) || std::abs(*number - slope) <= 1e-5 * std::abs(slope));
        }));
    }
    if (step.shapes) {
        REQUIRE(app.workspace().shown_step()->pair() == *step.shapes);
        REQUIRE_FALSE(app.key_shows("AB"));
        return true;
    }
    const Palette& palette = palette_of(app.debugger.preferences);
    REQUIRE(canvas_has(app, step.given.line1, palette.line1));
    REQUIRE(canvas_has(app, step.given.line2, palette.line2));

    // The rows that the trace table shows are found by their first cell, under its header.
    const auto header = std::ranges::find(app.shown, "verdict", &Shown::text);
    if (header == app.shown.end() || (header - 1)->text != "relation") return true;
    for (auto cell = header + 1; app.shown.end() - cell > 4; ++cell) {
        const auto number = parse_number(cell->text);
        const bool is_in_table = cell->rect.min.y > header->rect.min.y && cell->rect.min.x < header->rect.min.x;
        if (!number || !is_in_table || cell->rect.min.y <= (cell - 1)->rect.min.y) continue;
        const Step row = fresh.step(static_cast<StepIndex>(*number) - 1);
        const int first = fresh.scene() != nullptr && fresh.scene()->has_times() ? 2 : 1;
        REQUIRE(cell[first].text == std::to_string(row.seg1 + 1));
        REQUIRE(cell[first + 1].text == std::to_string(row.seg2 + 1));
        const bool has_values =
            std::ranges::count(app.shown.begin(), header, value_names(row.settings.method)[0], &Shown::text) > 0;
        if (has_values) REQUIRE(cell[first + 2].text == short_text(row.values[0]));
    }
    return true;
}

}  // namespace

TEST_CASE("after random input, canvas, inspector and table agree with a fresh computation") {
    int pairs_checked = 0, shapes_checked = 0;
    for (unsigned seed = 1; seed <= 18; ++seed) {
        std::mt19937 random(seed);
        Driver app;
        app.clipboard = "MULTILINESTRING ((0 0, 9 9, 9 0, 0 9, 0 0), (4 -1, 4 10, 4 3))";
        for (int action = 1; action <= 250; ++action) {
            INFO("seed ", seed, ", action ", action);
            if (seed > 12 && action % 10 == 1 && !app.trace().subject().has_shapes())
                open_sample(app.debugger, shape_samples()[random() % shape_samples().size()]);
            act_at_random(app, random);
            do {
                app.frame(16);
                pass_dialogs(app.debugger);
            } while (app.screen().has_input());
            if (action % 10 != 0) continue;
            app.debugger.display.dialog = {};
            app.debugger.playback.playing = false;
            app.debugger.preferences.text_scale = 1;
            app.debugger.display.presenting = false;
            app.debugger.display.page = "Steps";
            app.workspace().steer().go_to_line(std::nullopt);
            app.rest();
            pairs_checked += check_against_fresh_trace(app) ? 1 : 0;
            shapes_checked += app.trace().subject().has_shapes() ? 1 : 0;
        }
    }
    CHECK(shapes_checked > 60);
    CHECK(pairs_checked > 100);
}
