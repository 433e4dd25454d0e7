#include "ui/state/other_version.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/numbers.hpp"
#include "ui/state/navigation.hpp"

namespace segstep::ui {
namespace {

// `load` gives the other's name, and its function or else its trace.
void compare_with(Debugger& debugger, const std::function<OtherVersion(Progress*)>& load, bool announce) {
    const auto open = debugger.workspace->analysis().shared_trace();
    const Document document = debugger.workspace->analysis().document();
    debugger.jobs.comparing.start("Comparing", [&debugger, load, open, document, announce](Progress* progress) {
        OtherVersion other = load(progress);
        if (other.function) {
            Document same = document;
            same.settings = with_function(same.settings, other.function.get());
            other.trace = traced(same, progress).trace;
        }
        if (other.function || !other.finder) other.finder = other.trace->schedule().pair_finder(progress);
        other.held_against = open;
        other.steps_then = open->size();
        other.differing.clear();
        std::uint64_t only_there = 0;
        for (const auto& [change, there, here] : differences(*other.trace, *open, progress)) {
            if (change == Change::still || !there || !here) continue;
            other.differing.push_back(*here);
            only_there += change == Change::fixed ? 1 : 0;
        }
        std::ranges::sort(other.differing);
        return [&debugger, other, only_there, announce] {
            if (other.held_against.lock().get() != &debugger.workspace->trace()) return;
            debugger.workspace->other_version = other;
            if (!announce) return;
            debugger.display.notice = {
                fmt::format("Of the pairs that both compare, {} wrong only here and {} only in {}.{}",
                            grouped(other.differing.size() - only_there) +
                                (other.differing.size() - only_there == 1 ? " is" : " are"),
                            grouped(only_there), other.name, other.differing.empty() ? "" : " J goes to the next.")};
        };
    });
}

}  // namespace

std::optional<Step> OtherVersion::step_on(const Pair& pair) const {
    const auto index = finder(pair);
    return index ? std::optional(trace->step(*index)) : std::nullopt;
}

void open_other_version(Debugger& debugger, const std::filesystem::path& file) {
    const Settings settings = with_function(debugger.workspace->document().settings, nullptr);
    const auto load = [file, settings](Progress* progress) {
        OtherVersion other{file.filename()};
        if (is_source_file(file)) {
            other.function = load_function({file}, progress);
            return other;
        }
        const Document document = read_file(file, {}, progress);
        if (!subject_of(document)->holds_verdicts())
            throw Error(other.name + " is neither a log with verdicts nor a source file");
        other.log = document.log;
        other.trace = std::make_shared<Trace>(document.log, settings, progress);
        return other;
    };
    compare_with(debugger, load, true);
}

void keep_other_version_current(Debugger& debugger) {
    Workspace& workspace = *debugger.workspace;
    if (!workspace.other_version || debugger.jobs.comparing.running()) return;
    OtherVersion& other = *workspace.other_version;
    const auto open = workspace.analysis().shared_trace();
    if (other.held_against.lock() == open && other.steps_then == open->size()) return;
    other.held_against = open;
    other.steps_then = open->size();
    other.differing.clear();
    const auto again = [other, settings = with_function(open->settings(), nullptr)](Progress* progress) {
        OtherVersion next = other;
        if (other.function || other.trace->settings() == settings) return next;
        next.trace = std::make_shared<Trace>(other.log, settings, progress);
        next.finder = {};
        return next;
    };
    compare_with(debugger, again, false);
}

void seek_difference(Debugger& debugger, Direction direction) {
    const std::vector<StepIndex>& steps = debugger.workspace->other_version->differing;
    const StepRange range = ahead(*debugger.workspace, direction);
    const auto first = std::ranges::lower_bound(steps, range.begin), last = std::ranges::lower_bound(steps, range.end);
    if (first < last) return jump_to_step(debugger, direction == Direction::forward ? *first : *(last - 1));
    tell(debugger,
         direction == Direction::forward ? "No difference after this step." : "No difference before this step.");
}

}  // namespace segstep::ui
