#include "core/formats/log/log_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <set>

#include "core/formats/geo/geo_formats.hpp"
#include "core/formats/input/rows.hpp"
#include "core/formats/json/json_values.hpp"
#include "core/formats/log/log_builder.hpp"
#include "core/model/shape_geometry.hpp"

namespace segstep {
namespace {

void note_half_written(Reading& reading) {
    reading.note(fmt::format("left out line {}, which is only half written", reading.input.line()));
}

// The numbers of [x1, y1, x2, y2], [[x1, y1], [x2, y2]] or [{"x": x1, "y": y1}, ...].
void collect_numbers(Json value, std::vector<std::string_view>& numbers) {
    if (value.is_object()) {
        const auto x = value.find("x");
        const auto y = value.find("y");
        if (!x || !y) value.fail(fmt::format("{} is no point", in_quotes(value.raw())));
        numbers.insert(numbers.end(), {x->raw(), y->raw()});
        return;
    }
    for (const Json item : value) {
        if (!item.is_container()) {
            numbers.emplace_back(item.raw().data(), item.raw().size());
        } else if (item.is_object() || (item.size() == 2 && !item.front().is_container())) {
            collect_numbers(item, numbers);
        } else {
            item.fail(fmt::format("a point must be [x, y], not {}", in_quotes(item.raw())));
        }
    }
}

std::string first_precision(std::string_view text) {
    const std::string_view value = after_key(text, "precision").value_or("");
    const std::size_t close = value.find('"', 1);
    return std::string(value.starts_with('"') && close != std::string_view::npos ? value.substr(1, close - 1) : "");
}

// Whether the first letter is right, and one later letter is missing, added or wrong, or two have changed places.
bool is_one_typo_from(std::string_view typed, std::string_view word) {
    const std::size_t same = std::ranges::mismatch(typed, word).in1 - typed.begin();
    const auto rest = [same](std::string_view text, std::size_t skipped) {
        return text.substr(std::min(same + skipped, text.size()));
    };
    const bool are_swapped = rest(typed, 2) == rest(word, 2) && std::ranges::is_permutation(typed, word);
    return same > 0 && (rest(typed, 1) == rest(word, 1) || rest(typed, 0) == rest(word, 1) ||
                        rest(typed, 1) == rest(word, 0) || are_swapped);
}

class JsonLogReader : public LogReader {
public:
    explicit JsonLogReader(Reading& reading)
        : reading_(reading),
          values_(reading.input, JsonValues::Kind::log_rows),
          builder_(reading, true),
          precision_(first_precision(reading.input.rest())) {}

    void read_rows() override {
        while (const auto row = values_.next()) read_row(*row);
    }

    void finish() override {
        builder_.finish();
        if (!trimmed(reading_.input.rest()).empty()) note_half_written(reading_);
    }

private:
    void set_list(Json list, LogField first, std::size_t count, std::string_view shape) {
        numbers_.clear();
        collect_numbers(list, numbers_);
        if (numbers_.size() != count) {
            list.fail(fmt::format("\"{}\" must be {}, not {}", list.key(), shape, in_quotes(list.raw())));
        }
        for (std::size_t i = 0; i < count; ++i) {
            entry_.set(static_cast<LogField>(static_cast<std::size_t>(first) + i), numbers_[i]);
        }
    }

    void read_shape(Json value, ShapeCell& cell) {
        if (value.type() == JsonType::string) return cell.split(value.key(), text_of(value));
        if (!value.is_object() || value.size() != 1 || !value.front().is_array()) {
            value.fail(fmt::format(R"("{}" must be a shape, such as {{"circle": [x, y, r]}}, not {})", value.key(),
                                   in_quotes(value.raw())));
        }
        cell.column = value.key();
        cell.kind = value.front().key();
        cell.numbers.clear();
        collect_numbers(value.front(), cell.numbers);
    }

    void read_compared(Json value, std::size_t which) {
        if (value.is_object() || value.type() == JsonType::string) return read_shape(value, entry_.shapes[which]);
        set_list(value, which == 0 ? LogField::x1 : LogField::u1, 4,
                 which == 0 ? "[x1, y1, x2, y2]" : "[u1, v1, u2, v2]");
    }

    // Python writes every letter beyond ASCII as an escape.
    std::string_view name_of(Json member) {
        if (!contains(member.key(), '\\')) return member.key();
        return unescaped_names_.emplace_back(member.key_text());
    }

    std::string_view text_of(Json value) {
        return contains(value.raw(), '\\') ? unescaped_names_.emplace_back(value.text()) : value.raw();
    }

    // If a misspelt key were ignored, fewer pairs would be expected in the log, and the check would wrongly pass.
    void refuse_misspelling(Json member, Json row) {
        const std::string key = lowered(member.key());
        for (const std::string_view known : {"frame", "layer", "against", "want"}) {
            if (is_one_typo_from(key, known) && !row.find(known))
                member.fail(fmt::format(R"({} is no key of a path; is "{}" meant?)", in_quotes(member.key()), known));
        }
        if (other_keys_.size() < max_noted_names && other_keys_.insert(key).second)
            reading_.note(fmt::format("ignored the key {} of a path", in_quotes(member.key())));
    }

