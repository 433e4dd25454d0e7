#include "ui/features/sharing/sharing.hpp"

#include "core/report/verdict_log.hpp"
#include "ui/features/editor/editor.hpp"
#include "ui/features/functions/users_code.hpp"
#include "ui/features/playground/playground.hpp"
#include "ui/features/sharing/page/page_file.hpp"
#include "ui/shell/feature.hpp"
#include "ui/shell/files/opening.hpp"
#include "ui/shell/files/saving.hpp"
#include "ui/shell/navigation.hpp"
#include "ui/widgets/widgets.hpp"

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

void share_with(Debugger& debugger, const std::optional<SourceForPage>& source) {
    stand_still(debugger);
    const Workspace& workspace = *debugger.workspace;
    const bool is_users = !workspace.trace().predicate().answers_at_once();
    const Shared shown = is_users
                             ? Shared{as_traced(workspace)}
                             : Shared{as_traced(workspace), workspace.origin() == Origin::pair,
                                      workspace.playhead().line(), workspace.states.of<PlaygroundState>().mapped_end};
    const auto write = [page = built_page(), is_users, shown, source, trace = workspace.analysis().shared_trace()](
                           const Sink& sink, Progress* progress) {
        Shared shared = is_users ? Shared{verdicts_as_log(shown.document, *trace, progress)} : shown;
        shared.source = source;
        sink(page_with(page, shared, progress));
    };
    export_slowly(debugger, "Share as a page", ".html", write);
}

struct ShareForm {
    std::optional<SourceForPage> source;
    std::string hindrance;  // to putting it in
    bool with_source = false;

    void operator()(Frame& frame) {
        dialog_width(frame, 460);
        text(frame, "Share as a page", {.face = Face::bold});
        paragraph(frame, "The page holds what is open, with the answers of the function.", {frame.palette.muted});
        if (source) {
            ImGui::Checkbox("Put the source in too", &with_source);
            record(frame, "Put the source in too");
        }
        paragraph(frame,
                  source ? "Whoever opens the page can then read all of " + source->request.file.string() +
                               ", run it and mend it."
                         : "The source cannot go in, since " + hindrance + '.',
                  {frame.palette.muted});
        if (!confirm(frame, "Share", "Write the page")) return;
        close_dialog(frame);
        frame.issue(with(share_with, with_source ? source : std::nullopt));
    }
};

// It asks first if there is source that a page could run.
void share(Debugger& debugger) {
    const CodeRequest& request = debugger.states.of<UsersCode>().request;
    const Function* function = debugger.workspace->trace().settings().function;
    const Editor& editor = debugger.states.of<Editor>();
    ShareForm form;
    if (function != nullptr && runs_in_a_page(request.file)) {
        try {
            form.source = source_for_page(request, *function);
        } catch (const Error& error) {
            form.hindrance = error.what();
        }
    } else if (!editor.may_run) {
        form.source = {editor.request, editor.text};
    } else {
        return share_with(debugger, std::nullopt);
    }
    open_dialog(debugger, OwnDialog{form});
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
            if (shared.source) offer_source(debugger, *shared.source);
        };
    });
    debugger.jobs.loading.collect(a_moment * 10);  // rather than show something else first
}

}  // namespace segstep::ui
