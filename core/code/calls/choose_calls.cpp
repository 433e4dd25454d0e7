#include "core/code/calls/choose_calls.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/code/calls/identifiers.hpp"

namespace segstep {
namespace {

struct Survey {
    std::vector<FoundTest> tests;
    std::string problem;  // why there is none
};

double evidence_of(const FoundTest& test) {
    return std::ranges::max(test.calls, {}, &MeasuredCall::evidence).evidence();
}

bool is_named_as_a_test(const FileFunction& function) {
    return std::ranges::any_of(words_of_name(last_identifier(function.name)), [](std::string_view word) {
        return std::ranges::any_of(std::array{"inter", "isect", "collid", "collis", "cross", "hit", "meet", "touch"},
                                   [&](std::string_view stem) { return word.starts_with(stem); });
    });
}

bool is_called_by(const FileFunction& function, const FileFunction& caller) {
    return &function != &caller && std::ranges::count(caller.mentions, last_identifier(function.name)) > 0;
}

bool is_called_by(const FoundTest& test, const FoundTest& caller) {
    return is_called_by(test.function, caller.function);
}

// Keeps those that pass a test, unless none does.
void narrow_to(std::vector<FoundTest>& tests, const std::function<bool(const FoundTest&)>& is_wanted) {
    std::vector<FoundTest> kept;
    std::ranges::copy_if(tests, std::back_inserter(kept), is_wanted);
    if (!kept.empty()) tests = std::move(kept);
}

Survey survey_of(LoadedFile& file, const CodeRequest& request) {
    const bool is_asked_for = !request.name.empty() || !request.call.empty();
    const std::vector<FileFunction> functions = file.functions();
    Survey survey;
    // Of the functions that could not be called, the one that is likeliest to be meant has its problem told.
    struct Likelihood {
        bool seems_meant = false, came_close = false, is_outermost = false;
        auto operator<=>(const Likelihood&) const = default;
    } likeliest;
    for (const FileFunction& function : functions) {
        CallSearch search = search_calls(file, function, !is_asked_for && functions.size() > 1);
        const Likelihood likelihood{
            is_asked_for || functions.size() == 1 || is_named_as_a_test(function), search.came_close,
            std::ranges::none_of(functions, [&](const FileFunction& other) { return is_called_by(function, other); })};
        if (!search.plausible.empty())
            survey.tests.push_back({function, std::move(search.plausible)});
        else if ((likelihood.seems_meant || likelihood.came_close) && likelihood > likeliest)
            std::tie(likeliest, survey.problem) = std::pair(likelihood, search.problem);
    }
    // Answers at the level of chance come from a badly broken test, or from a function that is no test. Beside a test
    // that works, only the name can tell which.
    narrow_to(survey.tests, [&](const FoundTest& test) {
        const auto is_its_helper = [&](const FoundTest& other) { return is_called_by(other, test); };
        return evidence_of(test) >= telling_fit ||
               (is_named_as_a_test(test.function) && test.calls[0].ignores_place && test.calls[0].fit != 0.5 &&
                std::ranges::any_of(survey.tests, is_its_helper));
    });
    // A function that could not be called is likelier to be the one that was meant.
    if (!is_asked_for && likeliest.seems_meant && likeliest.came_close)
        std::erase_if(survey.tests, [](const FoundTest& test) {
            return evidence_of(test) < telling_fit && !is_named_as_a_test(test.function);
        });
    std::ranges::stable_sort(survey.tests, {}, [](const FoundTest& test) { return test.function.line; });
    return survey;
}

[[noreturn]] void refuse_as_unsure(const FoundTest& test) {
    constexpr std::size_t most_choices = 4;
    std::vector<CallChoice> choices;
    for (const MeasuredCall& each : std::span(test.calls).first(std::min(test.calls.size(), most_choices)))
        choices.push_back({test.function.name, each.call.spelling.shown, each.fit});
    throw UnclearCall(
        fmt::format("it is not clear how to call {}; choose a call, or write your own", test.function.name), choices);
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

std::vector<FoundTest> find_tests(LoadedFile& file, const CodeRequest& request) {
    Survey survey = survey_of(file, request);
    if (!survey.tests.empty()) return std::move(survey.tests);
    if (survey.problem.empty())
        survey.problem = "no function takes eight numbers, four points or two segments and tells whether they meet";
    throw UnclearCall(survey.problem + file.trouble_in_loading());
}

std::vector<ChosenCall> choose_calls(LoadedFile& file, const CodeRequest& request) {
    const std::vector<FoundTest> all = find_tests(file, request);
    std::vector<FoundTest> tests;
    std::ranges::copy_if(all, std::back_inserter(tests), [&](const FoundTest& test) {
        return std::ranges::none_of(
            all, [&](const FoundTest& other) { return is_called_by(test, other) && !is_called_by(other, test); });
    });
    if (tests.empty()) tests = all;
    narrow_to(tests, [](const FoundTest& test) {
        const MeasuredCall& best = test.calls[0];
        return best.fit_if_endless <= best.fit ||
               !has_word(test.function.name, {"ray", "rays", "raycast", "line", "lines"});
    });
    narrow_to(tests, [](const FoundTest& test) { return test.calls.size() == 1; });
    narrow_to(tests, [](const FoundTest& test) {
        return evidence_of(test) >= telling_fit || is_named_as_a_test(test.function);
    });

    std::vector<ChosenCall> chosen;
    for (const FoundTest& test : tests) {
        const MeasuredCall& best = test.calls[0];
        if (test.calls.size() > 1) refuse_as_unsure(test);
        const bool is_surely_meant = best.is_suggested && (!request.name.empty() || is_named_as_a_test(test.function));
        if (best.evidence() < telling_fit && !is_surely_meant && !best.call.spelling.is_written) refuse_as_unsure(test);
        chosen.push_back({test.function.name, best.call, note_on(best)});
    }
    if (chosen.size() > 1 &&
        std::ranges::none_of(tests, [](const FoundTest& test) { return evidence_of(test) >= telling_fit; }))
        refuse_as_several(chosen);

    std::vector<std::string> passed_over;
    for (const FoundTest& test : all) {
        const auto stands_for_it = [&](const FoundTest& other) { return other.function.name == test.function.name; };
        const auto calls_it = [&](const FoundTest& other) { return is_called_by(test, other); };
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
