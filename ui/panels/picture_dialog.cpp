// Asks what kind of picture to export.
#include "core/text/numbers.hpp"
#include "ui/panels/widgets.hpp"

namespace segstep::ui {

void dialog_body(Frame& frame, const PictureDialog&) {
    constexpr std::string_view kinds[] = {"PNG", "SVG", "GIF of several steps"};
    constexpr std::string_view contents[] = {"the canvas alone", "the canvas, with the sentence and run"};
    PictureRequest& request = frame.memory.picture;
    std::string& problem = frame.memory.dialog.problem;
    if (std::exchange(frame.memory.dialog.fresh, false)) request.last_step.clear();

    text(frame, "Export a picture", {.face = Face::bold});
    form_label(frame, "Kind");
    if (const auto kind =
            choice(frame, "picture kind", kinds, static_cast<std::size_t>(request.kind), "SVG stays sharp at any size"))
        request.kind = static_cast<PictureKind>(*kind);
    form_label(frame, "Shows");
    if (const auto content =
            choice(frame, "picture content", contents, request.panel ? 1 : 0, "Words beside it say what it shows"))
        request.panel = *content == 1;
    form_label(frame, "Size");
    entry(frame, "picture size", request.size, 160 * frame.unit, "In pixels, such as 1280x720", "as on the screen");
    if (request.kind == PictureKind::gif) {
        const StepRange usual = usual_gif_steps(frame.workspace);
        form_label(frame, "Last step");
        entry(frame, "last step", request.last_step, 160 * frame.unit, "It starts at step " + grouped(usual.begin + 1),
              grouped(usual.end).c_str());
    }
    if (frame.workspace.mapper.end() && (request.kind == PictureKind::gif || !request.size.empty()))
        paragraph(frame, "The verdict map is left out of a GIF, and at another size.", {frame.palette.muted});
    ImGui::Dummy({0, 6 * frame.unit});
    if (button(frame, "Export", "Write it", true, "Enter") || frame.enter) {
        try {
            const Action write = picture_export(frame.debugger, request);
            close_dialog(frame);
            frame.issue(write);
        } catch (const Error& error) {
            problem = error.what();
        }
    }
    ImGui::SameLine();
    if (button(frame, "Cancel", "Write nothing", false, "Esc")) close_dialog(frame);
    paragraph(frame, problem, {frame.palette.wrong});
}

}  // namespace segstep::ui
