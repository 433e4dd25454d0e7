// The verdicts that the user's own program wrote to a log. It cannot be asked about any other pair.
#include "core/causes/logged_evidence.hpp"
#include "core/causes/shapes/logged_shape_trials.hpp"
#include "core/exact/shape_core.hpp"
#include "core/judge/shape_verdict.hpp"
#include "core/judge/verdict.hpp"
#include "core/methods/methods.hpp"
#include "core/model/shape_geometry.hpp"
#include "core/predicates/doctest_file.hpp"
#include "core/predicates/matching_methods.hpp"
#include "core/predicates/predicate.hpp"
#include "core/system/cancellation.hpp"

namespace segstep {
namespace {

class LoggedVerdicts final : public Predicate {
public:
    LoggedVerdicts(const Settings& settings, const Log& log)
        : Predicate(settings), log_(log), methods_(settings), trials_(settings), shape_trials_(settings) {}

    [[nodiscard]] std::string name() const override { return "logged"; }
    [[nodiscard]] TestFile test_file() const override { return doctest_file_to_fill_in(); }

    void add_steps(StepRange steps, const PairAt& /*pair_at*/, Progress* progress) override {
        for (StepIndex step = steps.begin; step < steps.end; ++step) {
            if (step % 1024 == 0) report(progress, static_cast<double>(step) / static_cast<double>(steps.end));
            const LogRow& row = log_.rows[step];
            if (log_.is_of_segments(row)) {
                add(row);
            } else {
                add_shapes(row);
            }
        }
        size_ = static_cast<std::size_t>(steps.end);
        same_arithmetic_ = has_only_segments_ ? methods_.with_same_points() : std::nullopt;
    }

    [[nodiscard]] Step step(StepIndex index, const ShapePair& /*pair*/, const Progress* /*progress*/) const override {
        const LogRow& row = log_.rows[index];
        if (!log_.is_of_segments(row)) return step_of_shapes(index);
        const Pair pair = log_.pair_of(row);
        const Evaluation said{.given = pair, .used = pair, .point = answer_of(row).point, .hit = row.hit};
        Settings own = settings();
        own.precision = row.precision;
        Step step =
            is_finite_pair(pair) ? judged(said, own) : Step{said, 0, 0, 1, own, Relation::apart, Verdict::invalid};
        step.logged = true;
        if (step.verdict == Verdict::right || step.verdict == Verdict::invalid) return step;
        if (auto known = log_.known_causes.of(index, own)) {
            set_diagnosis(step, std::move(known));
        } else if (same_arithmetic_) {  // so it is wrong for the same reason as that method
            step.settings.method = same_arithmetic_->method;
            step.settings.precision = same_arithmetic_->precision;
            step.cause = cause_in_method({evaluate(pair, step.settings), 0, 0, 1, step.settings, step.relation});
        } else {
            set_diagnosis(step, std::make_shared<const Diagnosis>(trials_.diagnosis_of(trial_in(row, pair))));
        }
        return step;
    }

    bool append_findings(StepRange steps, std::size_t most, std::vector<Finding>& found,
                         const Progress* progress) const override {
        for (StepIndex step = steps.begin; step < steps.end && found.size() <= most; ++step) {
            stop_if_cancelled(progress);
            const LogRow& row = log_.rows[step];
            const Pair pair = log_.pair_of(row);
            if (log_.invalid_rows > 0 && !is_finite_pair(pair)) {
                found.push_back({step, row.hit, Verdict::invalid});
            } else if (!log_.is_of_segments(row)) {
                if (!row.hit && are_far_apart(row)) continue;
                const ShapePair shapes = log_.shapes_of(row);
                if (const Relation relation = relation_of(shapes); row.hit || relation != Relation::apart)
                    found.push_back({step, row.hit, verdict_of(row.hit, relation, shapes.kinds(), settings())});
            } else if (const Relation relation = relation_of(pair, settings());
                       row.hit || relation != Relation::apart) {
                found.push_back({step, row.hit, verdict_of(row.hit, relation, settings().touch)});
            }
        }
        return found.size() <= most;
    }

