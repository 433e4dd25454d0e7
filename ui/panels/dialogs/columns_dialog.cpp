// Shows the first rows of a table whose columns are ambiguous, and asks which are x, y and time.
#include <algorithm>

#include "ui/panels/panels.hpp"
#include "ui/widgets/list.hpp"

namespace segstep::ui {

void dialog_body(Frame& frame, const ColumnsDialog& dialog) {
    const auto& [columns, rows] = dialog.preview;
    auto& [x, y, t] = frame.memory.dialog.columns;
    dialog_width(frame, 720);
    text(frame, "Which columns hold the points?", {.face = Face::bold});
    paragraph(frame, dialog.message, {frame.palette.muted});

    List list{.id = "preview", .size = rows.size()};
    for (const std::string& name : columns) list.columns.push_back({name, false});
    list.row = [&, &chosen = frame.memory.dialog.columns](std::uint64_t index) {
        Row row;
        for (std::size_t i = 0; i < list.columns.size(); ++i) {
            const auto& cells = dialog.preview.rows[index];
            const std::string cell = i < cells.size() ? cells[i] : "";
            const Palette& p = frame.palette;
            row.cells.push_back({cell.substr(0, std::min<std::size_t>(cell.find('\n'), 24)), i == chosen[0]   ? p.line1
                                                                                             : i == chosen[1] ? p.line2
                                                                                             : i + 1 == chosen[2]
                                                                                                 ? p.text
                                                                                                 : p.muted});
        }
        return row;
    };
    list.help = "The first rows of the file";
    show_list(frame, list, 150 * frame.unit);

    std::vector<std::string_view> options{"none"};
    options.insert(options.end(), columns.begin(), columns.end());
    const auto pick = [&](const char* id, std::size_t& column, std::span<const std::string_view> from, Colour colour) {
        column = std::min(column, from.size() - 1);
        ImGui::AlignTextToFramePadding();
        text(frame, id, {colour});
        ImGui::SameLine(90 * frame.unit);
        column = choice(frame, id, from, column, "Choose its column").value_or(column);
    };
    if (!columns.empty()) {
        pick("x column", x, std::span(options).subspan(1), frame.palette.line1);
        pick("y column", y, std::span(options).subspan(1), frame.palette.line2);
        pick("time", t, options, frame.palette.text);
    }
    if (confirm(frame, "Open", "Read the file with these columns")) {
        const ReadOptions chosen{std::to_string(x + 1), std::to_string(y + 1), t == 0 ? "none" : std::to_string(t)};
        close_dialog(frame);
        frame.issue([chosen, open = dialog.chosen](Debugger& debugger) { open(debugger, chosen); });
    }
}

}  // namespace segstep::ui
