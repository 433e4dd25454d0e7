// This pair under every method and precision, and in all eight orders of its ends and arguments.
#include <fmt/format.h>

#include <algorithm>

#include "core/predicates/variations.hpp"
#include "core/text/numbers.hpp"
#include "ui/canvas/words.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/list.hpp"

namespace segstep::ui {
namespace {

Row method_row(const Palette& palette, const Variation& variation) {
    const Step& step = variation.orders.front();
    const bool wrong = step.verdict != Verdict::right;
    Row row{{{method_name(step.settings)},
             {std::string(plain_name(step.settings.precision))},
             {verdict_text(step), wrong ? palette.wrong : palette.muted}},
            wrong};
    for (std::size_t order = 0; order < variation.orders.size(); ++order) {
        const Step& varied = variation.orders[order];
        const Colour colour = varied.verdict != Verdict::right ? palette.wrong
                              : varied.hit                     ? palette.hit
                                                               : palette.muted;
        row.cells.push_back({fmt::format("{}{}",
                                         varied.verdict == Verdict::crashed ? "crash"
                                         : varied.hit                       ? "hit"
                                                                            : "no",
                                         variation.flips(order) ? " *" : ""),
                             colour});
    }
    return row;
}

}  // namespace

void methods_table(Frame& frame) {
    const std::string_view legend = "* changes with the order";
    ImGui::SameLine();
    if (const float slack = ImGui::GetContentRegionAvail().x - measure(frame, legend).x; slack > 0) {
        text_at(frame, px(ImGui::GetCursorScreenPos()) + Px{std::floor(slack), 4 * frame.unit}, legend,
                {frame.palette.muted});
    }
    ImGui::NewLine();

    const Step* step = frame.workspace.shown_step();
    const Settings& settings = frame.workspace.trace().settings();
    std::vector<Variation> all;
    const bool hidden = frame.workspace.playhead().hides_verdict();
    if (step != nullptr && !hidden) all = variations(frame.workspace.playhead().stored_pair(), settings);
    const auto settings_of = [](const Variation& variation) { return variation.orders.front().settings; };
    std::ranges::sort(all, {}, [&](const Variation& variation) {
        const Settings own = settings_of(variation);
        return std::tuple(own.precision, step->shapes && own.method == Method::exact, own.method);
    });
    if (const PairDetails* details = frame.workspace.playhead().details();
        details != nullptr && !hidden && !frame.workspace.playhead().shows_twin())
        all.insert(all.begin(), details->orders);

    List list{"methods", {{"method", false}, {"", false}, {"answer", false}}, all.size()};
    for (const std::string_view order : order_names_for(step != nullptr ? step->pair().kinds() : two_segments))
        list.columns.push_back({std::string(order), false});
    list.row = [&](std::uint64_t row) { return method_row(frame.palette, all[row]); };
    list.if_empty = hidden ? "Hidden until the last test has run." : "There is no pair at the cursor.";
    const bool can_switch = step != nullptr && frame.workspace.trace().predicate().askable() != nullptr;
    list.help = can_switch ? "Click a row to switch to its method" : "This pair under every method";
    if (const auto current = std::ranges::find(all, can_switch ? step->settings : settings, settings_of);
        can_switch && current != all.end()) {
        list.current = current - all.begin();
    }
    if (const auto row = show_list(frame, list); row && can_switch) {
        change_settings(frame, [chosen = settings_of(all[*row])](Settings& s) { s = chosen; });
    }
}

}  // namespace segstep::ui
