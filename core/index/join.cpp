// A tree of boxes is joined with itself. Where two chains' boxes meet, all their segments' boxes are compared at once,
// and the pairs that remain are judged in batches. So few branches depend on the data.
#include <array>
#include <bit>
#include <mutex>
#include <utility>

#include "core/exact/side.hpp"
#include "core/index/box_tree.hpp"
#include "core/index/shared_walk.hpp"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/index/join.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace segstep::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Boxes = BoxTree::Node;
constexpr std::size_t width = BoxTree::fanout;
static_assert(width == 8 && max_chain == 8, "one bit for each pair of two chains or nodes fills 64");

using Tag = hn::CappedTag<double, width>;
using Vector = hn::Vec<Tag>;
using Mask = hn::Mask<Tag>;
constexpr Tag d;

HWY_INLINE unsigned bits_of(Mask mask) {
    std::array<std::uint8_t, 8> bytes{};
    StoreMaskBits(d, mask, bytes.data());
    return bytes[0];
}

// Boxes::meeting, in vectors.
HWY_INLINE unsigned meeting(const Boxes& boxes, const Box& box) {
    unsigned bits = 0;
    for (std::size_t i = 0; i < width; i += Lanes(d)) {
        const Mask in_x =
            And(Le(LoadU(d, &boxes.min_x[i]), Set(d, box.max.x)), Le(Set(d, box.min.x), LoadU(d, &boxes.max_x[i])));
        const Mask in_y =
            And(Le(LoadU(d, &boxes.min_y[i]), Set(d, box.max.y)), Le(Set(d, box.min.y), LoadU(d, &boxes.max_y[i])));
        bits |= bits_of(And(in_x, in_y)) << i;
    }
    return bits;
}

// Bit 8 * i + j says that a's box i meets b's box j.
HWY_INLINE std::uint64_t meeting(const Boxes& a, const Boxes& b) {
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < width; ++i) bits |= std::uint64_t{meeting(b, a.box(i))} << (width * i);
    return bits;
}

// Among those bits, the ones where j > i, and the ones where j == i + 1.
constexpr std::uint64_t j_above_i = 0x0080'C0E0'F0F8'FCFE;
constexpr std::uint64_t j_next_to_i = 0x0080'4020'1008'0402;

// Where neither is set, only exact arithmetic can tell.
struct Sides {
    Mask left;
    Mask right;
};

// The filter of side(), with its error bound, for the line from (x1, y1) to (x2, y2).
HWY_INLINE Sides sides_of(Vector x1, Vector y1, Vector x2, Vector y2, Vector x, Vector y) {
    const Vector left = Mul(Sub(x2, x1), Sub(y, y1)), right = Mul(Sub(y2, y1), Sub(x, x1));
    const Vector error = Add(Mul(Set(d, side_relative_error), Add(Abs(left), Abs(right))), Set(d, side_absolute_error));
    return {Gt(Sub(left, right), error), Gt(Sub(right, left), error)};
}

// The boxes that lie wholly to one side of the segment's line.
HWY_INLINE unsigned clear_of(const Boxes& boxes, const Segment& line) {
    const Vector x1 = Set(d, line.start.x), y1 = Set(d, line.start.y), x2 = Set(d, line.end.x), y2 = Set(d, line.end.y);
    const bool rises = (line.start.x < line.end.x) == (line.start.y < line.end.y);
    const Boxes::Lanes &first_y = rises ? boxes.max_y : boxes.min_y, &second_y = rises ? boxes.min_y : boxes.max_y;
    unsigned bits = 0;
    for (std::size_t i = 0; i < width; i += Lanes(d)) {
        const Sides a = sides_of(x1, y1, x2, y2, LoadU(d, &boxes.min_x[i]), LoadU(d, &first_y[i]));
        const Sides b = sides_of(x1, y1, x2, y2, LoadU(d, &boxes.max_x[i]), LoadU(d, &second_y[i]));
        bits |= bits_of(Or(And(a.left, b.left), And(a.right, b.right))) << i;
    }
    return bits;
}

// Neighbours can overlap only if both leave their common end in the same general direction.
HWY_INLINE bool turns_back(const Point* p) {
    const auto heading = [](double from, double to) {
        return static_cast<int>(from < to) - static_cast<int>(from > to);
    };
    return ((heading(p[1].x, p[0].x) ^ heading(p[1].x, p[2].x)) |
            (heading(p[1].y, p[0].y) ^ heading(p[1].y, p[2].y))) == 0;
}

