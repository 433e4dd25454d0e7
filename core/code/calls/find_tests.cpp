#include "core/code/calls/find_tests.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "core/code/calls/best_calls.hpp"
#include "core/code/calls/identifiers.hpp"
#include "core/generator/shape_generator.hpp"
#include "core/model/shape_geometry.hpp"
#include "core/model/shape_text.hpp"
#include "core/system/sorting.hpp"

namespace segstep {
namespace {

// In a larger file, the other functions are tried only if none that is named as a test proves to be one.
constexpr std::size_t most_functions_all_tried = 60;

bool is_mentioned_by(const FileFunction& function, const FileFunction& caller) {
    return &function != &caller && std::ranges::count(caller.mentions, last_identifier(function.name)) > 0;
}

class FileSurvey {
public:
    FileSurvey(LoadedFile& file, const CodeRequest& request)
        : file_(file),
          request_(request),
          functions_(file.functions()),
          is_meant_(!request.name.empty() || !request.call.empty() || functions_.size() == 1) {}

    FoundTests tests() && {
        const auto is_likely = [](const FileFunction& function) {
            return names_a_test(function) && other_shape_in(last_identifier(function.name)).empty();
        };
        for (const FileFunction& function : functions_) {
            if (is_likely(function)) try_function(function, Occasion::search);
        }
        const auto has_found = [&] {
            return std::ranges::any_of(tests_, [](const FoundTest& test) { return test.evidence() >= telling_fit; });
        };
        const bool is_enough = has_found() && functions_.size() > most_functions_all_tried;
        for (const FileFunction& function : functions_) {
            if (!is_likely(function) &&
                (!is_enough || (names_a_test_of_shapes(function) && request_.geometry != two_segments)))
                try_function(function, has_found() ? Occasion::glance : Occasion::search);
        }
        drop_tests_of_other_kinds();
        if (!is_meant_) drop_helpers();
        if (!is_meant_) drop_other_functions();
        if (tests_.empty() && !call_may_help_) throw NoFittingCall(problem_ + file_.trouble_in_loading());
        if (tests_.empty()) throw UnclearCall(problem_ + file_.trouble_in_loading());
        sort_stably(tests_, [](const FoundTest& test) { return test.function.line; });
        std::vector<std::string> problems;
        for (const auto& [function, problem] : problems_) {
            if (!is_part_of_a_test(*function, tests_)) problems.push_back(problem);
        }
        return {std::move(tests_), std::move(doubtful_), std::move(problems)};
    }

private:
    struct Likelihood {
        bool seems_meant = false, came_close = false, is_outermost = false;
        auto operator<=>(const Likelihood&) const = default;
    };

    // Of the functions that cannot be called, the one that is likeliest to be meant has its problem told.
    void try_function(const FileFunction& function, Occasion occasion) {
        CallSearch search = best_calls(file_, function, is_meant_ ? Occasion::invitation : occasion, request_);
        if (!search.plausible.empty()) return tests_.push_back({function, std::move(search.plausible)});
        if (search.came_close && search.call_may_help && names_a_test(function)) broken_tests_.push_back(&function);
        const bool is_named = names_a_test_of_shapes(function) || !other_shape_in(function.name).empty();
        if (is_named && search.has_tried) problems_.emplace_back(&function, search.problem);
        const Likelihood likelihood{is_meant_ || names_a_test(function), search.came_close,
                                    std::ranges::none_of(functions_, [&](const FileFunction& other) {
                                        return is_mentioned_by(function, other);
                                    })};
        if (!(likelihood.seems_meant || likelihood.came_close) || likelihood <= likeliest_) return;
        likeliest_ = likelihood;
        problem_ = search.problem;
        call_may_help_ = search.call_may_help;
    }

    // One that takes just these kinds is preferred to one that can hold them, as a test of polygons can a box.
    void drop_tests_of_other_kinds() {
        if (!request_.geometry || tests_.empty()) return;
        const ShapeKinds wanted = *request_.geometry;
        const ShapePair sample = ShapeGenerator(wanted, 1).plain(true);
        const FoundTest first = *std::ranges::max_element(tests_, {}, &FoundTest::evidence);
        std::erase_if(tests_, [&](const FoundTest& test) {
            return wanted == two_segments ? test.kinds() != wanted : !as_kinds(sample, test.kinds());
        });
        narrow_to(tests_, [&](const FoundTest& test) { return std::ranges::is_permutation(test.kinds(), wanted); });
        if (!tests_.empty()) return;
        throw NoFittingCall(fmt::format("{} tests {}, and {} {}", first.function.name, kinds_text(first.kinds()),
                                        is_meant_ ? "not" : "no function tests", kinds_text(wanted)));
    }

