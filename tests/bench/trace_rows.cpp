// Scanning, seeking in, checking and extending a trace.
#include <fmt/format.h>
#include <hwy/targets.h>

#include "core/find/in_order.hpp"
#include "core/query/expression.hpp"
#include "tests/bench/measure.hpp"
#include "tests/bench/peers/peers.hpp"
#include "tests/bench/rows.hpp"
#include "tests/bench/workloads.hpp"

namespace segstep::bench {
namespace {

// Adds points to a recording as the window does: it catches up, and looks for findings among the new steps.
class Recording {
public:
    Recording(const Scene& source, SegmentIndex segments, const Settings& settings) : source_(source) {
        while (scene_->segment_count() < segments) add_point();
        trace_.emplace(scene_, settings);
        check(*trace_);
    }

    void draw(int points) {
        for (int i = 0; i < points; ++i) {
            add_point();
            const StepIndex first = trace_->catch_up();
            for_each_finding(*trace_, {first, trace_->size()}, Direction::forward, [](const Finding&) { return true; });
        }
    }

private:
    void add_point() {
        scene_->add_point(source_.points()[added_ % source_.points().size()], 8.0 * added_);
        ++added_;
    }

    const Scene& source_;
    PointIndex added_ = 0;
    std::shared_ptr<Scene> scene_ = std::make_shared<Scene>();
    std::optional<Trace> trace_;
};

std::shared_ptr<Log> log_of(const Trace& trace, StepIndex rows) {
    auto log = std::make_shared<Log>();
    log->frames.emplace_back();
    for (SegmentIndex i = 0; i < trace.head_count(); ++i) log->frames[0].segments.push_back(trace.scene()->segment(i));
    for (StepIndex i = 0; i < rows; ++i) {
        const Step step = trace.step(i);
        log->rows.push_back({.seg1 = step.seg1, .seg2 = step.seg2, .hit = step.hit});
    }
    return log;
}

void scan_row(Method method, std::int64_t instructions) {
    const auto scene = walk(20'000);
    const auto cgal = cgal_every_pair(scene->points());
    const Trace trace(scene, {method});
    std::vector<Finding> found;
    std::uint64_t meeting = 0;
    const auto scan = [&] {
        found.clear();
        search_piece(trace, {0, trace.size()}, Lookup::every_step, found, nullptr);
    };
    hwy::SetSupportedTargetsForTest(instructions);
    const std::vector<double> seconds = best_seconds({scan, [&] { meeting = cgal(); }});
    hwy::SetSupportedTargetsForTest(0);
    std::erase_if(found, [](const Finding& each) { return each.verdict == Verdict::phantom; });
    require_agreement(found.size() == meeting, "scan");
    const auto steps = static_cast<double>(trace.size());
    const bool avx512 = instructions == HWY_AVX3 || instructions == HWY_AVX3_DL;
    print_row(
        fmt::format("scan of 2e8 steps, `{}`, {}", name(method), avx512 ? "AVX-512" : hwy::TargetName(instructions)),
        as_rate(steps, seconds[0]), "CGAL Epick " + as_rate(steps, seconds[1]), seconds[1] / seconds[0],
        at_least(avx512 ? 5 : 3));
}

}  // namespace

// On the processor's widest vectors, and on AVX2 too if those are wider.
void scan_rows() {
    const auto targets = hwy::SupportedAndGeneratedTargets();
    for (const auto target : targets) {
        if (target != targets.front() && target != HWY_AVX2) continue;
        for (const Method method : {Method::parametric, Method::nudge}) scan_row(method, target);
    }
}

void expression_rows() {
    const auto scene = walk(5000);
    const Trace trace(scene, {Method::slope});
    const std::string text = "abs(m1) > 100 && m2 < 0 && x1 < u1";
    std::uint64_t ours = 0, theirs = 0;
    const auto count = [&] {
        ours = 0;
        for_each_match(trace, Expression(text, trace), {0, trace.size()}, Direction::forward,
                       [&](StepIndex) { return ++ours > 0; });
    };
    const std::vector<double> seconds =
        best_seconds({count, [&] { theirs = muparser_matches(scene->points(), text); }});
    require_agreement(ours == theirs, text);
    const auto steps = static_cast<double>(trace.size());
    print_row("`" + text + "`, on each core", as_rate(steps, seconds[0]), "muparser " + as_rate(steps, seconds[1]),
              seconds[1] / seconds[0]);
}

void seek_rows() {
    constexpr int repeats = 100'000;
    const Trace trace(walk(million), {});
    const auto seek = [&](StepIndex step) {
        return [&trace, step] {
            for (int i = 0; i < repeats; ++i) (void)trace.step(step);
        };
    };
    const std::vector<double> seconds = best_seconds({seek(trace.size() - 1), seek(0)});
    print_row("seeking to the last of 5e11 steps", as_time(seconds[0] / repeats),
              "the first " + as_time(seconds[1] / repeats), seconds[0] / seconds[1], at_most(2));
}

void check_rows() {
    const auto large = walk(million), small = walk(million / 10);
    double memory = 0;
    for (Settings settings :
         {Settings{}, Settings{.mode = Mode::trail}, Settings{.mode = Mode::trail, .lifetime_ms = infinity}}) {
        std::vector<double> worst{0, 1};
        Method worst_method{};
        for (const Method method : {Method::slope, Method::nudge, Method::orient, Method::exact}) {
            settings.method = method;
            const auto seconds =
                best_seconds({[&] { check(Trace(large, settings)); }, [&] { check(Trace(small, settings)); }}, 3);
            if (seconds[0] / seconds[1] > worst[0] / worst[1]) {
                worst = seconds;
                worst_method = method;
            }
            memory = std::max(memory, added_mebibytes([&] { check(Trace(walk(million), settings)); }));
        }
        print_row(fmt::format("`check` of 1e6 segments, {}{}, worst method (`{}`)", name(settings.mode),
                              settings.lifetime_ms == infinity ? " with no expiry" : "", name(worst_method)),
                  as_time(worst[0]), "1e5 segments " + as_time(worst[1]), worst[0] / worst[1], at_most(15));
    }
    print_row("the same, most memory, with the scene", as_memory(memory), as_memory(250), memory / 250, at_most(1));
}

void append_rows() {
    constexpr SegmentIndex an_hour = 450'000;
    constexpr int points = 2000;
    const auto source = walk(2 * million);
    for (const Mode mode : {Mode::trail, Mode::pairs}) {
        Recording old(*source, an_hour, {.mode = mode});
        const auto seconds =
            best_seconds({[&] { old.draw(points); }, [&] { Recording(*source, 0, {.mode = mode}).draw(points); }});
        print_row(fmt::format("adding a point after an hour, {}", name(mode)), as_time(seconds[0] / points),
                  "a new recording " + as_time(seconds[1] / points), seconds[0] / seconds[1], at_most(2));
    }
}

void log_rows() {
    const Trace source(walk(4000), {});
    const auto large = log_of(source, 5'000'000), small = log_of(source, million / 2);
    const auto seconds = best_seconds({[&] { check(Trace(large, {})); }, [&] { check(Trace(small, {})); }});
    print_row("`check` of a log of 5e6 rows, once read", as_time(seconds[0]), "5e5 rows " + as_time(seconds[1]),
              seconds[0] / seconds[1]);
}

}  // namespace segstep::bench
