// Asks whether to run a source file, and which of its functions to call how.
#include <fmt/format.h>

#include "core/model/shape_text.hpp"
#include "core/text/ascii.hpp"
#include "ui/features/functions/users_code.hpp"
#include "ui/widgets/widgets.hpp"

namespace segstep::ui {
namespace {

struct FunctionForm {
    CodeRequest request;
    std::string problem;
    std::vector<CallChoice> choices;
    bool may_be_broken = false;  // it loads, but no call fits
    std::string kinds =
        request.shapes ? fmt::format("{}, {}", name((*request.shapes)[0]), name((*request.shapes)[1])) : "";
};

void run_function(Frame& frame, const CodeRequest& request) {
    frame.issue([request](Debugger& debugger) { open_function(debugger, request); });
    close_dialog(frame);
}

std::optional<ShapeKinds> kinds_in(std::string_view text) {
    if (trimmed(text).empty()) return std::nullopt;
    const std::size_t gap = trimmed(text).find_first_of(", ");
    if (gap == std::string_view::npos) throw Error("give two kinds of shape, such as: circle, box");
    return ShapeKinds{kind_named(trimmed(text).substr(0, gap)), kind_named(trimmed(trimmed(text).substr(gap + 1)))};
}

void call_choices(Frame& frame, const FunctionForm& dialog) {
    for (const CallChoice& choice : dialog.choices) {
        const bool is_a_name = choice.call.empty();
        const std::string kinds = choice.kinds == two_segments ? "" : " on " + kinds_text(choice.kinds);
        const std::string label =
            is_a_name ? choice.function : fmt::format("{:.0f}% right{}: {}", 100 * choice.fit, kinds, choice.call);
        if (!button(frame, label,
                    is_a_name ? "Run this function" : "Call it in this way. The share is of plain pairs."))
            continue;
        CodeRequest request = dialog.request;
        request.name = is_a_name ? choice.function : "";
        request.call = choice.call;
        if (!is_a_name) request.shapes = choice.kinds;
        return run_function(frame, request);
    }
}

void show_form(Frame& frame, FunctionForm& dialog) {
    CodeRequest& request = dialog.request;
    const float width = dialog_width(frame, 620);
    text(frame, "Run " + dialog.request.file.filename().string() + "?", {.face = Face::bold});
    if (!in_browser)
        paragraph(frame, "It runs as a program on this computer, with your rights, and again each time it is saved.",
                  {frame.palette.muted});
    if (dialog.choices.empty())
        paragraph(frame, dialog.problem, {frame.palette.wrong, Face::mono});
    else
        paragraph(frame, dialog.problem + '.');
    call_choices(frame, dialog);
    if (dialog.may_be_broken &&
        button(frame, "Look for a slip", "A slip can break it so badly that no call fits. This tries small edits.")) {
        frame.issue([request](Debugger& debugger) { open_broken_function(debugger, request); });
        close_dialog(frame);
    }
    const auto row = [&](const char* label, std::string& content, std::string_view help, const char* hint) {
        control_label(frame, label);
        entry(frame, (std::string(label) + " field").c_str(), content, width - 182 * frame.unit, help, hint);
    };
    row("Function", request.name, "Its name, with its namespace or class", "its name, if several fit");
    row("Or how to call it", request.call, "An expression in the file's language", "f(x1, y1, x2, y2, u1, v1, u2, v2)");
    if (!in_browser) row("Flags for the compiler", request.cflags, "For C, C++, C# and Java", "such as -I include");
    row("The shapes that it takes", dialog.kinds, "Only if segstep cannot tell, as with convex, ray or line",
        "such as circle, box");
    if (!confirm(frame, "Run", "Load it, and make it the method")) return;
    try {
        request.shapes = kinds_in(dialog.kinds);
        run_function(frame, request);
    } catch (const Error& error) {
        dialog.problem = error.what();
        dialog.choices.clear();
    }
}

}  // namespace

OwnDialog function_dialog(CodeRequest request, std::string problem, std::vector<CallChoice> choices,
                          bool may_be_broken) {
    return {[form = FunctionForm{std::move(request), std::move(problem), std::move(choices), may_be_broken}](
                Frame& frame) mutable { show_form(frame, form); }};
}

}  // namespace segstep::ui
