#include "core/mend/screening_pairs.hpp"

#include "core/exact/shape_outline.hpp"
#include "core/generator/shape_generator.hpp"
#include "core/hunt/hunt_steps.hpp"
#include "core/model/shape_geometry.hpp"

namespace segstep {

namespace {

constexpr std::size_t pairs_of_a_family = 100, plain_screening_pairs = 200;

// The families take turns, so that the first few hundred pairs hold every sort.
template <class Family>
std::vector<ShapePair> in_turns(const std::vector<Family>& families) {
    std::vector<ShapePair> pairs;
    for (std::size_t i = 0; i < pairs_of_a_family; ++i) {
        // A prime step goes through all the sorts that take turns within a family.
        for (const Family& family : families) pairs.emplace_back(family.pairs[i * 11 % family.pairs.size()]);
    }
    return pairs;
}

std::vector<ShapePair> pairs_of_every_sort(PairGenerator& generator) {
    std::vector<PairFamily> families = generator.families();
    families.push_back({"", generator.special()});
    families.emplace_back();
    for (std::size_t i = 0; i < pairs_of_a_family; ++i) families.back().pairs.push_back(generator.shot_at_wall(i));
    return in_turns(families);
}

std::vector<ShapePair> pairs_of_every_sort(ShapeGenerator& generator) {
    std::vector<ShapeFamily> families = generator.ordinary_families();
    std::ranges::move(generator.extreme_families(), std::back_inserter(families));
    return in_turns(families);
}

// A slip can be mended in code that is not meant for concave outlines, or for one shape inside another. A small move
// keeps points from lying level with each other.
ShapePair plain_shapes(ShapeGenerator& generator, bool meeting, bool whole_numbers) {
    for (;;) {
        ShapePair pair = generator.close(meeting);
        const Relation relation = relation_of(pair);
        const bool is_nested = relation == Relation::inside && std::ranges::count(pair.kinds(), ShapeKind::point) == 0;
        if (is_nested || !is_convex(pair.first) || !is_convex(pair.second)) continue;
        if (relation != Relation::touch && !whole_numbers) pair.second = shifted(pair.second, {0.0625, 0.125});
        return pair;
    }
}

}  // namespace

ScreeningPairs::ScreeningPairs(const Settings& settings, const HuntOptions& options) {
    const PairLimits limits = limits_for(*predicate_for(settings), options);
    const auto add = [&](std::vector<ShapePair>& pairs, const ShapePair& pair) {
        const auto given = try_to_receive(pair, settings.precision, limits.numbers);
        if (given && magnitude_of(*given) <= options.largest.value_or(infinity)) pairs.push_back(*given);
    };
    if (const ShapeKinds kinds = settings.function->facts().kinds; kinds == two_segments) {
        PairGenerator generator(options.seed, limits);
        for (std::size_t i = 0; i < plain_screening_pairs; ++i)
            add(plain, generator.fitted(generator.plain(i % 2 == 0)));
        for (const ShapePair& pair : pairs_of_every_sort(generator)) add(sample, pair);
    } else {
        ShapeGenerator generator(kinds, options.seed, limits);
        for (std::size_t i = 0; i < plain_screening_pairs; ++i)
            add(plain, plain_shapes(generator, i % 2 == 0, limits.numbers.whole));
        for (const ShapePair& pair : pairs_of_every_sort(generator)) add(sample, pair);
    }
    for (const ShapePair& pair : sample) {
        // On a contact whose numbers are not small and whole, it is chance that decides between two right formulas.
        const Severity severity = severity_of_a_mistake_on(pair, settings);
        severities.push_back(severity == Severity::edge && !has_whole_numbers(pair, 100) ? Severity::slight : severity);
    }
}

Severity severity_of_a_mistake_on(const ShapePair& pair, const Settings& settings) {
    return severity_of(judged(pair, {}, settings));
}

std::vector<ShapePair> copies_of(const ShapePair& pair) {
    std::vector<ShapePair> copies;
    for (std::size_t i = 1; i < 2 * order_names.size(); ++i) {
        const double factor = i < order_names.size() && pair.segments() ? 1 : 1 + static_cast<double>(i) / 64;
        copies.push_back(scaled(pair.segments() ? reordered(*pair.segments(), i % order_names.size()) : pair, factor));
    }
    return copies;
}

}  // namespace segstep
