// The words for the library's enumerations. Scripts and saved files rely on them.
#include <array>

#include "segstep/trace.hpp"

namespace segstep {
namespace {

template <class... Words>
constexpr auto words(Words... each) {
    return std::array{std::string_view(each)...};
}

constexpr auto precisions = words("f64", "f32");
constexpr auto modes = words("trail", "pairs");
constexpr auto time_units = words("ms", "s", "us", "ns");
constexpr auto shapes = words("path", "ring", "segments");
constexpr auto extents = words("segment", "ray", "line");
constexpr auto touches = words("hit", "miss", "either");
constexpr auto relations = words("apart", "cross", "touch", "overlap", "spike", "inside");
constexpr auto verdicts = words("right", "missed", "phantom", "crashed", "invalid");
constexpr auto reasons =
    words("compared", "neighbours", "other-path", "cut", "expired", "stopped", "not-logged", "skipped");

}  // namespace

// clang-format off
std::span<const std::string_view> names(Precision) { return precisions; }
std::span<const std::string_view> names(Mode)      { return modes; }
std::span<const std::string_view> names(Touch)     { return touches; }
std::span<const std::string_view> names(Relation)  { return relations; }
std::span<const std::string_view> names(Verdict)   { return verdicts; }
std::span<const std::string_view> names(Reason)    { return reasons; }
std::span<const std::string_view> names(TimeUnit)  { return time_units; }
std::span<const std::string_view> names(Extent)    { return extents; }
std::span<const std::string_view> names(PathShape) { return shapes; }
// clang-format on

}  // namespace segstep
