// The steps are a log's rows, and each is a head of its own.
#include <fmt/format.h>

#include <algorithm>

#include "core/causes/shape_words.hpp"
#include "core/exact/shape_outline.hpp"
#include "core/model/shape_key.hpp"
#include "core/schedules/schedule.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

FrameIndex frame_with(const Log& log, SegmentIndex segment, std::optional<FrameIndex> chosen) {
    for (FrameIndex frame = 0; frame < log.frames.size(); ++frame) {
        if (chosen.value_or(frame) == frame &&
            segment < (chosen ? log.segment_count(frame) : log.frames[frame].segments.size()))
            return frame;
    }
    throw Error(fmt::format("there is no segment {} in {} frame of the log", segment + std::uint64_t{1},
                            chosen ? "that" : "any"));
}

std::string how_they_lie(const ShapePair& pair) {
    if (const auto segments = pair.segments()) {
        const auto point = is_finite_pair(*segments) ? common_point(*segments) : std::nullopt;
        return point ? "They meet at " + short_text(*point) + "." : "They do not meet.";
    }
    return has_flaw(pair) ? "One of them is no valid shape."
                          : "In truth " + truth_clause(pair, relation_of(pair)) + ".";
}

class RowsSchedule final : public Schedule {
public:
    RowsSchedule(const Log& log, const Subject& subject) : log_(log), subject_(subject) {}

    // A pair that is to be put to a method must be finite. A logged one that is not is an invalid step.
    StepIndex catch_up(Predicate& predicate, Progress* progress) override {
        const StepIndex old_size = size_;
        for (; predicate.askable() != nullptr && size_ < log_.rows.size(); ++size_)
            require_valid(log_.rows[size_], *predicate.askable());
        size_ = log_.rows.size();
        predicate.add_steps({old_size, size_}, [this](StepIndex step) { return shapes_at(step); }, progress);
        return old_size;
    }

    [[nodiscard]] StepIndex size() const override { return size_; }
    [[nodiscard]] ScheduledPair at(StepIndex step) const override {
        const LogRow& row = log_.rows[step];
        return {step, row.seg1, row.seg2, log_.pair_of(row)};
    }
    [[nodiscard]] ShapePair shapes_at(StepIndex step) const override { return log_.shapes_of(log_.rows[step]); }
    [[nodiscard]] FrameIndex frame_of(StepIndex step) const override { return log_.rows[step].frame; }
    [[nodiscard]] SegmentIndex head_count() const override { return static_cast<SegmentIndex>(size_); }
    [[nodiscard]] SegmentIndex head_of(StepIndex step) const override { return static_cast<SegmentIndex>(step); }
    [[nodiscard]] StepRange steps_of(SegmentIndex head) const override { return {head, head + StepIndex{1}}; }

    // The two numbers may be equal, since two paths can lie on one segment and be compared there.
    [[nodiscard]] Why why(SegmentIndex older, SegmentIndex newer, std::optional<FrameIndex> chosen) const override {
        const FrameIndex frame = frame_with(log_, newer, chosen);
        const auto is_this_pair = [&](const auto& row) {
            return row.frame == frame && std::min(row.seg1, row.seg2) == older && std::max(row.seg1, row.seg2) == newer;
        };
        for (StepIndex step = 0; step < size_; ++step) {
            if (is_this_pair(log_.rows[step])) return {.step = step};
        }
        const std::string_view how = std::ranges::any_of(log_.skipped, is_this_pair) ? "skipped on purpose in the log"
                                     : std::ranges::any_of(log_.set_aside, is_this_pair)
                                         ? "compared in the log, but the function takes other kinds of shape"
                                         : "not compared in the log";
        return {.reason = Reason::not_logged,
                .sentence =
                    fmt::format("{}{} are {}. {}", subject_.label_of(frame, older, newer, "Segments"),
                                subject_.frame_text(frame), how, how_they_lie(subject_.shapes(frame, older, newer)))};
    }

    [[nodiscard]] PairFinder pair_finder(Progress* progress) const override {
        using HashAndStep = std::pair<std::size_t, StepIndex>;
        auto rows = std::make_shared<std::vector<HashAndStep>>(size_);
        for (StepIndex step = 0; step < size_; ++step) {
            report(progress, static_cast<double>(step) / static_cast<double>(size_));
            (*rows)[step] = {ShapeHash()(shapes_at(step)), step};
        }
        std::ranges::sort(*rows);
        return [this, rows](const ShapePair& pair) -> std::optional<StepIndex> {
            for (const auto& [hash, step] :
                 std::ranges::equal_range(*rows, ShapeHash()(pair), {}, &HashAndStep::first)) {
                if (SameShapes()(shapes_at(step), pair)) return step;
            }
            return std::nullopt;
        };
    }

    bool for_each_candidate(StepRange steps, Lookup, const VisitPairs& visit, const Progress*) const override {
        return visit_each_step(*this, steps, visit);
    }
    void append_to(PairColumns& columns, StepRange steps, Precision precision) const override {
        append_each_step(*this, columns, steps, precision);
    }

private:
    void require_valid(const LogRow& row, const AskablePredicate& predicate) const {
        const Pair pair = log_.pair_of(row);
        const Precision precision = predicate.settings().precision;
        if (log_.is_of_segments(row)) return require_finite(pair, precision);
        try {
            if (!is_finite_pair(pair) || precision != Precision::f64) (void)predicate.received(log_.shapes_of(row));
        } catch (const Error& error) {
            if (row.line == 0) throw;
            throw Error(fmt::format("on line {}, {}", row.line, error.what()));
        }
    }

    const Log& log_;
    const Subject& subject_;
    StepIndex size_ = 0;
};

}  // namespace

std::unique_ptr<Schedule> rows_schedule(const Log& log, const Subject& subject) {
    return std::make_unique<RowsSchedule>(log, subject);
}

}  // namespace segstep
