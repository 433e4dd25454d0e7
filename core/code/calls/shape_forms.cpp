#include "core/code/calls/shape_forms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <set>

#include "core/model/shape_geometry.hpp"

namespace segstep {

namespace {

using Op = SlotValue::Op;
using Hints = std::vector<SlotHint>;

bool is_plain_coordinate(const SlotHint& hint) {
    return hint.axis && (hint.sense == Sense::position || hint.sense == Sense::unknown);
}

// Gives each number that has no axis one. They take turns, or else all x come first.
Hints with_axes(Hints hints, bool xs_come_first) {
    std::vector<SlotHint*> bare;
    for (SlotHint& hint : hints) {
        const bool is_a_length = hint.sense == Sense::radius || hint.sense == Sense::diameter;
        if (!hint.axis && !is_a_length && hint.sense != Sense::neutral) bare.push_back(&hint);
    }
    if (bare.size() % 2 == 1 && hints.size() % 2 == 0 && !xs_come_first) {
        for (SlotHint* hint : bare) hint->axis = static_cast<std::size_t>(hint - hints.data()) % 2;
        return hints;
    }
    for (std::size_t i = 0; i < bare.size() / 2 * 2; ++i) bare[i]->axis = xs_come_first ? 2 * i / bare.size() : i % 2;
    return hints;
}

// A rule gives the value of a slot, from its hint and from how many plain coordinates on its axis came before it.
using Rule = std::function<std::optional<SlotValue>(const SlotHint& hint, std::size_t earlier, int& doubt)>;

class FormMaker {
public:
    explicit FormMaker(const ShapeSlots& slots) : slots_(slots) {}

    std::vector<ShapeForm> all() && {
        if (slots_.lists > 0) {
            const auto is_its_place = [](const SlotHint& hint, std::size_t, int&) {
                return hint.sense == Sense::position ? std::optional(SlotValue{}) : std::nullopt;
            };
            const bool are_all_members = std::ranges::count(slots_.are_members, false) == 0;
            if (slots_.lists == 1 && are_all_members) add({ShapeKind::polygon}, slots_.hints, 0, is_its_place);
            return std::move(forms_);
        }
        // The members that say nothing are left out if the others will do.
        const bool guesses_at_members = std::ranges::any_of(slots_.hints, [&](const SlotHint& hint) {
            return hint.sense == Sense::unknown &&
                   slots_.are_members[static_cast<std::size_t>(&hint - slots_.hints.data())];
        });
        const std::pair<Hints, int> readings[] = {{slots_.hints, 0},
                                                  {with_axes(slots_.hints, false), guesses_at_members ? 1 : 0},
                                                  {with_axes(slots_.hints, true), 2}};
        for (const auto& [hints, doubt] : readings) {
            add_points_and_lines(hints, doubt);
            add_circles(hints, doubt);
            add_boxes(hints, doubt);
            add_triangle(hints, doubt);
        }

        // In (l, t, r, b), r is no radius.
        if (std::ranges::count(slots_.hints, Sense::radius, &SlotHint::sense) > 1) return std::move(forms_);
        Hints letters = slots_.hints;
        for (SlotHint& hint : letters) {
            if (hint.is_one_letter) hint.sense = hint.axis ? Sense::position : Sense::unknown;
        }
        add_boxes(with_axes(letters, false), 1);
        add_boxes(with_axes(letters, true), 2);
        add_triangle(with_axes(letters, false), 1);
        return std::move(forms_);
    }

private:
    // It is kept if it has so many different values on each axis, and the radius if its kind has one.
    void add(ShapeForm form, const Hints& hints, std::size_t values_on_an_axis, const Rule& rule) {
        std::array<std::size_t, 2> earlier{};
        std::array<std::set<std::tuple<Op, std::size_t>>, 2> on_axis;
        bool has_its_radius = false;
        std::array<std::array<std::size_t, 2>, 4> earlier_in_edge{};
        for (std::size_t i = 0; i < hints.size(); ++i) {
            const SlotHint& hint = hints[i];
            std::size_t& count = (hint.edge ? earlier_in_edge[*hint.edge] : earlier)[hint.axis.value_or(0)];
            std::optional<SlotValue> value = rule(hint, count, form.doubt);
            count += value && hint.axis && (is_plain_coordinate(hint) || hint.sense == Sense::middle) ? 1 : 0;
            if (value && value->op != Op::zero) {
                const bool is_radius = has_radius(form.kind) && value->first == 2 * count_points(form.kind);
                has_its_radius = has_its_radius || is_radius;
                if (!is_radius) on_axis[value->first % 2].emplace(value->op, value->first);
            } else if (!value && slots_.are_members[i] && hint.sense == Sense::unknown) {
                value = SlotValue{Op::one};
                form.ignores_a_member = true;
            } else if (!value && slots_.are_members[i] && (hint.sense == Sense::move || hint.sense == Sense::neutral)) {
                value = SlotValue{};
            }
            // A record may hold one thing under two names, but nobody passes it twice.
            if (!value || (!slots_.are_members[i] && std::ranges::count(form.values, *value) > 0)) return;
            form.values.push_back(*value);
        }
        if (std::min(on_axis[0].size(), on_axis[1].size()) < values_on_an_axis ||
            has_its_radius != has_radius(form.kind))
            return;
        const bool has_radius_first = has_radius(form.kind) && !slots_.are_members[0] && !hints[0].axis;
        form.doubt += has_radius_first ? 1 : 0;
        const auto arguments = static_cast<std::size_t>(std::ranges::count(slots_.are_members, false));
        if (form.kind != ShapeKind::polygon && arguments > count_numbers(form.kind)) return;
        keep(form);

        // A member such as `alive` must be true, and one such as `broken` false.
        std::ranges::replace(form.values, SlotValue{Op::one}, SlotValue{});
        ++form.doubt;
        keep(form);
    }

