#include "core/code/code.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/code/calls/identifiers.hpp"
#include "core/code/exec.hpp"
#include "core/code/source_function.hpp"
#include "core/text/ascii.hpp"

namespace segstep {

std::shared_ptr<const Function> load_function(const CodeRequest& request, const Progress* progress) {
    if (!request.command.empty()) return load_program(request, progress);
    OpenFile file(request, progress);
    std::vector<ChosenCall> chosen = choose_calls(*file.loaded, request);
    std::erase_if(chosen, std::mem_fn(&ChosenCall::is_a_helper));
    const auto is_of_other_shapes = [](const ChosenCall& each) { return each.call.kinds != two_segments; };
    if (!request.geometry && !std::ranges::all_of(chosen, is_of_other_shapes))
        std::erase_if(chosen, is_of_other_shapes);
    const auto is_an_overload = [&](const ChosenCall& each) {
        return without_parameters(each.function) == without_parameters(chosen[0].function);
    };
    if (!std::ranges::all_of(chosen, is_an_overload)) refuse_as_several(chosen);
    return start_function(file, chosen[0]);
}

std::vector<std::shared_ptr<const Function>> load_functions(const CodeRequest& request, const Progress* progress) {
    if (!request.command.empty()) return {load_program(request, progress)};
    OpenFile file(request, progress);
    std::vector<std::shared_ptr<const Function>> functions;
    for (const ChosenCall& chosen : choose_calls(*file.loaded, request))
        functions.push_back(start_function(file, chosen));
    return functions;
}

OneOfSeveral load_preferred(const CodeRequest& request, std::string_view name, ShapeKinds kinds,
                            const Progress* progress) {
    OpenFile file(request, progress);
    const std::vector<ChosenCall> chosen = choose_calls(*file.loaded, request);
    constexpr double fit_with_only_edge_cases = 0.97;
    const auto rank = [&](const ChosenCall& each) {
        return std::tuple(each.function != name, each.is_a_helper, each.fit > fit_with_only_edge_cases,
                          each.call.kinds != kinds);
    };
    OneOfSeveral loaded{start_function(file, *std::ranges::min_element(chosen, {}, rank))};
    std::ranges::transform(chosen, std::back_inserter(loaded.names), &ChosenCall::function);
    return loaded;
}

SourceForPage source_for_page(const CodeRequest& request, const Function& function) {
    if (!runs_in_a_page(request.file)) throw Error("a page can run only JavaScript and TypeScript");
    const std::filesystem::path own = std::filesystem::weakly_canonical(std::filesystem::absolute(request.file));
    SourceForPage source{{.file = request.file.filename(),
                          .name = function.facts().short_name,
                          .call = request.call,
                          .shapes = request.shapes}};
    for (const auto& [path, lines] : function.facts().sources) {
        if (path != own)
            throw Error(fmt::format("a page holds one file of source, and {} needs {} too", own.filename().string(),
                                    without_folders(path)));
        source.text = fmt::format("{}\n", fmt::join(lines, "\n"));
    }
    return source;
}

std::optional<BrokenFunction> load_broken_function(const CodeRequest& request, const Settings& settings,
                                                   Progress* progress) {
    const HuntOptions options{.lines = HuntOptions::Lines::none};
    OpenFile file(request, progress);
    for (const ChosenCall& guess : guess_calls(*file.loaded, request)) {
        std::shared_ptr<const Function> function = start_function(file, guess);
        const Settings with_it = with_function(settings, function.get());
        const Hunt found = hunt(with_it, options, progress);
        if (!has_serious_failure(found)) continue;
        if (auto fix = mend(with_it, options, found, gravest_of(found), Effort::two_mistakes, progress).fix)
            return BrokenFunction{std::move(function), std::move(*fix)};
    }
    return std::nullopt;
}

std::vector<CallChoice> list_tests(const CodeRequest& request, const Progress* progress) {
    const OpenFile file(request, progress);
    std::vector<CallChoice> choices;
    const FoundTests found = find_tests(*file.loaded, request);
    for (const FoundTest& test : found.tests) {
        for (const MeasuredCall& each : test.calls)
            choices.push_back(
                {test.function.name, each.call.spelling.shown, each.fit, test.function.line, each.call.kinds});
    }
    return choices;
}

}  // namespace segstep
