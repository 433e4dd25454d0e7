// The user's function in the window: its source beside the canvas, and its problems below.
#include "core/exact/extents.hpp"
#include "core/report/hunt_rows.hpp"
#include "ui/features/functions/fixes.hpp"
#include "ui/features/functions/users_code.hpp"
#include "ui/panels/layout.hpp"
#include "ui/shell/feature.hpp"
#include "ui/shell/files/saving.hpp"
#include "ui/shell/navigation.hpp"
#include "ui/widgets/widgets.hpp"
#include "ui/workspace/framing.hpp"

namespace segstep::ui {
namespace {

bool has_similar_pair(const Debugger& debugger) {
    const PairDetails* details = debugger.workspace->playhead().details();
    return details != nullptr && details->twin;
}

void flip_to_similar_pair(Debugger& debugger) {
    stand_still(debugger);
    debugger.workspace->steer().flip();
    reveal_pair(*debugger.workspace);
}

void export_problems(Debugger& debugger) {
    const UsersCode& code = debugger.states.of<UsersCode>();
    export_slowly(debugger, "Export the problems", "-problems.json",
                  [hunt = *code.hunt, function = code.function, file = code.request.file.filename()](const Sink& sink,
                                                                                                     Progress*) {
                      HuntWriter writer(Format::json, sink, true);
                      writer.write(hunt, file.string(), function->facts().short_name);
                      writer.finish();
                  });
}

// clang-format off
std::vector<Command> function_commands() {
    static const std::string help = "Run a " + language_names() + " function of yours as the method";
    const FileAction run = [](Debugger& d, const std::filesystem::path& file) { open_function(d, {file}); };
    std::vector<Command> all{
        {Group::opening, "Open function...", "Ctrl+Shift+O", help, with(choose_file, FileDialog{"Open a function, and run it", std::nullopt, run}),
         [](const Debugger&) { return !in_browser; }},
        {Group::exports, "Problems as JSON...", "", "The rows of the hunt of your function", export_problems,
         [](const Debugger& d) { return d.states.of<UsersCode>().hunt.has_value(); }},
        offered_on(Target::pair, {Group::lines, "Compare with a similar pair", "X", "One that your function gets right, and back", flip_to_similar_pair,
         has_similar_pair, [](const Debugger& d) { return d.workspace->playhead().shows_twin(); }}),
    };
    std::ranges::move(fix_commands(), std::back_inserter(all));
    return all;
}
// clang-format on

void load_problem(Frame& frame, const std::string& problem) {
    paragraph(frame, "Your file no longer loads, so the version before is shown.", {frame.palette.wrong, Face::bold});
    paragraph(frame, std::string_view(problem).substr(0, 1500), {.face = Face::mono});
    ImGui::Dummy({0, 4 * frame.unit});
}

// Of a hit beyond an end, it offers the least that would make it right: a ray before a whole line.
void offer_meant_extent(const Step& step, Layout& layout) {
    if (step.cause != Cause::unbounded || step.shapes || !step.hit) return;
    for (const Extent extent : {Extent::ray, Extent::line}) {
        for (const auto member : {&Settings::line1, &Settings::line2}) {
            Settings meant = step.settings;
            meant.*member = extent;
            if (relation_of(step.given, meant) == Relation::apart) continue;
            const std::string label =
                std::string(member == &Settings::line1 ? "AB" : "CD") + " is meant as a " + std::string(name(extent));
            layout.after_verdict.emplace_back([=](Frame& frame) {
                if (button(frame, label, "Then this is no fault, and it is judged so"))
                    change_settings(frame, [=](Settings& settings) { settings.*member = extent; });
            });
            return;
        }
    }
}

void lay_out_function(const Debugger& debugger, Layout& layout) {
    const UsersCode& code = debugger.states.of<UsersCode>();
    if (!code.function) return;
    const Workspace& workspace = *debugger.workspace;
    const Function::Facts& facts = code.function->facts();
    layout.own_method = {facts.name.substr(0, 32), "Your function: " + facts.note, use_function};
    const Fix* previewed = previewed_fix(debugger);
    const Hunt* hunt = previewed != nullptr ? &previewed->hunt : code.hunt ? &*code.hunt : nullptr;
    layout.pages.insert(
        layout.pages.begin(),
        {"Problems", hunt != nullptr ? std::optional(hunt->failures.size()) : std::nullopt,
         "How your function goes wrong on pairs made to test it", [hunt](Frame& frame) { problems_panel(frame, hunt); },
         hunt != nullptr && has_serious_failure(*hunt)});
    const bool is_in_editor = layout.editor_heading != nullptr;
    if (!code.problem.empty() && !is_in_editor)
        layout.before_verdict.emplace_back([&code](Frame& frame) { load_problem(frame, code.problem); });
    if (workspace.trace().settings().function == nullptr) return;
    layout.run = is_in_editor ? above_source : source_panel;
    layout.more_width = std::max(layout.more_width, 110.0F);  // lines of source are longer than formulas
    layout.lead_page = "Problems";
    const FixSearch* search = shown_search(debugger);
    if (const auto& applied = debugger.states.of<Fixes>().applied)
        layout.after_verdict.emplace_back([&applied](Frame& frame) { applied_fix_panel(frame, applied->patch); });
    if (cause_to_mend(debugger))
        layout.after_verdict.emplace_back([=](Frame& frame) { fix_panel(frame, search, !is_in_editor); });
    if (workspace.origin() == Origin::pair && workspace.shown_step() != nullptr)
        offer_meant_extent(*workspace.shown_step(), layout);
    if (workspace.playhead().line() || is_in_editor) return;
    if (previewed != nullptr)
        layout.hint = "This is a preview, and your file is as it was. Apply writes the fix.";
    else if (search != nullptr && search->fix)
        layout.hint = "Down draws what each line computes. Preview tries the fix, and Apply writes it to your file.";
    else if (const Step* step = workspace.shown_step(); step != nullptr && step->diagnosis)
        layout.hint = "Down draws what each line computes. Save a change in your editor, and it is tried at once.";
    else if (code.hunt && !code.hunt->failures.empty())
        layout.hint = "Click a problem to see a pair that your function gets wrong, and the line to look at.";
}

// A wrong value is drawn at once, with no need to step to its line. So is the one value that the marked line tests.
void draw_wrong_value(const Debugger& /*debugger*/, CanvasContent& content) {
    if (content.figure || content.run == nullptr) return;
    const auto has_wrong_value = [](const RunLine& line) {
        return std::ranges::any_of(line.drawn, [](const Variable& variable) { return variable.meaning->is_wrong; });
    };
    const std::vector<RunLine>& lines = content.run->lines;
    const auto marked = std::ranges::find_if(lines, [](const RunLine& line) { return !line.mark.empty(); });
    const auto wrong = std::ranges::find_if(marked, lines.end(), has_wrong_value);
    if (marked != lines.end() && (marked->drawn.size() == 1 || has_wrong_value(*marked)))
        content.figure = marked - lines.begin();
    else if (wrong != lines.end())
        content.figure = wrong - lines.begin();
}

// Running a file is for the user to decide.
bool take_source_file(Debugger& debugger, const std::filesystem::path& file) {
    if (!is_source_file(file)) return false;
    debugger.display.dialog = function_dialog({file});
    return true;
}

void keep_function(Debugger& debugger, const Settings& before) {
    const Workspace& workspace = *debugger.workspace;
    if (before.function != nullptr && workspace.origin() == Origin::file &&
        !workspace.trace().subject().holds_verdicts() &&
        can_be_put_to(*debugger.states.of<UsersCode>().function, workspace))
        use_function(debugger);
}

}  // namespace

Feature functions_feature() {
    return {.commands = function_commands,
            .lay_out = lay_out_function,
            .draw = draw_wrong_value,
            .tick = watch_function,
            .opened = keep_function,
            .takes_file = take_source_file};
}

}  // namespace segstep::ui
