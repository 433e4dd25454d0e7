// A trace's steps, its untested pairs and its differences from another trace, a row each.
#include <fmt/format.h>

#include <algorithm>

#include "core/judge/verdict.hpp"
#include "core/model/shape_text.hpp"
#include "core/report/rows.hpp"

namespace segstep {
namespace {

// A search that visits more steps than this is slow enough that each match should show as it is found.
constexpr StepIndex slow_search = 100'000'000;

const Field* find_field(const std::vector<Field>& fields, std::string_view name) {
    const auto found = std::ranges::find(fields, name, &Field::name);
    return found == fields.end() ? nullptr : &*found;
}

std::vector<Field> chosen_fields(const std::vector<Field>& all, const std::vector<std::string>& names) {
    std::vector<Field> chosen;
    for (const std::string& name : names) {
        const Field* field = find_field(all, name);
        if (field == nullptr) {
            std::string message = fmt::format("there is no field \"{}\"; the fields are", name);
            for (const Field& each : all) message += ' ' + each.name;
            throw Error(message);
        }
        chosen.push_back(*field);
    }
    return chosen;
}

Value test_marks(const Step& step) {
    std::string marks;
    for (const bool passed : step.tests) marks += passed ? "✓" : "✗";
    return marks;
}

Value verdict_with_cause(const Step& step) {
    if (step.cause == Cause::none) return text_of(plain_name(step.verdict));
    return fmt::format("{} ({})", plain_name(step.verdict), name(step.cause));
}

// The fields that fit a terminal of 80 columns.
std::vector<Field> default_table_fields(const std::vector<Field>& all, const Trace& trace) {
    std::vector<Field> fields;
    const auto add = [&](std::initializer_list<std::string_view> names) {
        for (const std::string_view name : names) {
            if (const Field* field = find_field(all, name)) fields.push_back(*field);
        }
    };
    add({"step"});
    if (trace.subject().has_frames()) add({"frame"});
    if (find_field(all, "name1") != nullptr) {
        add({"name1", "name2"});
    } else {
        trace.subject().has_shapes() ? add({"seg1", "kind1", "seg2", "kind2"}) : add({"seg1", "seg2", "xi", "yi"});
    }
    if (std::ranges::count(all, FieldGroup::test, &Field::group) > 0)
        fields.push_back({"tests", FieldGroup::test, test_marks});
    add({"hit", "relation"});
    fields.push_back({"verdict", FieldGroup::audit, verdict_with_cause});
    if (trace.subject().has_places_in_code()) add({"at"});
    return fields;
}

Column column_for(const Field& field, const Trace& trace) {
    using enum Column::Style;
    if (field.name == "step") return {field.name, number, std::to_string(trace.size()).size()};
    if (field.name == "frame") return {field.name, exact};
    if (field.is_text) return {field.name, text};
    if (field.name == "ex" || field.name == "ey") return {field.name, number, widest_short_number};
    switch (field.group) {
        case FieldGroup::position: return {field.name, number, std::to_string(trace.head_count()).size()};
        case FieldGroup::coordinate: return {field.name, exact};
        case FieldGroup::test:
        case FieldGroup::hit:
        case FieldGroup::audit: return {field.name, text};
        default: return {field.name, number, widest_short_number};
    }
}

std::uint64_t for_each_selected(const Trace& trace, const StepSelection& selection, Progress* progress,
                                const std::function<void(const Step&)>& visit) {
    if (selection.from >= trace.size() || selection.limit == 0U) return 0;
    const StepRange range{selection.from, trace.size()};
    const std::uint64_t most = std::min(selection.limit.value_or(trace.size()), range.end - range.begin);
    std::uint64_t count = 0;
    const auto take = [&](StepIndex index) {
        visit(trace.step(index));
        return ++count < most;
    };
    if (selection.where) {
        for_each_match(trace, *selection.where, range, Direction::forward, take, progress);
        return count;
    }
    while (count < most) {
        report(progress, static_cast<double>(count) / static_cast<double>(most));
        take(range.begin + count);
    }
    return count;
}

}  // namespace

std::uint64_t write_steps(const Trace& trace, const StepSelection& selection, Format format, const Sink& sink,
                          Progress* progress) {
    if (format == Format::doctest) {
        TestWriter tests(trace.predicate(), sink);
        const std::uint64_t count =
            for_each_selected(trace, selection, progress, [&](const Step& step) { tests.write(step); });
        tests.finish();
        return count;
    }
    std::vector<Field> fields = step_fields(trace);
    if (!selection.fields.empty()) {
        fields = chosen_fields(fields, selection.fields);
        for (Field& field : fields) {
            if (format == Format::table && field.name == "verdict")
                field.read = [](const Step& step) { return text_of(plain_name(step.verdict)); };
        }
    } else if (format == Format::table) {
        fields = default_table_fields(fields, trace);
    }
    std::vector<Column> columns;
    columns.reserve(fields.size());
    for (const Field& field : fields) columns.push_back(column_for(field, trace));

    const bool slow = selection.where && trace.size() > slow_search && !is_indexed(trace, *selection.where);
    RowWriter rows(columns, format, sink, slow ? 1 : RowWriter::usual_lookahead);
    Row row(fields.size());
    const std::uint64_t count = for_each_selected(trace, selection, progress, [&](const Step& step) {
        for (std::size_t i = 0; i < fields.size(); ++i) row[i] = fields[i].read(step);
        rows.write(row);
    });
    rows.finish();
    return count;
}

void write_untested(const Trace& trace, std::span<const Untested> untested, Format format, const Sink& sink) {
    std::vector<Field> fields = untested_fields(trace);
    if (format == Format::table)
        std::erase_if(fields, [](const Field& f) { return f.group == FieldGroup::coordinate; });
    std::vector<Column> columns;
    columns.reserve(fields.size());
    for (const Field& field : fields) {
        using enum Column::Style;
        columns.push_back({field.name, field.is_text || field.name == "had_hit" ? text
                                       : field.name == "frame"                  ? exact
                                                                                : number});
    }
    RowWriter rows(columns, format, sink);
    Row row(fields.size());
    for (const Untested& pair : untested) {
        const Step step = step_for(trace.subject(), pair);
        for (std::size_t i = 0; i < fields.size(); ++i) row[i] = fields[i].read(step);
        rows.write(row);
    }
    rows.finish();
}

void write_differences(const Trace& before, const Trace& after, std::span<const Difference> differences, Format format,
                       const Sink& sink) {
    using enum Column::Style;
    std::vector<Column> columns{{"change", text},      {"old_step"},          {"new_step"},
                                {"old_verdict", text}, {"new_verdict", text}, {"cause", text}};
    const bool has_shapes = before.subject().has_shapes() || after.subject().has_shapes();
    if (format != Format::table && has_shapes) {
        columns.insert(columns.end(), {{"relation"}, {"shape1"}, {"shape2"}});
    } else if (format != Format::table) {
        columns.push_back({"relation"});
        for (const std::string_view number_name : number_names) columns.push_back({std::string(number_name)});
    }
    const auto verdict_in = [format](const std::optional<Step>& step) {
        return text_of(!step ? "" : format == Format::table ? plain_name(step->verdict) : name(step->verdict));
    };
    RowWriter rows(columns, format, sink);
    for (const auto& [change, earlier, later] : differences) {
        const auto old_step = earlier ? std::optional(before.step(*earlier)) : std::nullopt;
        const auto new_step = later ? std::optional(after.step(*later)) : std::nullopt;
        const Step& wrong = change == Change::fixed || change == Change::gone ? *old_step : *new_step;
        Row row{text_of(name(change)),        number_of(earlier),   number_of(later),
                verdict_in(old_step),         verdict_in(new_step), text_of(name(wrong.cause)),
                text_of(name(wrong.relation))};
        if (has_shapes) {
            row.insert(row.end(), {shape_value(wrong.pair().first), shape_value(wrong.pair().second)});
        } else {
            std::ranges::copy(numbers_of(wrong.given), std::back_inserter(row));
        }
        row.resize(columns.size());
        rows.write(row);
    }
    rows.finish();
}

}  // namespace segstep
