#include "core/methods/methods.hpp"

#include <algorithm>

#include "core/methods/listing.hpp"
#include "core/methods/range_checked.hpp"
#include "core/methods/table.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

// Runs the method in the chosen precision, and gives its calculator to `read`.
template <class M, class Read>
[[gnu::flatten]] auto after_computing(const Pair& pair, const Settings& settings, const Read& read) {
    const auto compute_with = [&](auto calc) {
        M::compute(calc);
        return read(calc);
    };
    return settings.precision == Precision::f32 ? compute_with(calculator_for<float>(pair, settings.nudge))
                                                : compute_with(calculator_for<double>(pair, settings.nudge));
}

// Only what a test depends on counts.
template <class Number>
bool leaves_range_in(const Listing& listing, const Pair& pair, const Settings& settings) {
    std::vector<Number> slots = listing.start<Number>(pair, settings);
    return std::ranges::any_of(listing.lines, [&](const Listing::Line& line) {
        Listing::execute(line, slots);
        return line.kind == Listing::Line::Kind::test &&
               line.condition.reads([&](std::size_t slot) { return slots[slot].left_range; });
    });
}

}  // namespace

void require_finite(Point point, Precision precision) {
    if (!is_finite(point)) throw Error("coordinates must be finite, not " + short_text(point));
    if (!is_finite(rounded(point, precision))) {
        throw Error("the point " + short_text(point) +
                    " is too large for a float (f32), so it needs the precision f64");
    }
}

void require_finite(const Pair& pair, Precision precision) {
    for (const Point end : pair.ends()) require_finite(end, precision);
}

Evaluation evaluate(const Pair& pair, const Settings& settings) {
    const Pair given = rounded(pair, settings.precision);
    Evaluation result = methods::with(settings.method, [&]<class M>(M) {
        if constexpr (methods::RoundsNothing<M>) {
            return M::evaluate_exactly(given);
        } else {
            return after_computing<M>(given, settings, [&](const auto& calc) { return calc.evaluation(given); });
        }
    });
    if (result.hit && !result.point) result.point = common_point(given);
    return result;
}

bool says_hit(const Pair& pair, const Settings& settings) {
    return methods::with(settings.method, [&]<class M>(M) {
        if constexpr (methods::RoundsNothing<M>) {
            return relation_of(rounded(pair, settings.precision)) != Relation::apart;
        } else {
            return after_computing<M>(pair, settings, [](const auto& calc) { return calc.hit(); });
        }
    });
}

bool leaves_range(const Pair& pair, const Settings& settings) {
    const Listing& listing = listing_of(settings);
    return listing.rounds &&
           (settings.precision == Precision::f32 ? leaves_range_in<RangeChecked<float>>
                                                 : leaves_range_in<RangeChecked<double>>)(listing, pair, settings);
}

}  // namespace segstep
