#include "ui/state/sharing.hpp"

#include "ui/share/page_file.hpp"
#include "ui/share/verdict_log.hpp"
#include "ui/state/navigation.hpp"
#include "ui/state/opening.hpp"
#include "ui/state/playground.hpp"
#include "ui/state/saving.hpp"

namespace segstep::ui {
namespace {

// What is on screen, which may be one path of many.
Document as_traced(const Workspace& workspace) {
    Document document = workspace.analysis().document();
    document.y_up = workspace.view.y_up();
    document.step = workspace.cursor().step;
    document.bookmarks = workspace.bookmarks();
    return document;
}

}  // namespace

void share(Debugger& debugger) {
    stand_still(debugger);
    const Workspace& workspace = *debugger.workspace;
    const bool is_users = !workspace.trace().predicate().answers_at_once();
    const Shared shown = is_users ? Shared{as_traced(workspace)}
                                  : Shared{as_traced(workspace), workspace.origin() == Origin::playground,
                                           workspace.playhead().line(), workspace.mapper.end()};
    const auto write = [page = built_page(), is_users, shown, trace = workspace.analysis().shared_trace()](
                           const Sink& sink, Progress* progress) {
        sink(page_with(page, is_users ? Shared{verdicts_as_log(shown.document, *trace, progress)} : shown, progress));
    };
    export_slowly(debugger, "Share as a page", ".html", write);
}

void open_shared(Debugger& debugger, std::string page) {
    debugger.jobs.loading.start("Opening", [&debugger, page = std::move(page)](Progress* progress) {
        const Shared shared = shared_in(page);

        return [&debugger, shared, result = traced(shared.document, progress)] {
            show(debugger, result, shared.is_playground ? Origin::playground : Origin::file);
            Workspace& workspace = *debugger.workspace;
            if (shared.is_playground) workspace.decimals = playground_texts(workspace);
            if (shared.line && *shared.line < workspace.playhead().run().lines.size())
                workspace.steer().go_to_line(shared.line);
            workspace.mapper.choose(shared.mapped_end);
        };
    });
    debugger.jobs.loading.collect(a_moment * 10);  // rather than show something else first
}

}  // namespace segstep::ui
