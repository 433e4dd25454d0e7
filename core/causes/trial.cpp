#include "core/causes/trial.hpp"

#include <fmt/format.h>

#include "core/exact/extents.hpp"
#include "core/judge/verdict.hpp"
#include "core/text/numbers.hpp"

namespace segstep {

Trial trial_of(const Pair& given, const Answer& answer, const Settings& settings) {
    const Relation relation = relation_of(given, settings);
    return {given, answer, relation,
            answer.crash ? Verdict::crashed : verdict_of(answer.hit, relation, settings.touch)};
}

std::string Tally::text() const {
    return wrong == all ? "all " + grouped(all) : fmt::format("{} of {}", grouped(wrong), grouped(all));
}

Trials Examiner::examine(std::span<const Pair> pairs) {
    using namespace std::chrono_literals;
    std::vector<Pair> given;
    for (const Pair& pair : pairs) {
        if (const auto held = try_to_receive(pair, settings_)) given.push_back(*held);
    }
    Trials trials;
    while (trials.size() < given.size()) {
        const auto began = std::chrono::steady_clock::now();
        for (const Answer& answer :
             settings_.function->ask(std::span(given).subspan(trials.size()), Function::Until::death, progress_))
            trials.push_back(trial_of(given[trials.size()], answer, settings_));
        if (!trials.back().answer.fatal) continue;
        lost_ += std::chrono::steady_clock::now() - began;
        if (lost_ > 2s) throw GaveUp{trials.back()};
    }
    return trials;
}

}  // namespace segstep