// A bit for each of a full chain's segments at whose end the next turns back.
HWY_INLINE unsigned turns_back_in(const Point* chain) {
    unsigned east = 0, west = 0, north = 0, south = 0;
    for (std::size_t i = 0; i < width; i += Lanes(d)) {
        Vector x1, y1, x2, y2;
        LoadInterleaved2(d, &chain[i].x, x1, y1);
        LoadInterleaved2(d, &chain[i + 1].x, x2, y2);
        east |= bits_of(Lt(x1, x2)) << i;
        west |= bits_of(Gt(x1, x2)) << i;
        north |= bits_of(Lt(y1, y2)) << i;
        south |= bits_of(Gt(y1, y2)) << i;
    }
    return ~((east ^ west >> 1) | (west ^ east >> 1) | (north ^ south >> 1) | (south ^ north >> 1)) & 0x7F;
}

// g++ makes a branch of a std::min beside a std::max, which would be mispredicted half the time.
HWY_INLINE std::pair<std::uint32_t, std::uint32_t> in_order(std::uint32_t a, std::uint32_t b) {
    const std::uint32_t least = std::min(a, b);
    return {least, a ^ b ^ least};
}

class Join {
public:
    Join(std::span<const Point> points, const TakeCrossings& take, Claims claims, const Progress* progress)
        : points_(points), take_(take), claims_(claims), progress_(progress) {}

    // For one short path, or one frame of a log.
    void without_tree(std::span<const Chain> chains) {
        for (std::size_t i = 0; i < chains.size(); ++i) {
            within(chains[i]);
            for (const Chain& other : chains.subspan(i + 1)) between(chains[i], other, box_of(other, points_));
        }
    }

    void within(const BoxTree& tree, std::size_t level, std::size_t index) {
        const Boxes& node = tree.node(level, index);
        for (std::size_t i = 0; i < width && !node.box(i).empty(); ++i) {
            const std::size_t child = index * width + i;
            if (level == sharing_level(tree) && !claims_.take_next()) continue;
            if (level > 0) {
                within(tree, level - 1, child);
                continue;
            }
            if (child + width < tree.chains().size()) prefetch(tree.chains()[child + width], points_);
            within(tree.chains()[child]);
        }
        if (level == 0) done_ = static_cast<double>(index * width) / static_cast<double>(tree.chains().size());
        descend(tree, level, index, index, meeting(node, node) & j_above_i);
    }

    void across(std::span<const Chain> singles, const BoxTree& tree) {
        for (const Chain& single : singles) {
            if (claims_.take_next()) across(single, tree, tree.top_level(), 0);
        }
    }

    // A long segment's box says little, so its line is held against the tree too.
    void across(const Chain& single, const BoxTree& tree, std::size_t level, std::size_t index) {
        stop_if_cancelled(progress_);
        const Segment line{points_[single.start], points_[single.start + 1]};
        const Boxes& node = tree.node(level, index);
        for (unsigned bits = meeting(node, box_of(line)) & ~clear_of(node, line); bits != 0; bits &= bits - 1) {
            const std::size_t child = index * width + std::countr_zero(bits);
            if (level == 0) {
                between(tree.chains()[child], single, box_of(line));
            } else {
                across(single, tree, level - 1, child);
            }
        }
    }

    // Judges the pairs that wait.
    void flush() {
        for (auto& column : ends_) std::fill_n(&column[waiting_], width, 0);  // the last vector reads on
        std::size_t count = 0;
        for (std::size_t i = 0; i < waiting_; i += Lanes(d)) {
            const auto end = [&](std::size_t k) HWY_ATTR { return LoadU(d, &ends_[k][i]); };
            const Sides o1 = sides_of(end(0), end(1), end(2), end(3), end(4), end(5));
            const Sides o2 = sides_of(end(0), end(1), end(2), end(3), end(6), end(7));
            const Sides o3 = sides_of(end(4), end(5), end(6), end(7), end(0), end(1));
            const Sides o4 = sides_of(end(4), end(5), end(6), end(7), end(2), end(3));
            const unsigned apart = bits_of(Or(Or(And(o1.left, o2.left), And(o1.right, o2.right)),
                                              Or(And(o3.left, o4.left), And(o3.right, o4.right))));
            const unsigned cross = bits_of(And(Or(And(o1.left, o2.right), And(o1.right, o2.left)),
                                               Or(And(o3.left, o4.right), And(o3.right, o4.left))));
            for (std::size_t lane = 0; lane < std::min(Lanes(d), waiting_ - i); ++lane) {
                Crossing pair = pairs_[i + lane];
                if (((apart | cross) >> lane & 1) == 0) pair.relation = exact_relation(i + lane);
                pairs_[count] = pair;
                count += ~apart >> lane & static_cast<unsigned>(pair.relation != Relation::apart);
            }
        }
        waiting_ = 0;
        found_.insert(found_.end(), pairs_.begin(), pairs_.begin() + static_cast<std::ptrdiff_t>(count));
        if (++flushes_ % 32 == 0) hand_over();  // seldom, since threads wait for each other there
    }

