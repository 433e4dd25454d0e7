#include "core/predicates/matching_methods.hpp"

#include <map>

#include "core/methods/listing.hpp"
#include "core/methods/methods.hpp"
#include "core/model/pair_geometry.hpp"

namespace segstep {
namespace {

constexpr int enough_points = 4;  // two formulas often round one point alike, and seldom four that a third does not
constexpr std::uint64_t most_points_tried = 2000;  // of misses, so that a long log stays quick to read

// Says whether some other method would round this point differently.
bool is_distinctive(const Pair& pair, Settings settings, Point point) {
    if (!listing_of(settings).computes_point || !is_finite(point)) return false;
    for (std::size_t method = 0; method < segment_methods.size(); ++method) {
        settings.method = static_cast<Method>(method);
        const auto other = listing_of(settings).computes_point ? evaluate(pair, settings).point : std::nullopt;
        if (other && is_finite(*other) && other != point) return true;
    }
    return false;
}

}  // namespace

MatchingMethods::MatchingMethods(const Settings& settings) {
    for (const Precision precision : {Precision::f64, Precision::f32}) {
        for (std::size_t method = 0; method < segment_methods.size(); ++method) {
            Match& match = matches_.emplace_back(Match{settings});
            match.settings.method = static_cast<Method>(method);
            match.settings.precision = precision;
        }
    }
}

bool MatchingMethods::still_matches(Match& match, const LogRow& row, const Pair& pair) const {
    const Settings& settings = match.settings;
    if (settings.precision != row.precision) {
        match.declared_precision = false;
        if (!is_finite_pair(rounded(pair, settings.precision))) return false;
    }
    if (says_hit(pair, settings) != row.hit) return false;
    const bool needs_proof = match.distinctive_points < enough_points && (row.hit || points_ < most_points_tried);
    if (!match.same_points || !row.has_point || (!row.hit && !needs_proof)) return true;
    const bool same = evaluate(pair, settings).point == row.point;
    if (row.hit) match.same_points = same;  // after a miss, programs log whatever their variables held
    if (same && needs_proof && is_distinctive(pair, settings, row.point)) ++match.distinctive_points;
    return true;
}

void MatchingMethods::add(const LogRow& row, const Pair& pair) {
    for (auto match = matches_.begin(); match != matches_.end();)
        match = still_matches(*match, row, pair) ? match + 1 : matches_.erase(match);
    points_ += row.has_point ? 1 : 0;
    hits_ += row.hit ? 1 : 0;
}

std::vector<Settings> MatchingMethods::ranked() const {
    // Equals keep their order. Clang 19 warns inside libstdc++ 12's stable_sort.
    std::multimap<std::pair<bool, bool>, Settings, std::greater<>> ranked;
    for (const Match& s : matches_) ranked.emplace(std::pair(s.declared_precision, s.same_points), s.settings);
    std::vector<Settings> methods;
    methods.reserve(ranked.size());
    for (const auto& [rank, settings] : ranked) methods.push_back(settings);
    return methods;
}

std::optional<Settings> MatchingMethods::with_same_points() const {
    for (const Match& match : matches_) {
        if (hits_ > 0 && match.same_points && match.distinctive_points >= enough_points) return match.settings;
    }
    return std::nullopt;
}

}  // namespace segstep
