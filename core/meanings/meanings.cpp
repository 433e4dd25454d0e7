#include "core/meanings/meanings.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>

#include "core/generator/pair_generator.hpp"
#include "core/generator/shape_generator.hpp"
#include "core/judge/digits.hpp"
#include "core/judge/shape_trial.hpp"
#include "core/meanings/quantities.hpp"
#include "core/model/shape_geometry.hpp"
#include "core/text/ascii.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

constexpr std::size_t pairs_of_each_answer = 6;
// With fewer values, "the left one of A and B" could be A each time by chance. Signs say less than other numbers.
constexpr std::size_t fewest_values = 5, fewest_signs = 10;

// The segments point in many directions, so that a variable which depends on their order is no end by accident.
std::vector<ShapePair> telling_segments(const NumberType& numbers) {
    PairGenerator generator(1, {numbers.precision, numbers});
    const auto directions_of = [](const Pair& pair) {
        const auto [a, b, c, d] = pair.ends();
        return (a.x < b.x ? 1U : 0) | (a.y < b.y ? 2U : 0) | (c.x < d.x ? 4U : 0) | (c.y < d.y ? 8U : 0);
    };
    std::vector<ShapePair> pairs;
    while (pairs.size() < 2 * pairs_of_each_answer) {
        const Pair pair = generator.plain(pairs.size() < pairs_of_each_answer);
        const PairNumbers all = numbers_of(pair);
        if (directions_of(pair) == pairs.size() * 7 % 16 && std::set(all.begin(), all.end()).size() == all.size())
            pairs.emplace_back(pair);
    }
    return pairs;
}

// Close pairs take a function furthest down its lines. Their numbers are even, so that halving loses nothing.
std::vector<ShapePair> telling_shapes(ShapeKinds kinds) {
    ShapeGenerator generator(kinds, 1);
    std::vector<ShapePair> pairs(2 * pairs_of_each_answer);
    for (std::size_t i = 0; i < pairs.size();) {
        constexpr std::size_t most_telling_vertices = 4;  // since stepping through a loop takes time
        const ShapePair pair = i % 6 == 0 ? generator.nested() : generator.close(i % 2 == 0);
        if (std::max(pair.first.points().size(), pair.second.points().size()) <= most_telling_vertices)
            pairs[i++] = scaled(pair, 2);
    }
    return pairs;
}

// Says of each line of a run how it was reached: by which calls, and for which time.
std::vector<std::string> places_in(const Run& run) {
    struct OpenCall {
        std::uint32_t number = 0;
        std::string way, latest_line;
        std::size_t calls_from_it = 0;
        std::map<std::uint32_t, std::size_t> times;
    };
    std::vector<OpenCall> open;
    std::vector<std::string> places;
    for (const RunLine& line : run.lines) {
        open.resize(line.depth + 1);
        OpenCall& call = open.back();
        if (call.number != line.call) {
            OpenCall* caller = line.depth > 0 ? &open[line.depth - 1] : nullptr;
            call = {line.call, caller ? fmt::format("{}/{} ", caller->latest_line, caller->calls_from_it++) : ""};
        }
        call.latest_line =
            fmt::format("{}{}:{}#{}", call.way, without_folders(line.file), line.number, call.times[line.number]++);
        call.calls_from_it = 0;
        places.push_back(call.latest_line);
    }
    return places;
}

struct Held {
    Point value;  // a number is its x
    bool is_point = false;
};

std::optional<Held> held_in(const Datum* datum) {
    if (datum != nullptr && datum->kind == Datum::Kind::number) return Held{{datum->number, 0}};
    const auto point = datum != nullptr ? datum->point() : std::nullopt;
    return point ? std::optional(Held{*point, true}) : std::nullopt;
}

struct Sighting {
    Held held;
    const std::vector<Quantity>* quantities;
};

bool fits(double held, double exact, bool is_cut) {
    constexpr double blur = 1e-4;  // floats lose less than this on plain pairs
    if (is_cut) return held == std::trunc(held) && std::abs(held - exact) < 1;
    return std::abs(held - exact) <= blur * std::max(std::abs(exact), 1.0 / 64);
}