    void hand_over() {
        take_(found_, done_);
        found_.clear();
    }

private:
    // Work is shared out in pieces of up to 512 chains, or two such.
    static std::size_t sharing_level(const BoxTree& tree) { return std::min<std::size_t>(tree.top_level(), 3); }

    // Into the pairs of children of nodes `a` and `b` that `bits` names.
    void descend(const BoxTree& tree, std::size_t level, std::size_t a, std::size_t b, std::uint64_t bits) {
        stop_if_cancelled(progress_);
        const bool shared_out = level == sharing_level(tree);
        const Chain* const chains = tree.chains().data();
        const Boxes& node_b = tree.node(level, b);
        for (; bits != 0; bits &= bits - 1) {
            const auto bit = static_cast<std::size_t>(std::countr_zero(bits));
            const std::size_t i = a * width + bit / width, j = b * width + bit % width;
            if (shared_out && !claims_.take_next()) continue;
            if (level == 0) {
                between(chains[i], chains[j], node_b.box(bit % width));
            } else if (const std::uint64_t below = meeting(tree.node(level - 1, i), tree.node(level - 1, j))) {
                descend(tree, level - 1, i, j, below);
            }
        }
    }

    void within(const Chain& chain) {
        if (chain.count == 1) return;
        load_first(chain);
        std::uint64_t bits = meeting(first_, first_) & j_above_i & ~j_next_to_i;
        for (unsigned turns = turns_back_in(padded(chain)); turns != 0; turns &= turns - 1)
            bits |= std::uint64_t{2} << ((width + 1) * std::countr_zero(turns));
        enqueue(chain, chain, bits & present(chain, chain));
    }

    HWY_INLINE void between(const Chain& a, const Chain& b, const Box& box_of_b) {
        if (a.count + b.count == 2 && a.start + 1 != b.start && b.start + 1 != a.start) return enqueue(a, b, 1);
        load_first(a);
        unsigned rows = meeting(first_, box_of_b) & ((1U << a.count) - 1);
        if (rows == 0) return;
        load(b, second_);
        std::uint64_t bits = 0;
        for (; rows != 0; rows &= rows - 1) {
            const auto i = static_cast<std::size_t>(std::countr_zero(rows));
            bits |= std::uint64_t{meeting(second_, first_.box(i))} << (width * i);
        }
        if (a.start + a.count == b.start)
            bits &= ~(std::uint64_t{!turns_back(&points_[b.start - 1])} << (width * (a.count - 1)));
        if (b.start + b.count == a.start) bits &= ~(std::uint64_t{!turns_back(&points_[a.start - 1])} << (b.count - 1));
        enqueue(a, b, bits & present(a, b));
    }

