// What one call gave, as a list of its parts. A harness describes it in JSON: see harness/README.md.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace segstep {

struct ResultPart {
    enum class Kind : std::uint8_t { nothing, no, yes, number, text, list, empty_list, object, false_object };

    std::string path;  // the source text that reads it, such as "result.point[0]"
    int depth = 0;
    Kind kind = Kind::nothing;
    double number = 0;
    std::string text;
};

struct Outcome {
    std::vector<ResultPart> parts;  // each before those that it holds
    std::string error;              // "throws ...", if the call did not return
    bool hung = false;

    [[nodiscard]] const ResultPart* find(std::string_view path) const;
    [[nodiscard]] std::string shown() const;
};

Outcome outcome_from(std::string_view json);

}  // namespace segstep
