#include "ui/canvas/stills.hpp"

#include <fmt/format.h>

#include "core/predicates/predicate.hpp"
#include "core/schedules/loop.hpp"
#include "core/text/numbers.hpp"
#include "ui/picture/image_files.hpp"

namespace segstep::ui {
namespace {

Run run_for_panel(Step step, const AskablePredicate* predicate, const Progress* progress) {
    if (predicate == nullptr) return {};
    try {
        predicate->add_twin(step, progress);
        return predicate->runs_of(step, progress).run;
    } catch (const Error& no_lines) {
        return {{{.text = no_lines.what()}}};
    }
}

}  // namespace

Shot::Shot(Px whole, bool has_panel, const Palette& colours)
    : size(whole), unit(std::max(std::min(whole.x / 1280, whole.y / 720), 1.0F)), palette(colours) {
    constexpr float canvas_share = 0.62F, key_height = 40;  // which is two rows
    view.resize({has_panel ? std::round(whole.x * canvas_share) : whole.x, whole.y - std::round(key_height * unit)});
}

Picture Shot::of(const CanvasContent& content) const {
    Sheet sheet(view, palette, unit);
    draw_canvas(sheet, content);
    Picture picture = std::move(sheet).finish();
    Picture key = picture_of_key(picture.key, view.size().x, palette, unit);
    key.size.y = size.y - view.size().y;
    picture.add(std::move(key), {0, view.size().y});
    picture.size.y = size.y;
    if (size.x > view.size().x) add_side_panel(picture, size.x, content, palette);
    return picture;
}

Stills::Stills(const Trace& trace, Progress* progress) : trace_(trace) {
    untested_ = trace.subject().untested(trace.settings(), progress);
    std::size_t findings = 0;
    const auto keep_wrong = [&](const Finding& finding) {
        if (finding.verdict != Verdict::right) wrong_.push_back(finding.step);
        if (++findings < most_listed) return true;
        left_out_.push_back(fmt::format("wrong verdicts are marked only up to step {}", grouped(finding.step + 1)));
        return false;
    };
    for_each_finding(trace, {0, trace.size()}, Direction::forward, keep_wrong, progress);
    if (trace.subject().has_paths()) contacts_ = find_scene_contacts(*trace.scene(), progress);
    if (contacts_.cut_short)
        left_out_.push_back(fmt::format("there are more than {} crossings, so none is marked", grouped(most_listed)));
}

Picture Stills::at(const Cursor& cursor, const Shot& shot, Progress* progress) const {
    CanvasContent content{.trace = &trace_,
                          .cursor = cursor,
                          .untested = untested_,
                          .contacts = &contacts_,
                          .layers = shot.layers,
                          .added = shot.added};
    if (cursor.has_pair) content.step = trace_.step(*cursor.step);
    if (content.step) content.frame = trace_.schedule().frame_of(*cursor.step);
    if (content.step && content.step->verdict == Verdict::invalid) content.step.reset();
    const Markers wrong = wrong_markers(trace_, wrong_, content.frame, nullptr);
    content.wrong = &wrong;

    if (shot.size.x == shot.view.size().x) return shot.of(content);

    Run run = content.step ? run_for_panel(*content.step, trace_.predicate().askable(), progress) : Run{};
    if (const Loop* loop = loop_closed_at(trace_, cursor)) add_closing_lines(run, *loop);
    content.run = &run;
    return shot.of(content);
}

void Stills::require_fit_for_gif(const Trace& trace, StepRange steps) {
    if (steps.end > trace.size())
        throw Error(fmt::format("there is no step {}: the trace has {}", steps.end, counted(trace.size(), "step")));
    if (steps.empty()) throw Error("a GIF's last step must not come before its first");
    if (steps.end - steps.begin <= most_frames) return;
    throw Error(fmt::format("steps {} to {} are more than a GIF's limit of {} frames; end it at an earlier step",
                            steps.begin + 1, steps.end, grouped(most_frames)));
}

std::string Stills::gif(StepRange steps, const Shot& shot, Progress* progress) const {
    using namespace std::chrono_literals;
    require_fit_for_gif(trace_, steps);
    GifWriter writer;
    for (StepIndex index = steps.begin; index < steps.end; ++index) {
        report(progress, static_cast<double>(index - steps.begin) / static_cast<double>(steps.end - steps.begin));
        const Step step = trace_.step(index);
        const bool lingers = step.hit || step.verdict != Verdict::right || index + 1 == steps.end;
        writer.add(paint(at(at_step(trace_, index), shot, progress)), lingers ? 2500ms : 400ms);
    }
    return std::move(writer).finish();
}

}  // namespace segstep::ui
