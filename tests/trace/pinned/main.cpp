// A trace has the same bits in every build. This program hashes many, and is built in several ways.
#include <bit>
#include <cinttypes>
#include <cstdio>

#include "segstep/trace.hpp"
#include "tests/trace/scenes.hpp"

using namespace segstep;

namespace {

// One for the methods of release 1.0, and one for all since. They change only if a method, the audit, a cause, a mode
// or the tests' scenes do.
constexpr std::array<std::uint64_t, 2> pinned{0xE21E'B1FC'E16A'B47A, 0xE0C7'F4C4'A8DB'40C2};

class Hash {
public:
    void add_whole(std::uint64_t word) { state_ = std::rotl(state_ ^ word, 23) * 0x9E37'79B9'7F4A'7C15; }
    // Processors and compilers differ on the sign of a NaN, which is never shown.
    void add(double value) { add_whole(std::isnan(value) ? 1 : std::bit_cast<std::uint64_t>(value)); }
    void add(std::optional<Point> point) {
        add_whole(point ? 1 : 0);
        if (point)
            for (const double value : {point->x, point->y}) add(value);
    }
    void add(const Step& step) {
        add_whole(std::uint64_t{step.seg1} << 32 | step.seg2);
        for (const Segment& line : {step.given.line1, step.given.line2, step.used.line1, step.used.line2}) {
            add(line.start);
            add(line.end);
        }
        for (const double value : step.values) add(value);
        for (const bool test : step.tests) add_whole(test ? 1 : 0);
        add(step.point);
        add(common_point(step.given));
        add_whole(static_cast<std::uint64_t>(step.relation));
        add_whole(static_cast<std::uint64_t>(step.verdict));
        add_whole(static_cast<std::uint64_t>(step.cause));
    }
    [[nodiscard]] std::uint64_t value() const { return state_; }

private:
    std::uint64_t state_ = 0;
};

}  // namespace

int main() {
    std::array<Hash, 2> hashes;
    test::for_each_setting([&](test::SceneStyle shape, const Settings& settings, std::uint64_t seed) {
        Hash& hash = hashes[settings.method <= Method::exact ? 0 : 1];
        const Trace trace(test::random_scene(shape, settings.precision, 30, seed), settings);
        for (StepIndex i = 0; i < trace.size(); ++i) hash.add(trace.step(i));
        for (const Loop& loop : trace.loops()) {
            hash.add(loop.area);
            for (const Point vertex : trace.polygon(loop)) hash.add(vertex);
        }
    });
    for (std::size_t i = 0; i < hashes.size(); ++i)
        std::printf("hash %016" PRIx64 ", pinned %016" PRIx64 "\n", hashes[i].value(), pinned[i]);
    return hashes[0].value() == pinned[0] && hashes[1].value() == pinned[1] ? 0 : 1;
}
