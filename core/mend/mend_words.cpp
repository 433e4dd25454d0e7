#include "core/mend/mend_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/predicates/predicate.hpp"
#include "core/shape_methods/shape_method.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

std::string pairs_that_fail(const Failure& failure) {
    switch (failure.step.cause) {
        case Cause::collinear:
            if (failure.step.shapes) return "two shapes that are the same";
            return failure.severity == Severity::edge ? "overlaps" : "segments on one line";
        case Cause::parallel: return "parallel segments";
        case Cause::zero_length: return failure.step.shapes ? "zero sizes" : "zero lengths";
        case Cause::endpoint: return failure.step.shapes ? "shapes that touch" : "ends that touch";
        case Cause::vertical: return "vertical or horizontal segments";
        case Cause::rounding: return "near contacts";
        case Cause::range: return "extreme sizes";
        case Cause::offset: return "pairs far from the origin";
        case Cause::crash: return "pairs that crash it";
        case Cause::point: return "pairs whose point it gets wrong";
        case Cause::inside: return "one shape inside the other";
        case Cause::corner: return "pairs near a corner";
        case Cause::vertex: return "points level with a vertex";
        case Cause::concave: return "concave polygons";
        case Cause::logic: return "ordinary pairs";
        default: return fmt::format("pairs with the cause {}", name(failure.step.cause));
    }
}

std::string listed(std::vector<std::string> items) {
    const std::string last = items.back();
    items.pop_back();
    return items.empty() ? last : fmt::format("{} and {}", fmt::join(items, ", "), last);
}

// The simplest comes first. A method must get the failing pair right, and its own hunt must not find the cause.
std::optional<Settings> method_without(const Failure& aim, Progress* progress) {
    if (aim.step.shapes) {
        const Step step = compare(*aim.step.shapes, with_function(aim.step.settings, nullptr));
        const bool has_lines = step.settings.method != Method::exact;
        return step.verdict == Verdict::right && has_lines ? std::optional(step.settings) : std::nullopt;
    }
    const bool needs_a_point = aim.step.verdict == Verdict::right;
    for (const Method method : {Method::parametric, Method::orient, Method::exact}) {
        Settings settings = with_function(aim.step.settings, nullptr);
        settings.method = method;
        const Step step = compare(aim.step.given, settings);
        if (step.verdict != Verdict::right || (needs_a_point && !step.point)) continue;
        const auto is_as_bad = [&](const Failure& own) {
            return own.severity < aim.severity || (own.severity == aim.severity && own.step.cause == aim.step.cause);
        };
        if (std::ranges::none_of(hunt(settings, {.lines = HuntOptions::Lines::none}, progress).failures, is_as_bad))
            return settings;
    }
    return std::nullopt;
}

}  // namespace

std::string what_a_fix_passes(const Fix& fix) {
    std::vector<std::string> exceptions;
    for (const Severity severity : {Severity::serious, Severity::edge, Severity::slight}) {
        std::vector<std::string> kinds;
        for (const Failure& failure : fix.hunt.failures) {
            if (failure.severity == severity) kinds.push_back(pairs_that_fail(failure));
        }
        if (!kinds.empty()) exceptions.push_back(fmt::format("{} ({})", listed(kinds), name(severity)));
    }
    return fmt::format("With this change it passes {}{}{}.{}", counted(fix.hunt.pairs_tried, "new pair"),
                       exceptions.empty() ? "" : ", but for ", fmt::join(exceptions, ", and for "),
                       has_serious_failure(fix.hunt) ? " So it has another serious fault, to be mended next." : "");
}

std::string what_to_do_without_a_fix(const Mending& mending, const Failure& aim, Progress* progress) {
    std::string outcome = mending.obstacle.empty() ? fmt::format("None of {} puts it right on {} ({}).",
                                                                 counted(mending.candidates_tried, "small edit"),
                                                                 pairs_that_fail(aim), name(aim.severity))
                                                   : fmt::format("The edits could not be tried: {}.", mending.obstacle);
    const std::optional<Settings> method = method_without(aim, progress);
    if (!method) return outcome;
    if (aim.step.shapes) {
        return fmt::format("{} The method {} gets it right: {}.", outcome, name(method->method),
                           summary_of(method->method, aim.step.shapes->kinds()));
    }
    if (aim.step.cause == Cause::logic) {
        return fmt::format("{} Hold its values against the lines of the method {}, which is right on them.", outcome,
                           name(method->method));
    }
    return fmt::format("{} The method {} avoids it: {}.", outcome, name(method->method), listing_of(*method).summary);
}

}  // namespace segstep
