#include "ui/picture/typed_size.hpp"

#include <fmt/format.h>

#include <charconv>

namespace segstep::ui {
namespace {

constexpr int smallest_side = 200;
constexpr int largest_side = 8192;

std::optional<float> parse_side(std::string_view text) {
    int side = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), side);
    if (end != text.data() + text.size() || side < smallest_side || side > largest_side) return std::nullopt;
    return static_cast<float>(side);
}

}  // namespace

std::optional<Px> parse_size(std::string_view text) {
    const std::size_t x = text.find_first_of("xX");
    if (x == std::string_view::npos) return std::nullopt;
    const auto width = parse_side(text.substr(0, x)), height = parse_side(text.substr(x + 1));
    return width && height ? std::optional(Px{*width, *height}) : std::nullopt;
}

std::string what_a_size_is_like() {
    return fmt::format("like 1280x720, with sides from {} to {}", smallest_side, largest_side);
}

}  // namespace segstep::ui
