#include "core/trace/log_source.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "core/judge/verdict.hpp"
#include "core/methods/methods.hpp"

namespace segstep {
namespace {

// A built-in method that has given every verdict so far.
struct Suspect {
    Settings settings;
    bool declared_precision = true;
    bool same_points = true;

    // Returns whether the method gives this row's verdict too.
    bool follows(const LogRow& row, const Pair& pair) {
        const auto fits = [&](Point end) { return is_finite(rounded(end, settings.precision)); };
        if (settings.precision != row.precision) {
            declared_precision = false;
            if (!std::ranges::all_of(pair.ends(), fits)) return false;
        }
        if (says_hit(pair, settings) != row.hit) return false;
        // After a miss, programs log whatever their variables held.
        if (same_points && row.hit && row.has_point) same_points = evaluate(pair, settings).point == row.point;
        return true;
    }
};

class LogSource final : public Trace::Source {
public:
    LogSource(std::shared_ptr<const Log> log, const Settings& settings) : Source(settings), log_(std::move(log)) {
        for (const Precision precision : {Precision::f64, Precision::f32}) {
            for (std::size_t method = 0; method < names(Method{}).size(); ++method) {
                Suspect suspect{settings};
                suspect.settings.method = static_cast<Method>(method);
                suspect.settings.precision = precision;
                suspects_.push_back(suspect);
            }
        }
    }

    StepIndex catch_up(Progress* progress) override {
        const StepIndex old_size = size_;
        for (; size_ < log_->rows.size(); ++size_) {
            if (size_ % 1024 == 0)
                report(progress, static_cast<double>(size_) / static_cast<double>(log_->rows.size()));
            take_in(log_->rows[size_]);
        }
        if (AnswerSheet* sheet = answers())
            sheet->ask({old_size, size_}, [&](StepIndex step) { return pair_at(step); }, progress);
        const std::vector<Settings> methods = reproducing_methods();
        likeliest_ = methods.empty() ? std::nullopt : std::optional(methods.front());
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
        Step step = is_logged() ? audited(row) : compare_at(index, log_->pair_of(row));
        step.index = index;
        step.seg1 = row.seg1;
        step.seg2 = row.seg2;
        return step;
    }

    [[nodiscard]] std::vector<Settings> reproducing_methods() const override {
        if (size_ == 0 || !is_logged()) return {};
        // Equals keep their order. Clang 19 warns inside libstdc++ 12's stable_sort.
        std::multimap<std::pair<bool, bool>, Settings, std::greater<>> ranked;
        for (const Suspect& s : suspects_) ranked.emplace(std::pair(s.declared_precision, s.same_points), s.settings);
        std::vector<Settings> methods;
        methods.reserve(ranked.size());
        for (const auto& [rank, settings] : ranked) methods.push_back(settings);
        return methods;
    }

private:
    [[nodiscard]] bool is_logged() const { return log_->has_verdicts && settings().function == nullptr; }

    void take_in(const LogRow& row) {
        const Pair pair = log_->pair_of(row);
        const Precision precision = is_logged() ? row.precision : settings().precision;
        for (const Point end : pair.ends()) require_finite(end, precision);
        if (!is_logged()) return;
        for (auto suspect = suspects_.begin(); suspect != suspects_.end();) {
            suspect = suspect->follows(row, pair) ? suspect + 1 : suspects_.erase(suspect);
        }
    }

    [[nodiscard]] Step audited(const LogRow& row) const {
        Settings own = settings();
        own.precision = row.precision;
        const auto point = row.has_point ? std::optional(row.point) : std::nullopt;
        return audit_logged(log_->pair_of(row), row.hit, point, own, likeliest_);
    }

    std::shared_ptr<const Log> log_;
    StepIndex size_ = 0;
    std::vector<Suspect> suspects_;
    std::optional<Settings> likeliest_;
};

}  // namespace

std::unique_ptr<Trace::Source> log_source(std::shared_ptr<const Log> log, const Settings& settings) {
    return std::make_unique<LogSource>(std::move(log), settings);
}

}  // namespace segstep
