#include "ui/state/rival.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/numbers.hpp"
#include "ui/state/navigation.hpp"

namespace segstep::ui {
namespace {

// `load` gives the rival's name, and its function or else its trace.
void compare_with(Debugger& debugger, const std::function<Rival(Progress*)>& load, bool announce) {
    const auto open = debugger.workspace->analysis().shared_trace();
    const Document document = debugger.workspace->analysis().document();
    debugger.jobs.comparing.start("Comparing", [&debugger, load, open, document, announce](Progress* progress) {
        Rival rival = load(progress);
        if (rival.function) {
            Document same = document;
            same.settings = with_function(same.settings, rival.function.get());
            rival.trace = traced(same, progress).trace;
        }
        if (rival.function || !rival.finder) rival.finder = std::make_shared<PairFinder>(*rival.trace, progress);
        rival.held_against = open;
        rival.steps_then = open->size();
        rival.differing.clear();
        std::uint64_t only_there = 0;
        for (const auto& [change, there, here] : differences(*rival.trace, *open, progress)) {
            if (change == Change::still || !there || !here) continue;
            rival.differing.push_back(*here);
            only_there += change == Change::fixed ? 1 : 0;
        }
        std::ranges::sort(rival.differing);
        return [&debugger, rival, only_there, announce] {
            if (rival.held_against.lock().get() != &debugger.workspace->trace()) return;
            debugger.workspace->rival = rival;
            if (!announce) return;
            debugger.display.notice = {
                fmt::format("Of the pairs that both compare, {} wrong only here and {} only in {}.{}",
                            grouped(rival.differing.size() - only_there) +
                                (rival.differing.size() - only_there == 1 ? " is" : " are"),
                            grouped(only_there), rival.name, rival.differing.empty() ? "" : " J goes to the next.")};
        };
    });
}

}  // namespace

std::optional<Step> Rival::step_on(const Pair& pair) const {
    const auto index = finder->find(pair);
    return index ? std::optional(trace->step(*index)) : std::nullopt;
}

void open_rival(Debugger& debugger, const std::filesystem::path& file) {
    const Settings settings = with_function(debugger.workspace->document().settings, nullptr);
    const auto load = [file, settings](Progress* progress) {
        Rival rival{file.filename()};
        if (is_source_file(file)) {
            rival.function = load_function({file}, progress);
            return rival;
        }
        const Document document = read_file(file, {}, progress);
        if (!document.log || !document.log->has_verdicts)
            throw Error(rival.name + " is neither a log with verdicts nor a source file");
        rival.log = document.log;
        rival.trace = std::make_shared<Trace>(document.log, settings, progress);
        return rival;
    };
    compare_with(debugger, load, true);
}

void keep_rival_current(Debugger& debugger) {
    Workspace& workspace = *debugger.workspace;
    if (!workspace.rival || debugger.jobs.comparing.running()) return;
    Rival& rival = *workspace.rival;
    const auto open = workspace.analysis().shared_trace();
    if (rival.held_against.lock() == open && rival.steps_then == open->size()) return;
    rival.held_against = open;
    rival.steps_then = open->size();
    rival.differing.clear();
    const auto again = [rival, settings = with_function(open->settings(), nullptr)](Progress* progress) {
        Rival next = rival;
        if (rival.function || rival.trace->settings() == settings) return next;
        next.trace = std::make_shared<Trace>(rival.log, settings, progress);
        next.finder.reset();
        return next;
    };
    compare_with(debugger, again, false);
}

void seek_difference(Debugger& debugger, Direction direction) {
    const std::vector<StepIndex>& steps = debugger.workspace->rival->differing;
    const StepRange range = ahead(*debugger.workspace, direction);
    const auto first = std::ranges::lower_bound(steps, range.begin), last = std::ranges::lower_bound(steps, range.end);
    if (first < last) return jump_to_step(debugger, direction == Direction::forward ? *first : *(last - 1));
    tell(debugger,
         direction == Direction::forward ? "No difference after this step." : "No difference before this step.");
}

}  // namespace segstep::ui
