// What to say of a text that no reader takes.
#pragma once

#include "core/formats/input/input.hpp"

namespace segstep {

// Archives and workbooks, which have to be unpacked first; or empty.
std::string_view advice_on_foreign(std::string_view start);

// As when a program prints a greeting before its log, or a logger puts a level before each row.
struct TextAroundJson {
    std::string_view where;
    std::string cause;
};
std::optional<TextAroundJson> text_around_json(const Input& input);

[[noreturn]] void refuse_unknown(const Input& input);

}  // namespace segstep
