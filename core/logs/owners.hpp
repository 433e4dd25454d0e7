// Which of a frame's paths each of its segments belongs to. Tiles that share an edge both own that segment.
#pragma once

#include <span>
#include <tuple>
#include <vector>

#include "segstep/log.hpp"

namespace segstep {

// A segment as a part of one path.
struct PathPart {
    const LogPath* path = nullptr;  // none for a segment that only comparisons have
    SegmentIndex place = 0;         // in that path
    Point start;                    // the end at which the path enters it, since a frame stores it either way round
};

// All that a row says of a path besides its points. Two paths with the same role cannot be told apart.
using PathRole = std::tuple<TextIndex, TextIndex, TextIndex, Want>;
inline PathRole role_of(const LogPath& path) {
    return {path.name, path.layer, path.against, path.want};
}

// Whether the layers of two paths say that they are to be tested against each other.
bool layers_collide(const Log& log, const LogPath& a, const LogPath& b);

// The layers that some path is against, and that no path is in. Nothing is due against them, so a misspelt one would
// let a check pass.
std::vector<TextIndex> empty_layers(const Log& log);

// It points into the frame, and is stale once that has more paths.
class Owners {
public:
    Owners() = default;
    explicit Owners(const LogFrame& frame);

    // In the order of the log. Of owners that differ only in their names two are kept, which is enough to tell what
    // is due, however many objects lie on one segment.
    [[nodiscard]] std::span<const PathPart> of(SegmentIndex segment) const;

    // Whether one segment follows the other in some path of that role.
    [[nodiscard]] bool are_neighbours(SegmentIndex a, SegmentIndex b, const PathRole& role) const;

    struct Neighbours {
        SegmentIndex low, high;
        PathRole role;
        auto operator<=>(const Neighbours&) const = default;
    };
    [[nodiscard]] std::span<const Neighbours> neighbours() const { return neighbours_; }
    [[nodiscard]] std::size_t path_count() const { return path_count_; }

private:
    struct PartRange {
        std::uint32_t first = 0, count = 0;
    };
    void add(SegmentIndex segment, const PathPart& part);

    std::vector<PartRange> ranges_;  // of parts_, for each segment
    std::vector<PathPart> parts_;
    std::vector<Neighbours> neighbours_;  // sorted
    std::size_t path_count_ = 0;
};

}  // namespace segstep
