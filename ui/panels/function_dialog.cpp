// Asks whether to run a source file, and which of its functions to call how.
#include <fmt/format.h>

#include <cctype>

#include "ui/panels/widgets.hpp"

namespace segstep::ui {
namespace {

std::string as_sentence(std::string words) {
    words[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(words[0])));
    return words + '.';
}

void run_function(Frame& frame, const CodeRequest& request) {
    frame.issue([request](Debugger& debugger) { open_function(debugger, request); });
    close_dialog(frame);
}

void call_choices(Frame& frame, const FunctionDialog& dialog) {
    for (const CallChoice& choice : dialog.choices) {
        const bool is_a_name = choice.call.empty();
        const std::string label =
            is_a_name ? choice.function : fmt::format("{:.0f}% right: {}", 100 * choice.fit, choice.call);
        if (!button(frame, label,
                    is_a_name ? "Run this function" : "Call it in this way. The share is of plain pairs."))
            continue;
        CodeRequest request = frame.memory.dialog.code;
        request.name = is_a_name ? choice.function : "";
        request.call = choice.call;
        return run_function(frame, request);
    }
}

}  // namespace

void dialog_body(Frame& frame, const FunctionDialog& dialog) {
    CodeRequest& request = frame.memory.dialog.code;
    if (std::exchange(frame.memory.dialog.fresh, false)) request = dialog.request;
    const float width = std::min(620 * frame.unit, ImGui::GetIO().DisplaySize.x * 0.85F);
    ImGui::Dummy({width, 0});
    text(frame, "Run " + dialog.request.file.filename().string() + "?", {.face = Face::bold});
    paragraph(frame, "It runs as a program on this computer, with your rights, and again each time it is saved.",
              {frame.palette.muted});
    if (dialog.choices.empty())
        paragraph(frame, dialog.problem, {frame.palette.wrong, Face::mono});
    else
        paragraph(frame, as_sentence(dialog.problem));
    call_choices(frame, dialog);
    const auto row = [&](const char* label, std::string& content, std::string_view help, const char* hint) {
        form_label(frame, label);
        entry(frame, (std::string(label) + " field").c_str(), content, width - 120 * frame.unit, help, hint);
    };
    row("Function", request.name, "Its name, with its namespace or class", "may be empty if only one fits");
    row("Or a call", request.call, "An expression in the file's language", "over x1 y1 x2 y2 u1 v1 u2 v2");
    row("Compiler flags", request.cflags, "For C and C++", "such as -I include");
    ImGui::Dummy({0, 6 * frame.unit});
    if (button(frame, "Run", "Load it, and make it the method", true, "Enter") || frame.enter)
        run_function(frame, request);
    ImGui::SameLine();
    if (button(frame, "Cancel", "Run nothing", false, "Esc")) close_dialog(frame);
}

}  // namespace segstep::ui