    void describe_path(Json member, Json row) {
        if (member.raw() == "null") return;
        if (!is_one_of(member.key(),
                       {"path", "shape", "name", "layer", "want", "against", "closed", "a", "b", "point", "values"}) &&
            log_field(member.key()) == LogField::value)
            return refuse_misspelling(member, row);
        if (same_word(member.key(), "closed")) is_closed_ = member.raw() == "true";
        if (same_word(member.key(), "name")) entry_.name = text_of(member);
        if (same_word(member.key(), "layer")) entry_.layer = text_of(member);
        if (same_word(member.key(), "want")) entry_.want = text_of(member);
        if (!same_word(member.key(), "against")) return;
        if (!member.is_array()) return entry_.against.push_back(text_of(member));
        for (const Json layer : member) entry_.against.push_back(text_of(layer));
    }

    // Says where a row has the two things that it compares. What trace writes may have values of its own called a and
    // b, beside x1 to v2 or shape1 and shape2.
    enum class Keys : std::uint8_t { a_and_b, shapes, coordinates };
    static Keys keys_of(Json row) {
        if (const auto a = row.find("a"); a && (a->is_array() || (a->is_object() && !row.find("x1"))))
            return Keys::a_and_b;
        return row.find("x1") ? Keys::coordinates : row.find("shape1") ? Keys::shapes : Keys::a_and_b;
    }

    void read_member(Json member, Keys keys) {
        const std::string_view key = member.key();
        if (keys == Keys::a_and_b && same_word(key, "a")) return read_compared(member, 0);
        if (keys == Keys::a_and_b && same_word(key, "b")) return read_compared(member, 1);
        if (keys == Keys::shapes && same_word(key, "shape1")) return read_compared(member, 0);
        if (keys == Keys::shapes && same_word(key, "shape2")) return read_compared(member, 1);
        if (member.is_container() && same_word(key, "point")) {
            if (!member.empty()) set_list(member, LogField::xi, 2, "[x, y]");
        } else if (member.is_object() && same_word(key, "values")) {
            for (const Json value : member) entry_.values.emplace_back(name_of(value), text_of(value));
        } else if (member.is_array() && same_word(key, "path")) {
            path_ = member;
        } else if (same_word(key, "at")) {
            entry_.set(LogField::at, text_of(member));
        } else {
            entry_.set(log_field(key), name_of(member), text_of(member));
        }
    }

    void read_row(Json row) {
        entry_.clear();
        entry_.line = reading_.input.line();
        path_.reset();
        unescaped_names_.clear();
        const Keys keys = keys_of(row);
        for (const Json member : row) read_member(member, keys);
        const bool has_a = !entry_[LogField::x1].empty() || !entry_.shapes[0].column.empty();
        const bool has_b = !entry_[LogField::u1].empty() || !entry_.shapes[1].column.empty();
        if (has_a) precision_ = entry_[LogField::precision];
        const auto shape = path_ || has_a || has_b ? std::nullopt : row.find("shape");
        if (path_ || shape) {
            if (entry_[LogField::precision].empty()) entry_.set(LogField::precision, precision_);
            is_closed_ = false;
            for (const Json member : row) describe_path(member, row);
        }
        if (shape) {
            read_shape(*shape, entry_.shapes[0]);
            return builder_.add_shape(entry_, entry_.shapes[0]);
        }
        if (path_) {
            numbers_.clear();
            collect_numbers(*path_, numbers_);
            if (numbers_.size() % 2 != 0) path_->fail("\"path\" must be [[x, y], ...]");
            if (is_closed_ && !numbers_.empty()) numbers_.insert(numbers_.end(), {numbers_[0], numbers_[1]});
            builder_.add_path(entry_, numbers_);
            if (!has_a && !has_b) return;
        }
        if (keys != Keys::coordinates && (!has_a || !has_b))
            row.fail(R"(a row of a log needs "a" and "b", or a "path" or a "shape")");
        builder_.add_comparison(entry_);
    }

    Reading& reading_;
    JsonValues values_;
    LogBuilder builder_;
    std::string precision_;  // of the nearest comparison, for a path that states none: they must share their segments
    LogEntry entry_;
    std::optional<Json> path_;
    bool is_closed_ = false;
    std::set<std::string> other_keys_;
    std::deque<std::string> unescaped_names_;  // which entry_ refers to
    std::vector<std::string_view> numbers_;
};

class TableLogReader : public LogReader {
public:
    TableLogReader(Reading& reading, const TableLayout& layout)
        : reading_(reading),
          names_(layout.heading.names),
          rows_(reading.input, layout.delimiter),
          builder_(reading, layout.delimiter == ','),
          shape_columns_(layout.shape_columns) {
        for (const std::string& name : names_) {
            const LogField field = holds_shape(fields_.size()) ? LogField::derived : log_field(name);
            if (field < LogField::derived && std::ranges::count(fields_, field) > 0) {
                reading.input.fail(layout.heading.line, fmt::format("two columns are called {}", in_quotes(name)));
            }
            fields_.push_back(field);
        }
        reading.document.log->has_verdicts = std::ranges::count(fields_, LogField::hit) > 0;
    }