    void keep(const ShapeForm& form) {
        const auto is_the_same = [&](const ShapeForm& other) {
            return other.kind == form.kind && other.values == form.values;
        };
        if (std::ranges::none_of(forms_, is_the_same)) forms_.push_back(form);
    }

    void add_points_and_lines(const Hints& hints, int doubt) {
        add({.kind = ShapeKind::point, .doubt = doubt}, hints, 1, [](const SlotHint& hint, std::size_t earlier, int&) {
            const bool fits = earlier == 0 && (is_plain_coordinate(hint) || (hint.axis && hint.sense == Sense::middle));
            return fits ? std::optional(SlotValue{Op::number, *hint.axis}) : std::nullopt;
        });
        for (const ShapeKind kind : {ShapeKind::segment, ShapeKind::capsule}) {
            for (const bool is_move : {false, true}) {
                const auto rule = [&](const SlotHint& hint, std::size_t earlier,
                                      int& more) -> std::optional<SlotValue> {
                    if (!hint.axis && kind == ShapeKind::capsule &&
                        (hint.sense == Sense::radius || hint.sense == Sense::unknown))
                        return SlotValue{Op::number, 4};
                    if (!hint.axis || hint.edge || earlier > 1 ||
                        !(is_plain_coordinate(hint) || hint.sense == Sense::move))
                        return std::nullopt;
                    const bool is_second = earlier == 1 || hint.sense == Sense::move;
                    more += is_second && is_move != (hint.sense == Sense::move) ? 1 : 0;
                    if (is_second && is_move) return SlotValue{Op::difference, *hint.axis + 2, *hint.axis};
                    return SlotValue{Op::number, *hint.axis + (is_second ? 2 : 0)};
                };
                add({kind, {}, is_move ? "by its start and its move" : "", doubt}, hints, 2, rule);
            }
        }
    }

