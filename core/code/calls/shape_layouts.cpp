#include "core/code/calls/shape_layouts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/code/calls/layout.hpp"
#include "core/model/shape_geometry.hpp"
#include "core/model/shape_text.hpp"
#include "core/system/sorting.hpp"

namespace segstep {

namespace {

constexpr char list_mark = '\x02';  // no source text has it

struct Grouping {
    std::vector<std::size_t> shape_of;  // each argument
    int doubt = 0;
};

// The first shape's arguments come first, except that radii and sizes may follow both places.
std::vector<Grouping> groupings_of(std::size_t count) {
    std::vector<Grouping> all;
    for (std::size_t split = 1; split < count; ++split) {
        Grouping plain{std::vector<std::size_t>(count, 1)};
        std::fill_n(plain.shape_of.begin(), split, 0);
        all.push_back(plain);
        for (const auto& [from_end, length] : {std::pair<std::size_t, std::size_t>(2, 1), {1, 1}, {4, 2}}) {
            if (count <= split + from_end) continue;
            all.push_back({plain.shape_of, 1});
            std::fill_n(all.back().shape_of.end() - static_cast<std::ptrdiff_t>(from_end), length, 0);
        }
    }
    return all;
}

struct ArgumentGroup {
    ShapeSlots slots;
    std::string names;    // all that are in it, with spaces between
    std::string outline;  // "{x, y, r}" or "(centre, radius)"
};

ArgumentGroup group_of(std::span<const ShapeArgument> arguments, const Grouping& grouping, std::size_t shape) {
    constexpr std::size_t most_members_shown = 8;
    ArgumentGroup group;
    std::vector<std::string_view> parameters, members;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const auto& [name, labels, lists] = arguments[i];
        if (grouping.shape_of[i] != shape) continue;
        parameters.push_back(name);
        group.names += name + ' ';
        group.slots.lists += lists;
        for (const std::string& label : labels) {
            group.slots.hints.push_back(hint_in(name + label, labels.size() <= 2 && lists == 0));
            group.slots.are_members.push_back(label.starts_with('.') || label.starts_with("['"));
            if (label.starts_with('.')) members.push_back(std::string_view(label).substr(1));
        }
    }
    sort_stably(members, [](std::string_view member) {
        return hint_in(member, true).sense == Sense::size ? 1 + hint_in(member, true).axis.value_or(0) : 0;
    });
    const bool shows_members = parameters.size() == 1 && !members.empty() && members.size() <= most_members_shown;
    group.outline = shows_members ? fmt::format("{{{}}}", fmt::join(members, ", "))
                                  : fmt::format("({})", fmt::join(parameters, ", "));
    return group;
}

bool can_hold(ShapeKind own, ShapeKind named) {
    return own == named || (own == ShapeKind::segment && is_endless(named)) ||
           (own == ShapeKind::polygon && (named == ShapeKind::convex || named == ShapeKind::triangle));
}

// Gives the forms the kinds that the user has named, or else says whether they are worth trying at all.
bool settle_kinds(ShapeLayout& layout, std::optional<ShapeKinds> named) {
    const ShapeKinds own = layout.kinds();
    if (!named) return own != two_segments && own != ShapeKinds{ShapeKind::point, ShapeKind::point};
    for (const std::size_t first : {0U, 1U}) {
        if (!can_hold(own[0], (*named)[first]) || !can_hold(own[1], (*named)[1 - first])) continue;
        layout.forms[0].kind = (*named)[first];
        layout.forms[1].kind = (*named)[1 - first];
        layout.doubt += static_cast<int>(first);
        return true;
    }
    return false;
}

void assign_slots(ShapeLayout& layout, std::span<const ShapeArgument> arguments, const Grouping& grouping) {
    std::array<std::size_t, 2> used{};
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const std::size_t shape = grouping.shape_of[i];
        for (std::size_t k = 0; k < arguments[i].labels.size(); ++k)
            layout.slots.emplace_back(shape, layout.forms[shape].values[used[shape]++]);
        layout.lists.insert(layout.lists.end(), arguments[i].lists, shape);
    }
}