    void read_rows() override {
        rows_.rewind_last();
        while (rows_.next() && !rows_.lacks_line_end()) read_row();
    }

    void finish() override {
        rows_.rewind_last();
        const bool has_last = rows_.next();
        took_unended_row = has_last && !is_cut_short();
        if (took_unended_row) read_row();
        if (has_last && !took_unended_row) note_half_written(reading_);
        reading_.note_count("skipped", rows_.comments(), "comment line");
        builder_.finish();
    }

private:
    [[nodiscard]] bool holds_shape(std::size_t column) const {
        return shape_columns_ && std::ranges::count(*shape_columns_, column) > 0;
    }

    // Says whether the cell could be the start of a shape, and is not yet a whole one.
    static bool lacks_numbers(std::string_view text) {
        ShapeCell cell;
        cell.split("", text);
        const auto kind = from_name<ShapeKind>(lowered(cell.kind));
        const std::size_t count = cell.numbers.size();
        if (!kind || count == 0) return count == 0;
        if (contains("+-eE", text.back())) return true;
        return is_polygon(*kind) ? count < 6 || count % 2 != 0 : count < count_numbers(*kind);
    }

    [[nodiscard]] bool is_cut_short() const {
        if (rows_.has_open_quote()) return !contains(reading_.input.rest(), '\n');
        if (rows_.cells().size() != names_.size()) return rows_.cells().size() < names_.size();
        const std::string_view last = rows_.cells().back();
        const auto begins = [&](std::string_view word) {
            return last.size() < word.size() && same_word(last, word.substr(0, last.size()));
        };
        if (holds_shape(names_.size() - 1)) return lacks_numbers(last);
        if (fields_.back() == LogField::hit) return begins("true") || begins("false") || begins("skipped");
        if (fields_.back() == LogField::precision) return begins("f32") || begins("f64");
        if (last.empty()) return fields_.back() <= LogField::v2;
        return fields_.back() < LogField::at && contains("+-eE", last.back());
    }

    void read_row() {
        rows_.check(names_.size());
        const Cells cells = rows_.cells();
        if (cells.size() > 1 && cells[1] == names_[1] && cells.back() == names_.back())
            return;  // a second run's header
        entry_.clear();
        entry_.line = rows_.line();
        for (std::size_t i = 0; i < fields_.size(); ++i) entry_.set(fields_[i], names_[i], cell_at(cells, i));
        for (std::size_t which = 0; shape_columns_ && which < 2; ++which) {
            const std::size_t column = (*shape_columns_)[which];
            entry_.shapes[which].split(names_[column], cell_at(cells, column));
        }
        builder_.add_comparison(entry_);
    }

    Reading& reading_;
    std::vector<std::string> names_;
    std::vector<LogField> fields_;
    Rows rows_;
    LogBuilder builder_;
    std::optional<std::array<std::size_t, 2>> shape_columns_;
    LogEntry entry_;
};

// Other files have a key called shape too, so that one must be the first row's own or come with a log's keys.
bool holds_logged_shapes(std::string_view text) {
    const auto has = [&](std::string_view key) { return after_key(text, key).has_value(); };
    const auto is_shape = [&](std::string_view key) {
        const std::string_view value = after_key(text, key).value_or("");
        return starts_as_shape(value.starts_with('"') ? value.substr(0, value.find('"', 1)) : value);
    };
    if (is_shape("shape1") || is_shape("a") || (is_shape("b") && has("a"))) return true;
    if (!is_shape("shape")) return false;
    const std::string_view before = text.substr(0, after_key(text, "shape")->data() - text.data());
    return std::ranges::count(before, '{') == 1 || has("against") || has("hit");
}

}  // namespace

bool is_json_log(std::string_view text) {
    const auto has = [&](std::string_view key) { return after_key(text, key).has_value(); };
    const auto a = after_key(text, "a");
    const bool a_is_list = a && a->starts_with('[');
    const bool is_first_line_cut = !contains(text, '}');
    if (a_is_list && (is_first_line_cut || has("hit"))) return true;
    if (a_is_list && has("b") && trimmed_front(a->substr(1)).find_first_of("[{") != 0) return true;
    if ((has("x1") && has("v2")) || holds_logged_shapes(text)) return true;
    const auto path = after_key(text, "path");
    if (path && path->starts_with('[') && (has("against") || has("want"))) return true;
    constexpr std::size_t fragment_bytes = 100;  // of a first row that its program is still writing
    const bool is_short_fragment = text.size() < fragment_bytes && !find_wkt(text, WktSearch::any);
    return has("frame") && (is_first_line_cut ? is_short_fragment || path : path && path->starts_with('['));
}

std::unique_ptr<LogReader> json_log_reader(Reading& reading) {
    return std::make_unique<JsonLogReader>(reading);
}

std::unique_ptr<LogReader> table_log_reader(Reading& reading, const TableLayout& layout) {
    return std::make_unique<TableLogReader>(reading, layout);
}

}  // namespace segstep
