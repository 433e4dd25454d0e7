// The canvas as a file, and the dialog that asks what kind.
#include "core/text/numbers.hpp"
#include "ui/canvas/stills.hpp"
#include "ui/features/sharing/sharing.hpp"
#include "ui/features/still_layers.hpp"
#include "ui/picture/image_files.hpp"
#include "ui/picture/typed_size.hpp"
#include "ui/shell/canvas_picture.hpp"
#include "ui/shell/files/saving.hpp"
#include "ui/widgets/widgets.hpp"

namespace segstep::ui {
namespace {

enum class PictureKind : std::uint8_t { png, svg, gif };
enum class PictureContent : std::uint8_t { with_panel, canvas, scene };

constexpr const char* usual_picture_size = "1800x1200";  // 6 by 4 inches in print
constexpr const char* usual_gif_size = "960x540";

struct PictureRequest {
    PictureKind kind = PictureKind::png;
    PictureContent content = PictureContent::with_panel;
    std::string size, last_step;  // as typed, or empty for the usual ones
};

StepRange usual_gif_steps(const Workspace& workspace) {
    const StepIndex first = workspace.cursor().step.value_or(0);
    return {first, std::min<StepIndex>(first + 10, workspace.trace().size())};
}

Shot shot_for(const Debugger& debugger, const PictureRequest& request) {
    const auto whole = parse_size(!request.size.empty()              ? request.size
                                  : request.kind == PictureKind::gif ? usual_gif_size
                                                                     : usual_picture_size);
    if (!whole) throw Error("a size is " + what_a_size_is_like());
    Shot shot(*whole, request.content == PictureContent::with_panel, palette_of(debugger.preferences));
    const Px size = std::exchange(shot.view, debugger.workspace->view).size();
    const Px middle = shot.view.size() * 0.5F;
    const float factor = std::min(size.x / middle.x, size.y / middle.y) / 2;
    shot.view.zoom(middle, factor);
    shot.view.resize(size);
    shot.view.pan(size * 0.5F - middle);
    shot.layers = debugger.preferences.layers;
    shot.added = still_layers();
    return shot;
}

void export_gif(Debugger& debugger, const Shot& shot, std::string last_step) {
    StepRange steps = usual_gif_steps(*debugger.workspace);
    std::erase(last_step, ',');
    if (!last_step.empty()) {
        const double last = parse_number(last_step).value_or(0);
        if (!(last >= 1 && last < 0x1p63 && last == std::floor(last))) throw Error("that is no step's number");
        steps.end = static_cast<StepIndex>(last);
    }
    Stills::require_fit_for_gif(debugger.workspace->trace(), steps);
    debugger.display.dialog = {};
    export_slowly(
        debugger, "Export a GIF", ".gif",
        [shot, steps, trace = debugger.workspace->analysis().shared_trace()](const Sink& sink, Progress* progress) {
            sink(Stills(*trace, progress).gif(steps, shot, progress));
        });
}

// Throws Error, and leaves the dialog open, if the request will not do.
void export_picture(Debugger& debugger, const PictureRequest& request) {
    const Shot shot = shot_for(debugger, debugger.states.to_change<PictureRequest>() = request);
    if (request.kind == PictureKind::gif) return export_gif(debugger, shot, request.last_step);
    const bool svg = request.kind == PictureKind::svg;
    debugger.display.dialog = {};
    ask_where(debugger, "Export a picture", svg ? ".svg" : ".png",
              [shot, svg, request](Debugger& d, const std::filesystem::path& file) {
                  CanvasContent content = content_of_canvas(d);
                  if (request.content == PictureContent::scene) {
                      content.step.reset();
                      content.shows_arithmetic = false;
                  }
                  const Picture picture = shot.of(content);
                  write_file(file, svg ? as_svg(picture, window_title(d)) : as_png(paint(picture)));
                  tell_written(d, file);
              });
}

void picture_form(Frame& frame, PictureRequest& request) {
    constexpr std::string_view kinds[] = {"PNG", "SVG", "GIF"};
    constexpr std::string_view contents[] = {"canvas and words", "the canvas", "only the scene"};
    const bool is_gif = request.kind == PictureKind::gif;
    dialog_width(frame, 340);
    text(frame, "Export a picture", {.face = Face::bold});
    control_label(frame, "Kind");
    if (const auto kind = choice(frame, "picture kind", kinds, static_cast<std::size_t>(request.kind),
                                 "SVG stays sharp at any size, and a GIF plays several steps"))
        request.kind = static_cast<PictureKind>(*kind);
    if (request.kind == PictureKind::gif) request.content = std::min(request.content, PictureContent::canvas);
    control_label(frame, "Shows");
    if (const auto content =
            choice(frame, "picture content", std::span(contents).first(is_gif ? 2 : 3),
                   static_cast<std::size_t>(request.content), "Only the scene leaves out the current pair"))
        request.content = static_cast<PictureContent>(*content);
    control_label(frame, "Size in pixels");
    entry(frame, "picture size", request.size, 130 * frame.unit, "Text and marks grow with it",
          is_gif ? usual_gif_size : usual_picture_size);
    if (is_gif) {
        const StepRange usual = usual_gif_steps(frame.workspace);
        control_label(frame, "Last step");
        entry(frame, "last step", request.last_step, 130 * frame.unit, "It starts at step " + grouped(usual.begin + 1),
              grouped(usual.end).c_str());
    }
    paragraph(frame, frame.memory.dialog.problem, {frame.palette.wrong});
    if (!confirm(frame, "Export", "Write it")) return;
    frame.issue([request, &problem = frame.memory.dialog.problem](Debugger& debugger) {
        try {
            export_picture(debugger, request);
        } catch (const Error& error) {
            if (!std::holds_alternative<OwnDialog>(debugger.display.dialog)) throw;
            problem = error.what();
        }
    });
}

}  // namespace

void ask_for_picture(Debugger& debugger) {
    PictureRequest request = debugger.states.of<PictureRequest>();
    request.last_step.clear();
    open_dialog(debugger, OwnDialog{[request](Frame& frame) mutable { picture_form(frame, request); }});
}

}  // namespace segstep::ui
