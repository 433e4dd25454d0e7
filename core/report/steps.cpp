// A trace's steps, a row each.
#include <fmt/format.h>

#include <algorithm>

#include "core/predicates/predicate.hpp"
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

Value tests_at_a_glance(const Step& step) {
    std::string marks;
    for (const bool passed : step.tests) marks += passed ? "✓" : "✗";
    return marks;
}

Value verdict_with_cause(const Step& step) {
    if (step.cause == Cause::none) return text_of(name(step.verdict));
    return fmt::format("{} ({})", name(step.verdict), name(step.cause));
}

// What fits 80 columns.
std::vector<Field> fields_at_a_glance(const std::vector<Field>& all, const Trace& trace) {
    std::vector<Field> fields;
    const auto add = [&](std::initializer_list<std::string_view> names) {
        for (const std::string_view name : names) {
            if (const Field* field = find_field(all, name)) fields.push_back(*field);
        }
    };
    add({"step"});
    if (trace.subject().has_frames()) add({"frame"});
    find_field(all, "name1") != nullptr ? add({"name1", "name2"}) : add({"seg1", "seg2", "xi", "yi"});
    if (std::ranges::count(all, FieldGroup::test, &Field::group) > 0)
        fields.push_back({"tests", FieldGroup::test, tests_at_a_glance});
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
    if (selection.from >= trace.size()) return 0;
    const StepRange range{selection.from, trace.size()};
    std::uint64_t left = std::min(selection.limit.value_or(trace.size()), range.end - range.begin);
    const std::uint64_t most = left;
    if (left == 0) return 0;
    if (selection.where) {
        const auto visit_match = [&](StepIndex index) {
            visit(trace.step(index));
            return --left > 0;
        };
        for_each_match(trace, *selection.where, range, Direction::forward, visit_match, progress);
        return most - left;
    }
    for (std::uint64_t done = 0; done < left; ++done) {
        report(progress, static_cast<double>(done) / static_cast<double>(left));
        visit(trace.step(range.begin + done));
    }
    return most;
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
    } else if (format == Format::table) {
        fields = fields_at_a_glance(fields, trace);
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

}  // namespace segstep
