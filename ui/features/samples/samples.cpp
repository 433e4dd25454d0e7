#include "ui/features/samples/samples.hpp"

#include <cmath>
#include <vector>

#include "ui/features/playground/playground.hpp"
#include "ui/shell/feature.hpp"
#include "ui/shell/files/opening.hpp"
#include "ui/shell/files/saving.hpp"

namespace segstep::ui {
namespace {

// A pen that circles while it drifts, sampled on whole pixels as a mouse would be.
Document lasso() {
    Document document{.scene = std::make_shared<Scene>(), .settings = {.mode = Mode::trail}};
    for (int i = 0; i <= 68; ++i) {
        const double turn = 0.4 * i - 1.9, radius = 104 + 26 * std::sin(0.31 * turn + 1);
        document.scene->add_point({std::round(200 + 34 * turn + radius * std::sin(turn)),
                                   std::round(240 + 30 * std::sin(0.23 * turn) + 1.15 * radius * std::cos(turn))},
                                  48 * i);
    }
    return document;
}

// Two turns of a pen. The first is so slow that its tail has expired by the time the head comes round to it.
Document slow_lasso() {
    Document document{.scene = std::make_shared<Scene>(), .settings = {.mode = Mode::trail}};
    double time_ms = 0;
    for (int i = 0; i <= 47; ++i) {
        const double turn = 0.3 * i - 3.6;
        document.scene->add_point(
            {std::round(260 + 52 * turn - 130 * std::sin(turn)), std::round(240 - 130 * std::cos(turn))}, time_ms);
        time_ms += i < 22 ? 190 : 60;
    }
    return document;
}

// A coastline in which two vertices have changed places.
Document kinked_ring() {
    Document document{
        .scene = std::make_shared<Scene>(), .settings = {Method::exact}, .geographic = true, .y_up = true};
    constexpr int count = 36;
    document.scene->start_path({.polygon = PolygonRing{}});
    for (int i = 0; i <= count; ++i) {
        const int place = i == 14 ? 15 : i == 15 ? 14 : i % count;
        const double angle = 6.283 * place / count;
        const double radius = 1 + 0.2 * std::sin(3 * angle) + 0.08 * std::sin(8 * angle) + 0.025 * std::sin(29 * angle);
        document.scene->add_point({std::round(1e4 * (8 + 1.6 * radius * std::cos(angle))) / 1e4,
                                   std::round(1e4 * (47 + radius * std::sin(angle))) / 1e4});
    }
    return document;
}

std::function<Document()> searched(Search search, std::vector<Segment> segments) {
    return [search, segments = std::move(segments)] {
        Document document{.scene = std::make_shared<Scene>(),
                          .settings = {.method = Method::exact, .search = search, .cell = 100}};
        for (const auto& [start, end] : segments) {
            document.scene->start_path();
            document.scene->add_point(start);
            document.scene->add_point(end);
        }
        return document;
    };
}

std::vector<Segment> scattered() {
    return {{{20, 60}, {210, 130}},   {{60, 180}, {170, 30}},   {{40, 270}, {240, 340}},  {{190, 240}, {380, 160}},
            {{270, 50}, {470, 110}},  {{310, 330}, {450, 220}}, {{390, 250}, {590, 350}}, {{430, 170}, {560, 40}},
            {{540, 130}, {720, 240}}, {{630, 290}, {760, 80}}};
}

std::vector<Segment> eight_of(Segment (*nth)(double)) {
    std::vector<Segment> segments(8);
    for (std::size_t i = 0; i < segments.size(); ++i) segments[i] = nth(static_cast<double>(i));
    return segments;
}

std::function<Document()> one_pair(const Pair& pair, const Settings& settings) {
    return [=] { return Document{.kind = FileKind::log, .log = list_of(pair), .settings = settings}; };
}

std::vector<Command> sample_commands() {
    std::vector<Command> all;
    for (const Sample& sample : samples()) {
        const Document made = sample.make();
        const Group group = made.log && made.log->has_shapes      ? Group::shape_samples
                            : sample.shows != Cause::none         ? Group::failure_samples
                            : made.settings.search != Search::all ? Group::search_samples
                                                                  : Group::samples;
        all.push_back(
            {group, std::string(sample.name), "", sample.lesson, with(after_saving, with(open_sample, sample))});
    }
    return all;
}

std::vector<Sample> segment_samples() {
    return {
        {"Lasso (synthetic)", "Play replays the trail, and Next hit goes to where it closes a loop.", lasso},
        {"A tail that expires (synthetic)",
         "Press Play. The first turn is too slow to close: click its crossing to see why.", slow_lasso},
        {"Worked example", "Line by line goes through the test. Or drag an end, and every number follows.",
         one_pair(worked_example, {Method::slope})},
        {"The ragged edge of a float",
         "Press Zoom in on the moved end. The green should have a straight border, but rounding frays it.",
         one_pair({{{0.5, 0.5}, {24, 24}}, {{12, 12}, {18, 4}}}, {Method::orient}), Cause::none, 0},
        {"A map with a kink (synthetic)",
         "Two corners of this coastline have changed places. Press Swap the two vertices to mend it.", kinked_ring},
        {"Boxes: sweep and prune", "Press Step. Boxes enter from the left, and only those that meet are compared.",
         searched(Search::boxes, scattered())},
        {"Boxes: the worst case", "No two of these meet, but all their boxes do. The sweep needs only 7 comparisons.",
         searched(Search::boxes, eight_of([](double i) { return Segment{{40 * i, 0}, {40 * i + 440, 340}}; }))},
        {"Grid", "Press Step. Each segment is compared with those filed in the cells that it passes through.",
         searched(Search::grid, scattered())},
        {"Grid: the worst case",
         "All of these lie in one cell, so the grid saves nothing. Try a smaller cell, in Settings.",
         searched(Search::grid, eight_of([](double i) {
                      const Point corner{8 + 22 * std::fmod(i, 4), i < 4 ? 10.0 : 58.0};
                      return Segment{corner, {corner.x + 14, corner.y + 30}};
                  }))},
        {"Sweep line", "Press Step. Only segments that become neighbours on the line are compared.",
         searched(Search::sweep, scattered())},
        {"Sweep line: the worst case", "Each of these crosses every other, so the line must stop at every pair.",
         searched(Search::sweep, eight_of([](double i) {
                      const auto height = [](double k) { return k * (4 * k + 22); };
                      return Segment{{12 * i, height(i)}, {720 - 9 * i, height(7 - i)}};
                  }))},
        {"Vertical wall", "A vertical line has no slope, so the test divides by zero. Set Method to nudge.",
         one_pair({{{300, 100}, {300, 320}}, {{180, 160}, {430, 270}}}, {Method::slope}), Cause::vertical},
        {"Nudged away", "The nudge tilts CD, which lifts it off B. Press Magnify the point to see the gap.",
         one_pair({{{0, 0}, {50, 50}}, {{25, 50}, {75, 50}}}, {Method::nudge}), Cause::nudge},
        {"Off in the last digit",
         "Here yi has to equal 158 exactly, and rounding decides whether it does. Press Magnify the point.",
         one_pair({{{303.89273932825165, 198.88732201874024}, {257.05152496464524, 155.2765362319343}},
                   {{284, 158}, {246, 158}}},
                  {Method::slope}),
         Cause::vertical},
        {"A flat wall, far away",
         "Far from (0, 0), a float has too few digits for so flat a wall. Set Method to parametric.",
         one_pair({{{20000, 30000}, {20100, 30000.05}}, {{20041, 29970}, {20063, 30030}}},
                  {Method::determinant, Precision::f32}),
         Cause::vertical},
        {"Decimals are not doubles",
         "(0.4, 1.6) is on AB, but a double cannot hold 0.4 or 1.6 exactly. Press Magnify the point.",
         one_pair({{{2, 0}, {0, 2}}, {{0, 3}, {0.4, 1.6}}}, {Method::orient}), Cause::rounding},
        {"On one line", "Segments on one line have no single crossing to compute. Set Method to orient.",
         one_pair({{{0, 0}, {10, 10}}, {{5, 5}, {20, 20}}}, {Method::parametric}), Cause::collinear},
        {"A segment of no length", "A point has no direction, so its slope is 0/0. Set Method to orient.",
         one_pair({{{0, 0}, {8, 4}}, {{4, 2}, {4, 2}}}, {Method::nudge}), Cause::zero_length},
        {"Ends that should not count",
         "Here a touch should not be a hit, but the tests use >= and <=, not > and <. Press Line by line.",
         one_pair({{{0, 0}, {8, 4}}, {{4, 2}, {6, -2}}}, {.method = Method::parametric, .touch = Touch::miss}),
         Cause::endpoint},
        {"Too large for a float", "The coordinates fit in a float, but their products do not. Set Numbers to double.",
         one_pair({{{-2e19, -1e19}, {2e19, 1e19}}, {{-1e19, 2e19}, {1e19, -2e19}}},
                  {Method::parametric, Precision::f32}),
         Cause::range},
    };
}

}  // namespace

std::span<const Sample> samples() {
    static const std::vector<Sample> all = [] {
        std::vector<Sample> both = segment_samples();
        std::ranges::move(shape_samples(), std::back_inserter(both));
        return both;
    }();
    return all;
}

void open_sample(Debugger& debugger, const Sample& sample) {
    Document document = sample.make();
    document.name = sample.name;
    document.note = sample.lesson;
    const Origin origin = document.log && document.log->rows.size() == 1 ? Origin::pair : Origin::sample;
    show(debugger, traced(std::move(document), nullptr), origin);
    if (origin == Origin::pair && debugger.workspace->only_shapes().segments())
        debugger.workspace->decimals = debugger.workspace->numbers_as_typed();
    choose_mapped_end(debugger, sample.mapped_end);
}

void open_welcome(Debugger& debugger) {
    open_sample(debugger, samples().front());
    Workspace& workspace = *debugger.workspace;
    workspace.steer().move_to(at_step(workspace.trace(), workspace.trace().loops().front().step));
    debugger.display.tool = Tool::draw;
    debugger.display.notice.reset();
}

Feature samples_feature() {
    return {.commands = sample_commands};
}

}  // namespace segstep::ui
