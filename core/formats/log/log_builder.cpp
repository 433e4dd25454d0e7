#include "core/formats/log/log_builder.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/exact/first_contact.hpp"
#include "core/logs/owners.hpp"
#include "core/model/pair_geometry.hpp"
#include "core/model/shape_text.hpp"

namespace segstep {
namespace {

constexpr std::array<std::string_view, static_cast<std::size_t>(LogField::derived)> field_names{
    "x1", "y1", "x2", "y2", "u1", "v1", "u2", "v2", "hit", "xi", "yi", "precision", "frame", "at"};

std::string_view name_of(LogField field) {
    return field_names[static_cast<std::size_t>(field)];
}

// Spreadsheets translate TRUE and FALSE when they save.
std::optional<bool> truth_of(std::string_view word) {
    if (same_word(word, "false")) return false;
    if (same_word(word, "true")) return true;
    if (is_one_of(word, {"0", "0.0", "f", "no", "falsch", "faux", "falso", "onwaar"})) return false;
    if (is_one_of(word, {"1", "1.0", "t", "yes", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar"})) {
        return true;
    }
    return std::nullopt;
}

}  // namespace

std::span<const std::string_view> names(Want) {
    static constexpr std::array<std::string_view, 3> words{"all", "any", "nearest"};
    return words;
}

LogField log_field(std::string_view name) {
    for (std::size_t i = 0; i < field_names.size(); ++i) {
        if (same_word(name, field_names[i])) return static_cast<LogField>(i);
    }
    const bool derived = is_one_of(name, {"", "step", "seg1", "seg2", "test1", "test2", "test3", "test4", "relation",
                                          "ex", "ey", "verdict", "cause", "sentence", "hazard"});
    return derived ? LogField::derived : LogField::value;
}

void LogEntry::clear() {
    fields_.fill({});
    values.clear();
    shapes[0].column = shapes[1].column = {};
    name = layer = want = {};
    against.clear();
    has_verdict = false;
}

void LogEntry::set(LogField field, std::string_view key, std::string_view text) {
    if (field == LogField::hit) has_verdict = true;
    if (field == LogField::value) values.emplace_back(key, text);
    if (field < LogField::derived) set(field, text);
}

std::uint32_t LogBuilder::Texts::index_of(std::string_view text) {
    if (const auto found = indices.find(text); found != indices.end()) return found->second;
    list.emplace_back(text);
    return indices[list.back()] = static_cast<std::uint32_t>(list.size() - 1);
}

LogBuilder::LogBuilder(Reading& reading, bool commas_separate_cells)
    : reading_(reading),
      log_(*(reading.document.log = std::make_shared<Log>())),
      numbers_(reading, commas_separate_cells),
      numbers_in_shapes_(reading, commas_separate_cells),
      sources_{log_.sources, {{"", 0}}},
      value_names_{log_.value_names, {}},
      texts_{log_.texts, {{"", 0}}} {
    reading.document.kind = FileKind::log;
}

Precision LogBuilder::precision_of(const LogEntry& entry) const {
    const std::string_view word = entry[LogField::precision];
    if (is_missing(word) || is_one_of(word, {"f64", "double", "float64"})) return Precision::f64;
    if (is_one_of(word, {"f32", "float", "float32", "single"})) return Precision::f32;
    reading_.input.fail(entry.line, fmt::format("precision is {}, but must be f32 or f64", in_quotes(word)));
}

bool LogBuilder::verdict_of(const LogEntry& entry) const {
    if (entry.has_verdict != log_.has_verdicts) {
        reading_.input.fail(entry.line, entry.has_verdict ? "this row has a hit, but the rows before it have none"
                                                          : "this row has no hit, but the rows before it have one");
    }
    if (!entry.has_verdict) return false;
    if (const auto truth = truth_of(entry[LogField::hit])) return *truth;
    reading_.input.fail(entry.line, fmt::format("hit is {}, but must be true, false, 1 or 0, or else skipped",
                                                in_quotes(entry[LogField::hit])));
}

double LogBuilder::number_in(const LogEntry& entry, LogField field, Precision precision) {
    if (is_missing(entry[field])) return std::nan("");
    const auto value = numbers_.read(entry[field], entry.line, precision);
    if (value && (field != LogField::frame || std::isfinite(*value))) return *value;
    if (value) reading_.input.fail(entry.line, fmt::format("frame is {}, but must be finite", in_quotes(entry[field])));
    reading_.input.fail(entry.line, not_a_coordinate(name_of(field), entry[field]));
}

FrameIndex LogBuilder::frame_of(const LogEntry& entry) {
    const double logged = number_in(entry, LogField::frame, Precision::f64);
    const auto number = std::isnan(logged) ? std::nullopt : std::optional(logged);
    if (!log_.frames.empty() && log_.frames.back().number == number) {
        return static_cast<FrameIndex>(log_.frames.size() - 1);
    }
    const auto [found, is_new] = frames_.try_emplace(number.value_or(infinity), log_.frames.size());
    if (is_new) {
        log_.frames.push_back({number, {}, {}});
        if (const auto bare = frames_.find(infinity); bare != frames_.end() && frames_.size() > 1)
            log_.standing = bare->second;
    }
    return found->second;
}

void LogBuilder::add_values(const LogEntry& entry, LogRow& row) {
    if (entry.values.size() > UINT16_MAX) reading_.input.fail(entry.line, "more than 65,535 values in one row");
    row.first_value = static_cast<std::uint32_t>(log_.values.size());
    for (const auto& [name, text] : entry.values) {
        if (is_missing(text)) continue;
        auto value = numbers_.read(text, entry.line);
        if (!value && is_one_of(text, {"true", "false"})) value = same_word(text, "true") ? 1 : 0;
        const std::uint32_t index = value_names_.index_of(name);
        log_.values.push_back({index, value.value_or(std::nan("")), value ? 0 : texts_.index_of(text)});
        log_.value_is_text.resize(log_.value_names.size(), true);
        if (value) log_.value_is_text[index] = false;
        ++row.value_count;
    }
}

// A game that has gone wrong logs NaN, which JavaScript writes as null. That is a finding, and no fault of the file.
double LogBuilder::coordinate_in(NumberCells& numbers, std::string_view cell, std::string_view name, LineNumber line,
                                 Precision precision) {
    if (log_.has_verdicts && !cell.empty() && !is_digit(cell.back())) {
        if (cell == "null") return std::nan("");
        if (const auto value = numbers.read(cell, line, precision); value && !std::isfinite(*value)) return *value;
    }
    return numbers.coordinate(cell, name, line, precision);
}

Segment LogBuilder::segment_in(const LogEntry& entry, std::size_t which, Precision precision) {
    const auto coordinate = [&](std::size_t place) {
        const auto field = static_cast<LogField>(4 * which + place);
        return coordinate_in(numbers_, entry[field], name_of(field), entry.line, precision);
    };
    return {{coordinate(0), coordinate(1)}, {coordinate(2), coordinate(3)}};
}

Shape LogBuilder::shape_in(const ShapeCell& cell, LineNumber line, Precision precision) {
    if (cell.kind.empty())
        reading_.input.fail(line, fmt::format("{} must be a shape, such as circle 0 0 5", cell.column));
    const auto at_this_cell = [&](const auto& make) {
        try {
            return make();
        } catch (const Error& error) {
            reading_.input.fail(line, fmt::format("in {}, {}", cell.column, error.what()));
        }
    };
    const ShapeKind kind = at_this_cell([&] { return kind_named(cell.kind); });
    shape_numbers_.clear();
    for (const std::string_view number : cell.numbers)
        shape_numbers_.push_back(coordinate_in(numbers_in_shapes_, number, cell.column, line, precision));
    return at_this_cell([&] { return Shape(kind, shape_numbers_); });
}

// Returns whether both are valid. They are read before the frame is made, so that a row that is refused leaves nothing
// behind.
bool LogBuilder::read_geometry(const LogEntry& entry, LogRow& row) {
    const auto add = [&](const auto& first, const auto& second) {
        row.frame = frame_of(entry);
        const auto one = frame_numbers_.find_or_add(row.frame, first);
        const auto other = frame_numbers_.find_or_add(row.frame, second);
        std::tie(row.seg1, row.reversed1) = std::pair(one.index, one.reversed);
        std::tie(row.seg2, row.reversed2) = std::pair(other.index, other.reversed);
    };
    if (entry.shapes[0].column.empty() && entry.shapes[1].column.empty()) {
        const Pair pair{segment_in(entry, 0, row.precision), segment_in(entry, 1, row.precision)};
        add(pair.line1, pair.line2);
        return is_finite_pair(pair);
    }
    const auto shape = [&](std::size_t which) {
        const ShapeCell& cell = entry.shapes[which];
        if (cell.column.empty()) return Shape(segment_in(entry, which, row.precision));
        Shape read = shape_in(cell, entry.line, row.precision);
        if (const auto flaw = log_.has_verdicts ? std::nullopt : flaw_in(read))
            reading_.input.fail(entry.line,
                                fmt::format("the {} in {} is not valid: {}", noun_of(read.kind()), cell.column, *flaw));
        return read;
    };
    const Shape first = shape(0);
    add(first, shape(1));
    return is_finite_pair(log_.pair_of(row));
}

TextIndex LogBuilder::layer_called(std::string_view name) {
    name = trimmed(name);
    if (name.empty()) return 0;
    const auto [known, is_new] = layer_names_.try_emplace(lowered(name));
    if (is_new) known->second = texts_.index_of(name);
    return known->second;
}

void LogBuilder::finish() {
    numbers_.finish();
    numbers_in_shapes_.finish();
    const auto note_some = [&](std::span<const TextIndex> layers, fmt::format_string<std::string> words) {
        for (const TextIndex layer : layers.first(std::min<std::size_t>(layers.size(), max_noted_names)))
            reading_.note(fmt::format(words, in_quotes(log_.texts[layer])));
    };
    std::vector<TextIndex> unlinked = log_.layers;
    std::erase_if(unlinked, [&](TextIndex layer) { return linked_layers_.contains(layer); });
    note_some(empty_layers(log_), "a path is against {}, but none is in that layer");
    note_some(unlinked, "no pair is due of the layer {}: no against links it");
}

void LogBuilder::describe(LogPath& path, const LogEntry& entry) {
    path.name = texts_.index_of(entry.name);
    path.layer = layer_called(entry.layer);
    if (path.layer != 0 && filled_layers_.insert(path.layer).second) log_.layers.push_back(path.layer);
    std::vector<TextIndex> against;
    against.reserve(entry.against.size());
    for (const std::string_view layer : entry.against) against.push_back(layer_called(layer));
    if (!against.empty()) linked_layers_.insert(path.layer);
    linked_layers_.insert(against.begin(), against.end());
    const auto [list, is_new] = layer_lists_.try_emplace(against, log_.layer_lists.size());
    if (is_new) log_.layer_lists.push_back(std::move(against));
    path.against = list->second;
    if (entry.want.empty()) return;
    const auto want = from_name<Want>(lowered(entry.want));
    if (!want)
        reading_.input.fail(entry.line,
                            fmt::format("want is {}, but must be all, any or nearest", in_quotes(entry.want)));
    path.want = *want;
}

void LogBuilder::note_no_verdict(const LogEntry& entry) {
    const auto likely =
        std::ranges::find_if(entry.values, [](const auto& value) { return truth_of(value.second).has_value(); });
    const std::string advice = likely == entry.values.end()
                                   ? ""
                                   : fmt::format(" (if {} is your verdict, call it hit)", in_quotes(likely->first));
    reading_.note("the rows give no verdict, so this is a list of pairs for a built-in method" + advice);
}

// A vector that doubles would briefly hold a large log three times over.
void LogBuilder::reserve_rows() {
    const Input& input = reading_.input;
    const std::uint64_t times = input.size() / (input.offset() + 1) + 1;
    log_.rows.reserve(log_.rows.size() * times * 9 / 8);
    log_.values.reserve(log_.values.size() * times * 9 / 8);
}

void LogBuilder::add_comparison(const LogEntry& entry) {
    constexpr std::size_t rows_for_estimate = 1U << 16;  // after these, the size of the whole log is estimated
    const bool is_skipped = same_word(entry[LogField::hit], "skipped");
    if (log_.rows.empty()) log_.has_verdicts = entry.has_verdict;
    if (log_.rows.empty() && !entry.has_verdict) note_no_verdict(entry);
    if (log_.rows.size() == rows_for_estimate) reserve_rows();
    LogRow row{.line = entry.line, .precision = precision_of(entry), .hit = !is_skipped && verdict_of(entry)};
    using enum LogField;
    row.has_point = !is_missing(entry[xi]) || !is_missing(entry[yi]);
    if (row.has_point) row.point = {number_in(entry, xi, row.precision), number_in(entry, yi, row.precision)};
    if (!is_missing(entry[at])) row.at = sources_.index_of(entry[at]);
    if (!is_skipped) add_values(entry, row);

    const bool is_valid = read_geometry(entry, row);
    if (is_skipped) return log_.skipped.push_back({row.frame, row.seg1, row.seg2});
    log_.rows.push_back(row);
    if (!is_valid) ++log_.invalid_rows;
}

void LogBuilder::add_shape(const LogEntry& entry, const ShapeCell& cell) {
    const Shape shape = shape_in(cell, entry.line, precision_of(entry));
    LogPath path;
    describe(path, entry);
    if (path.want == Want::nearest && !is_a_move(shape.kind())) {
        reading_.input.fail(entry.line,
                            fmt::format("want is nearest, but a {} has no start to be near; log its move as a "
                                        "capsule, a segment or a ray, or write any",
                                        noun_of(shape.kind())));
    }
    if (const auto flaw = flaw_in(shape)) {
        if (!std::exchange(noted_flaw_, true))
            reading_.note(fmt::format("nothing is due of shapes that are not valid, such as the {} on line {}: {}",
                                      noun_of(shape.kind()), entry.line, *flaw));
        return;
    }
    const std::span<const Point> points = shape.points();
    if (shape.kind() == ShapeKind::segment)
        return add_finite_part(path, entry, points.first(points[0] == points[1] ? 1 : 2));
    const FrameIndex frame = frame_of(entry);
    path.segments = {frame_numbers_.find_or_add(frame, shape).index};
    path.start = log_.frames[frame].segments[path.segments[0]].start;
    log_.frames[frame].paths.push_back(std::move(path));
    log_.path_frames.push_back(frame);
}

void LogBuilder::add_path(const LogEntry& entry, std::span<const std::string_view> coordinates) {
    const Precision precision = precision_of(entry);
    LogPath path;
    describe(path, entry);
    std::vector<Point> points;
    for (std::size_t i = 0; i + 1 < coordinates.size(); i += 2) {
        const Point point{coordinate_in(numbers_, coordinates[i], "x", entry.line, precision),
                          coordinate_in(numbers_, coordinates[i + 1], "y", entry.line, precision)};
        if (!is_finite(point)) {
            if (!std::exchange(noted_gap_, true))
                reading_.note(
                    fmt::format("left out the points of paths that are not finite, as on line {}", entry.line));
            add_finite_part(path, entry, std::exchange(points, {}));
        } else if (points.empty() || point != points.back()) {
            points.push_back(point);
        }
    }
    add_finite_part(std::move(path), entry, points);
}

void LogBuilder::add_finite_part(LogPath path, const LogEntry& entry, std::span<const Point> points) {
    if (points.size() < 2) return;
    path.ring = points.front() == points.back();
    path.start = points.front();
    const FrameIndex frame = frame_of(entry);
    path.segments.reserve(points.size() - 1);
    for (std::size_t i = 1; i < points.size(); ++i)
        path.segments.push_back(frame_numbers_.find_or_add(frame, Segment{points[i - 1], points[i]}).index);
    log_.frames[frame].paths.push_back(std::move(path));
    log_.path_frames.push_back(frame);
}

}  // namespace segstep
