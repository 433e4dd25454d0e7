// Untested pairs of games made up at random, against a search that knows nothing of indexes or of standing geometry.
#include "core/find/untested.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <random>
#include <set>

#include "core/formats/log_follower.hpp"
#include "tests/scratch.hpp"

using namespace segstep;

namespace {

std::string path_row(const Segment& s, const std::string& details) {
    return fmt::format("{{\"path\":[[{},{}],[{},{}]],{}}}\n", s.start.x, s.start.y, s.end.x, s.end.y, details);
}

std::string comparison_row(const Pair& p, int frame) {
    const auto [a, b, c, d] = p.ends();
    return fmt::format("{{\"a\":[{},{},{},{}],\"b\":[{},{},{},{}],\"hit\":{},\"frame\":{}}}\n", a.x, a.y, b.x, b.y, c.x,
                       c.y, d.x, d.y, relation_of(p) != Relation::apart, frame);
}

}  // namespace

TEST_CASE("each frame's shots are due against every standing wall that they meet") {
    std::mt19937 random(3);
    const auto number = [&] { return static_cast<double>(random() % 12); };
    std::set<SegmentKey> used;
    const auto fresh = [&] {
        for (;;) {
            const Segment segment{{number(), number()}, {number(), number()}};
            if (segment.start != segment.end && used.insert(key_of(segment)).second) return segment;
        }
    };
    std::vector<Segment> walls(40);
    std::string text;
    for (Segment& wall : walls) text += path_row(wall = fresh(), R"("layer":"walls")");
    std::set<std::pair<double, PairKey>> expected;
    for (int shot = 0; shot < 200; ++shot) {
        const int frame = static_cast<int>(random() % 30);
        const Segment move = fresh();
        text += path_row(move, fmt::format(R"("frame":{},"layer":"shots","against":"walls")", frame));
        for (const Segment& wall : walls) {
            if (random() % 4 == 0) {
                text += comparison_row({{wall.end, wall.start}, move}, frame);
            } else if (relation_of({move, wall}) != Relation::apart) {
                expected.emplace(frame, key_of(Pair{move, wall}));
            }
        }
    }
    const auto log = read_text(text, "game").log;
    const auto untested = find_all_untested(*log, Touch::hit);
    std::set<std::pair<double, PairKey>> found;
    for (const auto& [frame, pair] : untested)
        found.emplace(log->frames[frame].number.value_or(-1),
                      key_of(Pair{log->segment(frame, pair.seg1), log->segment(frame, pair.seg2)}));
    CHECK(untested.size() == expected.size());
    CHECK(found == expected);
    CHECK(expected.size() > 1000);
    for (const auto& [frame, pair] : find_untested(*log)) CHECK(pair.seg2 < log->frames[frame].segments.size());
}

TEST_CASE("of a growing log, only the frames that have changed are searched again") {
    const test::Scratch folder;
    const Segment wall{{1, -1}, {1, 1}}, shot{{0, 0}, {2, 0}};
    std::ofstream file(folder / "game.jsonl");
    file << path_row(wall, R"("layer":"walls")");
    for (int frame = 0; frame < 500; ++frame)
        file << path_row(shot, fmt::format(R"("frame":{},"layer":"shots","against":"walls")", frame));
    file << comparison_row({shot, wall}, 0) << std::flush;
    LogFollower follower(folder / "game.jsonl", {}, nullptr);
    const Log& log = *follower.document().log;
    const Stage stage(log);
    UntestedFinder finder(Touch::hit);
    CHECK(finder.find(log, stage, nullptr).size() == 499);
    const std::uint64_t at_first = finder.frames_searched();

    file << comparison_row({shot, wall}, 7) << std::flush;
    follower.poll();
    CHECK(finder.find(log, stage, nullptr).size() == 498);
    CHECK(finder.frames_searched() == at_first + 1);
}