bool fits_all(const Meanings::Known& known, std::span<const Sighting> sightings) {
    const Quantity& quantity = (*sightings[0].quantities)[known.quantity];
    const double sign = known.is_negated ? -1 : 1;
    std::set<double> values;
    for (const auto& [held, quantities] : sightings) {
        const Point exact = (*quantities)[known.quantity].exact;
        if (held.is_point != quantity.is_point || !fits(held.value.x, sign * exact.x, known.is_cut) ||
            !fits(held.value.y, sign * exact.y, known.is_cut))
            return false;
        values.insert(held.value.x);
    }
    const bool is_a_sign = quantity.name.starts_with("sign");
    return is_a_sign ? !known.is_cut && sightings.size() >= fewest_signs : values.size() > 2;
}

// A whole number is taken for a cut quantity only if it equals none.
std::optional<Meanings::Known> only_fitting(std::span<const Sighting> sightings) {
    const std::vector<Quantity>& all = *sightings[0].quantities;
    for (const bool is_cut : {false, true}) {
        std::vector<Meanings::Known> fitting;
        for (std::size_t quantity = 0; quantity < all.size(); ++quantity) {
            for (const bool is_negated : {false, true}) {
                const Meanings::Known known{quantity, all[quantity].degree == 2, is_negated, is_cut};
                if ((!is_negated || all[quantity].may_be_negated) && fits_all(known, sightings))
                    fitting.push_back(known);
            }
        }
        if (!fitting.empty()) return fitting.size() == 1 ? std::optional(fitting[0]) : std::nullopt;
    }
    return std::nullopt;
}

// Gives the text that reads the first part which is wanted, such as "wall.start".
std::string path_to(const Datum& whole, const std::string& path, const std::function<bool(const Datum&)>& is_wanted) {
    if (!path.empty() && is_wanted(whole)) return path;
    for (const Datum& part : whole.parts) {
        const std::string longer = path.empty()                      ? part.name
                                   : whole.kind == Datum::Kind::list ? fmt::format("{}[{}]", path, part.name)
                                                                     : fmt::format("{}.{}", path, part.name);
        if (std::string found = path_to(part, longer, is_wanted); !found.empty()) return found;
    }
    return "";
}

std::string name_of_end(const Run& run, Point end) {
    if (run.lines.empty()) return "";
    const Datum& parameters = *run.lines[0].before;
    const auto path_to_number = [&](double number) {
        return path_to(parameters, "",
                       [&](const Datum& part) { return part.kind == Datum::Kind::number && part.number == number; });
    };
    const std::string whole = path_to(parameters, "", [&](const Datum& part) { return part.point() == end; });
    const std::string x = path_to_number(end.x), y = path_to_number(end.y);
    return !whole.empty() || x.empty() || y.empty() ? whole : x + ", " + y;
}

Meaning meaning_of(const Meanings::Known& known, Held held, const Quantity& quantity, const ShapePair& pair,
                   Precision precision, bool is_answer_wrong) {
    Point exact = quantity.exact;
    if (known.is_negated) exact = {0 - exact.x, 0 - exact.y};
    Meaning meaning{.quantity = (known.is_negated ? "-" : "") + quantity.name,
                    .words = quantity.words + (known.is_negated ? ", with the opposite sign" : ""),
                    .figure = quantity.figure,
                    .is_negated = known.is_negated,
                    .held = held.value,
                    .exact = exact,
                    .is_cut = known.is_cut,
                    .sketch = quantity.sketch};
    if (known.is_negated && quantity.name.starts_with("1-")) meaning.quantity = fmt::format("-({})", quantity.name);
    // An error is held against the value, and against what such a value usually is for a pair of this size.
    constexpr double visible_share = 1e-5, wrong_share = 1e-3;
    const double error = length_of({held.value, exact}), size = length_of({{}, exact});
    const double longer =
        pair.segments() ? Measures(*pair.segments()).longer : std::max(size_of(pair.first), size_of(pair.second));
    const double usual_size = longer > 0 ? std::ldexp(1, quantity.degree * std::ilogb(longer)) : 0;
    const bool is_beyond_rounding = error > ulps_of_rounding * unit_roundoff(Precision::f32) * usual_size;
    meaning.is_wrong = !is_finite(held.value) || (is_beyond_rounding && error > wrong_share * size);
    if (is_finite(exact) && (meaning.is_wrong || (is_answer_wrong && error > visible_share * size))) {
        meaning.should_be =
            held.is_point ? short_text(exact) : distinct_text(exact.x, std::array{held.value.x}, precision);
    }
    return meaning;
}

}  // namespace

