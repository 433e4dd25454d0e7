#include "core/formats/literal/svg_path.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "core/formats/input/path_builder.hpp"
#include "core/system/from_chars.hpp"

namespace segstep {
namespace {

constexpr std::string_view svg_commands = "MmLlHhVvZzCcSsQqTtAa";

// From a moveto that starts the text, a line or a string, as far as path data goes. It must hold two points.
std::string_view next_path_data(std::string_view text) {
    const auto is_data = [](char c) {
        return is_digit(c) || is_space(c) || contains("+-.,eE", c) || contains(svg_commands, c);
    };
    for (std::size_t at = text.find_first_of("Mm"); at != std::string_view::npos;
         at = text.find_first_of("Mm", at + 1)) {
        const std::size_t before = at == 0 ? std::string_view::npos : text.find_last_not_of(" \t", at - 1);
        const char opener = before == std::string_view::npos ? '\n' : text[before];
        const std::string_view after = trimmed_front(text.substr(at + 1));
        if (!contains("\n\r\"'`", opener) || after.empty() || !(is_digit(after[0]) || contains("+-.", after[0])))
            continue;
        const std::string_view data(text.begin() + at, std::find_if_not(text.begin() + at, text.end(), is_data));
        const std::size_t end = at + data.size();
        const bool whole = is_space(opener) ? end == text.size() && trimmed(text.substr(0, at)).empty()
                                            : end < text.size() && contains("\"'`\\", text[end]);
        int numbers = 0;
        for (std::size_t i = 1; i < data.size() && numbers < 3; ++i)
            numbers += is_digit(data[i]) && !is_digit(data[i - 1]) && data[i - 1] != '.' ? 1 : 0;
        if (whole && numbers == 3 && data.find_first_of(" ,") != std::string_view::npos) return data;
        at = end - 1;
    }
    return {};
}

class SvgPathReader {
public:
    explicit SvgPathReader(Reading& reading) : reading_(reading), paths_(reading, reading.options.shape) {}

    void read(std::string_view data, LineNumber line) {
        data_ = data;
        line_ = line;
        here_ = {};
        char command = 'M';
        while (skip_separators()) {
            if (contains(svg_commands, data_.front())) {
                command = data_.front();
                data_.remove_prefix(1);
            } else if (lower(command) == 'z') {
                fail("expected a command after z");
            }
            follow(command);
            if (lower(command) == 'm') command = command == 'M' ? 'L' : 'l';
        }
        end_subpath(false);
    }

    void finish() {
        reading_.note(fmt::format("read SVG path data as {}", counted(subpaths_, "path")));
        paths_.finish();
    }

private:
    [[noreturn]] void fail(std::string_view cause) const {
        reading_.input.fail_at(data_, fmt::format("in SVG path data, {}", cause));
    }

    bool skip_separators() {
        data_.remove_prefix(std::min(data_.find_first_not_of(", \t\r\n"), data_.size()));
        return !data_.empty();
    }

    double take_coordinate(double origin) {
        if (skip_separators() && data_.front() == '+') data_.remove_prefix(1);
        double value = 0;
        const auto [end, error] = from_chars(data_.data(), data_.data() + data_.size(), value);
        if (error == std::errc::invalid_argument)
            fail(data_.empty() ? "the last point is cut off" : "expected a number at " + in_quotes(data_));
        if (error != std::errc() || !std::isfinite(origin + value))
            fail(in_quotes(data_.substr(0, end - data_.data())) + " is out of range");
        data_.remove_prefix(end - data_.data());
        return origin + value;
    }

    void follow(char command) {
        const char kind = lower(command);
        if (kind == 'z') return end_subpath(true);
        if (!contains("mlhv", kind)) {
            const char* curve = kind == 'a' ? "an arc" : contains("cs", kind) ? "a cubic curve" : "a quadratic curve";
            fail(fmt::format("{} is {}; only M, L, H, V and Z can be read, so flatten the path first", command, curve));
        }
        if (kind == 'm') end_subpath(false);
        if (kind != 'm' && points_.empty()) points_.push_back(here_);
        const Point origin = is_upper(command) ? Point{} : here_;
        if (kind != 'v') here_.x = take_coordinate(origin.x);
        if (kind != 'h') here_.y = take_coordinate(origin.y);
        points_.push_back(here_);
    }

    void end_subpath(bool close) {
        if (points_.empty()) return;
        PathOrigin origin{.place = {.line = line_}};
        if (close) {
            here_ = points_.front();
            if (points_.back() != here_) points_.push_back(here_);
            if (!reading_.options.shape) origin.polygon = {.geometry = subpaths_};
        }
        paths_.start_path(std::move(origin));
        std::uint32_t vertex = 0;
        for (const Point point : points_) paths_.add(point, no_time, ++vertex);
        points_.clear();
        ++subpaths_;
    }

    Reading& reading_;
    PathBuilder paths_;
    std::string_view data_;
    LineNumber line_ = 0;
    Point here_;
    std::vector<Point> points_;
    std::uint32_t subpaths_ = 0;
};

}  // namespace

bool holds_svg_path(std::string_view start) {
    return !next_path_data(start).empty();
}

void read_svg_paths(Reading& reading) {
    Input& input = reading.input;
    input.read_all();
    reading.document.kind = FileKind::literal;
    std::string_view text = input.rest();
    if (const std::size_t at = text.find("transform="); at != std::string_view::npos) {
        input.fail_at(text.substr(at), "this SVG has a transform, which is not applied; paste a path's d alone");
    }
    for (const std::string_view element : {"<line", "<poly", "<rect", "<circle", "<ellipse"}) {
        if (contains(text, element)) reading.note("ignored the shapes that are not <path>");
    }
    SvgPathReader reader(reading);
    LineNumber line = input.line();
    for (std::string_view data; !(data = next_path_data(text)).empty();) {
        reader.read(data, line + count_line_ends({text.begin(), data.begin()}));
        const std::size_t passed = std::min<std::size_t>(data.data() + data.size() + 1 - text.data(), text.size());
        line += count_line_ends(text.substr(0, passed));
        text.remove_prefix(passed);
    }
    reader.finish();
}

}  // namespace segstep
