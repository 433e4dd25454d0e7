#include "core/methods/listing.hpp"

#include <utility>

#include "core/methods/table.hpp"

namespace segstep {
namespace {

// It has the same members as a Calculator, but keeps each formula instead of computing it.
class FormulaRecorder {
public:
    explicit FormulaRecorder(bool has_distance) {
        if (has_distance) nudge = Symbol::variable(Listing::nudge_slot);
    }

    Ends<Symbol> ends{Symbol::variable(0), Symbol::variable(1), Symbol::variable(2), Symbol::variable(3),
                      Symbol::variable(4), Symbol::variable(5), Symbol::variable(6), Symbol::variable(7)};
    std::optional<Symbol> nudge;
    Listing listing{.names = {"x1", "y1", "x2", "y2", "u1", "v1", "u2", "v2", "nudge", "xi", "yi"}};

    void stage(std::string_view title) { stage_ = title; }

    Symbol value(std::string_view name, const Symbol& formula, const Note& note = {}) {
        listing.names.push_back(name);
        const Listing::Assignment assignment{listing.names.size() - 1, formula};
        if (note.meaning.empty()) {
            for_test_ = assignment;
        } else {
            listing.lines.push_back({Kind::formula, stage_, assignment, {}, note});
        }
        return Symbol::variable(assignment.slot);
    }

    Symbol point(Axis axis, const Symbol& formula, const Note& note) {
        const std::size_t slot = axis == Axis::x ? Listing::xi_slot : Listing::yi_slot;
        listing.lines.push_back({Kind::formula, stage_, {{slot, formula}}, {}, note});
        listing.computes_point = true;
        return Symbol::variable(slot);
    }

    void move(const Symbol& coordinate, const Symbol& condition, const Symbol& formula, const Note& note) {
        listing.lines.push_back({Kind::move, stage_, {{coordinate.slot(), formula}}, condition, note});
        listing.can_nudge = true;
    }

    void test(const Symbol& condition, const Note& note) {
        listing.lines.push_back({Kind::test, stage_, std::exchange(for_test_, std::nullopt), condition, note});
    }

private:
    using Kind = Listing::Line::Kind;
    std::string_view stage_;
    std::optional<Listing::Assignment> for_test_;
};

template <class M>
Listing written_out(bool has_distance) {
    FormulaRecorder calc(has_distance);
    M::compute(calc);
    calc.listing.summary = M::summary;
    calc.listing.rounds = !methods::RoundsNothing<M>;
    return std::move(calc.listing);
}

}  // namespace

const Listing& listing_of(const Settings& settings) {
    return *methods::with(settings.method, [&]<class M>(M) {
        static const std::array both{written_out<M>(false), written_out<M>(true)};
        return &both[settings.nudge ? 1 : 0];
    });
}

std::span<const std::string_view> value_names(Method method) {
    return std::span(listing_of({method}).names).subspan(Listing::first_value_slot);
}

}  // namespace segstep
