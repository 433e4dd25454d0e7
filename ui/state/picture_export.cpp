#include "ui/state/picture_export.hpp"

#include <cmath>

#include "core/text/numbers.hpp"
#include "ui/picture/image_files.hpp"
#include "ui/picture/side_panel.hpp"
#include "ui/picture/typed_size.hpp"
#include "ui/state/canvas_picture.hpp"
#include "ui/state/saving.hpp"

namespace segstep::ui {
namespace {

Shot shot_for(const Debugger& debugger, const PictureRequest& request) {
    Shot shot{debugger.workspace->view, palette_of(debugger.preferences), debugger.preferences.layers};
    if (request.size.empty()) {
        if (request.panel) shot.width = width_with_panel(shot.view.size().x);
        return shot;
    }
    const std::optional<Px> whole = parse_size(request.size);
    if (!whole) throw Error("a size is " + what_a_size_is_like());
    if (request.panel) shot.width = whole->x;
    shot.view.rescale(request.panel ? beside_panel(*whole) : *whole);
    return shot;
}

StepRange gif_steps(const Workspace& workspace, std::string last_step) {
    StepRange steps = usual_gif_steps(workspace);
    std::erase(last_step, ',');
    if (!last_step.empty()) {
        const double last = parse_number(last_step).value_or(0);
        if (!(last >= 1 && last < 0x1p63 && last == std::floor(last))) throw Error("that is no step's number");
        steps.end = static_cast<StepIndex>(last);
    }
    Stills::require_fit_for_gif(workspace.trace(), steps);
    return steps;
}

}  // namespace

StepRange usual_gif_steps(const Workspace& workspace) {
    const StepIndex first = workspace.cursor().step.value_or(0);
    return {first, std::min<StepIndex>(first + 10, workspace.trace().size())};
}

Action picture_export(const Debugger& debugger, const PictureRequest& request) {
    const Shot shot = shot_for(debugger, request);
    if (request.kind == PictureKind::gif) {
        const auto write = [shot, steps = gif_steps(*debugger.workspace, request.last_step),
                            trace = debugger.workspace->analysis().shared_trace()](const Sink& sink,
                                                                                   Progress* progress) {
            sink(Stills(*trace, progress).gif(steps, shot, progress));
        };
        return [write](Debugger& d) { export_slowly(d, "Export a GIF", ".gif", write); };
    }
    const bool svg = request.kind == PictureKind::svg;
    const auto write = [shot, svg](Debugger& d, const std::filesystem::path& file) {
        const Picture picture = picture_for_export(d, shot);
        write_file(file, svg ? as_svg(picture, window_title(d)) : as_png(paint(picture)));
        tell_written(d, file);
    };
    return [write, svg](Debugger& d) { ask_where(d, "Export a picture", svg ? ".svg" : ".png", write); };
}

}  // namespace segstep::ui
