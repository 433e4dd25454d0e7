#include "core/formats/json/json_paths.hpp"

#include <fmt/format.h>

#include "core/formats/json/json_values.hpp"

namespace segstep {
namespace {

bool is_flat_list(Json value) {
    return value.is_container() && (value.empty() || !value.front().is_container());
}

// Whether this is [x, y], perhaps with more items. Only x is tested here; a bad y gets its error when it is read.
bool is_tuple(Json value) {
    return value.is_array() && !value.empty() && is_flat_list(value) && looks_like_number(value.front().raw()) &&
           value.size() >= 2;
}

std::vector<std::string_view> items_of(Json list) {
    std::vector<std::string_view> items;
    for (const Json item : list) items.push_back(item.raw());
    return items;
}

// [[x...], [y...]] or [[x...], [y...], [t...]]
bool is_stroke(Json value) {
    if (!value.is_array() || (value.size() != 2 && value.size() != 3)) return false;
    for (const Json list : value) {
        if (!list.is_array() || !is_flat_list(list) || list.size() != value.front().size()) return false;
    }
    return true;
}

// Short strokes look just like short paths of [x, y] or [x, y, t], so they have to be longer, or of unlike lengths.
bool are_strokes(Json array) {
    bool some_long = false;
    for (const Json each : array) {
        if (!is_stroke(each)) return false;
        some_long = some_long || each.front().size() > 3 || each.front().size() != array.front().front().size();
    }
    return some_long;
}

// A record's scalars, with those one level down as pos.x and pos.y. False if it holds a path of its own.
template <class Visit>
bool flatten(Json record, Visit visit) {
    for (const Json member : record) {
        if (!member.is_container()) {
            visit(member.key(), "", member);
        } else if (member.is_object()) {
            if (!member.empty() && looks_like_number(member.front().key())) return false;  // a column, from pandas
            for (const Json inner : member) {
                if (!inner.is_container()) visit(member.key(), inner.key(), inner);
            }
        } else if (is_tuple(member) && member.size() <= 3 &&
                   is_one_of(member.key(), {"p", "pos", "position", "point", "xy", "coords", "coordinates"})) {
            visit(member.key(), "x", member.front());
            visit(member.key(), "y", ++member.front());
        } else if (!is_flat_list(member) && member.size() > 1 &&
                   !is_one_of(member.key(), {"touches", "changedTouches"})) {
            return false;
        }
    }
    return true;
}

bool is_dotted_name(std::string_view name, std::string_view outer, std::string_view inner) {
    if (inner.empty()) return same_word(name, outer);
    return name.size() == outer.size() + 1 + inner.size() && name.starts_with(outer) && name.ends_with(inner);
}

bool names_a_position(const Heading& heading, const ReadOptions& options) {
    const auto has = [&](Role axis) {
        return std::ranges::any_of(heading.names, [&](const auto& name) { return axis_of(name, options) == axis; });
    };
    return (has(Role::x) && has(Role::y)) || segment_columns(heading.names);
}

std::string name_within(Json object, const std::string& outer) {
    for (const std::string_view key : {"name", "word", "label", "id"}) {
        if (const auto name = object.find(key); name && !name->is_container()) return name->text();
    }
    return outer;
}

}  // namespace

PathOrigin JsonPaths::next_origin(Json start, const std::string& name) {
    ++runs_;
    return {name, {.line = start.line(), .feature = feature_, .ring = ++ring_}};
}

void JsonPaths::use(const Heading& heading) {
    if (heading.names == names_in_use_) return;
    samples_.use_columns(heading, choose_columns(reading_, heading));
    names_in_use_ = heading.names;
}

void JsonPaths::add(Json value) {
    top_run_.origin.one_point_a_line = true;
    if (!top_run_.heading) find_heading(value, top_run_);
    if (top_run_.heading && add_point(value, top_run_)) return;
    ++feature_;
    ring_ = 0;
    const std::uint64_t runs_before = runs_;
    visit(value, "");
    if (runs_ == runs_before) samples_.paths().skip_sample();
}

void JsonPaths::visit(Json value, const std::string& name) {
    if (!value.is_container()) return;
    if (value.is_array()) return are_strokes(value) ? add_strokes(value, name) : visit_array(value, name);
    const std::string own_name = name_within(value, name);
    const auto is_offset = [&](std::string_view key) {
        return value.find(key) && parse_number(value.find(key)->raw()).value_or(0) != 0;
    };
    if ((value.find("polyline") || value.find("polygon")) && (is_offset("x") || is_offset("y")))
        value.fail(
            "this object has both a shape and an x and y, to which its points may be relative, as in Tiled; add those "
            "to the points, and take them out");
    if (const auto drawing = value.find("drawing"); drawing && drawing->is_array()) {
        if (drawing->empty() || (drawing->front().is_array() && !is_flat_list(drawing->front()) &&
                                 (value.find("word") || is_stroke(drawing->front())))) {
            return add_strokes(*drawing, own_name);
        }
    }
    if (const auto columns = value.find("columns"), rows = value.find("data"); columns && rows && rows->is_array()) {
        const auto names = items_of(*columns);  // as pandas writes with orient="split"
        return visit_array(*rows, own_name, {names.begin(), names.end()});
    }
    if (add_lists(value, own_name)) return;
    for (const Json member : value) {
        if (member.is_container()) visit(member, own_name.empty() ? std::string(member.key()) : own_name);
    }
}

void JsonPaths::visit_array(Json array, const std::string& name, const std::vector<std::string>& columns) {
    Run run{{name}};
    Json element = array.begin();
    if (!columns.empty()) {
        run.heading = {columns, {}, array.line()};
    } else if (!array.empty() && array.front().is_array() && !is_tuple(array.front())) {
        const auto items = items_of(array.front());
        Heading header{{items.begin(), items.end()}, {}, array.line()};
        if (names_a_position(header, reading_.options)) {
            run.heading = std::move(header);
            ++element;
        }
    }
    // The first good point sets the form for the elements before it too, so that a faulty one is not passed over.
    for (Json each = element; each != array.end() && !run.heading; ++each) find_heading(each, run);

    for (; element != array.end(); ++element) {
        ++run.vertex;
        if (run.heading && add_point(element, run)) continue;
        if (run.heading && !(run.of_records && element.is_object())) {
            element.fail(fmt::format("{} is no point like the others in its array", in_quotes(element.raw())));
        }
        const std::uint64_t runs_before = runs_;
        visit(element, name);
        if (run.heading && runs_ == runs_before) samples_.paths().skip_sample();
    }
}

void JsonPaths::find_heading(Json value, Run& run) const {
    if (value.is_object()) {
        Heading heading{{}, {{}}, value.line()};
        const bool flat = flatten(value, [&](std::string_view outer, std::string_view inner, Json scalar) {
            if (heading.names.size() == max_searched_names) return;
            heading.names.push_back(inner.empty() ? std::string(outer) : fmt::format("{}.{}", outer, inner));
            heading.first_rows[0].emplace_back(scalar.raw());
        });
        run.of_records = flat && names_a_position(heading, reading_.options);
        if (run.of_records) run.heading = std::move(heading);
    } else if (is_tuple(value)) {
        const auto items = items_of(value);
        constexpr std::size_t most_numbers_in_a_point = 6;
        if (items.size() <= most_numbers_in_a_point || !reading_.options.x.empty()) {
            run.heading = {std::vector<std::string>(items.size()), {{items.begin(), items.end()}}, value.line(), false};
        } else if (run.origin.name.empty()) {
            reading_.fail_with_advice(value.line(),
                                      fmt::format("a list of {} numbers is no [x, y] point", items.size()),
                                      "to pick two of them, use --x and --y");
        }
    }
}

bool JsonPaths::add_point(Json value, Run& run) {
    if (value.type() == JsonType::null) {
        samples_.paths().skip_sample();
        return true;
    }
    if (run.of_records) return value.is_object() && add_record(value, run);
    if (!value.is_array() || !is_flat_list(value)) return false;
    cells_.clear();
    for (const Json item : value) cells_.emplace_back(item.raw().data(), item.raw().size());
    add_cells(value, run);
    return true;
}

bool JsonPaths::add_record(Json record, Run& run) {
    const std::vector<std::string>& names = run.heading->names;
    cells_.assign(names.size(), {});
    std::size_t expected = 0;  // records mostly keep their order
    const bool flat = flatten(record, [&](std::string_view outer, std::string_view inner, Json scalar) {
        for (std::size_t tried = 0; tried < names.size(); ++tried, ++expected) {
            if (expected == names.size()) expected = 0;
            if (!is_dotted_name(names[expected], outer, inner)) continue;
            cells_[expected++] = scalar.raw();
            return;
        }
        if (inner.empty() && is_one_of(outer, {"t", "time", "timestamp"})) {
            reading_.note(fmt::format("ignored {}, which the first point lacks", in_quotes(outer)));
        }
    });
    if (flat) add_cells(record, run);
    return flat;
}

void JsonPaths::add_cells(Json point, Run& run) {
    if (run.number == 0 || run.number != runs_) {
        use(*run.heading);
        const PathOrigin origin = next_origin(point, run.origin.name);
        samples_.start_run(run.origin.one_point_a_line ? run.origin : origin);
        run.number = runs_;
    }
    const LineNumber line = point.line();
    samples_.add_row(cells_, line, run.origin.one_point_a_line ? line : run.vertex);
}

// {"x": [...], "y": [...]}, or pandas's {"x": {"0": ...}, "y": {"0": ...}}.
bool JsonPaths::add_lists(Json object, const std::string& name) {
    Heading heading{{}, {}, object.line()};
    std::vector<Json> lists;
    for (const Json member : object) {
        if (!is_flat_list(member)) continue;
        heading.names.emplace_back(member.key());
        lists.push_back(member);
    }
    if (lists.size() < 2 || !names_a_position(heading, reading_.options)) return false;
    use(heading);
    const Columns& columns = samples_.columns();
    const std::size_t count = lists[columns.x].size();
    std::vector<std::size_t> wanted = {columns.x, columns.y};
    if (columns.t) wanted.push_back(*columns.t);
    for (const std::size_t column : wanted) {
        if (lists[column].size() == count) continue;
        lists[column].fail(fmt::format("{} has {}, but {} has {}", column_label(heading, columns.x),
                                       counted(count, "item"), column_label(heading, column), lists[column].size()));
    }
    samples_.start_run(next_origin(object, name));
    std::vector<Json> items;
    items.reserve(lists.size());
    for (const Json list : lists) items.push_back(list.begin());
    for (std::uint32_t vertex = 1; vertex <= count; ++vertex) {
        const LineNumber line = items[columns.x].line();
        cells_.clear();
        for (std::size_t i = 0; i < lists.size(); ++i) {
            cells_.push_back(items[i] == lists[i].end() ? "" : items[i].raw());
            if (items[i] != lists[i].end()) ++items[i];
        }
        samples_.add_row(cells_, line, vertex);
    }
    return true;
}

void JsonPaths::add_strokes(Json strokes, const std::string& name) {
    for (const Json stroke : strokes) {
        std::vector<std::vector<std::string_view>> lists;
        for (const Json list : stroke) lists.push_back(items_of(list));
        if (lists.size() != 2 && lists.size() != 3)
            stroke.fail("a stroke must be [[x...], [y...]], with or without [t...]");
        use(lists.size() == 2 ? Heading{{"x", "y"}} : Heading{{"x", "y", "t (ms)"}});
        lists.resize(3);
        samples_.add_lists(next_origin(stroke, name), lists[0], lists[1], lists[2], stroke.line());
    }
}

bool holds_json_points(std::string_view cell) {
    return cell.starts_with('[') && after_key(cell, "x") && after_key(cell, "y");
}

void read_json_paths(Reading& reading) {
    reading.document.kind = FileKind::strokes;
    Samples samples(reading);
    JsonPaths paths(reading, samples);
    JsonValues values(reading.input, JsonValues::Kind::documents);
    while (const auto value = values.next()) paths.add(*value);
    samples.finish();
}

}  // namespace segstep
