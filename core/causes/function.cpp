#include "core/causes/function.hpp"

#include <fmt/format.h>

#include "core/causes/diagnosis.hpp"
#include "core/judge/verdict.hpp"
#include "core/methods/methods.hpp"
#include "core/text/numbers.hpp"

namespace segstep {

Function::Function() : casebook_(std::make_unique<Casebook>()) {}

Function::~Function() = default;

Settings with_function(Settings settings, const Function* function) {
    settings.function = function;
    if (function != nullptr && !function->facts().numbers.name.empty())
        settings.precision = function->facts().numbers.precision;
    return settings;
}

std::optional<Pair> try_to_receive(const Pair& pair, const Settings& settings) {
    auto ends = rounded(pair, settings.precision).ends();
    if (!std::ranges::all_of(ends, is_finite)) return std::nullopt;
    if (settings.function != nullptr && settings.function->facts().numbers.whole) {
        const NumberType& numbers = settings.function->facts().numbers;
        for (Point& end : ends) {
            end = {std::round(end.x) + 0, std::round(end.y) + 0};  // adding 0 turns -0 into 0
            if (std::min(end.x, end.y) < numbers.least || std::max(end.x, end.y) > numbers.most) return std::nullopt;
        }
    }
    return Pair{{ends[0], ends[1]}, {ends[2], ends[3]}};
}

Pair received(const Pair& pair, const Settings& settings) {
    if (const auto given = try_to_receive(pair, settings)) return *given;
    for (const Point end : pair.ends()) require_finite(end, settings.precision);
    const Function::Facts& facts = settings.function->facts();
    throw Error(fmt::format("{} takes {}, which cannot hold the segments from {} and {}", facts.name,
                            facts.numbers.name, short_text(pair.line1.start), short_text(pair.line2.start)));
}

Step judged(const Pair& given, const Answer& answer, const Settings& settings) {
    Step step = judged({.given = given, .used = given, .point = answer.point, .hit = answer.hit}, settings);
    if (answer.crash) step.verdict = Verdict::crashed;
    return step;
}

Step compare(const Pair& pair, const Settings& settings, const Progress* progress) {
    if (settings.function == nullptr) return compare_built_in(pair, settings);
    const Settings own = with_function(settings, settings.function);
    const Pair given = received(pair, own);
    const Answer answer = own.function->ask({&given, 1}, Function::Until::end, progress).front();
    Step step = judged(given, answer, own);
    if (step.verdict != Verdict::right) explain(step, own.function->casebook().diagnose(given, answer, own, progress));
    return step;
}

Step compare(const Pair& pair, const Settings& settings) {
    return compare(pair, settings, nullptr);
}

std::string method_name(const Settings& settings) {
    return settings.function != nullptr ? settings.function->facts().name : std::string(name(settings.method));
}

}  // namespace segstep