// Two members may well hold one number, as `x` and `left` do. Two parameters hardly would.
bool repeats_an_argument(const ShapeLayout& layout, std::span<const ShapeArgument> arguments) {
    auto own = layout.slots.begin();
    for (const ShapeArgument& argument : arguments) {
        const auto later = own + std::ssize(argument.labels);
        const auto is_repeated = [&](const auto& slot) {
            return slot.second.op >= SlotValue::Op::number && std::count(later, layout.slots.end(), slot) > 0;
        };
        if (own != later && std::all_of(own, later, is_repeated)) return true;
        own = later;
    }
    return false;
}

std::string described(const ShapeForm& form, const ArgumentGroup& group) {
    return fmt::format("a {} {}{}{}", noun_of(form.kind), group.outline, form.reading.empty() ? "" : " ", form.reading);
}

}  // namespace

std::string list_slot(std::size_t index) {
    return {list_mark, static_cast<char>('0' + index)};
}

bool ShapeLayout::halves_boxes() const {
    return std::ranges::any_of(slots, [](const auto& each) {
        return each.second.op == SlotValue::Op::middle || each.second.op == SlotValue::Op::half_difference;
    });
}

std::string ShapeLayout::filled(std::string_view text, const ExtremeForms& extremes) const {
    constexpr std::array<std::string_view, 2> list_names{"a", "b"};
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == list_mark) {
            result += list_names[lists[static_cast<std::size_t>(text[++at] - '0')]];
        } else if (text[at] == slot(0)[0]) {
            const auto& [shape, value] = slots[static_cast<std::size_t>(text[++at] - '0')];
            result += value.text(list_names[shape], extremes);
        } else {
            result += text[at];
        }
    }
    return result;
}

std::vector<ShapeLayout> shape_layouts(std::span<const ShapeArgument> arguments, std::string_view function_name,
                                       std::optional<ShapeKinds> named_kinds) {
    std::vector<ShapeLayout> all;
    for (const Grouping& grouping : groupings_of(arguments.size())) {
        const std::array groups{group_of(arguments, grouping, 0), group_of(arguments, grouping, 1)};
        const bool look_alike =
            std::ranges::equal(groups[0].slots.hints, groups[1].slots.hints, {}, &SlotHint::sense, &SlotHint::sense) &&
            std::ranges::none_of(std::array{ShapeKind::segment, ShapeKind::box},
                                 [&](ShapeKind kind) {
                                     return names_kind(groups[0].names, kind) != names_kind(groups[1].names, kind);
                                 }) &&
            !(names_kind(function_name, ShapeKind::segment) && names_kind(function_name, ShapeKind::box));
        const std::vector<ShapeForm> firsts = forms_of(groups[0].slots);
        for (const ShapeForm& second : firsts.empty() ? firsts : forms_of(groups[1].slots)) {
            for (const ShapeForm& first : firsts) {
                // Two arguments that look alike are nearly always the same kind of shape, and spelt in the same way.
                const bool are_unlike = (first.kind == second.kind || look_alike) &&
                                        std::tie(first.kind, first.reading) != std::tie(second.kind, second.reading);
                ShapeLayout layout{.forms = {first, second},
                                   .doubt = first.doubt + second.doubt + grouping.doubt + (are_unlike ? 2 : 0)};
                layout.is_suggested = layout.doubt == 0;
                if (!settle_kinds(layout, named_kinds)) continue;
                for (const std::size_t shape : {0U, 1U}) {
                    const ShapeKind kind = layout.forms[shape].kind;
                    const bool is_named =
                        named_kinds || names_kind(function_name, kind) || names_kind(groups[shape].names, kind);
                    layout.doubt += (is_named ? 0 : 1) + (layout.forms[shape].ignores_a_member ? 1 : 0);
                    layout.doubt +=
                        kind == ShapeKind::capsule && !is_named ? 1 : 0;  // a segment and a circle are commoner
                    layout.forms[shape].may_be_a_square &= !is_named;
                }
                assign_slots(layout, arguments, grouping);
                layout.is_suggested = layout.is_suggested && !repeats_an_argument(layout, arguments);
                layout.description =
                    described(layout.forms[0], groups[0]) + " and " + described(layout.forms[1], groups[1]);
                all.push_back(std::move(layout));
            }
        }
    }
    sort_stably(all, &ShapeLayout::doubt);
    return all;
}

}  // namespace segstep
