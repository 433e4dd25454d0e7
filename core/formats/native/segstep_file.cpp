#include "core/formats/native/segstep_file.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <utility>

#include "core/formats/input/reading.hpp"

namespace segstep {
namespace {

constexpr std::string_view signature = "segstep recording ";
constexpr std::string_view version = "1";

std::string escaped(std::string_view name) {
    std::string text;
    for (const char c : name) {
        text += c == '\\' ? "\\\\" : c == '\n' ? "\\n" : c == '\r' ? "\\r" : std::string(1, c);
    }
    return text;
}

std::string unescaped(std::string_view text) {
    std::string name;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool escape = text[i] == '\\' && i + 1 < text.size();
        const char c = text[escape ? ++i : i];
        name += escape && c == 'n' ? '\n' : escape && c == 'r' ? '\r' : c;
    }
    return name;
}

std::string_view take_word(std::string_view& text) {
    text = trimmed_front(text);
    const std::string_view word(text.begin(), std::ranges::find_if(text, is_space));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    return word;
}

class SegstepReader {
public:
    explicit SegstepReader(Reading& reading)
        : reading_(reading), input_(reading.input), document_(reading.document), scene_(*document_.scene) {}

    void read() {
        scene_.start_path({.one_point_a_line = true});
        for (;;) {
            std::string_view rest = input_.rest();
            const std::string_view line = take_line(rest);
            const std::size_t length = input_.rest().size() - rest.size();
            if (rest.empty() && input_.read_more()) continue;
            if (length == line.size()) break;
            // read_more() may have moved the text.
            if (input_.line() > 1) read_line(input_.rest().substr(0, line.size()));
            input_.pass(length, 1);
        }
        if (!trimmed(input_.rest()).empty()) {
            reading_.note(fmt::format("dropped line {}, which is cut off", input_.line()));
        }
    }

private:
    [[noreturn]] void fail(std::string_view cause) const { input_.fail(input_.line(), cause); }
    [[noreturn]] void refuse(std::string_view key, std::string_view value) const {
        fail(fmt::format("{} cannot be {}", key, in_quotes(value)));
    }

    void read_line(std::string_view line) {
        const std::string_view key = take_word(line);
        if (key.empty() || key.starts_with('#')) return;
        if (!is_letter(key.front())) return read_point(key, line);
        if (key == "press") return read_press(line);
        if (key == "polygon") return read_polygon(line);
        if (key == "path")
            return scene_.start_path({unescaped(line),
                                      {.line = input_.line(), .feature = std::exchange(feature_, 0)},
                                      true,
                                      std::exchange(polygon_, std::nullopt)});
        read_setting(key, trimmed(line));
    }

    // Describes the path that comes next.
    void read_polygon(std::string_view line) {
        const auto number = [&] {
            const std::string_view word = take_word(line);
            std::uint32_t value = 0;
            const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
            if (error != std::errc() || end != word.data() + word.size())
                fail("a polygon line needs four whole numbers");
            return value;
        };
        feature_ = number();
        polygon_ = {number(), number(), number()};
        const std::string_view more = take_word(line);
        polygon_->outline = more == "outline";
        if (more == "layer") polygon_->layer = number();
    }

    [[nodiscard]] double finite(std::string_view what, std::string_view word) const {
        const auto value = parse_number(word);
        if (!value || !std::isfinite(*value))
            fail(fmt::format("{} is {}, but must be a finite number", what, in_quotes(word)));
        return *value;
    }

    void read_press(std::string_view line) {
        const Point point{finite("x", take_word(line)), finite("y", take_word(line))};
        scene_.add_press(point, finite("the time", line));
    }

    void read_point(std::string_view x, std::string_view rest) {
        const Point point{finite("x", x), finite("y", take_word(rest))};
        const double time = trimmed(rest).empty() ? no_time : finite("the time", rest);
        if (++points_ > max_points) fail(too_many_points);
        scene_.add_point(point, time, input_.line());
    }

    template <class Enum>
    void read_word(std::string_view key, std::string_view value, Enum& setting) const {
        const auto found = from_name<Enum>(value);
        if (!found) refuse(key, value);
        setting = *found;
    }

    [[nodiscard]] double amount(std::string_view key, std::string_view value) const {
        const auto number = parse_number(value);
        if (!number || std::isnan(*number) || (*number < 0 && key != "nudge")) refuse(key, value);
        if (std::isinf(*number) && key == "nudge") refuse(key, value);
        return *number;
    }

    [[nodiscard]] bool flag(std::string_view key, std::string_view value) const {
        if (value != "true" && value != "false") refuse(key, value);
        return value == "true";
    }

