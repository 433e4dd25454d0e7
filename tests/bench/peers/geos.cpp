#include <geos/algorithm/Orientation.h>
#include <geos/geom/CoordinateArraySequence.h>
#include <geos/geom/GeometryFactory.h>
#include <geos/noding/BasicSegmentString.h>
#include <geos/noding/MCIndexNoder.h>
#include <geos/noding/SegmentIntersector.h>

#include <deque>
#include <memory>

#include "tests/bench/peers/peers.hpp"

namespace segstep::bench {
namespace {

using geos::geom::Coordinate;
using geos::noding::SegmentString;

// GEOS's LineIntersector would also compute each point, which segstep is not asked for. Its side test is enough.
class Collector : public geos::noding::SegmentIntersector {
public:
    SegmentPairs pairs;

    void processIntersections(SegmentString* one, std::size_t i, SegmentString* other, std::size_t j) override {
        if (one == other && i > j) std::swap(i, j);
        const Coordinate &a = one->getCoordinate(i), &b = one->getCoordinate(i + 1);
        const Coordinate &c = other->getCoordinate(j), &d = other->getCoordinate(j + 1);
        const bool found = one == other && j == i + 1                                    ? is_spike(a, b, d)
                           : one == other && j - i + 2 == one->size() && one->isClosed() ? is_spike(b, a, c)
                                                                                         : meet(a, b, c, d);
        if (found) pairs.emplace_back(std::minmax(number(one, i), number(other, j)));
    }

private:
    static int side(const Coordinate& a, const Coordinate& b, const Coordinate& p) {
        return geos::algorithm::Orientation::index(a, b, p);
    }
    static bool meet(const Coordinate& a, const Coordinate& b, const Coordinate& c, const Coordinate& d) {
        return geos::geom::Envelope::intersects(a, b, c, d) && side(a, b, c) * side(a, b, d) <= 0 &&
               side(c, d, a) * side(c, d, b) <= 0;
    }
    static bool is_spike(const Coordinate& a, const Coordinate& corner, const Coordinate& b) {
        return a.compareTo(corner) == b.compareTo(corner) && side(a, corner, b) == 0;
    }
    static SegmentIndex number(const SegmentString* string, std::size_t index) {
        return *static_cast<const SegmentIndex*>(string->getData()) + static_cast<SegmentIndex>(index);
    }
};

struct Input {
    std::deque<geos::geom::CoordinateArraySequence> sequences;
    std::deque<SegmentIndex> first_segments;
    std::deque<geos::noding::BasicSegmentString> strings;
    std::vector<SegmentString*> pointers;
};

}  // namespace

std::function<SegmentPairs()> geos_crossings(const Paths& paths) {
    const auto input = std::make_shared<Input>();
    SegmentIndex first = 0;
    for (const auto& path : paths) {
        std::vector<Coordinate> coordinates;
        coordinates.reserve(path.size());
        for (const Point point : path) coordinates.emplace_back(point.x, point.y);
        input->pointers.push_back(&input->strings.emplace_back(&input->sequences.emplace_back(std::move(coordinates)),
                                                               &input->first_segments.emplace_back(first)));
        first += static_cast<SegmentIndex>(path.size() - 1);
    }
    return [input] {
        Collector collector;
        geos::noding::MCIndexNoder(&collector).computeNodes(&input->pointers);
        return std::move(collector.pairs);
    };
}

std::function<std::size_t()> geos_intersecting(const Paths& polygons) {
    const auto input = std::make_shared<std::vector<std::unique_ptr<geos::geom::Polygon>>>();
    for (const auto& polygon : polygons) {
        std::vector<Coordinate> ring;
        ring.reserve(polygon.size() + 1);
        for (const Point point : polygon) ring.emplace_back(point.x, point.y);
        ring.push_back(ring.front());
        input->push_back(geos::geom::GeometryFactory::getDefaultInstance()->createPolygon(std::move(ring)));
    }
    return [input] {
        std::size_t count = 0;
        for (std::size_t i = 0; i < input->size(); i += 2)
            count += (*input)[i]->intersects((*input)[i + 1].get()) ? 1 : 0;
        return count;
    };
}

}  // namespace segstep::bench
