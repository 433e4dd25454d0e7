#include "core/code/calls/result_point.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "core/code/calls/identifiers.hpp"

namespace segstep {
namespace {

using PointPaths = std::array<std::string, 2>;

class PointFinder {
public:
    PointFinder(const HitReading& reading, std::span<const Outcome> outcomes, const Layout& layout)
        : outcomes_(outcomes), layout_(layout) {
        for (std::size_t i = 0; i < std::min(outcomes.size(), probes_.size()); ++i) {
            if (!outcomes[i].error.empty() || !reading.says_hit(outcomes[i])) continue;
            hits_.push_back(i);
            for (const ResultPart& part : outcomes[i].parts) {
                const bool is_number = part.kind == ResultPart::Kind::number && std::isfinite(part.number);
                if (is_number && part.path != "result" && std::ranges::count(paths_, part.path) == 0)
                    paths_.push_back(part.path);
            }
        }
    }

    [[nodiscard]] PointPaths find() const {
        PointPaths best;
        int best_likeness = 0;
        for (std::size_t first = 0; first < paths_.size(); ++first) {
            for (std::size_t second = first + 1; second < std::min(first + 3, paths_.size()); ++second) {
                const PointPaths paths = in_order({paths_[first], paths_[second]});
                if (const int likeness = likeness_to_crossing(paths); likeness > best_likeness) {
                    best = paths;
                    best_likeness = likeness;
                }
            }
        }
        return best;
    }

private:
    static std::string_view holder_of(std::string_view path) {
        const std::size_t end = path.find_last_of(".[");
        return path.substr(0, end == path.npos ? 0 : end);
    }
    static bool are_named(const PointPaths& paths) {
        return axis_of(paths[0]) != 0 && axis_of(paths[1]) != 0 && axis_of(paths[0]) != axis_of(paths[1]);
    }
    static bool are_listed(const PointPaths& paths) {
        return holder_of(paths[0]) == holder_of(paths[1]) && paths[0].size() > 2 && paths[0].back() == ']' &&
               paths[0][paths[0].size() - 3] == '[';
    }

    [[nodiscard]] PointPaths in_order(PointPaths paths) const {
        const bool is_swapped = are_named(paths)    ? axis_of(paths[0]) > axis_of(paths[1])
                                : are_listed(paths) ? layout_.has_y_first() && is_crossing(paths[0], 1)
                                                    : is_crossing(paths[0], 1) && is_crossing(paths[1], 0);
        if (is_swapped) std::swap(paths[0], paths[1]);
        return paths;
    }

    [[nodiscard]] double value(std::size_t probe, const std::string& path) const {
        const ResultPart* part = outcomes_[probe].find(path);
        return part != nullptr && part->kind == ResultPart::Kind::number ? part->number : std::nan("");
    }

    // Says whether the number is mostly what is expected, on the hits that do cross. It may be cut to a whole one.
    [[nodiscard]] bool is_mostly(const std::string& path, const std::function<double(const Probe&)>& expected) const {
        std::size_t all = 0, near = 0;
        for (const std::size_t i : hits_) {
            all += probes_[i].meets ? 1 : 0;
            near += probes_[i].meets && std::abs(value(i, path) - expected(probes_[i])) <= 1 ? 1 : 0;
        }
        return all > 0 && 10 * near >= 4 * all;
    }

    static double along(Point point, int axis) { return axis == 0 ? point.x : point.y; }

    [[nodiscard]] bool is_crossing(const std::string& path, int axis) const {
        return is_mostly(path, [&](const Probe& probe) { return along(probe.crossing(), axis); });
    }

    // Shares, distances and normals are the same wherever the pair is.
    [[nodiscard]] bool moves_with_pair(const std::string& path) const {
        const std::size_t first_copy = probes_.size() - moved_copies;
        return std::ranges::any_of(hits_, [&](std::size_t i) {
            return i >= first_copy && std::abs(value(i, path) - value(i - first_copy, path)) > 1;
        });
    }

    // Says whether it is a copy of an end, or with `from_end`, the crossing as seen from one.
    [[nodiscard]] bool follows_an_end(const PointPaths& paths, bool from_end) const {
        return std::ranges::any_of(std::array{0U, 1U, 2U, 3U}, [&](std::size_t end) {
            return std::ranges::all_of(std::array{0, 1}, [&](int axis) {
                return is_mostly(paths[static_cast<std::size_t>(axis)], [&](const Probe& probe) {
                    const double place = along(probe.pair.ends()[end], axis);
                    return from_end ? along(probe.crossing(), axis) - place : place;
                });
            });
        });
    }

    [[nodiscard]] int likeness_to_crossing(const PointPaths& paths) const {
        const int right = (is_crossing(paths[0], 0) ? 1 : 0) + (is_crossing(paths[1], 1) ? 1 : 0);
        if (right == 2) return 5;
        const std::string_view holder = holder_of(paths[0]);
        const auto is_beside = [&](const std::string& path) { return holder_of(path) == holder; };
        const bool is_couple = is_beside(paths[1]) && std::ranges::count_if(paths_, is_beside) == 2;
        const bool are_x_and_y = are_named(paths) && axis_of(paths[1]) == 'y';
        if (!are_x_and_y && !is_couple) return 0;
        if (is_crossing(paths[0], 1) && is_crossing(paths[1], 0)) return 4;
        if (right == 1 && (are_x_and_y || (moves_with_pair(paths[0]) && moves_with_pair(paths[1])))) return 3;
        if (follows_an_end(paths, true)) return 2;
        const bool is_place = moves_with_pair(paths[0]) && moves_with_pair(paths[1]);
        return is_place && (are_x_and_y || are_listed(paths)) && !follows_an_end(paths, false) ? 1 : 0;
    }

    const Probes& probes_ = measuring_probes();
    std::span<const Outcome> outcomes_;
    const Layout& layout_;
    std::vector<std::size_t> hits_;
    std::vector<std::string> paths_;  // of the numbers that hits have
};

}  // namespace

std::array<std::string, 2> find_point(const HitReading& reading, std::span<const Outcome> outcomes,
                                      const Layout& layout) {
    return PointFinder(reading, outcomes, layout).find();
}

}  // namespace segstep
