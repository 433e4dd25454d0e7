// The pairs that a log should have compared, and never did.
#include <fmt/format.h>

#include <algorithm>

#include "core/exact/shape_distance.hpp"
#include "core/text/numbers.hpp"
#include "ui/features/logs/logs.hpp"
#include "ui/shell/navigation.hpp"
#include "ui/widgets/list.hpp"

namespace segstep::ui {

void untested_table(Frame& frame) {
    const Analysis& analysis = frame.workspace.analysis();
    const Log& log = *analysis.trace().log();
    const std::span<const Untested> pairs = analysis.listed_untested();
    const bool filtered = !analysis.untested_filter().empty();
    if (const auto typed = filter_box(frame, analysis.untested_filter(), filtered ? counted(pairs.size(), "row") : "",
                                      "Show only the pairs for which this holds", "Filter, such as: frame > 100"))
        frame.issue([text = *typed](Debugger& debugger) { debugger.workspace->analysis().filter_untested(text); });

    List list{
        "untested", {{"frame"}, {"first", false}, {"second", false}, {"they", false}, {"at x"}, {"y"}}, pairs.size()};
    list.row = [&](std::uint64_t row) {
        const auto& [in, pair] = pairs[row];
        const auto [first, second] = analysis.trace().subject().objects()->labels_of(in, pair.seg1, pair.seg2);
        const Point point = *shared_point_of({log.shape(in, pair.seg1), log.shape(in, pair.seg2)});
        return Row{{{log.frames[in].number ? exact_text(*log.frames[in].number) : ""},
                    {first},
                    {second},
                    {std::string(name(pair.relation))},
                    {fmt::format("{:.10g}", point.x)},
                    {fmt::format("{:.10g}", point.y)}}};
    };
    list.if_empty = analysis.crossings() == nullptr ? "Not found yet."
                    : filtered                      ? "No pair matches."
                    : log.path_frames.empty()       ? "The log has no paths or shapes, so nothing is known to be due."
                                                    : "Every pair that was due and meets was tested.";
    if (const Step* step = frame.workspace.shown_step()) {
        const auto match = std::ranges::equal_range(
            pairs, std::tuple(frame.workspace.playhead().frame(), step->seg1, step->seg2), {},
            [](const Untested& u) { return std::tuple(u.frame, u.crossing.seg1, u.crossing.seg2); });
        if (!match.empty()) list.current = match.begin() - pairs.begin();
    }
    list.help = "Click a pair to go to it";
    if (const auto row = show_list(frame, list))
        frame.issue(with(jump_to_pair, pairs[*row].crossing.seg1, pairs[*row].crossing.seg2, pairs[*row].frame));
}

}  // namespace segstep::ui
