#include "ui/features/sharing/sharing.hpp"

#include "core/report/verdict_log.hpp"
#include "ui/features/playground/playground.hpp"
#include "ui/features/sharing/page/page_file.hpp"
#include "ui/shell/feature.hpp"
#include "ui/shell/files/opening.hpp"
#include "ui/shell/files/saving.hpp"
#include "ui/shell/navigation.hpp"

namespace segstep::ui {
namespace {

// What is on screen, which may be one path of many.
Document as_traced(const Workspace& workspace) {
    Document document = workspace.analysis().document();
    document.y_up = workspace.view.y_up();
    if (workspace.times_steered() > 0 || document.step) document.step = workspace.cursor().step;
    document.bookmarks = workspace.bookmarks();
    return document;
}

void share(Debugger& debugger) {
    stand_still(debugger);
    const Workspace& workspace = *debugger.workspace;
    const bool is_users = !workspace.trace().predicate().answers_at_once();
    const Shared shown = is_users
                             ? Shared{as_traced(workspace)}
                             : Shared{as_traced(workspace), workspace.origin() == Origin::pair,
                                      workspace.playhead().line(), workspace.states.of<PlaygroundState>().mapped_end};
    const auto write = [page = built_page(), is_users, shown, trace = workspace.analysis().shared_trace()](
                           const Sink& sink, Progress* progress) {
        sink(page_with(page, is_users ? Shared{verdicts_as_log(shown.document, *trace, progress)} : shown, progress));
    };
    export_slowly(debugger, "Share as a page", ".html", write);
}

// clang-format off
std::vector<Command> sharing_commands() {
    return {
        {Group::pictures, "Picture...", "", "The canvas as SVG or PNG, or several steps as a GIF", ask_for_picture},
        {Group::saving, "Share...", "", "Write a page that opens at this step in any browser", share},
        {Group::leaving, "Back to the shared finding", "", "Show what this page was sent with",
         [](Debugger& d) { after_saving(d, d.host.open_shared); }, [](const Debugger& d) { return d.host.open_shared != nullptr; }},
    };
}
// clang-format on

}  // namespace

Feature sharing_feature() {
    return {.commands = sharing_commands};
}

void open_shared(Debugger& debugger, std::string page) {
    debugger.jobs.loading.start("Opening", [&debugger, page = std::move(page)](Progress* progress) {
        const Shared shared = shared_in(page);

        return [&debugger, shared, result = traced(shared.document, progress)] {
            show(debugger, result, shared.is_playground ? Origin::pair : Origin::file);
            Workspace& workspace = *debugger.workspace;
            if (shared.is_playground && workspace.only_shapes().segments())
                workspace.decimals = workspace.numbers_as_typed();
            if (shared.line && *shared.line < workspace.playhead().run().lines.size())
                workspace.steer().go_to_line(shared.line);
            choose_mapped_end(debugger, shared.mapped_end);
        };
    });
    debugger.jobs.loading.collect(a_moment * 10);  // rather than show something else first
}

}  // namespace segstep::ui
