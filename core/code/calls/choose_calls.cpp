#include "core/code/calls/choose_calls.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/code/calls/best_calls.hpp"
#include "core/code/calls/identifiers.hpp"

namespace segstep {
namespace {

[[noreturn]] void refuse_as_unsure(const FoundTest& test) {
    constexpr std::size_t most_choices = 4;
    std::vector<CallChoice> choices;
    for (const MeasuredCall& each : std::span(test.calls).first(std::min(test.calls.size(), most_choices)))
        choices.push_back({test.function.name, each.call.spelling.shown, each.fit, 0, each.call.kinds});
    const std::string &name = test.function.name, shape = test.other_shape(), &doubt = test.calls[0].doubt;
    if (!shape.empty())
        throw UnclearCall(
            fmt::format("{} seems to test a {}, and not two segments; if it does test two, choose a call", name, shape),
            choices);
    if (!doubt.empty())
        throw UnclearCall(
            fmt::format("{} {}. If you do not mean that, it is a fault: mend it. If you do, choose the first call",
                        name, doubt),
            choices);
    throw UnclearCall(fmt::format("it is not clear how to call {}; choose a call, or write your own", name), choices);
}

bool gives_point(const FoundTest& test) {
    return !test.calls[0].call.point[0].empty();
}

std::string note_on(const FoundTest& test) {
    const MeasuredCall& measured = test.calls[0];
    const Call& call = measured.call;
    std::string note = call.kinds == two_segments || call.spelling.is_written
                           ? "calling " + call.spelling.shown
                           : fmt::format("{}: {}", test.function.name, call.description);
    if (!call.spelling.numbers.name.empty()) note += ", in " + call.spelling.numbers.name;
    const auto is_surprising = [](const std::vector<PartTest>& tests) {
        return !tests.empty() && tests[0].kind >= PartTest::Kind::is_share;
    };
    if (measured.reading.conditions.size() > 1 || std::ranges::any_of(measured.reading.conditions, is_surprising))
        note += "; a hit is " + call.is_hit;
    if (call.tests_outlines)
        note += "; it gives points on the outlines, so none is needed where one shape is inside the other";
    if (call.spelling.numbers.halves_boxes && !measured.is_suggested)
        note += "; if your boxes are placed by a corner, that is a fault";
    if (measured.is_confirmed() || call.spelling.is_written) return note;
    return note + ". This call is unconfirmed, since it is often wrong on plain pairs";
}

}  // namespace

std::vector<ChosenCall> choose_calls(LoadedFile& file, const CodeRequest& request) {
    const FoundTests found = find_tests(file, request);
    const std::vector<FoundTest>& all = found.tests;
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
    narrow_to(tests, [](const FoundTest& test) {
        return test.calls.size() == 1 || (test.is_named_as_a_test() && !test.calls[0].doubt.empty());
    });
    narrow_to(tests, [](const FoundTest& test) { return test.evidence() >= telling_fit || test.is_named_as_a_test(); });

    std::vector<ChosenCall> chosen;
    for (const FoundTest& test : tests) {
        const MeasuredCall& best = test.calls[0];
        if (test.calls.size() > 1 || (best.fit < 1 && !test.other_shape().empty())) refuse_as_unsure(test);
        const bool is_surely_meant = best.is_suggested && (!request.name.empty() || test.is_named_as_a_test() ||
                                                           (all.size() == 1 && best.ignores_place && best.fit != 0.5));
        if (best.evidence() < telling_fit && !is_surely_meant && !best.call.spelling.is_written) refuse_as_unsure(test);
        chosen.push_back({test.function.name, best.call, note_on(test), false, best.is_confirmed(), {}, best.fit});
    }
    if (chosen.size() > 1 &&
        std::ranges::none_of(tests, [](const FoundTest& test) { return test.evidence() >= telling_fit; }))
        refuse_as_several(chosen);

    std::vector<std::string> passed_over = found.doubtful;
    for (const FoundTest& test : all) {
        const auto stands_for_it = [&](const FoundTest& other) { return other.function.name == test.function.name; };
        if (std::ranges::none_of(tests, stands_for_it) && !is_part_of_a_test(test.function, all))
            passed_over.push_back(test.function.name);
    }
    if (!passed_over.empty())
        chosen.back().left_out = {fmt::format("not tested unless you name them: {}", fmt::join(passed_over, ", "))};
    for (const std::string& problem : found.problems)
        chosen.back().left_out.push_back("not tested: " + problem + file.trouble_in_loading());

    for (const FoundTest& test : all) {
        const auto calls_it = [&](const FoundTest& other) { return test.is_called_by(other); };
        const auto passes_it_on = [&](const FoundTest& other) {
            return other.function.name == test.function.name || (calls_it(other) && gives_point(other));
        };
        if (gives_point(test) && test.calls.size() == 1 && test.calls[0].fit >= good_fit &&
            std::ranges::any_of(tests, calls_it) && std::ranges::none_of(tests, passes_it_on))
            chosen.push_back({test.function.name, test.calls[0].call, note_on(test), true});
    }
    return chosen;
}

std::vector<ChosenCall> guess_calls(LoadedFile& file, const CodeRequest& request) {
    constexpr std::size_t most_guesses = 4, most_functions = 12;  // each guess costs a hunt and a search for a fix
    std::vector<FileFunction> functions = file.functions();
    const bool is_alone = functions.size() == 1;
    if (request.name.empty() && request.call.empty() && !is_alone) functions = likely_tests(functions);
    functions.resize(std::min(functions.size(), most_functions));
    const bool is_meant = !request.name.empty() || !request.call.empty() || is_alone;
    std::vector<ChosenCall> guesses;
    for (const FileFunction& function : functions) {
        const CallSearch search =
            best_calls(file, function, is_meant ? Occasion::invitation : Occasion::search, request);
        // Two edits can make a function fit a wrong layout, so the one that its names suggest comes first.
        std::vector<Call> calls(search.guesses.begin(),
                                search.guesses.begin() + std::min<std::ptrdiff_t>(2, std::ssize(search.guesses)));
        for (const MeasuredCall& each : search.plausible) {
            if (each.doubt.empty()) calls.insert(each.is_suggested ? calls.begin() : calls.end(), each.call);
        }
        for (const Call& call : calls) {
            const auto is_known = [&](const ChosenCall& other) {
                return other.call.spelling.shown == call.spelling.shown;
            };
            if (guesses.size() < most_guesses && std::ranges::none_of(guesses, is_known))
                guesses.push_back(
                    {function.name, call,
                     "calling " + call.spelling.shown + ". It fits badly, but one small edit makes it fit", false,
                     false});
        }
    }
    return guesses;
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
