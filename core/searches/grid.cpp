// A uniform grid. Each segment in turn walks its cells, is compared with those filed there, and is filed there itself.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <unordered_map>
#include <utility>

#include "core/exact/side.hpp"
#include "core/searches/search_run.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

struct GridCell {
    std::int64_t column = 0;
    std::int64_t row = 0;
    bool operator==(const GridCell&) const = default;
};

// Cells that are close in a column are close in memory.
struct GridCellHash {
    std::size_t operator()(GridCell cell) const noexcept {
        return static_cast<std::size_t>(cell.column) * 1'000'003 + static_cast<std::size_t>(cell.row);
    }
};

double largest_coordinate(const Scene& scene) {
    const auto [min, max] = scene.bounds();
    return scene.segment_count() == 0 ? 0 : std::max({-min.x, -min.y, max.x, max.y});
}

// A power of two, one to two times a segment's mean extent, so that the cells that are walked follow the segments.
double usual_cell_size(const Scene& scene) {
    double half_mean = 0;
    for (SegmentIndex i = 0; i < scene.segment_count(); ++i) {
        const auto [start, end] = scene.segment(i);
        half_mean +=
            std::max(std::abs(start.x / 2 - end.x / 2), std::abs(start.y / 2 - end.y / 2)) / scene.segment_count();
    }
    const double least = std::max(largest_coordinate(scene) * 0x1p-40, std::numeric_limits<double>::min());
    return std::ldexp(1.0, std::min(std::ilogb(std::max(half_mean, least)) + 2, 1023));
}

// A border is a multiple of the size, as a double, and belongs to the cell that starts there.
class GridRun final : public SearchRun {
public:
    GridRun(const Scene& scene, const Settings& settings, Progress* progress)
        : SearchRun(scene, settings), size_(settings.cell ? *settings.cell : usual_cell_size(scene)) {
        if (!(size_ > 0) || std::isinf(size_)) throw Error("the size of a cell must be a number above 0");
        if (largest_coordinate(scene) / size_ > 0x1p50) refuse_size();
        std::uint64_t cells = 0;
        for (SegmentIndex i = 0; i < scene.segment_count(); ++i) {
            const GridCell from = cell_of(segment(i).start), to = cell_of(segment(i).end);
            cells += 1 + std::abs(to.column - from.column) + std::abs(to.row - from.row);
            if (cells > most_search_steps) refuse_size();
        }
        file_segments(cells, progress);
    }

    [[nodiscard]] SearchState state_at(StepIndex step) const override {
        SearchState state{.cell_size = size_, .cell = box_of_cell(first_shared_cell(pairs()[step]))};
        walk(pairs()[step].newer, [&](GridCell cell) {
            state.cells_of_head.push_back(box_of_cell(cell));
            return state.cells_of_head.size() <= SearchState::most_shown;
        });
        if (state.cells_of_head.size() > SearchState::most_shown) state.cells_of_head.clear();
        return state;
    }

    [[nodiscard]] std::string why_now(StepIndex step) const override {
        const Box cell = box_of_cell(first_shared_cell(pairs()[step]));
        return fmt::format("Segment {} passes through the grid cell from {} to {}, which also holds segment {}.",
                           pairs()[step].newer + 1, short_text(cell.min), short_text(cell.max),
                           pairs()[step].older + 1);
    }

    [[nodiscard]] std::string why_skipped(ComparedPair /*pair*/) const override {
        return fmt::format("No cell of the grid holds both. The cells are {} wide.", short_text(size_));
    }

private:
    [[noreturn]] void refuse_size() const {
        throw Error(fmt::format("cells of side {} are too small here: the limit is {} cells walked", short_text(size_),
                                grouped(most_search_steps)));
    }

