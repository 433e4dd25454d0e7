#include "ui/features/functions/users_code.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/exact/shape_outline.hpp"
#include "core/find/difference.hpp"
#include "core/model/shape_edits.hpp"
#include "core/model/shape_geometry.hpp"
#include "core/subjects/subject.hpp"
#include "core/system/platform.hpp"
#include "core/text/numbers.hpp"
#include "ui/features/functions/fixes.hpp"
#include "ui/features/playground/playground.hpp"

namespace segstep::ui {
namespace {

using Stamps = UsersCode::Stamps;

constexpr const char* loading_a_function = "loading a function";

bool uses_function(const Debugger& debugger) {
    return debugger.workspace->document().settings.function != nullptr;
}

UsersCode& code_of(Debugger& debugger) {
    return debugger.states.to_change<UsersCode>();
}

// An editor may remove a file for a moment as it saves. That counts as no change.
Stamps stamps_now(Stamps stamps) {
    for (auto& [file, stamp] : stamps) {
        if (const std::optional<FileStamp> now = stamp_of(file)) stamp = now->written;
    }
    return stamps;
}

// All that a hunt depends on.
Settings terms_of_hunt(const Debugger& debugger) {
    const Settings& now = debugger.workspace->document().settings;
    return with_function({.precision = now.precision,
                          .touch = now.touch,
                          .line1 = now.line1,
                          .line2 = now.line2,
                          .touch_of_areas = now.touch_of_areas},
                         debugger.states.of<UsersCode>().function.get());
}

std::vector<Cause> causes_in(const Hunt& hunt) {
    std::vector<Cause> causes(hunt.failures.size());
    std::ranges::transform(hunt.failures, causes.begin(), [](const Failure& failure) { return failure.step.cause; });
    return causes;
}

// An edit may break nothing in the open trace, and still bring a fault.
void announce_new_rows(Debugger& debugger, const UsersCode::Saved& saved) {
    std::vector<std::string_view> fresh;
    for (const Cause cause : causes_in(*code_of(debugger).hunt)) {
        if (std::ranges::count(saved.causes_before, cause) == 0) fresh.push_back(name(cause));
    }
    if (!fresh.empty())
        tell(debugger, fmt::format("{} Now listed too: {}.", saved.announcement, fmt::join(fresh, ", ")));
}

void start_hunt(Debugger& debugger) {
    UsersCode& code = code_of(debugger);
    if (code.hunted_with.function != nullptr) code.saved.reset();  // the terms have changed, and not the code
    forget_fixes(debugger);
    code.hunt.reset();
    code.hunted_with = terms_of_hunt(debugger);
    debugger.jobs.of_features["hunting"].start(
        {}, [&debugger, settings = code.hunted_with, alive = code.function](Progress* progress) {
            return [&debugger, found = hunt(settings, {}, progress)] {
                code_of(debugger).hunt = found;
                if (const auto saved = std::exchange(code_of(debugger).saved, {})) announce_new_rows(debugger, *saved);
            };
        });
}

// Nothing may be left pointing at the old version once it goes.
void replace_function(Debugger& debugger, std::shared_ptr<const Function> function) {
    UsersCode& code = code_of(debugger);
    const std::shared_ptr<const Function> old = std::exchange(code.function, std::move(function));
    debugger.jobs.of_features["hunting"].cancel();
    code.hunt.reset();
    code.hunted_with = {};
    code.problem.clear();
    Stamps fresh;
    for (const auto& [file, lines] : code.function->facts().sources) fresh[file] = {};
    if (!debugger.host.has_editor) debugger.watch.sources.merge(stamps_now(fresh));
    use_everywhere(debugger, *code.function);
    forget_fixes(debugger);
}

// A test of the kinds in hand comes first, and then any other. The request is left as the one that loaded.
std::shared_ptr<const Function> load_preferring(CodeRequest& request, std::optional<ShapeKinds> kinds,
                                                Progress* progress) {
    request.geometry = kinds;
    try {
        return load_function(request, progress);
    } catch (const UnclearCall&) {
        throw;
    } catch (const NoFittingCall&) {
        if (!kinds) throw;
    }
    request.geometry.reset();
    return load_function(request, progress);
}

Job::Delivery asking(Debugger& debugger, const OwnDialog& dialog) {
    return [&debugger, dialog] { debugger.display.dialog = dialog; };
}

bool have_changed(Stamps& stamps) {
    const Stamps now = stamps_now(stamps);
    return std::exchange(stamps, now) != now;
}

// A load that is under way gives way to the newer text, since the older may never finish.
bool load_what_was_saved(Debugger& debugger) {
    UsersCode& code = code_of(debugger);
    if (debugger.host.now_ms - code.polled_ms < source_poll_ms / 2) return false;
    code.polled_ms = debugger.host.now_ms;
    if (!have_changed(code.opening ? code.opening->stamps : debugger.watch.sources)) return false;
    debugger.states.to_change<Fixes>().applied.reset();  // it can be taken back only from the text that it left
    if (code.opening)
        open_function(debugger, CodeRequest(code.opening->request));
    else
        load_function_again(debugger);
    return true;
}

}  // namespace

Job& loading_job(Debugger& debugger) {
    return debugger.jobs.of_features[loading_a_function];
}

bool is_loading_function(const Debugger& debugger) {
    const auto job = debugger.jobs.of_features.find(loading_a_function);
    return job != debugger.jobs.of_features.end() && job->second.running();
}

// An edit may break a function so badly that its call cannot be found. The call that fitted before still holds.
std::shared_ptr<const Function> load_again(CodeRequest request, const Function::Facts& before, Progress* progress) {
    // No test of other shapes would be taken, so the search for one is saved.
    if (request.geometry == two_segments && before.kinds == two_segments) request.shapes = two_segments;
    std::exception_ptr unclear;
    try {
        return load_function(request, progress);
    } catch (const NoFittingCall&) {
        unclear = std::current_exception();  // a page cannot make a frame while this block lasts
    }
    request.call = before.call;
    if (request.name.empty()) request.name = request_for(before.name).name;
    try {
        return load_function(request, progress);
    } catch (const Error&) {
        std::rethrow_exception(unclear);
    }
}

std::function<std::string(const Function&, Progress*)> comparison_with_loaded(Debugger& debugger) {
    Document document = debugger.workspace->analysis().document();
    if (subject_of(document)->can_be_edited())
        document.scene = std::make_shared<Scene>(*document.scene);  // drawing may go on meanwhile
    const auto shown = uses_function(debugger) ? debugger.workspace->analysis().shared_trace() : nullptr;
    return [document, shown, loaded = code_of(debugger).function](const Function& other, Progress* progress) {
        if (!shown || shown->settings().function == nullptr) return std::string();
        const auto traced_with = [&](const Function& function) {
            if (shown->settings().function == &function) return std::shared_ptr(shown);
            Document copy = document;
            copy.settings = with_function(copy.settings, &function);
            return std::make_shared<const Trace>(copy, progress);
        };
        const Changes changes = compare_functions(*traced_with(*loaded), *traced_with(other), progress);
        return fmt::format(": {} fixed, {} broken, {} still wrong", grouped(changes.fixed), grouped(changes.broken),
                           grouped(changes.still));
    };
}

void take_new_version(Debugger& debugger, const std::shared_ptr<const Function>& function, const std::string& words) {
    UsersCode& code = code_of(debugger);
    if (code.hunt) code.saved = {causes_in(*code.hunt)};
    if (code.saved) code.saved->announcement = words;
    replace_function(debugger, function);
    debugger.display.notice = {words};
}

// A sample says nothing of what the user has come to test.
std::optional<ShapeKinds> kinds_in_hand(const Workspace& workspace) {
    if (workspace.origin() == Origin::pair) return workspace.only_shapes().kinds();
    if (workspace.origin() == Origin::sample) return std::nullopt;
    if (!workspace.trace().subject().has_shapes()) return two_segments;
    return workspace.shown_step() != nullptr ? std::optional(workspace.shown_step()->pair().kinds()) : std::nullopt;
}

void open_function(Debugger& debugger, const CodeRequest& request) {
    code_of(debugger).opening = {request, stamps_now({{request.file.string(), {}}})};
    loading_job(debugger).start(
        "Loading " + request.file.filename().string(),
        [&debugger, request = request,
         kinds = kinds_in_hand(*debugger.workspace)](Progress* progress) mutable -> Job::Delivery {
            try {
                const auto function = load_preferring(request, kinds, progress);
                return [&debugger, request, function] { take_function(debugger, request, function); };
            } catch (const UnclearCall& error) {
                return asking(debugger, function_dialog(request, error.problem(), error.choices(), true));
            } catch (const NoFittingCall& error) {
                return asking(debugger, function_dialog(request, error.what(), {}, true));
            } catch (const Error& error) {
                return asking(debugger, function_dialog(request, error.what()));
            }
        });
}

void open_broken_function(Debugger& debugger, const CodeRequest& request) {
    loading_job(debugger).start(
        "Looking for a slip in " + request.file.filename().string(),
        [&debugger, request, settings = terms_of_hunt(debugger)](Progress* progress) -> Job::Delivery {
            const auto broken = load_broken_function(request, settings, progress);
            if (!broken) return asking(debugger, function_dialog(request, "No small edit makes it a collision test."));
            return [&debugger, request, function = broken->function] { take_function(debugger, request, function); };
        });
}

void take_function(Debugger& debugger, const CodeRequest& request, std::shared_ptr<const Function> function) {
    code_of(debugger).request = request;
    ++code_of(debugger).functions_taken;
    debugger.watch.sources.clear();
    code_of(debugger).saved.reset();
    debugger.states.to_change<Fixes>().applied.reset();
    replace_function(debugger, std::move(function));
    debugger.display.page.reset();
    // A remark gets a capital, which must not fall on the function's name.
    const Function::Facts& facts = code_of(debugger).function->facts();
    tell(debugger, (facts.note.starts_with(facts.short_name + ':') ? "testing " : "") + facts.note);
    use_function(debugger);
}

void drop_function(Debugger& debugger) {
    UsersCode& code = code_of(debugger);
    debugger.jobs.of_features["hunting"].cancel();
    forget_fixes(debugger);
    for (Workspace* workspace : {&main_workspace(debugger), debugger.workspace.get()}) {
        if (workspace->document().settings.function != nullptr)
            workspace->set_settings(with_function(workspace->document().settings, nullptr));
    }
    code = {.functions_taken = code.functions_taken, .fixes_written = code.fixes_written};
    debugger.display.notice.reset();
}

void use_function(Debugger& debugger) {
    const Settings& now = debugger.workspace->document().settings;
    const Settings wanted = with_function(now, code_of(debugger).function.get());
    if (wanted == now) return;
    const Workspace& workspace = *debugger.workspace;
    if (can_be_put_to(*wanted.function, workspace)) return debugger.workspace->set_settings(wanted);

    // The pair on show is kept if the function can take it.
    const ShapeKinds kinds = wanted.function->facts().kinds;
    const auto shown =
        workspace.shown_step() != nullptr ? as_kinds(workspace.playhead().stored_pair(), kinds) : std::nullopt;
    const ShapePair example = kinds == two_segments ? worked_example : example_pair(kinds);
    const auto notice = debugger.display.notice;
    open_playground(debugger, shown && !has_flaw(*shown) ? *shown : example, wanted);
    if (!debugger.display.notice) debugger.display.notice = notice;
}

bool can_be_put_to(const Function& function, const Workspace& workspace) {
    const ShapeKinds kinds = function.facts().kinds;
    const Log* log = workspace.document().log.get();
    if (log == nullptr || !log->has_shapes) return kinds == two_segments;
    if (workspace.origin() == Origin::pair) return workspace.only_shapes().kinds() == kinds;
    return std::ranges::any_of(log->rows,
                               [&](const LogRow& row) { return as_kinds(log->shapes_of(row), kinds).has_value(); });
}

void use_everywhere(Debugger& debugger, const Function& function) {
    for (Workspace* workspace :
         {debugger.set_aside ? debugger.set_aside->workspace.get() : nullptr, debugger.workspace.get()}) {
        const Function* used = workspace != nullptr ? workspace->document().settings.function : nullptr;
        if (used != nullptr && used != &function)
            workspace->set_settings(with_function(workspace->document().settings,
                                                  can_be_put_to(function, *workspace) ? &function : nullptr));
    }
}

void load_function_again(Debugger& debugger, const std::string& news) {
    debugger.watch.sources = stamps_now(debugger.watch.sources);
    const CodeRequest request = code_of(debugger).request;
    loading_job(debugger).start(
        "Loading " + request.file.filename().string(),
        [&debugger, request, news, old = code_of(debugger).function,
         compare = comparison_with_loaded(debugger)](Progress* progress) -> Job::Delivery {
            try {
                const auto function = load_again(request, old->facts(), progress);
                const std::string words =
                    (news.empty() ? fmt::format("Loaded {} again", function->facts().name) : news) +
                    compare(*function, progress) + '.';
                return [&debugger, function, words] { take_new_version(debugger, function, words); };
            } catch (const Error& error) {
                return [&debugger, problem = std::string(error.what())] {
                    code_of(debugger).problem = problem;
                    debugger.display.notice.reset();
                };
            }
        });
}

void preview_function(Debugger& debugger, const std::shared_ptr<const Function>& mended) {
    debugger.jobs.of_features["previewing"].start(
        {}, [&debugger, mended, compare = comparison_with_loaded(debugger)](Progress* progress) {
            return [&debugger, mended, counts = compare(*mended, progress)] {
                if (debugger.workspace->document().settings.function == mended.get())
                    debugger.display.notice = {
                        fmt::format("With the fix{}. Your file is as it was until you press Apply.", counts)};
            };
        });
    use_everywhere(debugger, *mended);
}

bool watch_function(Debugger& debugger) {
    UsersCode& code = code_of(debugger);
    if (!loading_job(debugger).running()) code.opening.reset();
    if (code.function && !loading_job(debugger).running() && code.hunted_with != terms_of_hunt(debugger) &&
        (uses_function(debugger) || code.hunted_with.function == nullptr)) {
        start_hunt(debugger);
        return true;
    }
    return load_what_was_saved(debugger) || (!loading_job(debugger).running() && look_for_fix(debugger));
}

}  // namespace segstep::ui
