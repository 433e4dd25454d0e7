#include "core/formats/refusals.hpp"

#include <fmt/format.h>

#include "core/formats/clues.hpp"
#include "core/formats/log/log_reader.hpp"

namespace segstep {

std::string_view advice_on_foreign(std::string_view start) {
    if (start.starts_with("\x1F\x8B")) return "this is compressed with gzip; unpack it first";
    if (start.starts_with("PK\x03\x04")) return "this is a zip file or a workbook; unpack it, or save the sheet as CSV";
    if (start.starts_with("<!doctype html>") && contains(start.substr(0, 300), R"(content="segstep")"))
        return "this is a page that segstep made; open it by itself in a browser, where File > Save gives its points";
    return "";
}

std::optional<TextAroundJson> text_around_json(const Input& input) {
    const std::string_view start = trimmed_front(input.rest());
    std::string_view text = start;
    for (int count = 0; count < 20 && !text.empty(); ++count) {
        if (count > 0 && starts_as_json(trimmed_front(text))) {
            std::string_view above = start;
            return {{start, fmt::format("{} is not JSON, but what starts on line {} is; remove the text above it",
                                        in_quotes(take_line(above)), input.line_at(trimmed_front(text)))}};
        }
        const std::string_view line = take_line(text);
        const std::string_view object = line.substr(std::min(line.find("{\""), line.size()));
        if (is_json_log(object) || contains(object, "\"coordinates\"")) {
            return {{line, fmt::format("{} stands before JSON; remove the text around it",
                                       in_quotes(line.substr(0, line.size() - object.size())))}};
        }
    }
    return std::nullopt;
}

void refuse_unknown(const Input& input) {
    std::string_view text = trimmed_front(input.rest());
    const std::string_view first = take_line(text);
    if (count_line_ends(text) >= max_title_lines) {
        input.fail_at(first, fmt::format("found no coordinates in the first {} lines, which is the limit for what may "
                                         "stand above a table's header; remove the lines above it",
                                         max_title_lines));
    }
    input.fail_at(
        first,
        fmt::format("found no coordinates at or below {}; segstep reads tables of x and y, points in brackets, JSON, "
                    "maps, GPX, comparison logs and .segstep files",
                    in_quotes(first)));
}

}  // namespace segstep
