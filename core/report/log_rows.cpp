// Untested pairs, and the differences between two traces, a row each.
#include "core/query/untested_fields.hpp"
#include "core/report/rows.hpp"

namespace segstep {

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
    if (format != Format::table) {
        columns.push_back({"relation"});
        for (const std::string_view number_name : number_names) columns.push_back({std::string(number_name)});
    }
    RowWriter rows(columns, format, sink);
    for (const auto& [change, earlier, later] : differences) {
        const auto old_step = earlier ? std::optional(before.step(*earlier)) : std::nullopt;
        const auto new_step = later ? std::optional(after.step(*later)) : std::nullopt;
        const Step& wrong = change == Change::fixed || change == Change::gone ? *old_step : *new_step;
        Row row{text_of(name(change)),
                number_of(earlier),
                number_of(later),
                text_of(old_step ? name(old_step->verdict) : ""),
                text_of(new_step ? name(new_step->verdict) : ""),
                text_of(name(wrong.cause)),
                text_of(name(wrong.relation))};
        std::ranges::copy(numbers_of(wrong.given), std::back_inserter(row));
        row.resize(columns.size());
        rows.write(row);
    }
    rows.finish();
}

}  // namespace segstep