    void add_circles(const Hints& hints, int doubt) {
        const bool names_radius = std::ranges::count(hints, Sense::radius, &SlotHint::sense) > 0;
        const bool has_width_and_height =
            std::ranges::count_if(hints, [](const SlotHint& hint) { return hint.sense == Sense::size; }) > 1;
        if (has_width_and_height && !names_radius) return;
        for (const int way : {0, 1, 2, 3}) {
            const bool is_diameter = way % 2 == 1, is_by_corner = way >= 2;
            const auto rule = [&](const SlotHint& hint, std::size_t earlier, int& more) -> std::optional<SlotValue> {
                const std::size_t axis = hint.axis.value_or(0);
                const SlotValue least{Op::difference, axis, 2}, greatest{Op::sum, axis, 2}, radius{Op::number, 2},
                    diameter{Op::doubled, 2};
                switch (hint.sense) {
                    case Sense::radius: return hint.axis ? std::nullopt : std::optional(radius);
                    case Sense::diameter: return diameter;
                    case Sense::size:
                        more += hint.axis && !names_radius ? 1 : 0;
                        return is_diameter || names_radius ? diameter : radius;
                    case Sense::least:
                    case Sense::top: return least;
                    case Sense::greatest:
                    case Sense::bottom: return greatest;
                    case Sense::middle: return hint.axis ? std::optional(SlotValue{Op::number, axis}) : std::nullopt;
                    default: break;
                }
                if (is_plain_coordinate(hint) && earlier == 0)
                    return is_by_corner ? least : SlotValue{Op::number, axis};
                if (hint.sense != Sense::unknown || hint.axis || names_radius) return std::nullopt;
                more += is_diameter ? 1 : 0;
                return is_diameter ? diameter : radius;
            };
            constexpr std::array<std::string_view, 4> readings{"", "by its centre and diameter",
                                                               "by the corner of its box and its radius",
                                                               "by the corner of its box and its diameter"};
            const bool names_size = names_radius || std::ranges::count(hints, Sense::diameter, &SlotHint::sense) > 0;
            if (is_diameter && names_size) continue;
            add({ShapeKind::circle,
                 {},
                 readings[static_cast<std::size_t>(way)],
                 doubt + (is_by_corner ? 3 : 0),
                 !names_size},
                hints, 1, rule);
        }
    }

    static SlotValue end_of_edge(const SlotHint& hint, std::size_t earlier,
                                 std::span<const std::array<std::size_t, 2>> corners) {
        return {Op::number, corners[(*hint.edge + earlier) % corners.size()][*hint.axis]};
    }

    void add_boxes(const Hints& hints, int doubt) {
        struct Way {
            std::string_view reading;
            Op place, second;  // what a first plain coordinate is, and what a size or a second one is
            bool y_points_up = false;
        };
        constexpr Way ways[] = {{"by its corner and size", Op::number, Op::difference},
                                {"by two corners", Op::number, Op::number},
                                {"by its centre and size", Op::middle, Op::difference},
                                {"by its centre and half its size", Op::middle, Op::half_difference},
                                {"with y pointing up", Op::number, Op::difference, true},
                                {"by its centre and size, with y pointing up", Op::middle, Op::difference, true}};
        const auto has = [&](Sense sense) { return std::ranges::count(hints, sense, &SlotHint::sense) > 0; };
        const bool has_sizes = has(Sense::size) || has(Sense::half_size);
        const bool names_its_place = std::ranges::none_of(hints, is_plain_coordinate);
        for (const Way& way : ways) {
            const auto rule = [&](const SlotHint& hint, std::size_t earlier, int& more) -> std::optional<SlotValue> {
                if (!hint.axis) return std::nullopt;
                const std::size_t low = *hint.axis, high = low + 2;
                constexpr std::array<std::array<std::size_t, 2>, 4> corners{{{0, 1}, {2, 1}, {2, 3}, {0, 3}}};
                if (hint.edge) return end_of_edge(hint, earlier, corners);
                switch (hint.sense) {
                    case Sense::least: return SlotValue{Op::number, low};
                    case Sense::greatest: return SlotValue{Op::number, high};
                    case Sense::top: return SlotValue{Op::number, way.y_points_up ? high : low};
                    case Sense::bottom: return SlotValue{Op::number, way.y_points_up ? low : high};
                    case Sense::middle: return SlotValue{Op::middle, low, high};
                    case Sense::half_size: return SlotValue{Op::half_difference, high, low};
                    case Sense::size:
                        return SlotValue{way.second == Op::number ? Op::difference : way.second, high, low};
                    default: break;
                }
                const bool names_its_size = std::ranges::any_of(hints, [&](const SlotHint& other) {
                    return other.axis == low && (other.sense == Sense::size || other.sense == Sense::half_size);
                });
                if (!is_plain_coordinate(hint) || earlier > (names_its_size ? 0 : 1)) return std::nullopt;
                if (earlier == 0 && way.place == Op::middle) return SlotValue{Op::middle, low, high};
                if (earlier == 0) return SlotValue{Op::number, way.y_points_up && low == 1 ? high : low};
                more += way.second != Op::number && hint.sense == Sense::position ? 1 : 0;
                return way.second == Op::number ? SlotValue{Op::number, high} : SlotValue{way.second, high, low};
            };
            const bool is_unusual = way.y_points_up || way.place == Op::middle;
            const bool says_nothing_new =
                !way.y_points_up && (names_its_place || (!has_sizes && (has(Sense::greatest) || has(Sense::bottom))));
            add({ShapeKind::box,
                 {},
                 says_nothing_new && way.second != Op::half_difference ? "" : way.reading,
                 doubt + (is_unusual ? 1 : 0)},
                hints, 2, rule);
        }
    }

