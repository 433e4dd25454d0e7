// What a hunt does in the same way for two segments and for other shapes.
#pragma once

#include <algorithm>
#include <functional>
#include <map>

#include "core/causes/cause_table.hpp"
#include "core/hunt/hunt.hpp"
#include "core/predicates/predicate.hpp"

namespace segstep {

PairLimits limits_for(const AskablePredicate& predicate, const HuntOptions& options);

// Asks about the first of some pairs, and reports how far the hunt has come.
class HuntQuestions {
public:
    HuntQuestions(const AskablePredicate& predicate, Progress* progress) : predicate_(predicate), progress_(progress) {}

    template <class AnyPair>
    std::vector<Answer> ask_some(std::span<const AnyPair> pairs) {
        // The first questions are few, so that even a slow function shows progress at once.
        constexpr std::size_t fewest_at_once = 16, most_at_once = 256;
        const std::size_t count = std::min(pairs.size(), std::clamp(asked_, fewest_at_once, most_at_once));
        std::vector<Answer> answers = predicate_.ask(pairs.first(count), Until::process_dies, progress_);
        asked_ += answers.size();
        report(progress_, share_done());
        return answers;
    }

private:
    [[nodiscard]] double share_done() const;

    const AskablePredicate& predicate_;
    Progress* progress_;
    std::size_t asked_ = 0;
};

Explanation why_the_hunt_stopped(const Answer& crash, const Tally& deaths);

// Gives the gravest first. One slip gives one row, so an example is left out if its explanation may follow from another
// cause that was found, and that one is at least as grave.
template <class Example, class SeverityOf>
std::vector<Example> one_for_each_slip(const std::map<Cause, Example>& by_cause, SeverityOf severity_of_example) {
    const auto severity = [&](const Example& each) -> Severity { return std::invoke(severity_of_example, each); };
    std::vector<Example> listed;
    for (const auto& [cause, example] : by_cause) {
        const auto accounts_for_it = [&, own = severity(example)](Cause other) {
            return by_cause.contains(other) && severity(by_cause.at(other)) <= own;
        };
        if (std::ranges::none_of(example.explanation.may_follow_from, accounts_for_it)) listed.push_back(example);
    }
    std::ranges::sort(listed, {}, [&](const Example& each) {
        return std::pair(severity(each), place_in_report(each.explanation.cause));
    });
    return listed;
}

// Gives the failure its diagnosis, its sentence and, if the options want that, its line.
void add_failure(Hunt& hunt, Failure failure, Diagnosis diagnosis, const AskablePredicate& predicate,
                 const HuntOptions& options, Progress* progress);

}  // namespace segstep
