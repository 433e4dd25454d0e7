#include "core/judge/severity.hpp"

#include "core/judge/measures.hpp"
#include "core/judge/shape_trial.hpp"

namespace segstep {

std::span<const std::string_view> names(Severity) {
    static constexpr std::array<std::string_view, 3> words{"serious", "edge", "slight"};
    return words;
}

bool is_clear(const Trial& trial) {
    if (trial.is_of_segments) return is_clear(trial.pair, trial.precision);
    return distance_from_lines(trial.pair) > least_clear_distance(Measures(trial.pair), trial.precision);
}

Severity severity_of(const Trial& wrong, Cause cause) {
    const double size = Measures(wrong.pair).magnitude;
    if (cause == Cause::rounding || (size > 0 && size < least_ordinary_size) || size > greatest_ordinary_size)
        return Severity::slight;
    const Arrangement arrangement = arrangement_of(wrong.pair);
    // Ends that miss the other's line by a few ulps are a near contact with it, however far apart the segments are.
    if (arrangement != Arrangement::collinear && is_nearly_collinear(wrong.pair, wrong.precision))
        return Severity::slight;
    if (arrangement == Arrangement::zero_length || wrong.relation == Relation::touch ||
        wrong.relation == Relation::overlap)
        return Severity::edge;
    return is_clear(wrong) || (arrangement == Arrangement::collinear && is_clear(wrong.pair, wrong.precision))
               ? Severity::serious
               : Severity::slight;
}

Severity severity_of(const Step& wrong) {
    if (wrong.shapes) return severity_of(ShapeTrial(*wrong.shapes, {wrong.hit}, wrong.settings), wrong.cause);
    return severity_of(trial_of(wrong.given, {wrong.hit}, wrong.settings), wrong.cause);
}

}  // namespace segstep
