// Holds the indexed search for a log's untested shapes against trying every pair.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include <set>

#include "core/model/shape_geometry.hpp"
#include "core/model/shape_text.hpp"
#include "core/subjects/subject.hpp"
#include "tests/grid_shapes.hpp"

namespace segstep::test {
namespace {

// Rocks stand or are logged with the frame. Ships are against rocks and each other.
class SpaceGame {
public:
    SpaceGame(unsigned seed, unsigned rocks, Touch touch_of_areas) : shapes_(seed) {
        settings.touch_of_areas = touch_of_areas;
        std::vector<Shape> standing;
        while (standing.size() < rocks) standing.push_back(add(R"("layer":"rocks")", rocks));
        for (int frame = 1; frame <= 3; ++frame) {
            std::vector<Shape> targets = standing;
            for (unsigned i = 0; i < rocks; ++i)
                targets.push_back(add(fmt::format(R"("layer":"rocks","frame":{})", frame), rocks));
            for (unsigned i = 0; i < rocks / 4 + 2; ++i) {
                const Shape ship =
                    add(fmt::format(R"("layer":"ships","against":["rocks","ships"],"frame":{})", frame), rocks);
                for (const Shape& target : targets) maybe_compare({ship, target}, frame);
                targets.push_back(ship);
            }
        }
    }

    static std::string label(const ShapePair& pair, double frame) {
        const std::string first = shape_text(pair.first), second = shape_text(pair.second);
        return fmt::format("{}: {}, {}: {}", frame, std::min(first, second), std::max(first, second),
                           name(relation_of(pair)));
    }

    Settings settings;
    std::string text;
    std::multiset<std::string> untested;

private:
    // No two have the same bounds, so each is an object of its own.
    Shape add(const std::string& details, unsigned spread) {
        for (;;) {
            const Point by{1.0 * shapes_.below(spread / 2), 1.0 * shapes_.below(spread / 2)};
            Shape shape = shifted(shapes_.valid(), by);
            const auto [least, greatest] = bounds_of(shape);
            if (shape.kind() == ShapeKind::segment && least == greatest) continue;
            if (!used_.insert({least.x, least.y, greatest.x, greatest.y}).second) continue;
            text += fmt::format("{{\"shape\":{},{}}}\n", shape_json(shape), details);
            return shape;
        }
    }

    void maybe_compare(const ShapePair& pair, int frame) {
        const Relation relation = relation_of(pair);
        const Touch touch =
            has_area(pair.first.kind()) || has_area(pair.second.kind()) ? settings.touch_of_areas : settings.touch;
        if (relation == Relation::apart || (relation == Relation::touch && touch != Touch::hit)) return;
        if (shapes_.below(2) == 0) {
            untested.insert(label(pair, frame));
        } else {
            text += fmt::format("{{\"a\":{},\"b\":{},\"hit\":{},\"frame\":{}}}\n", shape_json(pair.second),
                                shape_json(pair.first), shapes_.below(4) == 0 ? "\"skipped\"" : "true", frame);
        }
    }

    GridShapes shapes_;
    std::set<std::array<double, 4>> used_;
};

}  // namespace

TEST_CASE("the untested pairs among shapes of every kind are those that trying all pairs finds") {
    for (unsigned seed = 0; seed < 12; ++seed) {
        const SpaceGame game(seed, seed < 10 ? 4 + seed : 100, seed % 2 == 0 ? Touch::hit : Touch::either);
        const Document document = read_text(game.text, "game");
        const Log& log = *document.log;
        std::multiset<std::string> found;
        for (const auto& [frame, pair] : find_all_untested(log, game.settings)) {
            const ShapePair both(log.shape(frame, pair.seg1), log.shape(frame, pair.seg2));
            CHECK(pair.relation == relation_of(both));
            found.insert(SpaceGame::label(both, log.frames[frame].number.value_or(0)));
        }
        CHECK_FALSE(found.empty());
        REQUIRE(std::ranges::equal(found, game.untested));
    }
}

}  // namespace segstep::test