    void file_segments(std::uint64_t cell_count, Progress* progress) {
        constexpr std::uint32_t none = UINT32_MAX;
        struct Filed {
            SegmentIndex segment;
            std::uint32_t earlier;  // in the same cell
        };
        std::vector<Filed> filed;
        filed.reserve(cell_count);
        std::unordered_map<GridCell, std::uint32_t, GridCellHash> latest(cell_count / 2);
        std::vector<SegmentIndex> met_by(scene().segment_count(), none);
        std::uint64_t looks = 0;
        for (SegmentIndex head = 0; head < scene().segment_count(); ++head) {
            if (head % 64 == 0) report(progress, static_cast<double>(head) / scene().segment_count());
            walk(head, [&](GridCell cell) {
                std::uint32_t& newest = latest.try_emplace(cell, none).first->second;
                for (std::uint32_t at = newest; at != none; at = filed[at].earlier) {
                    if (std::exchange(met_by[filed[at].segment], head) != head) compare(filed[at].segment, head);
                    if (++looks > 10 * most_search_steps) refuse();  // long segments side by side share many cells
                }
                filed.push_back({head, newest});
                newest = static_cast<std::uint32_t>(filed.size() - 1);
                return true;
            });
        }
    }

    [[nodiscard]] double border(std::int64_t index) const { return static_cast<double>(index) * size_; }

    [[nodiscard]] std::int64_t index_of(double coordinate) const {
        auto index = static_cast<std::int64_t>(std::floor(coordinate / size_));
        while (coordinate < border(index)) --index;
        while (coordinate >= border(index + 1)) ++index;
        return index;
    }

    [[nodiscard]] GridCell cell_of(Point p) const { return {index_of(p.x), index_of(p.y)}; }

    [[nodiscard]] Box box_of_cell(GridCell cell) const {
        const auto finite = [&](std::int64_t index) {
            return std::clamp(border(index), std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max());
        };
        return {{finite(cell.column), finite(cell.row)}, {finite(cell.column + 1), finite(cell.row + 1)}};
    }

    // From left to right. The side on which the line passes a cell's far corner says which border it leaves by.
    void advance(GridCell& cell, const Segment& line, GridCell last) const {
        const bool rises = last.row > cell.row;
        if (cell.column == last.column) {
            cell.row += rises ? 1 : -1;
        } else if (cell.row == last.row) {
            ++cell.column;
        } else if (const int corner = side(line, {border(cell.column + 1), border(cell.row + (rises ? 1 : 0))});
                   rises) {
            cell = {cell.column + (corner >= 0 ? 1 : 0), cell.row + (corner <= 0 ? 1 : 0)};
        } else {
            cell = corner > 0 ? GridCell{cell.column, cell.row - 1} : GridCell{cell.column + 1, cell.row};
        }
    }

    // Each cell that holds a point of the segment, until `visit` returns false.
    template <class Visit>
    void walk(SegmentIndex index, Visit visit) const {
        const Segment line = rightward(index);
        const GridCell last = cell_of(line.end);
        for (GridCell cell = cell_of(line.start); visit(cell) && cell != last;) advance(cell, line, last);
    }

    // Both go from left to right, so the other's cells in the head's column are found by walking along with it.
    [[nodiscard]] GridCell first_shared_cell(ComparedPair pair) const {
        const Segment other = rightward(pair.older);
        const GridCell last = cell_of(other.end);
        GridCell along = cell_of(other.start), shared;
        std::int64_t column = along.column - 1, low = 0, high = 0;
        walk(pair.newer, [&](GridCell cell) {
            while (column < std::min(cell.column, last.column)) {
                column = along.column;
                for (low = high = along.row; along.column == column; advance(along, other, last)) {
                    low = std::min(low, along.row);
                    high = std::max(high, along.row);
                    if (along == last) break;
                }
            }
            shared = cell;
            return cell.column != column || column < cell_of(other.start).column || cell.row < low || cell.row > high;
        });
        return shared;
    }

    double size_;
};

}  // namespace

std::unique_ptr<SearchRun> run_grid(const Scene& scene, const Settings& settings, Progress* progress) {
    return std::make_unique<GridRun>(scene, settings, progress);
}

}  // namespace segstep
