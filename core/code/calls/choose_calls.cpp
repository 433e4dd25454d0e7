#include "core/code/calls/choose_calls.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/code/calls/identifiers.hpp"

namespace segstep {
namespace {

[[noreturn]] void refuse_as_unsure(const FoundTest& test) {
    constexpr std::size_t most_choices = 4;
    std::vector<CallChoice> choices;
    for (const MeasuredCall& each : std::span(test.calls).first(std::min(test.calls.size(), most_choices)))
        choices.push_back({test.function.name, each.call.spelling.shown, each.fit});
    const std::string shape = test.other_shape();
    const std::string doubt =
        shape.empty() ? "it is not clear how to call " + test.function.name
                      : fmt::format("{} seems to test a {}, and not two segments", test.function.name, shape);
    throw UnclearCall(
        doubt + (shape.empty() ? "; choose a call, or write your own" : "; if it does test two, choose a call"),
        choices);
}

std::string note_on(const MeasuredCall& measured) {
    const Call& call = measured.call;
    std::string note = "calling " + call.spelling.shown;
    if (!call.spelling.numbers.name.empty()) note += ", in " + call.spelling.numbers.name;
    const auto is_surprising = [](const std::vector<PartTest>& tests) {
        return !tests.empty() && tests[0].kind >= PartTest::Kind::is_share;
    };
    if (measured.reading.conditions.size() > 1 || std::ranges::any_of(measured.reading.conditions, is_surprising))
        note += "; a hit is " + call.is_hit;
    if (measured.is_confirmed() || call.spelling.is_written) return note;
    return note + fmt::format(". This call is unconfirmed: it gets {:.0f}% of plain pairs right", 100 * measured.fit);
}

}  // namespace

std::vector<ChosenCall> choose_calls(LoadedFile& file, const CodeRequest& request) {
    const std::vector<FoundTest> all = find_tests(file, request);
    std::vector<FoundTest> tests;
    std::ranges::copy_if(all, std::back_inserter(tests), [&](const FoundTest& test) {
        return std::ranges::none_of(
            all, [&](const FoundTest& other) { return test.is_called_by(other) && !other.is_called_by(test); });
    });
    if (tests.empty()) tests = all;
    narrow_to(tests, [](const FoundTest& test) {
        const MeasuredCall& best = test.calls[0];
        return best.fit_if_endless <= best.fit ||
               (test.is_named_as_a_test() &&
                !has_word(last_identifier(test.function.name), {"ray", "rays", "raycast", "line", "lines"}));
    });
    narrow_to(tests, [](const FoundTest& test) { return test.calls.size() == 1; });
    narrow_to(tests, [](const FoundTest& test) { return test.evidence() >= telling_fit || test.is_named_as_a_test(); });

    std::vector<ChosenCall> chosen;
    for (const FoundTest& test : tests) {
        const MeasuredCall& best = test.calls[0];
        if (test.calls.size() > 1 || (best.fit < 1 && !test.other_shape().empty())) refuse_as_unsure(test);
        const bool is_surely_meant = best.is_suggested && (!request.name.empty() || test.is_named_as_a_test() ||
                                                           (all.size() == 1 && best.ignores_place && best.fit != 0.5));
        if (best.evidence() < telling_fit && !is_surely_meant && !best.call.spelling.is_written) refuse_as_unsure(test);
        chosen.push_back({test.function.name, best.call, note_on(best)});
    }
    if (chosen.size() > 1 &&
        std::ranges::none_of(tests, [](const FoundTest& test) { return test.evidence() >= telling_fit; }))
        refuse_as_several(chosen);

    std::vector<std::string> passed_over;
    for (const FoundTest& test : all) {
        const auto stands_for_it = [&](const FoundTest& other) { return other.function.name == test.function.name; };
        const auto calls_it = [&](const FoundTest& other) { return test.is_called_by(other); };
        if (std::ranges::none_of(tests, stands_for_it) && std::ranges::none_of(all, calls_it))
            passed_over.push_back(test.function.name);
    }
    if (!passed_over.empty())
        chosen.back().note += fmt::format(". Not tested unless you name them: {}", fmt::join(passed_over, ", "));
    return chosen;
}

void refuse_as_several(const std::vector<ChosenCall>& chosen) {
    std::vector<std::string> names;
    std::vector<CallChoice> choices;
    for (const ChosenCall& each : chosen) {
        names.push_back(each.function);
        choices.push_back({each.function});
    }
    throw UnclearCall(fmt::format("more than one function fits; name one of {}", fmt::join(names, ", ")), choices);
}

}  // namespace segstep