Meanings::Meanings(const std::function<Run(const ShapePair&)>& run_on, ShapeKinds kinds, const NumberType& numbers) {
    constexpr std::size_t longest_run = 300;  // a longer one may be an endless loop, and then so would the others be
    const std::vector<ShapePair> pairs = kinds == two_segments ? telling_segments(numbers) : telling_shapes(kinds);
    std::vector<std::vector<Quantity>> quantities;
    quantities.reserve(pairs.size());
    std::map<std::string, std::vector<Sighting>> sightings;
    constexpr std::size_t enough_lines = 500;  // a debugger takes up to a second for so many
    std::size_t lines_run = 0;
    for (const ShapePair& pair : pairs) {
        const Run& run = plain_runs_.emplace_back(run_on(pair));
        quantities.push_back(quantities_of(pair));
        const std::vector<std::string> places = places_in(run);
        for (std::size_t i = 0; i < places.size(); ++i) {
            for (const Variable& variable : run.lines[i].values) {
                if (const auto held = held_in(run.lines[i].after->part(variable.name)))
                    sightings[places[i] + ' ' + variable.name].push_back({*held, &quantities.back()});
            }
        }
        for (std::size_t end = 0; end < end_names_.size() && pair.segments(); ++end) {
            const std::string name = name_of_end(run, pair.segments()->ends()[end]);
            if (plain_runs_.size() <= 2)
                end_names_[end] = plain_runs_.size() == 1 || name == end_names_[end] ? name : "";
        }
        lines_run += run.lines.size();
        if (run.lines.empty() || run.lines.size() > longest_run) break;
        if (!pair.segments() && lines_run > enough_lines && plain_runs_.size() > fewest_values) break;
    }
    for (const auto& [key, seen] : sightings) {
        if (const auto known = seen.size() >= fewest_values ? only_fitting(seen) : std::nullopt) known_[key] = *known;
    }
}

std::pair<std::size_t, std::size_t> Meanings::count() const {
    return {known_.size(), std::ranges::count_if(known_, [](const auto& entry) { return !entry.second.is_negated; })};
}

// The sign of an area is a convention. A fix that turns it may only make up for a slip elsewhere, so that is no error.
Meanings Meanings::corrected_by(const Meanings& of_mended_copy) const {
    Meanings corrected;
    corrected.known_ = of_mended_copy.known_;
    for (const auto& [key, own] : known_) {
        Known& meant = corrected.known_.try_emplace(key, own).first->second;
        if (meant.quantity == own.quantity && own.is_an_area) meant.is_negated = own.is_negated;
    }
    corrected.end_names_ = end_names_;
    return corrected;
}

void Meanings::annotate(Run& run, const ShapePair& pair, Precision precision, bool is_answer_wrong) const {
    run.end_names = end_names_;
    const std::vector<Quantity> quantities = quantities_of(pair);
    const std::vector<std::string> places = places_in(run);
    std::map<std::uint32_t, std::vector<Variable>> meant_in_calls;
    for (std::size_t i = 0; i < places.size(); ++i) {
        RunLine& line = run.lines[i];
        std::vector<Variable>& meant = meant_in_calls[line.call];
        for (Variable& variable : line.values) {
            std::erase_if(meant, [&](const Variable& old) { return old.name == variable.name; });
            const auto known = known_.find(places[i] + ' ' + variable.name);
            const auto held = held_in(line.after->part(variable.name));
            if (known == known_.end() || !held || held->is_point != quantities[known->second.quantity].is_point)
                continue;
            // Segments that are apart have no right point to return.
            if (variable.name == "return" && held->is_point && line.depth == 0 && relation_of(pair) == Relation::apart)
                continue;
            variable.meaning =
                meaning_of(known->second, *held, quantities[known->second.quantity], pair, precision, is_answer_wrong);
            meant.push_back(variable);
            line.drawn.push_back(variable);
        }
        line.meant = meant;
    }
}

}  // namespace segstep
