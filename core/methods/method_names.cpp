#include "core/methods/table.hpp"

namespace segstep {

std::span<const std::string_view> names(Method) {
    static constexpr auto words = std::apply(
        [](auto... row) {
            return std::to_array<std::string_view>(
                {row.name..., "distance", "ranges", "clamp", "crossing-number", "axes"});
        },
        methods::Table{});
    return words;
}

}  // namespace segstep
