#include "ui/features/functions/fixes.hpp"

#include <algorithm>

#include "core/mend/mend_words.hpp"
#include "core/predicates/run_notes.hpp"
#include "ui/features/functions/users_code.hpp"

namespace segstep::ui {
namespace {

Fixes& fixes_of(Debugger& debugger) {
    return debugger.states.to_change<Fixes>();
}

Job& mending_job(Debugger& debugger) {
    return debugger.jobs.of_features["mending"];
}

const Failure* row_of(const Hunt& hunt, Cause cause) {
    const auto row = std::ranges::find(hunt.failures, cause, [](const Failure& each) { return each.step.cause; });
    return row != hunt.failures.end() ? &*row : nullptr;
}

FixSearch searched(const Settings& settings, const Hunt& hunt, Cause cause, Progress* progress) {
    const Failure& aim = *row_of(hunt, cause);
    const Mending mending = mend(settings, {}, hunt, {&aim, 1}, Effort::two_mistakes, progress);
    if (!mending.fix) return {.words = what_to_do_without_a_fix(mending, aim, progress)};
    const FixSearch search{mending.fix, mending.fix->patch.lines(), what_a_fix_passes(*mending.fix)};
    settings.function->notes().add_fix(search.lines, search.fix->function, progress);
    return search;
}

bool offers_fix(const Debugger& debugger) {
    const FixSearch* search = shown_search(debugger);
    return search != nullptr && search->fix;
}

void toggle_preview(Debugger& debugger) {
    if (previewed_fix(debugger) == nullptr) return preview_function(debugger, shown_search(debugger)->fix->function);
    use_everywhere(debugger, *debugger.states.of<UsersCode>().function);
    tell(debugger, "This is your function as it is in its file.");
}

void apply_fix(Debugger& debugger) {
    const Patch patch = shown_search(debugger)->fix->patch;
    patch.write();
    ++debugger.states.to_change<UsersCode>().fixes_written;
    load_function_again(debugger, "Applied the fix");
    const Document& open = debugger.workspace->document();
    fixes_of(debugger).applied = {patch, open.scene, open.log};
}

void undo_fix(Debugger& debugger) {
    fixes_of(debugger).applied->patch.take_back();
    ++debugger.states.to_change<UsersCode>().fixes_written;
    fixes_of(debugger).applied.reset();
    load_function_again(debugger, "Took the fix back");
}

bool has_applied_fix(const Debugger& debugger) {
    return debugger.states.of<Fixes>().applied.has_value();
}

bool was_fix_the_last_edit(const Debugger& debugger) {
    const auto& applied = debugger.states.of<Fixes>().applied;
    const Document& open = debugger.workspace->document();
    return applied && applied->scene.lock() == open.scene && applied->log.lock() == open.log;
}

}  // namespace

std::optional<Cause> cause_to_mend(const Debugger& debugger) {
    if (const Fix* previewed = previewed_fix(debugger)) return previewed->cause;
    const UsersCode& code = debugger.states.of<UsersCode>();
    const bool is_in_use = code.function && debugger.workspace->document().settings.function == code.function.get();
    if (!is_in_use || !code.problem.empty() || !code.hunt || code.hunt->failures.empty() ||
        code.function->editable() == nullptr)
        return std::nullopt;
    const Step* step = debugger.workspace->shown_step();
    const Failure* own = step != nullptr && step->diagnosis ? row_of(*code.hunt, step->cause) : nullptr;
    const Failure& aim = own != nullptr ? *own : code.hunt->failures.front();
    return own != nullptr || aim.severity == Severity::serious ? std::optional(aim.step.cause) : std::nullopt;
}

const FixSearch* shown_search(const Debugger& debugger) {
    const auto& searches = debugger.states.of<Fixes>().by_cause;
    const std::optional<Cause> cause = cause_to_mend(debugger);
    return cause && searches.contains(*cause) ? &searches.at(*cause) : nullptr;
}

const Fix* previewed_fix(const Debugger& debugger) {
    for (const auto& [cause, search] : debugger.states.of<Fixes>().by_cause) {
        if (search.fix && search.fix->function.get() == debugger.workspace->document().settings.function)
            return &*search.fix;
    }
    return nullptr;
}

bool look_for_fix(Debugger& debugger) {
    const std::optional<Cause> cause = cause_to_mend(debugger);
    if (!cause || shown_search(debugger) != nullptr || mending_job(debugger).running()) return false;
    // The pair on screen and its lines come first.
    const Workspace& workspace = *debugger.workspace;
    if (workspace.origin() == Origin::pair && (workspace.tracing().running() || workspace.playhead().is_waiting()))
        return false;
    const UsersCode& code = debugger.states.of<UsersCode>();
    mending_job(debugger).start({}, [&debugger, cause, settings = code.hunted_with, hunt = *code.hunt,
                                     alive = code.function](Progress* progress) {
        return [&debugger, cause, search = searched(settings, hunt, *cause, progress)] {
            fixes_of(debugger).by_cause[*cause] = search;
            if (!search.fix) return;
            give_fix(*debugger.states.to_change<UsersCode>().hunt, *search.fix);
            debugger.workspace->ask_for_details_again();
        };
    });
    return true;
}

// Nothing may be left pointing at a mended copy once it goes.
void forget_fixes(Debugger& debugger) {
    mending_job(debugger).cancel();
    if (!fixes_of(debugger).by_cause.empty()) use_everywhere(debugger, *debugger.states.of<UsersCode>().function);
    fixes_of(debugger).by_cause.clear();
}

// clang-format off
std::vector<Command> fix_commands() {
    return {
        {Group::lines, "Preview the fix", "", "Run what is open through the mended function. Your file stays as it is.", toggle_preview,
         offers_fix, [](const Debugger& d) { return previewed_fix(d) != nullptr; }},
        {Group::lines, "Apply the fix", "Ctrl+Enter", "Write it to your file, and change nothing else there", apply_fix, offers_fix},
        {Group::history, "Undo the fix", "Ctrl+Z", "Put your file back as it was", undo_fix, was_fix_the_last_edit},
        {Group::history, "Take the fix back", "", "Put your file back as it was", undo_fix,
         [](const Debugger& d) { return has_applied_fix(d) && !was_fix_the_last_edit(d); }},
    };
}
// clang-format on

}  // namespace segstep::ui
