#include "core/judge/shape_trial.hpp"

#include <algorithm>
#include <cmath>

#include "core/exact/distance.hpp"
#include "core/exact/shape_distance.hpp"
#include "core/exact/shape_outline.hpp"
#include "core/judge/measures.hpp"
#include "core/model/shape_geometry.hpp"

namespace segstep {

ShapeTrial::ShapeTrial(ShapePair given, Answer said, const Settings& settings)
    : pair(std::move(given)),
      answer(std::move(said)),
      relation(relation_of(pair, settings)),
      verdict(verdict_on(answer, relation, pair.kinds(), settings)),
      precision(settings.precision),
      is_of_outlines(settings.inside != Touch::hit) {}

double size_of(const Shape& shape) {
    const Box box = bounds_of(shape);
    return std::max(box.max.x - box.min.x, box.max.y - box.min.y);
}

double smaller_size(const ShapePair& pair) {
    const auto [smaller, larger] = std::minmax({size_of(pair.first), size_of(pair.second)});
    return smaller > 0 ? smaller : larger > 0 ? larger : length_of({pair.first.points()[0], pair.second.points()[0]});
}

bool has_zero_size(const ShapePair& pair) {
    return has_zero_size(pair.first) || has_zero_size(pair.second);
}

bool has_whole_numbers(const ShapePair& pair, double largest) {
    const auto is_whole = [](double number) { return number == std::round(number); };
    return magnitude_of(pair) <= largest && std::ranges::all_of(pair.first.numbers(), is_whole) &&
           std::ranges::all_of(pair.second.numbers(), is_whole);
}

std::size_t inner_of(const ShapePair& pair) {
    const Box first = bounds_of(pair.first), second = bounds_of(pair.second);
    return has_area(pair.second.kind()) && second.contains(first.min) && second.contains(first.max) ? 0 : 1;
}

bool are_the_same(const ShapePair& pair) {
    return pair.first.radius() == pair.second.radius() && has_area(pair.first.kind()) == has_area(pair.second.kind()) &&
           std::ranges::is_permutation(corners_of(pair.first), corners_of(pair.second));
}

bool has_room(const ShapeTrial& trial, double distance) {
    const ShapePair& pair = trial.pair;
    const Relation relation = trial.relation;
    if (relation == Relation::apart) return gap_of(pair).distance > distance;
    constexpr double slant = 0.7071;
    constexpr std::array<Point, 8> directions{
        {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {slant, slant}, {slant, -slant}, {-slant, slant}, {-slant, -slant}}};
    return relation != Relation::touch && std::ranges::all_of(directions, [&](Point direction) {
               const Shape moved = shifted(pair.second, {direction.x * distance, direction.y * distance});
               if (!is_finite(bounds_of(moved).min) || !is_finite(bounds_of(moved).max)) return false;
               const Relation then = relation_of(ShapePair(pair.first, moved));
               return trial.is_of_outlines ? then == relation : then != Relation::apart;
           });
}

bool is_exact_contact(const ShapeTrial& trial) {
    constexpr double largest_simple = 100, hair = 0x1p-30;  // such whole numbers that come so near must touch
    if (trial.relation == Relation::touch || trial.relation == Relation::overlap) return true;
    if (trial.relation != Relation::cross || !has_whole_numbers(trial.pair, largest_simple)) return false;
    return std::ranges::any_of(std::array{0U, 1U}, [&](std::size_t inner) {
        const std::span<const Point> points = trial.pair[inner].points();
        Point centre;
        for (const Point p : points)
            centre = {centre.x + p.x / static_cast<double>(points.size()),
                      centre.y + p.y / static_cast<double>(points.size())};
        ShapePair shrunk = trial.pair;
        shrunk[inner] = with_each_point(
            shrunk[inner],
            [&](Point p) { return Point{std::lerp(p.x, centre.x, hair), std::lerp(p.y, centre.y, hair)}; },
            [&](double radius) { return radius * (1 - hair); });
        return relation_of(shrunk) == Relation::inside;
    });
}

bool is_clear(const ShapeTrial& trial) {
    constexpr double least_visible_share = 1e-3;
    return has_room(trial, std::max(smaller_size(trial.pair) * least_visible_share,
                                    ulps_of_rounding * ulp_at(magnitude_of(trial.pair), trial.precision)));
}

Severity severity_of(const ShapeTrial& wrong, Cause cause) {
    const double size = magnitude_of(wrong.pair);
    if (cause == Cause::rounding || (size > 0 && size < least_ordinary_size) || size > greatest_ordinary_size)
        return Severity::slight;
    if (has_zero_size(wrong.pair) || are_the_same(wrong.pair) || is_exact_contact(wrong)) return Severity::edge;
    return is_clear(wrong) ? Severity::serious : Severity::slight;
}

std::optional<ShapePair> ShapeRunner::try_to_receive(const ShapePair& pair) const {
    auto given = segstep::try_to_receive(pair, settings_.precision, numbers_);
    return given && magnitude_of(*given) <= largest_ ? std::move(given) : std::nullopt;
}

// The limits are counts and not times, so that a busy machine gives the same result.
std::vector<std::optional<ShapeTrial>> ShapeRunner::run_each(std::span<const ShapePair> pairs) {
    constexpr std::size_t deaths_that_settle_it = 8, most_deaths = 200;
    std::vector<std::optional<ShapeTrial>> trials(pairs.size());
    std::vector<std::pair<std::size_t, ShapePair>> waiting;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        if (auto given = try_to_receive(pairs[i])) waiting.emplace_back(i, std::move(*given));
    }
    for (;;) {
        if (deaths_at_zero_size_ >= deaths_that_settle_it)
            left_out_as_deadly_ += std::erase_if(waiting, [](const auto& each) { return has_zero_size(each.second); });
        if (waiting.empty()) return trials;
        std::vector<ShapePair> asked(waiting.size());
        std::ranges::transform(waiting, asked.begin(), &std::pair<std::size_t, ShapePair>::second);
        const std::vector<Answer> answers = ask_(asked);
        for (std::size_t i = 0; i < answers.size(); ++i) {
            const ShapeTrial& trial = trials[waiting[i].first].emplace(asked[i], answers[i], settings_);
            ++deaths_.all;
            if (!trial.answer.fatal) continue;
            deaths_at_zero_size_ += has_zero_size(trial.pair) ? 1 : 0;
            if (++deaths_.wrong >= most_deaths || trial.answer.hung) throw GaveUp{trial, deaths_};
        }
        waiting.erase(waiting.begin(), waiting.begin() + std::ssize(answers));
    }
}

ShapeTrials ShapeRunner::run(std::span<const ShapePair> pairs) {
    ShapeTrials trials;
    for (std::optional<ShapeTrial>& trial : run_each(pairs)) {
        if (trial) trials.push_back(std::move(*trial));
    }
    return trials;
}

}  // namespace segstep
