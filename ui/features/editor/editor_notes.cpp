// What the page's editor shows among the lines of the source. app/page/editor/notes.js reads it.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/text/ascii.hpp"
#include "core/text/escapes.hpp"
#include "ui/features/editor/editor.hpp"
#include "ui/features/functions/fixes.hpp"
#include "ui/features/functions/shown_lines.hpp"
#include "ui/features/functions/users_code.hpp"
#include "ui/shell/canvas_picture.hpp"

namespace segstep::ui {
namespace {

std::string colours_as_json(const Palette& p) {
    const std::pair<const char*, Colour> named[] = {
        {"canvas", p.canvas}, {"panel", p.panel},  {"control", p.control}, {"text", p.text}, {"muted", p.muted},
        {"accent", p.accent}, {"keyword", p.loop}, {"number", p.line1},    {"hit", p.hit},   {"wrong", p.wrong}};
    std::vector<std::string> members;
    for (const auto& [name, colour] : named)
        members.push_back(fmt::format(R"("{}":"#{:02x}{:02x}{:02x}")", name, colour.r, colour.g, colour.b));
    return fmt::format("{{{}}}", fmt::join(members, ","));
}

std::vector<std::string> lines_as_json(const Playhead& playhead) {
    const ShownLines shown(playhead);
    std::map<std::uint32_t, std::optional<std::size_t>> executions;
    for (const RunLine& line : playhead.run().lines) {
        if (!line.file.empty() && !executions.contains(line.number))
            executions[line.number] = shown.execution_of(line.file, line.number);
    }
    std::vector<std::string> all;
    for (const auto& [number, index] : executions) {
        if (!index) continue;
        const RunLine& line = playhead.run().lines[*index];
        const LineValues values = values_of(line);
        all.push_back(fmt::format(R"({{"line":{},"values":{},"wrong":{},"mark":{},"is_current":{}}})", number,
                                  json_string(values.right), json_string(values.wrong), json_string(line.mark),
                                  index == playhead.line()));
    }
    return all;
}

std::vector<std::string> fix_as_json(const FixSearch* search) {
    std::vector<std::string> all;
    for (const ChangedLines& changed : search != nullptr ? search->lines : std::vector<ChangedLines>())
        all.push_back(fmt::format(R"({{"line":{},"before":{},"after":{}}})", changed.line, json_string(changed.before),
                                  json_string(changed.after)));
    return all;
}

// It is null while the lines of this text are on their way, and the editor then keeps those that it has.
std::string run_as_json(const Debugger& debugger, const Editor& editor) {
    const Playhead& playhead = debugger.workspace->playhead();
    const bool is_in_use = debugger.workspace->document().settings.function != nullptr && editor.may_run;
    if (!is_in_use || editor.change == Editor::Change::replaced) return R"({"lines":[],"fix":[]})";
    if (editor.text != editor.loaded_text || playhead.is_waiting() || is_loading_function(debugger)) return "null";
    return fmt::format(R"({{"lines":[{}],"fix":[{}]}})", fmt::join(lines_as_json(playhead), ","),
                       fmt::join(fix_as_json(shown_search(debugger)), ","));
}

}  // namespace

std::string editor_notes(const Debugger& debugger) {
    const Editor& editor = debugger.states.of<Editor>();
    const bool has_error = editor.problem && editor.problem->place && !editor.is_due && !is_loading_function(debugger);
    const std::string error =
        has_error ? fmt::format(R"({{"line":{},"column":{},"words":{}}})", editor.problem->place->line,
                                editor.problem->place->column, json_string(editor.problem->place->words))
                  : "null";
    return fmt::format(R"({{"colours":{},"is_dark":{},"scale":{},"is_example":{},"error":{},"run":{}}})",
                       colours_as_json(palette_of(debugger.preferences)),
                       &palette_of(debugger.preferences) == &palette_of(Theme::dark), debugger.preferences.text_scale,
                       editor.example().has_value(), error, run_as_json(debugger, editor));
}

}  // namespace segstep::ui
