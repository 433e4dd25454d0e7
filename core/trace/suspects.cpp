#include "core/trace/suspects.hpp"

#include <algorithm>
#include <map>

#include "core/methods/listing.hpp"
#include "core/methods/methods.hpp"

namespace segstep {
namespace {

constexpr int enough_points = 4;
constexpr std::uint64_t most_points_tried = 2000;

bool is_telling(const Pair& pair, Settings settings, Point point) {
    if (!listing_of(settings).computes_point || !is_finite(point)) return false;
    for (std::size_t method = 0; method < names(Method{}).size(); ++method) {
        settings.method = static_cast<Method>(method);
        const auto other = listing_of(settings).computes_point ? evaluate(pair, settings).point : std::nullopt;
        if (other && is_finite(*other) && other != point) return true;
    }
    return false;
}

}  // namespace

Suspects::Suspects(const Settings& settings) {
    for (const Precision precision : {Precision::f64, Precision::f32}) {
        for (std::size_t method = 0; method < names(Method{}).size(); ++method) {
            Suspect& suspect = suspects_.emplace_back(Suspect{settings});
            suspect.settings.method = static_cast<Method>(method);
            suspect.settings.precision = precision;
        }
    }
}

bool Suspects::follows(Suspect& suspect, const LogRow& row, const Pair& pair) const {
    const Settings& settings = suspect.settings;
    const auto fits = [&](Point end) { return is_finite(rounded(end, settings.precision)); };
    if (settings.precision != row.precision) {
        suspect.declared_precision = false;
        if (!std::ranges::all_of(pair.ends(), fits)) return false;
    }
    if (says_hit(pair, settings) != row.hit) return false;
    const bool needs_proof = suspect.telling_points < enough_points && (row.hit || points_ < most_points_tried);
    if (!suspect.same_points || !row.has_point || (!row.hit && !needs_proof)) return true;
    const bool same = evaluate(pair, settings).point == row.point;
    if (row.hit) suspect.same_points = same;  // after a miss, programs log whatever their variables held
    if (same && needs_proof && is_telling(pair, settings, row.point)) ++suspect.telling_points;
    return true;
}

void Suspects::hear(const LogRow& row, const Pair& pair) {
    for (auto suspect = suspects_.begin(); suspect != suspects_.end();)
        suspect = follows(*suspect, row, pair) ? suspect + 1 : suspects_.erase(suspect);
    points_ += row.has_point ? 1 : 0;
    hits_ += row.hit ? 1 : 0;
}

std::vector<Settings> Suspects::ranked() const {
    // Equals keep their order. Clang 19 warns inside libstdc++ 12's stable_sort.
    std::multimap<std::pair<bool, bool>, Settings, std::greater<>> ranked;
    for (const Suspect& s : suspects_) ranked.emplace(std::pair(s.declared_precision, s.same_points), s.settings);
    std::vector<Settings> methods;
    methods.reserve(ranked.size());
    for (const auto& [rank, settings] : ranked) methods.push_back(settings);
    return methods;
}

std::optional<Settings> Suspects::proven() const {
    for (const Suspect& suspect : suspects_) {
        if (hits_ > 0 && suspect.same_points && suspect.telling_points >= enough_points) return suspect.settings;
    }
    return std::nullopt;
}

}  // namespace segstep
