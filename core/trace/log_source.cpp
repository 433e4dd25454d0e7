#include "core/trace/log_source.hpp"

#include "core/causes/diagnosis.hpp"
#include "core/causes/testimony.hpp"
#include "core/exact/extents.hpp"
#include "core/judge/verdict.hpp"
#include "core/methods/methods.hpp"
#include "core/trace/stage.hpp"
#include "core/trace/suspects.hpp"

namespace segstep {
namespace {

Trial trial_of(const LogRow& row, const Pair& pair, const Settings& settings) {
    return trial_of(pair, {row.hit, row.has_point ? std::optional(row.point) : std::nullopt}, settings);
}

class LogSource final : public Trace::Source {
public:
    LogSource(std::shared_ptr<const Log> log, const Settings& settings)
        : Source(settings), log_(std::move(log)), suspects_(settings), testimony_(settings) {}

    StepIndex catch_up(Progress* progress) override {
        const StepIndex old_size = size_;
        for (; size_ < log_->rows.size(); ++size_) {
            if (size_ % 1024 == 0)
                report(progress, static_cast<double>(size_) / static_cast<double>(log_->rows.size()));
            take_in(log_->rows[size_]);
        }
        if (AnswerSheet* sheet = answers())
            sheet->ask({old_size, size_}, [&](StepIndex step) { return pair_at(step); }, progress);
        lender_ = suspects_.proven();
        if (!stage_ || stage_->is_stale()) stage_.emplace(*log_);
        return old_size;
    }

    [[nodiscard]] const Log* log() const override { return log_.get(); }
    [[nodiscard]] StepIndex size() const override { return size_; }
    [[nodiscard]] SegmentIndex head_count() const override { return static_cast<SegmentIndex>(size_); }
    [[nodiscard]] SegmentIndex head_of(StepIndex step) const override { return static_cast<SegmentIndex>(step); }
    [[nodiscard]] StepRange steps_of(SegmentIndex head) const override { return {head, head + StepIndex{1}}; }

    [[nodiscard]] Pair pair_at(StepIndex index) const override { return log_->pair_of(log_->rows[index]); }

    [[nodiscard]] Step step(StepIndex index) const override {
        const LogRow& row = log_->rows[index];
        Step step = is_logged() ? audited(index) : compare_at(index, log_->pair_of(row));
        step.index = index;
        step.seg1 = row.seg1;
        step.seg2 = row.seg2;
        return step;
    }

    [[nodiscard]] std::vector<Settings> reproducing_methods() const override {
        return size_ > 0 && is_logged() ? suspects_.ranked() : std::vector<Settings>();
    }

    [[nodiscard]] const Stage& stage() const { return *stage_; }
    [[nodiscard]] LogFacts facts() const { return {lender_, testimony_}; }

private:
    [[nodiscard]] bool is_logged() const { return log_->has_verdicts && settings().function == nullptr; }

    void take_in(const LogRow& row) {
        const Pair pair = log_->pair_of(row);
        if (is_logged() && !is_finite_pair(pair)) return;
        const Precision precision = is_logged() ? row.precision : settings().precision;
        for (const Point end : pair.ends()) require_finite(end, precision);
        if (!is_logged()) return;
        suspects_.hear(row, pair);
        // Nearly all rows of a long log are of one sort, of which the testimony has soon had enough.
        if (row.hit || !testimony_.has_enough_right_misses() || !are_segments(settings()) ||
            box_of(pair.line1).meets(box_of(pair.line2)))
            testimony_.add(trial_of(row, pair, settings()), row.precision);
    }

    [[nodiscard]] Step audited(StepIndex index) const {
        const LogRow& row = log_->rows[index];
        const Pair pair = log_->pair_of(row);
        const Evaluation said{.given = pair,
                              .used = pair,
                              .point = row.has_point ? std::optional(row.point) : std::nullopt,
                              .hit = row.hit};
        Settings own = settings();
        own.precision = row.precision;
        Step step =
            is_finite_pair(pair) ? judged(said, own) : Step{said, 0, 0, 1, own, Relation::apart, Verdict::invalid};
        step.logged = true;
        if (step.verdict == Verdict::right || step.verdict == Verdict::invalid) return step;
        if (auto known = log_->known_causes.of(index, own)) {
            explain(step, std::move(known));
        } else if (lender_) {
            lend_cause(step, *lender_);
        } else {
            explain(step,
                    std::make_shared<const Diagnosis>(testimony_.diagnose(trial_of(row, pair, own), row.precision)));
        }
        return step;
    }

    std::shared_ptr<const Log> log_;
    StepIndex size_ = 0;
    Suspects suspects_;
    std::optional<Settings> lender_;
    Testimony testimony_;
    std::optional<Stage> stage_;
};

}  // namespace

const Stage& stage_of(const Trace& log_trace) {
    return dynamic_cast<const LogSource&>(log_trace.source()).stage();
}

LogFacts facts_of(const Trace& log_trace) {
    return dynamic_cast<const LogSource&>(log_trace.source()).facts();
}

std::unique_ptr<Trace::Source> log_source(std::shared_ptr<const Log> log, const Settings& settings) {
    return std::make_unique<LogSource>(std::move(log), settings);
}

}  // namespace segstep
