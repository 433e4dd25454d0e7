#include "core/methods/table.hpp"

namespace segstep {

std::span<const std::string_view> names(Method) {
    static constexpr auto words = std::apply([](auto... row) { return std::array{row.name...}; }, methods::Table{});
    return words;
}

}  // namespace segstep
