#include <fmt/format.h>
#include <algorithm>

#include "core/judge/digits.hpp"
#include "core/query/fields.hpp"
#include "core/text/numbers.hpp"
#include "ui/canvas/words.hpp"
#include "ui/panels/panels.hpp"
#include "ui/shell/navigation.hpp"
#include "ui/widgets/list.hpp"

namespace segstep::ui {
namespace {

struct CellText {
    std::string operator()(std::monostate) const { return {}; }
    std::string operator()(bool yes) const { return yes ? "✓" : "✗"; }
    std::string operator()(std::uint64_t count) const { return std::to_string(count); }
    std::string operator()(double number) const { return short_text(number); }
    std::string operator()(const std::string& words) const { return words.substr(0, words.find('\n')); }
    std::string operator()(const JsonText& json) const { return json.shown(); }
};

// The fields that fit a row. The inspector has the rest.
std::vector<Field> fields_shown(const Trace& trace) {
    std::vector<Field> fields = step_fields(trace);
    const auto first_name = std::ranges::find(fields, "name1", &Field::name);
    if (fields.end() - first_name == 2) {  // in place of the numbers
        std::swap_ranges(first_name, fields.end(), fields.begin() + 1);
        fields.resize(fields.size() - 2);
    }
    if (trace.subject().has_times()) {
        std::rotate(fields.begin() + 1, fields.end() - 1, fields.end());
        fields[1].group = FieldGroup::position;
    }
    std::erase_if(fields, [](const Field& field) {
        const bool is_product = field.group == FieldGroup::value && field.name.starts_with('p');
        return field.group == FieldGroup::coordinate || field.group == FieldGroup::measure || is_product ||
               field.name == "ex" || field.name == "ey" || field.name == "sentence" || field.name == "cause" ||
               field.name == "precision";
    });
    return fields;
}

// The four tests share a column.
bool continues_column(const Field& field) {
    return field.group == FieldGroup::test && field.name != "test1";
}

Row trace_row(const Frame& frame, const std::vector<Field>& fields, StepIndex index) {
    const Step step = frame.workspace.trace().step(index);
    const Palette& palette = frame.palette;
    const bool hidden = frame.workspace.playhead().hides_verdict() && index == frame.workspace.cursor().step;
    Row row{.wrong = step.verdict != Verdict::right && !hidden};
    for (const Field& field : fields) {
        Cell cell{std::visit(CellText(), field.read(step))};
        if (field.group == FieldGroup::point && step.point && row.wrong && step.verdict != Verdict::invalid) {
            const Axis axis = field.name == "xi" ? Axis::x : Axis::y;
            cell.text = distinct_text(along(axis, *step.point), axis, step);
        }
        if (field.name == "time" && field.group == FieldGroup::position && !cell.text.empty())
            cell.text = fmt::format("{:.0f}", std::get<double>(field.read(step)));
        if (field.name == "verdict") cell.text = verdict_text(step);
        if (field.name == "at") cell.text.erase(0, cell.text.find_last_of("/\\") + 1);
        if (field.group == FieldGroup::hit)
            cell = {step.hit ? "hit" : "no", step.hit ? verdict_tint(step, palette) : palette.muted};
        if (field.group == FieldGroup::audit) cell.colour = row.wrong ? palette.wrong : palette.muted;
        if (field.name == "step" && std::ranges::binary_search(frame.workspace.bookmarks(), index)) {
            cell = {"★" + cell.text, palette.line1};
        }
        if (hidden && field.group != FieldGroup::position) cell = {"?", palette.muted};
        if (continues_column(field)) {
            row.cells.back().text += cell.text;
        } else {
            row.cells.push_back(std::move(cell));
        }
    }
    return row;
}

void filter_field(Frame& frame) {
    const Analysis& analysis = frame.workspace.analysis();
    const std::string count = analysis.filter() == nullptr
                                  ? ""
                                  : counted(analysis.matches().size(), "row") +
                                        (analysis.filter()->done() < frame.workspace.trace().size() ? " so far" : "");
    if (const auto typed = filter_box(frame, frame.workspace.filter().text, count,
                                      "Show only the steps for which this holds", "Filter, such as: hit || wrong")) {
        frame.issue([text = *typed](Debugger& debugger) { debugger.workspace->set_filter(text); });
    }
}

}  // namespace

void trace_table(Frame& frame) {
    const Workspace& workspace = frame.workspace;
    filter_field(frame);
    if (!workspace.filter().error.empty()) {
        ImGui::BeginChild("problem");
        paragraph(frame, workspace.filter().error, {frame.palette.wrong, Face::mono});
        return ImGui::EndChild();
    }

    const std::vector<Field> fields = fields_shown(workspace.trace());
    const auto& matches = workspace.analysis().matches();
    const bool filtered = workspace.analysis().filter() != nullptr;
    const auto step_of = [&](std::uint64_t row) { return filtered ? matches[row] : row; };

    List list{.id = "trace", .size = filtered ? matches.size() : workspace.trace().size()};
    for (const Field& field : fields) {
        if (continues_column(field)) continue;
        list.columns.push_back({field.group == FieldGroup::test ? "tests" : field.name,
                                field.group != FieldGroup::audit && !field.is_text, field.group == FieldGroup::value});
    }
    list.row = [&](std::uint64_t row) { return trace_row(frame, fields, step_of(row)); };
    list.if_empty = filtered ? "No step matches." : "No steps yet.";
    list.current = workspace.cursor().step;
    if (filtered && list.current) {
        const auto match = std::ranges::lower_bound(matches, *list.current);
        const bool is_match = match != matches.end() && *match == *list.current;
        list.current = is_match ? std::optional<std::uint64_t>(match - matches.begin()) : std::nullopt;
    }
    list.help = "Click a row to go to its step";
    if (const auto row = show_list(frame, list)) {
        frame.issue([step = step_of(*row)](Debugger& debugger) {
            go_to(debugger, at_step(debugger.workspace->trace(), step));
        });
    }
}

void wrong_table(Frame& frame) {
    const Trace& trace = frame.workspace.trace();
    const std::vector<StepIndex>& wrong = frame.workspace.analysis().wrong();
    List list{"wrong", {{"step"}, {"what happened", false}, {"to", false}}, wrong.size()};
    list.row = [&](std::uint64_t row) {
        const Step step = trace.step(wrong[row]);
        const FrameIndex in = trace.schedule().frame_of(step.index);
        return Row{{{std::to_string(step.index + 1)},
                    {verdict_text(step), frame.palette.wrong},
                    {trace.subject().label_of(in, step.seg1, step.seg2) + trace.subject().frame_text(in)}}};
    };
    const auto here = std::ranges::equal_range(wrong, frame.workspace.cursor().step.value_or(0));
    if (!here.empty() && !frame.workspace.playhead().is_at_skipped_pair()) list.current = here.begin() - wrong.begin();
    list.help = "Click a row to go to its step";
    if (const auto row = show_filtered(frame, list)) frame.issue(with(jump_to_step, wrong[*row]));
}

}  // namespace segstep::ui
