#include "core/text/numbers.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/system/from_chars.hpp"
#include "core/text/ascii.hpp"

namespace segstep {

std::optional<double> parse_number(std::string_view text) {
    text = trimmed(text);
    if (text.size() > 1 && text[0] == '+' && text[1] != '-') text.remove_prefix(1);
    double value = 0;
    const auto [end, error] = from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return value;
}

std::string exact_text(double value, Precision precision) {
    if (std::isnan(value)) return "nan";  // a NaN's sign differs between processors
    return precision == Precision::f32 ? fmt::format("{}", static_cast<float>(value)) : fmt::format("{}", value);
}

std::string exact_text(Point point, Precision precision) {
    return fmt::format("({}, {})", exact_text(point.x, precision), exact_text(point.y, precision));
}

std::string short_text(double value) {
    if (std::isnan(value)) return "nan";
    if (std::abs(value) >= 1e5 && std::abs(value) < 1e9) return fmt::format("{:.10g}", std::round(value * 10) / 10);
    return fmt::format("{:.6g}", value);
}

std::string short_text(Point point) {
    return fmt::format("({}, {})", short_text(point.x), short_text(point.y));
}

std::string value_in_words(double value) {
    return std::isnan(value) ? "not a number (nan)" : std::isinf(value) ? "infinite" : short_text(value);
}

std::string_view plain_name(Precision precision) {
    return precision == Precision::f32 ? "float" : "double";
}

std::string grouped(std::uint64_t count) {
    return count < 1000 ? std::to_string(count) : fmt::format("{},{:03}", grouped(count / 1000), count % 1000);
}

std::string counted(std::uint64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

}  // namespace segstep
