#include "core/judge/margin.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/exact/distance.hpp"
#include "core/exact/portable.hpp"
#include "core/exact/shape_distance.hpp"
#include "core/judge/digits.hpp"
#include "core/methods/listing.hpp"
#include "core/methods/methods.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

std::string ranges_apart(const Step& step, Axis axis) {
    const Box a = box_of(step.given.line1), b = box_of(step.given.line2);
    return fmt::format("the {} ranges are {} apart", axis == Axis::x ? "x" : "y",
                       distance_text(std::min(along(axis, a.max), along(axis, b.max)),
                                     std::max(along(axis, a.min), along(axis, b.min)), step.settings.precision));
}

// The method's own values that a test reads.
std::vector<std::size_t> values_read(const Listing& listing, std::size_t test) {
    std::vector<std::size_t> read;
    for (std::size_t slot = Listing::first_value_slot; slot < listing.names.size(); ++slot) {
        if (listing.test(test).condition.reads([&](std::size_t each) { return each == slot; }))
            read.push_back(slot - Listing::first_value_slot);
    }
    return read;
}

}  // namespace

std::optional<RangeTest> range_test(const Step& step, std::size_t test) {
    const Listing& listing = listing_of(step.settings);
    const auto [kind, line, axis, at_end] = listing.test(test).note.figure;
    if (kind == Figure::Kind::on_ruler) {
        const std::size_t value = values_read(listing, test).front();
        return RangeTest{value_names(step.settings.method)[value], step.values[value], 0, 1, line};
    }
    if (kind != Figure::Kind::in_range) return std::nullopt;
    const Segment& segment = segment_of(step.used, line);
    const Box box = box_of(segment);
    return RangeTest{axis == Axis::x ? "xi" : "yi",
                     along(axis, *step.point),
                     along(axis, box.min),
                     along(axis, box.max),
                     line,
                     axis,
                     along(axis, segment.end) < along(axis, segment.start)};
}

// Whether a greater y is above or below depends on the canvas, so y gets words that hold either way.
std::string excess_text(const RangeTest& test, Precision precision) {
    const bool low = test.value < test.low;
    return distance_text(test.value, test.nearest_bound(), precision) +
           (test.axis == Axis::x ? (low ? " left of" : " right of") : (low ? " less than" : " more than"));
}

std::string failure_text(const Step& step, std::size_t test) {
    if (step.tests[test]) return {};
    const auto range = range_test(step, test);
    if (range && !std::isfinite(range->value))
        return fmt::format("{} is {}", range->name, value_in_words(range->value));
    if (range && range->outside()) {
        return fmt::format(
            "{} is {} {}{}", range->name, excess_text(*range, step.settings.precision),
            short_text(range->nearest_bound()),
            range->axis ? fmt::format(", the {} of {}", letter_of(*range->axis), range->nearest_end()) : "");
    }
    const Listing& listing = listing_of(step.settings);
    const Figure& figure = listing.test(test).note.figure;
    if (figure.kind == Figure::Kind::ranges_meet) return ranges_apart(step, figure.axis);
    const auto names = value_names(step.settings.method);
    const std::vector<std::size_t> read = values_read(listing, test);
    for (const std::size_t value : read) {
        if (std::isnan(step.values[value])) return fmt::format("{} is not a number (nan)", names[value]);
    }
    if (figure.kind != Figure::Kind::straddle) return listing.text(listing.test(test).condition) + " is false";
    return fmt::format("{} and {} are both {}", names[read[0]], names[read[1]],
                       step.values[read[0]] > 0 ? "positive" : "negative");
}

std::optional<double> point_distance(const Step& step) {
    if (!step.point || (step.relation != Relation::cross && step.relation != Relation::touch)) return std::nullopt;
    const Point computed = *step.point, truth = *true_point(step);
    if (!is_finite(computed)) return infinity;
    if (computed == rounded(truth, step.settings.precision)) return 0;
    return portable::hypot(computed.x - truth.x, computed.y - truth.y);
}

std::string point_error(const Step& step) {
    const auto distance = point_distance(step);
    if (!distance || !is_finite(*step.point)) return {};
    const Precision precision = step.settings.precision;
    if (distance == 0)
        return fmt::format("(xi, yi) is the true point, as nearly as a {} can hold it.", plain_name(precision));
    const Point computed = *step.point, truth = *true_point(step);
    const auto in_x = distance_in_ulps(computed.x, truth.x, precision),
               in_y = distance_in_ulps(computed.y, truth.y, precision);
    if (!in_x || !in_y) {
        return fmt::format("(xi, yi) is off by {:.3g}: {} in x, {} in y.", *distance,
                           distance_text(computed.x, truth.x, precision),
                           distance_text(computed.y, truth.y, precision));
    }
    return fmt::format("(xi, yi) is off by {:.3g}: {} in x, {} in y. {}", *distance, *in_x, *in_y,
                       what_an_ulp_is(precision));
}

Point nearest_point_on(const Segment& segment, Point to) {
    using Wide = long double;
    const Wide dx = Wide(segment.end.x) - segment.start.x, dy = Wide(segment.end.y) - segment.start.y;
    const Wide share =
        ((Wide(to.x) - segment.start.x) * dx + (Wide(to.y) - segment.start.y) * dy) / (dx * dx + dy * dy);
    const Wide along = share > 0 ? std::min<Wide>(share, 1) : 0;
    return {static_cast<double>(segment.start.x + along * dx), static_cast<double>(segment.start.y + along * dy)};
}

Segment gap_of(const Pair& pair) {
    const std::size_t end = clearance_of(pair).end;
    return {pair.ends()[end], nearest_point_on(end < 2 ? pair.line2 : pair.line1, pair.ends()[end])};
}

Point mark_of(const Step& step) {
    if (const auto point = true_point(step)) return *point;
    if (step.point && is_finite(*step.point)) return *step.point;
    const auto [from, to] = step.shapes ? gap_of(*step.shapes).between : gap_of(step.given);
    return {std::midpoint(from.x, to.x), std::midpoint(from.y, to.y)};
}

std::string near_ends_text(const Step& step) {
    if (step.shapes) return {};
    const auto ends = step.given.ends();
    for (std::size_t i = 0; i < ends.size(); ++i) {
        for (std::size_t j = i + 1; j < ends.size(); ++j) {
            if (ends[i] == ends[j] || short_text(ends[i]) != short_text(ends[j])) continue;
            const double gap = portable::hypot(ends[i].x - ends[j].x, ends[i].y - ends[j].y);
            return fmt::format("{} and {} are {:.3g} apart.", "ABCD"[i], "ABCD"[j], gap);
        }
    }
    return {};
}

}  // namespace segstep
