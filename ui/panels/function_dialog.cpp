// Asks whether to run a source file, and which of its functions to call how.
#include "ui/panels/widgets.hpp"

namespace segstep::ui {

void dialog_body(Frame& frame, const FunctionDialog& dialog) {
    CodeRequest& request = frame.memory.dialog.code;
    if (std::exchange(frame.memory.dialog.fresh, false)) request = dialog.request;
    const float width = std::min(620 * frame.unit, ImGui::GetIO().DisplaySize.x * 0.85F);
    ImGui::Dummy({width, 0});
    text(frame, "Run " + dialog.request.file.filename().string() + "?", {.face = Face::bold});
    paragraph(frame, "It runs as a program on this computer, with your rights, and again each time it is saved.",
              {frame.palette.muted});
    paragraph(frame, dialog.problem, {frame.palette.wrong, Face::mono});
    const auto row = [&](const char* label, std::string& content, std::string_view help, const char* hint) {
        form_label(frame, label);
        entry(frame, (std::string(label) + " field").c_str(), content, width - 120 * frame.unit, help, hint);
    };
    row("Function", request.name, "Its name, with its namespace or class", "may be empty if only one fits");
    row("Or a call", request.call, "An expression in the file's language", "over x1 y1 x2 y2 u1 v1 u2 v2");
    row("Compiler flags", request.cflags, "For C and C++", "such as -I include");
    ImGui::Dummy({0, 6 * frame.unit});
    if (button(frame, "Run", "Load it, and make it the method", true, "Enter") || frame.enter) {
        const CodeRequest chosen = request;
        close_dialog(frame);
        frame.issue([chosen](Debugger& debugger) { open_function(debugger, chosen); });
    }
    ImGui::SameLine();
    if (button(frame, "Cancel", "Run nothing", false, "Esc")) close_dialog(frame);
}

}  // namespace segstep::ui