    [[nodiscard]] std::span<const LogRow> recorded_answers() const override {
        return std::span(log_.rows).first(size_);
    }
    [[nodiscard]] bool has_invalid_steps() const override { return log_.invalid_rows > 0; }
    [[nodiscard]] std::vector<Settings> reproducing_methods() const override {
        return size_ > 0 && has_only_segments_ ? methods_.ranked() : std::vector<Settings>();
    }
    [[nodiscard]] std::optional<Settings> method_with_same_points() const override { return same_arithmetic_; }
    [[nodiscard]] std::optional<Pattern> wrong_points() const override { return trials_.wrong_points(); }

private:
    static Answer answer_of(const LogRow& row) {
        return {row.hit, row.has_point ? std::optional(row.point) : std::nullopt};
    }

    [[nodiscard]] Trial trial_in(const LogRow& row, const Pair& pair) const {
        Trial trial = trial_of(pair, answer_of(row), settings());
        trial.precision = row.precision;
        return trial;
    }

    void add(const LogRow& row) {
        const Pair pair = log_.pair_of(row);
        if (!is_finite_pair(pair)) return;
        require_finite(pair, row.precision);
        methods_.add(row, pair);
        // Nearly all rows of a long log are right misses of distant segments, and a sample of those will do.
        if (row.hit || !trials_.has_enough_right_misses() || !are_segments(settings()) ||
            box_of(pair.line1).meets(box_of(pair.line2)))
            trials_.add(trial_in(row, pair));
    }

    // This settles most rows of a long log, from the bounds that it holds.
    [[nodiscard]] bool are_far_apart(const LogRow& row) const {
        const LogFrame& frame = log_.frames[row.frame];
        const auto is_bounded = [&](SegmentIndex index) {
            return frame.is_segment(index) || !is_endless(frame.shapes[index].kind());
        };
        return !box_of(frame.segments[row.seg1]).meets(box_of(frame.segments[row.seg2])) && is_bounded(row.seg1) &&
               is_bounded(row.seg2);
    }

    void add_shapes(const LogRow& row) {
        has_only_segments_ = false;
        if (log_.invalid_rows > 0 && !is_finite_pair(log_.pair_of(row))) return;
        const ShapePair shapes = log_.shapes_of(row);
        if (row.hit || shape_trials_.wants_right_misses(shapes.kinds()) ||
            (!are_far_apart(row) && relation_of(shapes) != Relation::apart))
            shape_trials_.add(shapes, row.hit, row.precision);
    }

    [[nodiscard]] Step step_of_shapes(StepIndex index) const {
        const LogRow& row = log_.rows[index];
        const ShapePair shapes = log_.shapes_of(row);
        Settings own = settings();
        own.precision = row.precision;
        if (const Pair bounds = log_.pair_of(row); !is_finite_pair(bounds)) {
            Step invalid{{.given = bounds, .used = bounds, .point = answer_of(row).point, .hit = row.hit}};
            invalid.settings = own;
            invalid.verdict = Verdict::invalid;
            invalid.logged = true;
            invalid.shapes = std::make_shared<const ShapePair>(shapes);
            return invalid;
        }
        Step step = judged(shapes, answer_of(row), own);
        step.logged = true;
        if (step.verdict == Verdict::right) return step;
        auto known = log_.known_causes.of(index, own);
        if (!known)
            known = std::make_shared<const Diagnosis>(shape_trials_.diagnosis_of(shapes, row.hit, row.precision));
        set_diagnosis(step, std::move(known));
        return step;
    }

    const Log& log_;
    bool has_only_segments_ = true;  // in its rows
    std::size_t size_ = 0;
    MatchingMethods methods_;
    std::optional<Settings> same_arithmetic_;
    LoggedTrials trials_;
    LoggedShapeTrials shape_trials_;
};

}  // namespace

std::unique_ptr<Predicate> logged_verdicts(const Settings& settings, const Log& log) {
    return std::make_unique<LoggedVerdicts>(settings, log);
}

}  // namespace segstep
