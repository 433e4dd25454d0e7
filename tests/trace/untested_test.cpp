// Untested pairs of games made up at random, against a search that knows nothing of indexes or of standing geometry.
#include "core/logs/untested.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <random>
#include <set>

#include "core/exact/distance.hpp"
#include "core/formats/log_follower.hpp"
#include "core/trace/trace.hpp"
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
    const LogObjects objects(log);
    UntestedFinder finder(Settings{});
    CHECK(finder.find(log, objects, nullptr).size() == 499);
    const std::uint64_t at_first = finder.frames_searched();

    file << comparison_row({shot, wall}, 7) << std::flush;
    follower.poll();
    CHECK(finder.find(log, objects, nullptr).size() == 498);
    CHECK(finder.frames_searched() == at_first + 1);
}

namespace {

// A path of a small game, as its row says it.
struct Actor {
    std::vector<Point> points;
    std::string name, layer, against, want;
    bool stands = false;

    [[nodiscard]] Segment edge(std::size_t i) const { return {points[i], points[i + 1]}; }
    [[nodiscard]] std::size_t edges() const { return points.size() - 1; }
    [[nodiscard]] auto role() const { return std::tie(name, layer, against, want); }
    [[nodiscard]] std::string row() const {
        std::string list;
        for (const Point p : points) list += fmt::format(",[{},{}]", p.x, p.y);
        return fmt::format(R"({{"path":[{}],"name":"{}","layer":"{}","want":"{}"{}{}}})", list.substr(1), name, layer,
                           want, against.empty() ? "" : R"(,"against":")" + against + '"',
                           stands ? "" : R"(,"frame":1)") +
               '\n';
    }
};

struct SmallGame {
    std::vector<Actor> actors;
    std::vector<Pair> compared;

    [[nodiscard]] bool are_neighbours(const Actor& like, const Pair& pair) const {
        for (const Actor& each : actors) {
            const std::size_t joints = each.edges() - (each.points.front() == each.points.back() ? 0 : 1);
            for (std::size_t i = 0; i < joints && each.role() == like.role(); ++i) {
                if (key_of(Pair{each.edge(i), each.edge((i + 1) % each.edges())}) == key_of(pair)) return true;
            }
        }
        return key_of(pair.line1) == key_of(pair.line2);
    }

    [[nodiscard]] bool is_target(const Actor& actor, const Segment& segment) const {
        return std::ranges::any_of(actors, [&](const Actor& each) {
            for (std::size_t i = 0; i < each.edges() && (actor.against == each.layer || each.against == actor.layer);
                 ++i) {
                if (key_of(each.edge(i)) == key_of(segment)) return true;
            }
            return false;
        });
    }

    [[nodiscard]] bool wants(const Actor& actor, const Segment& own, const Segment& other) const {
        return actor.want == "all" || std::ranges::all_of(compared, [&](const Pair& row) {
                   const bool is_first = key_of(row.line1) == key_of(own);
                   if ((!is_first && key_of(row.line2) != key_of(own)) || relation_of(row) == Relation::apart)
                       return true;
                   if (!is_target(actor, is_first ? row.line2 : row.line1)) return true;
                   return actor.want == "nearest" && meets_sooner(own, other, is_first ? row.line2 : row.line1);
               });
    }

    // It tries every edge of every actor against every other.
    [[nodiscard]] std::set<PairKey> untested() const {
        std::set<PairKey> found;
        for (const Actor& a : actors) {
            for (const Actor& b : actors) {
                if (a.against != b.layer || (a.stands && b.stands)) continue;
                for (std::size_t i = 0; i < a.edges() * b.edges(); ++i) {
                    const Pair pair{a.edge(i / b.edges()), b.edge(i % b.edges())};
                    if (relation_of(pair) != Relation::apart && (a.role() != b.role() || !are_neighbours(a, pair)) &&
                        wants(a, pair.line1, pair.line2) && wants(b, pair.line2, pair.line1))
                        found.insert(key_of(pair));
                }
            }
        }
        for (const Pair& pair : compared) found.erase(key_of(pair));
        return found;
    }
};

// On a grid so small that paths often share edges, and with some of them logged twice.
SmallGame small_game(std::mt19937& random) {
    const auto one_of = [&](std::vector<std::string> words) { return words[random() % words.size()]; };
    SmallGame game;
    while (game.actors.size() < 10) {
        Actor actor{{},
                    one_of({"", "a", "b", "c"}),
                    one_of({"walls", "water", "shots"}),
                    one_of({"", "", "walls", "shots"}),
                    one_of({"all", "all", "any", "nearest"}),
                    random() % 2 == 0};
        for (std::size_t size = 2 + random() % 4; actor.points.size() < size;) {
            const Point point{static_cast<double>(random() % 3), static_cast<double>(random() % 2)};
            if (actor.points.empty() || point != actor.points.back()) actor.points.push_back(point);
        }
        game.actors.insert(game.actors.end(), random() % 5 == 0 ? 2 : 1, actor);
    }
    const auto any_edge = [&] { return game.actors[random() % game.actors.size()].edge(0); };
    while (game.compared.size() < 4) game.compared.push_back({any_edge(), any_edge()});
    return game;
}

}  // namespace

TEST_CASE("shared edges and repeated paths leave the same pairs untested, in any order of the rows") {
    std::mt19937 random(5);
    std::size_t total = 0;
    for (int round = 0; round < 400; ++round) {
        const SmallGame game = small_game(random);
        std::vector<std::string> rows;
        rows.reserve(game.actors.size() + game.compared.size());
        for (const Actor& actor : game.actors) rows.push_back(actor.row());
        for (const Pair& pair : game.compared) rows.push_back(comparison_row(pair, 1));
        std::ranges::shuffle(rows, random);
        std::string text;
        for (const std::string& row : rows) text += row;

        const auto log = read_text(text, "game").log;
        std::multiset<PairKey> found;
        for (const auto& [frame, pair] : find_all_untested(*log, Touch::hit)) {
            if (frame != log->standing)
                found.insert(key_of(Pair{log->segment(frame, pair.seg1), log->segment(frame, pair.seg2)}));
        }
        INFO(text);
        REQUIRE(std::ranges::equal(found, game.untested()));
        total += found.size();
    }
    CHECK(total > 2000);
}

TEST_CASE("an edge that water and a wall share goes by the name of the one that was due") {
    const Segment edge{{1, -1}, {1, 1}};
    const auto log =
        read_text(path_row(edge, R"("name":"pond","layer":"water")") +
                      path_row(edge, R"("name":"dam","layer":"walls")") +
                      path_row({{0, 0}, {2, 0}}, R"("frame":1,"name":"shot","layer":"shots","against":"walls")"),
                  "game")
            .log;
    const auto untested = find_all_untested(*log, Touch::hit);
    REQUIRE(untested.size() == 1);
    CHECK(Trace(log, {}).subject().names_of(untested[0].frame, untested[0].crossing.seg1, untested[0].crossing.seg2) ==
          "shot and dam");
}
