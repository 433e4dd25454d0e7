#include "ui/state/sharing.hpp"

#include "ui/share/page_file.hpp"
#include "ui/share/verdict_log.hpp"
#include "ui/state/navigation.hpp"
#include "ui/state/opening.hpp"
#include "ui/state/playground.hpp"
#include "ui/state/saving.hpp"

namespace segstep::ui {
namespace {

// A function's verdicts are those of the trace that is shown, which may be of one path.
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
    const bool is_users = workspace.trace().settings().function != nullptr;
    const auto write = [page = built_page(), is_users, document = is_users ? as_traced(workspace) : workspace.to_save(),
                        is_playground = workspace.origin() == Origin::playground,
                        trace = workspace.analysis().shared_trace()](const Sink& sink, Progress* progress) {
        const Shared shared =
            is_users ? Shared{verdicts_as_log(document, *trace, progress)} : Shared{document, is_playground};
        sink(page_with(page, shared, progress));
    };
    export_slowly(debugger, "Share as a page", ".html", write);
}

void open_shared(Debugger& debugger, std::string page) {
    debugger.jobs.loading.start("Opening", [&debugger, page = std::move(page)](Progress* progress) {
        Shared shared = shared_in(page);
        return
            [&debugger, is_playground = shared.is_playground, result = traced(std::move(shared.document), progress)] {
                show(debugger, result, is_playground ? Origin::playground : Origin::file);
                if (is_playground) debugger.workspace->decimals = playground_texts(*debugger.workspace);
            };
    });
    debugger.jobs.loading.collect(a_moment * 10);  // rather than show something else first
}

}  // namespace segstep::ui
