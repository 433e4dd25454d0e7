#include <muParser.h>

#include "tests/bench/peers/peers.hpp"

namespace segstep::bench {

std::uint64_t muparser_matches(std::span<const Point> path, const std::string& expression) {
    Segment older, head;
    double m1 = 0, m2 = 0;
    mu::Parser parser;
    parser.EnableOptimizer(false);  // it reorders arithmetic
    for (const auto& [name, variable] : {std::pair{"x1", &older.start.x},
                                         {"y1", &older.start.y},
                                         {"x2", &older.end.x},
                                         {"y2", &older.end.y},
                                         {"u1", &head.start.x},
                                         {"v1", &head.start.y},
                                         {"u2", &head.end.x},
                                         {"v2", &head.end.y},
                                         {"m1", &m1},
                                         {"m2", &m2}}) {
        parser.DefineVar(name, variable);
    }
    parser.SetExpr(expression);
    const auto slope = [](const Segment& s) { return (s.end.y - s.start.y) / (s.end.x - s.start.x); };
    std::uint64_t count = 0;
    for (std::size_t j = 2; j + 1 < path.size(); ++j) {
        head = {path[j], path[j + 1]};
        m2 = slope(head);
        for (std::size_t i = 0; i + 1 < j; ++i) {
            older = {path[i], path[i + 1]};
            m1 = slope(older);
            if (parser.Eval() != 0) ++count;
        }
    }
    return count;
}

}  // namespace segstep::bench