    static std::uint64_t present(const Chain& a, const Chain& b) {
        return (0x0101'0101'0101'0101ULL >> (width * (width - a.count))) * ((1U << b.count) - 1);
    }

    HWY_INLINE void load_first(const Chain& chain) {
        if (std::exchange(first_start_, chain.start) != chain.start) load(chain, first_);
    }

    // The chain's points, and as many after them as a full chain has.
    HWY_INLINE const Point* padded(const Chain& chain) {
        if (HWY_LIKELY(chain.start + max_chain < points_.size())) return &points_[chain.start];
        std::copy_n(&points_[chain.start], chain.count + 1, last_points_.begin());
        return last_points_.data();
    }

    // The boxes of the chain's segments, and of whatever follows them.
    HWY_INLINE void load(const Chain& chain, Boxes& boxes) {
        const Point* from = padded(chain);
        for (std::size_t i = 0; i < width; i += Lanes(d)) {
            Vector x1, y1, x2, y2;
            LoadInterleaved2(d, &from[i].x, x1, y1);
            LoadInterleaved2(d, &from[i + 1].x, x2, y2);
            StoreU(Min(x1, x2), d, &boxes.min_x[i]);
            StoreU(Min(y1, y2), d, &boxes.min_y[i]);
            StoreU(Max(x1, x2), d, &boxes.max_x[i]);
            StoreU(Max(y1, y2), d, &boxes.max_y[i]);
        }
    }

    HWY_INLINE void enqueue(const Chain& a, const Chain& b, std::uint64_t bits) {
        for (; bits != 0; bits &= bits - 1) {
            const auto bit = static_cast<std::uint32_t>(std::countr_zero(bits));
            const std::uint32_t i = bit / max_chain, j = bit % max_chain;
            const auto [older, newer] = in_order(a.start + i, b.start + j);
            const auto [seg1, seg2] = in_order(a.first + i, b.first + j);
            const std::array ends{points_[older], points_[older + 1], points_[newer], points_[newer + 1]};
            for (std::size_t k = 0; k < ends.size(); ++k) {
                ends_[2 * k][waiting_] = ends[k].x;
                ends_[2 * k + 1][waiting_] = ends[k].y;
            }
            joined_[waiting_] = older + 1 == newer;
            pairs_[waiting_++] = {seg1, seg2, Relation::cross};
        }
        if (waiting_ + width * width + width > capacity) flush();
    }

    [[nodiscard]] Relation exact_relation(std::size_t row) const {
        const auto end = [&](std::size_t k) { return Point{ends_[2 * k][row], ends_[2 * k + 1][row]}; };
        if (joined_[row]) return side({end(0), end(1)}, end(3)) == 0 ? Relation::overlap : Relation::apart;
        return relation_of({{end(0), end(1)}, {end(2), end(3)}});
    }

    // Pairs that can wait. enqueue() always leaves room for the 64 of its next call, and for one vector beyond them.
    static constexpr std::size_t capacity = 168;

    std::span<const Point> points_;
    const TakeCrossings& take_;
    Claims claims_;
    const Progress* progress_;
    double done_ = 0;
    Boxes first_, second_;
    PointIndex first_start_ = ~PointIndex{0};  // of the chain that is in first_
    std::array<Point, max_chain + 1> last_points_;

    std::size_t waiting_ = 0;
    std::array<std::array<double, capacity>, 8> ends_;  // x1 to v2
    std::array<Crossing, capacity> pairs_;
    std::array<bool, capacity> joined_{};  // neighbours that turn back

    std::vector<Crossing> found_;
    std::size_t flushes_ = 0;
};

void join_chains(std::span<const Point> points, std::vector<Chain> chains, const TakeCrossings& take,
                 const Progress* progress) {
    if (chains.size() <= 4) {
        return walk_on_threads(1, [&](Claims claims) {
            Join join(points, take, claims, progress);
            join.without_tree(chains);
            join.flush();
            join.hand_over();
        });
    }
    const std::size_t long_count = arrange_in_space(chains, points, progress);
    BoxTree long_ones, others;
    long_ones.append(std::span(chains).first(long_count), points, progress);
    others.append(std::span(chains).subspan(long_count), points, progress);

    std::mutex taking;
    double furthest = 0;
    const TakeCrossings take_in_turn = [&](std::span<const Crossing> crossings, double done) {
        const std::scoped_lock lock(taking);
        take(crossings, furthest = std::max(furthest, done));
    };
    const std::size_t threads = threads_for(chains.size());
    walk_on_threads(threads, [&](Claims claims) {
        Join join(points, threads > 1 ? take_in_turn : take, claims, progress);
        join.across(long_ones.chains(), others);
        if (long_count > 0) join.within(long_ones, long_ones.top_level(), 0);
        join.within(others, others.top_level(), 0);
        join.flush();
        join.hand_over();
    });
}

}  // namespace
}  // namespace segstep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace segstep {

HWY_EXPORT(join_chains);

void join_segments(std::span<const Point> points, std::vector<Chain> chains, const TakeCrossings& take,
                   const Progress* progress) {
    HWY_DYNAMIC_DISPATCH(join_chains)(points, std::move(chains), take, progress);
}

}  // namespace segstep
#endif