    // A test of a point and a box is often a part of another test. It must not be taken for that one just because the
    // other is broken.
    void drop_helpers() {
        if (request_.shapes || request_.geometry.value_or(two_segments) != two_segments) return;
        const std::vector<FoundTest> all = tests_;
        std::erase_if(tests_, [&](const FoundTest& test) {
            const auto is_its_caller = [&](const FoundTest& other) {
                return other.kinds() == two_segments && test.is_called_by(other);
            };
            const auto mentions_it = [&](const FileFunction* other) { return is_mentioned_by(test.function, *other); };
            const bool takes_a_point = std::ranges::count(test.kinds(), ShapeKind::point) > 0;
            return takes_a_point &&
                   (std::ranges::any_of(all, is_its_caller) || std::ranges::any_of(broken_tests_, mentions_it));
        });
    }

    // Poor answers come from a badly broken test, or from a function that is no test. Only names can tell which.
    void drop_other_functions() {
        narrow_to(tests_, [](const FoundTest& test) { return test.other_shape().empty(); });
        const auto is_confirmed = [](const FoundTest& test) { return test.evidence() >= good_fit; };
        const auto may_be_broken = [](const FoundTest& test) {
            const MeasuredCall& best = test.calls[0];
            return best.is_suggested && best.ignores_place && best.fit != 0.5;
        };
        const bool has_confirmed = std::ranges::any_of(tests_, is_confirmed);
        for (const FoundTest& test : tests_) {
            if ((may_be_broken(test) || test.is_named_as_a_test()) && !is_part_of_a_test(test.function, tests_))
                doubtful_.push_back(test.function.name);
        }
        narrow_to(tests_, [&](const FoundTest& test) {
            return is_confirmed(test) || (test.evidence() >= telling_fit && !has_confirmed) ||
                   (may_be_broken(test) && test.is_named_as_a_test());
        });
        const bool another_was_meant = likeliest_.seems_meant && likeliest_.came_close;
        std::erase_if(tests_, [&](const FoundTest& test) {
            return test.evidence() < telling_fit && !test.is_named_as_a_test() &&
                   (another_was_meant || !may_be_broken(test));
        });
        for (const FoundTest& test : tests_) std::erase(doubtful_, test.function.name);
    }

    LoadedFile& file_;
    const CodeRequest& request_;
    std::vector<FileFunction> functions_;
    bool is_meant_;  // the user named it, or there is no other
    std::vector<FoundTest> tests_;
    std::vector<const FileFunction*> broken_tests_;  // by their names, and since they took some call
    std::vector<std::pair<const FileFunction*, std::string>> problems_;
    std::vector<std::string> doubtful_;
    Likelihood likeliest_;
    bool call_may_help_ = true;
    std::string problem_ = "no function takes two segments or other shapes and tells whether they meet";
};

}  // namespace

double FoundTest::evidence() const {
    return std::ranges::max_element(calls, {}, &MeasuredCall::evidence)->evidence();
}

bool FoundTest::is_named_as_a_test() const {
    return kinds() == two_segments ? names_a_test(function) : names_a_test_of_shapes(function);
}

std::string FoundTest::other_shape() const {
    const Spelling& spelling = calls[0].call.spelling;
    if (spelling.is_written || kinds() != two_segments) return "";
    return other_shape_in(std::string(last_identifier(function.name)) + names_in(spelling));
}

bool FoundTest::is_called_by(const FoundTest& caller) const {
    return is_mentioned_by(function, caller.function);
}

bool is_part_of_a_test(const FileFunction& function, std::span<const FoundTest> tests) {
    return without_parameters(function.name) == function.name &&
           std::ranges::any_of(tests, [&](const FoundTest& test) { return is_mentioned_by(function, test.function); });
}

FoundTests find_tests(LoadedFile& file, const CodeRequest& request) {
    return FileSurvey(file, request).tests();
}

std::vector<FileFunction> likely_tests(std::span<const FileFunction> all) {
    std::vector<FileFunction> likely;
    for (const FileFunction& function : all) {
        const auto calls_it = [&](const FileFunction& other) { return is_mentioned_by(function, other); };
        if (names_a_test(function) || std::ranges::none_of(all, calls_it)) likely.push_back(function);
    }
    sort_stably(likely, std::not_fn(names_a_test));
    return likely;
}

void narrow_to(std::vector<FoundTest>& tests, const std::function<bool(const FoundTest&)>& is_wanted) {
    std::vector<FoundTest> kept;
    std::ranges::copy_if(tests, std::back_inserter(kept), is_wanted);
    if (!kept.empty()) tests = std::move(kept);
}

}  // namespace segstep
