// SVG path data, bare or in quotes within any text.
#include "core/formats/svg/svg_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/formats/svg/outlines.hpp"

namespace segstep {
namespace {

// Text that starts the input or a string as path data does, as far as it goes on so.
struct PathDataPiece {
    std::string_view data;
    std::string_view after;
    bool is_whole = false;  // it fills its string
    bool is_called_d = false;
    int numbers = 0;

    [[nodiscard]] bool is_unmistakable() const {
        return is_called_d || data.find_first_of(" ,") != std::string_view::npos;
    }
    [[nodiscard]] bool starts_path() const { return lower(data[0]) == 'm'; }
    [[nodiscard]] bool holds_segment() const { return starts_path() && is_whole && numbers >= 3; }
    // By a template, a format or the joining of strings.
    [[nodiscard]] bool is_put_together() const {
        if (!is_whole)
            return !after.empty() &&
                   (contains("${%", after[0]) || (starts_path() && numbers >= 2 && is_unmistakable()));
        if (!starts_path()) return numbers >= 1 && is_unmistakable();
        return !after.empty() && trimmed_front(after.substr(after.starts_with('\\') ? 2 : 1)).starts_with('+');
    }
};

int count_path_numbers(std::string_view data) {
    int numbers = 0;
    for (std::size_t i = 1; i < data.size() && numbers < 3; ++i) {
        const bool is_second_point = data[i] == '.' && data[data.find_last_not_of("0123456789", i - 1)] == '.';
        numbers += is_second_point || (is_digit(data[i]) && !is_digit(data[i - 1]) && data[i - 1] != '.') ? 1 : 0;
    }
    return numbers;
}

std::vector<PathDataPiece> path_data_in(std::string_view text) {
    const auto is_data = [](char c) {
        return is_digit(c) || is_space(c) || contains("+-.,eE", c) || contains(svg_commands, c);
    };
    std::vector<PathDataPiece> pieces;
    for (std::size_t at = 0; (at = text.find_first_of("MmLlHhVv", at)) != std::string_view::npos; ++at) {
        const std::string_view before = trimmed(text.substr(0, at)), next = trimmed_front(text.substr(at + 1));
        if (!before.empty() && !contains("\"'`", before.back())) continue;
        if (next.empty() || !(is_digit(next[0]) || contains("+-.${%", next[0]))) continue;
        const std::string_view data(text.begin() + at, std::find_if_not(text.begin() + at, text.end(), is_data));
        const std::string_view after = text.substr(at + data.size());
        const bool is_whole = before.empty()     ? after.empty()
                              : after.size() > 1 ? contains("\"'`\\", after[0])
                                                 : after == before.substr(before.size() - 1);
        const bool is_called_d = !before.empty() && before.substr(0, before.size() - 1).ends_with("d=");
        pieces.push_back({data, after, is_whole, is_called_d, count_path_numbers(data)});
        at += data.size() - 1;
    }
    return pieces;
}

}  // namespace

bool holds_svg_path(std::string_view start) {
    return std::ranges::any_of(path_data_in(start), [](const PathDataPiece& piece) {
        return piece.holds_segment() && piece.is_unmistakable();
    });
}

void read_svg_paths(Reading& reading) {
    Input& input = reading.input;
    input.read_all();
    const std::string_view text = input.rest();
    for (const std::string_view markup :
         {"transform=", "transform:", "<line ", "<poly", "<rect", "<circle", "<ellipse", "<use", "<defs", "<!--"}) {
        if (const std::size_t at = text.find(markup); at != std::string_view::npos)
            input.fail_at(
                text.substr(at),
                fmt::format("{} is followed only in an SVG file; save the <svg> by itself, or paste a path's d alone",
                            in_quotes(markup)));
    }
    SvgOutlines outlines(reading);
    SvgPlacement placement{.line = input.line()};
    std::string_view uncounted = text;
    for (const PathDataPiece& piece : path_data_in(text)) {
        placement.line += count_line_ends({uncounted.begin(), piece.data.begin()});
        uncounted = {piece.data.begin(), text.end()};
        try {
            if (piece.is_put_together())
                throw Error(in_quotes(piece.data) + " is only a piece; print the whole of it, and give that");
            if (piece.holds_segment()) outlines.add_path_data(piece.data, placement);
        } catch (const Error& error) {
            input.fail(placement.line, fmt::format("in SVG path data, {}", error.what()));
        }
    }
    outlines.finish();
}

}  // namespace segstep
