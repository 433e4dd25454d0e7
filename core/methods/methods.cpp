#include "core/methods/methods.hpp"

#include <algorithm>

#include "core/methods/listing.hpp"
#include "core/methods/table.hpp"
#include "core/methods/watched.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

// Calls `read` with the pad on which the method has worked.
template <class M, class Read>
[[gnu::flatten]] auto after_work(const Pair& pair, const Settings& settings, const Read& read) {
    const auto work_on = [&](auto pad) {
        M::work(pad);
        return read(pad);
    };
    return settings.precision == Precision::f32 ? work_on(pad_for<float>(pair, settings.nudge))
                                                : work_on(pad_for<double>(pair, settings.nudge));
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
        throw Error("the point " + short_text(point) + " is beyond the range of f32, so it needs the precision f64");
    }
}

Evaluation evaluate(const Pair& pair, const Settings& settings) {
    const Pair given = rounded(pair, settings.precision);
    Evaluation result = methods::with(settings.method, [&]<class M>(M) {
        if constexpr (methods::RoundsNothing<M>) {
            return M::evaluate_exactly(given);
        } else {
            return after_work<M>(given, settings, [&](const auto& pad) { return pad.evaluation(given); });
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
            return after_work<M>(pair, settings, [](const auto& pad) { return pad.hit(); });
        }
    });
}

bool leaves_range(const Pair& pair, const Settings& settings) {
    const Listing& listing = listing_of(settings);
    return listing.rounds &&
           (settings.precision == Precision::f32 ? leaves_range_in<Watched<float>>
                                                 : leaves_range_in<Watched<double>>)(listing, pair, settings);
}

}  // namespace segstep
