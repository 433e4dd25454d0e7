// The verdict is right, but the point that the code gives is not where the segments cross.
#include "core/causes/rules/rule.hpp"
#include "core/text/numbers.hpp"

namespace segstep {

std::optional<Pattern> find_wrong_points(std::span<const Trial> trials, std::string_view noun, bool whole_numbers) {
    const auto has_point = [](const Trial& trial) { return trial.relation == Relation::cross && trial.answer.point; };
    const auto is_near = [whole_numbers](Point p, Point q, double scale) {
        return length_of({p, q}) <= point_allowance(scale, whole_numbers);
    };
    const auto is_off = [=](const Trial& trial) {
        const auto truth = has_point(trial) ? common_point(trial.pair) : std::nullopt;
        return truth && !is_near(*trial.answer.point, *truth, Measures(trial.pair).longer);
    };
    Tally tally;
    std::size_t swapped = 0, shares = 0;
    for (const Trial& trial : trials) {
        tally.all += has_point(trial) ? 1 : 0;
        if (!is_off(trial)) continue;
        ++tally.wrong;
        const Point point = *trial.answer.point, turned{point.y, point.x};
        const Measures m(trial.pair);
        swapped += is_near(turned, *common_point(trial.pair), m.longer) ? 1 : 0;
        shares += is_near(point, {m.t, m.u}, 1) || is_near(turned, {m.t, m.u}, 1) ? 1 : 0;
    }
    if (tally.wrong == 0 || shares == tally.wrong) return std::nullopt;  // t and u were never meant for a point
    return Pattern{fmt::format("Its point is off on {} {}s that cross, though their verdicts are right{}.",
                               tally.text(), noun, swapped == tally.wrong ? ": x and y are swapped" : ""),
                   is_off, Cause::point};
}

extern const CauseRule point_rule{
    .name = "point",
    .advice = "Use each segment's own share with its own start and direction.",
};

}  // namespace segstep