    [[nodiscard]] StepIndex step(std::string_view key, std::string_view value) const {
        StepIndex number = 0;
        const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), number);
        if (error != std::errc() || end != value.data() + value.size() || number == 0) refuse(key, value);
        return number - 1;
    }

    void read_setting(std::string_view key, std::string_view value) {
        Settings& settings = document_.settings;
        if (key == "method") document_.names_method = true;
        if (key == "method") return read_word(key, value, settings.method);
        if (key == "precision") return read_word(key, value, settings.precision);
        if (key == "mode") return read_word(key, value, settings.mode);
        if (key == "search") return read_word(key, value, settings.search);
        if (key == "touch") return read_word(key, value, settings.touch);
        if (key == "nudge") {
            settings.nudge = value == "default" ? std::nullopt : std::optional(amount(key, value));
        } else if (key == "lifetime") {
            settings.lifetime_ms = amount(key, value);
        } else if (key == "cell") {
            settings.cell = amount(key, value);
        } else if (key == "min-area") {
            settings.min_area = amount(key, value);
        } else if (key == "y-up") {
            document_.y_up = flag(key, value);
        } else if (key == "geographic") {
            document_.geographic = flag(key, value);
        } else if (key == "step") {
            document_.step = step(key, value);
        } else if (key == "bookmark") {
            document_.bookmarks.push_back(step(key, value));
        } else {
            fail(fmt::format("{} is neither a setting, a path nor a finite point", in_quotes(key)));
        }
    }

    Reading& reading_;
    Input& input_;
    Document& document_;
    Scene& scene_;
    std::size_t points_ = 0;
    std::uint32_t feature_ = 0;
    std::optional<PolygonRing> polygon_;
};

std::string_view version_of(std::string_view start) {
    return trimmed(take_line(start).substr(signature.size()));
}

std::string opening_lines(const PathOrigin& origin) {
    std::string path = origin.name.empty() ? segstep_path_line() : fmt::format("path {}\n", escaped(origin.name));
    const auto& ring = origin.polygon;
    if (!ring) return path;
    return fmt::format("polygon {} {} {} {}{}\n{}", origin.place.feature, ring->geometry, ring->part, ring->ring,
                       ring->outline     ? " outline"
                       : ring->layer > 0 ? fmt::format(" layer {}", ring->layer)
                                         : "",
                       path);
}

}  // namespace

void write_segstep(const Document& document, const Sink& sink) {
    const Settings& settings = document.settings;
    sink(fmt::format("{}{}\nmethod {}\nprecision {}\nmode {}\ntouch {}\nnudge {}\nlifetime {}\nmin-area {}\n",
                     signature, version, name(settings.method), name(settings.precision), name(settings.mode),
                     name(settings.touch), settings.nudge ? exact_text(*settings.nudge) : "default",
                     settings.lifetime_ms, settings.min_area));
    sink(fmt::format("y-up {}\ngeographic {}\n", document.y_up, document.geographic));
    if (settings.search != Search::all) sink(fmt::format("search {}\n", name(settings.search)));
    if (settings.cell) sink(fmt::format("cell {}\n", *settings.cell));
    if (document.step) sink(fmt::format("step {}\n", *document.step + 1));
    for (const StepIndex bookmark : document.bookmarks) sink(fmt::format("bookmark {}\n", bookmark + 1));

    const Scene& scene = *document.scene;
    for (const CollapsedRing& ring : scene.collapsed_rings())
        sink(opening_lines(ring.origin) + segstep_point_line(ring.point, no_time));
    for (PathIndex path = 0; path < scene.paths().size(); ++path) {
        sink(opening_lines(scene.paths()[path].origin));
        PointIndex index = scene.first_point(path);
        for (const Point point : scene.points_of(path)) sink(segstep_point_line(point, scene.time_of(index++)));
        for (const Press& press : std::ranges::equal_range(scene.presses(), path, {}, &Press::path))
            sink("press " + segstep_point_line(press.point, press.time_ms));
    }
}

std::string segstep_path_line() {
    return "path\n";
}

std::string segstep_point_line(Point point, double time_ms) {
    if (std::isnan(time_ms)) return fmt::format("{} {}\n", point.x, point.y);
    return fmt::format("{} {} {}\n", point.x, point.y, time_ms);
}

bool is_segstep(std::string_view start) {
    return start.starts_with(signature) && !version_of(start).empty() && is_digit(version_of(start).front());
}

void read_segstep(Reading& reading) {
    Input& input = reading.input;
    if (const std::string_view found = version_of(input.rest()); found != version) {
        input.fail(1, fmt::format("this is version {} of the .segstep format, and this segstep reads only version {}; "
                                  "it needs a newer segstep",
                                  found.substr(0, std::min<std::size_t>(found.find_first_not_of("0123456789."), 20)),
                                  version));
    }
    refuse_too_many_points(input, [](char before, char c) { return (before == '\n') & (c >= '-') & (c <= '9'); });
    input.stream();
    reading.document.kind = FileKind::segstep;
    reading.document.scene = std::make_shared<Scene>();
    SegstepReader(reading).read();
}

}  // namespace segstep
