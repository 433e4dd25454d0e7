#include "core/system/from_chars.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <cmath>
#include <cstdlib>
#include <string>
#include <string_view>

namespace segstep {
namespace {

// fast_float rounds what is out of range to zero or infinity, where the standard reports it.
template <class Real>
std::from_chars_result from_decimal(const char* first, const char* last, Real& value) {
    Real read = 0;
    const auto [end, error] = fast_float::from_chars(first, last, read);
    if (error != std::errc()) return {first, error};
    const std::string_view text(first, end);
    if ((read == 0 || std::isinf(read)) && text.find_first_of("123456789") < text.find_first_of("eE"))
        return {end, std::errc::result_out_of_range};
    value = read;
    return {end, {}};
}

std::from_chars_result from_hex(const char* first, const char* last, double& value) {
    const auto is_part = [](unsigned char c) { return std::isalnum(c) != 0 || c == '.' || c == '+' || c == '-'; };
    const std::string text = "0x" + std::string(first, std::find_if_not(first, last, is_part));
    char* end = nullptr;
    errno = 0;
    const double read = std::strtod(text.c_str(), &end);
    const std::ptrdiff_t length = end - text.c_str() - 2;
    if (length <= 0) return {first, std::errc::invalid_argument};
    if (errno == ERANGE && (read == 0 || std::isinf(read))) return {first + length, std::errc::result_out_of_range};
    value = read;
    return {first + length, {}};
}

}  // namespace

std::from_chars_result from_chars(const char* first, const char* last, float& value) {
    return from_decimal(first, last, value);
}

std::from_chars_result from_chars(const char* first, const char* last, double& value, std::chars_format format) {
    return format == std::chars_format::hex ? from_hex(first, last, value) : from_decimal(first, last, value);
}

}  // namespace segstep
