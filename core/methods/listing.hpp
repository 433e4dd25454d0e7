// A method's text as data, got by letting it work on symbols. Its run, exact values and copied test all come from this.
#pragma once

#include <optional>
#include <vector>

#include "core/methods/figure.hpp"
#include "core/methods/symbol.hpp"
#include "segstep/settings.hpp"

namespace segstep {

struct Listing {
    // Variables are numbered: x1 to v2, then these, then the method's own values.
    static constexpr std::size_t nudge_slot = 8, xi_slot = 9, yi_slot = 10, first_value_slot = 11;

    struct Assignment {
        std::size_t slot = 0;
        Symbol formula;
    };

    // A formula has only the assignment. A test has a condition, and may first compute what that is about. A move has
    // both, and assigns only if the condition holds.
    struct Line {
        enum class Kind : std::uint8_t { formula, move, test };
        Kind kind = Kind::formula;
        std::string_view stage;
        std::optional<Assignment> assignment;
        Symbol condition;
        Note note;
    };

    std::string_view summary;
    std::vector<std::string_view> names;  // of the slots
    std::vector<Line> lines;              // the last four are the tests
    bool computes_point = false;
    bool rounds = true;
    bool can_nudge = false;

    [[nodiscard]] const Line& test(std::size_t index) const { return lines[lines.size() - 4 + index]; }
    [[nodiscard]] std::string text(const Symbol& symbol) const {
        return symbol.text([&](std::size_t slot) { return std::string(names[slot]); });
    }

    // The variables before the first line, in any kind of number.
    template <class Number>
    [[nodiscard]] std::vector<Number> start(const Pair& given, const Settings& settings) const {
        std::vector<Number> slots;
        slots.reserve(names.size());
        for (const Point end : given.ends()) slots.insert(slots.end(), {Number(end.x), Number(end.y)});
        slots.push_back(Number(settings.nudge.value_or(0)));
        slots.resize(names.size(), Number(0));
        return slots;
    }

    template <class Number>
    static void execute(const Line& line, std::vector<Number>& slots) {
        if (!line.assignment || (line.kind == Line::Kind::move && !line.condition.holds<Number>(slots))) return;
        slots[line.assignment->slot] = line.assignment->formula.value<Number>(slots);
    }
};

// Of the built-in method that the settings name.
const Listing& listing_of(const Settings& settings);

}  // namespace segstep