    void add_triangle(const Hints& hints, int doubt) {
        const auto count =
            std::ranges::count_if(hints, [](const SlotHint& hint) { return is_plain_coordinate(hint) && !hint.edge; });
        const bool has_edges = std::ranges::any_of(hints, [](const SlotHint& hint) { return hint.edge.has_value(); });
        if (count != 6 && !(has_edges && count == 0)) return;
        add({.kind = ShapeKind::triangle, .doubt = doubt}, hints, 3,
            [](const SlotHint& hint, std::size_t earlier, int&) -> std::optional<SlotValue> {
                constexpr std::array<std::array<std::size_t, 2>, 3> corners{{{0, 1}, {2, 3}, {4, 5}}};
                if (!hint.axis || hint.edge >= 3U) return std::nullopt;
                if (hint.edge) return end_of_edge(hint, earlier, corners);
                if (hint.sense == Sense::least || hint.sense == Sense::top) return SlotValue{Op::least, *hint.axis};
                if (hint.sense == Sense::greatest || hint.sense == Sense::bottom)
                    return SlotValue{Op::greatest, *hint.axis};
                return is_plain_coordinate(hint) && earlier < 3
                           ? std::optional(SlotValue{Op::number, 2 * earlier + *hint.axis})
                           : std::nullopt;
            });
    }

    const ShapeSlots& slots_;
    std::vector<ShapeForm> forms_;
};

}  // namespace

double SlotValue::of(std::span<const double> numbers) const {
    switch (op) {
        case Op::zero: return 0;
        case Op::one: return 1;
        case Op::number: return numbers[first];
        case Op::doubled: return 2 * numbers[first];
        case Op::sum: return numbers[first] + numbers[second];
        case Op::difference: return numbers[first] - numbers[second];
        case Op::half_difference: return (numbers[first] - numbers[second]) / 2;
        case Op::middle: return (numbers[first] + numbers[second]) / 2;
        case Op::least: return std::min({numbers[first], numbers[first + 2], numbers[first + 4]});
        default: return std::max({numbers[first], numbers[first + 2], numbers[first + 4]});
    }
}

std::string SlotValue::text(std::string_view list, const ExtremeForms& extremes) const {
    constexpr std::array<std::string_view, 8> forms{"0",
                                                    "1",
                                                    "{0}[{1}]",
                                                    "2 * {0}[{1}]",
                                                    "{0}[{1}] + {0}[{2}]",
                                                    "{0}[{1}] - {0}[{2}]",
                                                    "({0}[{1}] - {0}[{2}]) / 2",
                                                    "({0}[{1}] + {0}[{2}]) / 2"};
    if (op < Op::least) return fmt::format(fmt::runtime(forms[static_cast<std::size_t>(op)]), list, first, second);
    return fmt::format("{1}({0}[{2}], {0}[{3}], {0}[{4}])", list, op == Op::least ? extremes.least : extremes.greatest,
                       first, first + 2, first + 4);
}

std::vector<ShapeForm> forms_of(const ShapeSlots& slots) {
    return FormMaker(slots).all();
}

}  // namespace segstep
