// Any clipboard gives an error or finite coordinates, and a pair's decimals are its numbers.
#include <cstdint>
#include <string>

#include "core/formats/pasted_text.hpp"
#include "core/text/numbers.hpp"
#include "tests/fuzz/require.hpp"

using namespace segstep;
using test::require;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Pasted pasted;
    try {
        pasted = read_pasted(std::string(data, data + size));
    } catch (const Error&) {
        return 0;
    }
    if (const auto* place = std::get_if<Point>(&pasted)) require(is_finite(*place), "a place is finite");
    if (const auto* shapes = std::get_if<ShapePair>(&pasted))
        require(!flaw_in(shapes->first) && !flaw_in(shapes->second), "shapes have no flaw");
    if (const auto* typed = std::get_if<PastedPair>(&pasted)) {
        const Point last = typed->pair.line2.end;
        require(is_finite(last) && parse_number(typed->decimals[7]) == last.y, "decimals are the pair's numbers");
    }
    return 0;
}
