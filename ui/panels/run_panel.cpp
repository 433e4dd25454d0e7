// The run of a built-in method: each formula with its numbers filled in, and the four tests. What the current line has
// not reached shows only its formula.
#include <fmt/format.h>

#include <algorithm>

#include "core/methods/listing.hpp"
#include "core/text/numbers.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/widgets.hpp"

namespace segstep::ui {
namespace {

class RunPanel {
public:
    RunPanel(Frame& frame, const Step& step)
        : frame_(frame), step_(step), playhead_(frame.workspace.playhead()), lines_(playhead_.run().lines) {}

    void show() {
        std::size_t index = 0;
        if (listing_of(step_.settings).can_nudge) steady(frame_, "nudges", [&] { index = nudges(); });
        if (large()) ImGui::Dummy({0, 2 * frame_.unit});
        for (std::string_view stage; index < lines_.size(); ++index) {
            const RunLine& line = lines_[index];
            // Whether a loop closes would give the verdict away.
            if (index > playhead_.run().verdict_line && playhead_.hides_verdict()) break;
            if (std::exchange(stage, line.stage) != line.stage && !large()) heading(frame_, stage);
            run_row(frame_, index, ImGui::GetContentRegionAvail().x, [&] {
                large() ? rows_of(line, index) : steady(frame_, line.text, [&] { rows_of(line, index); });
                if (!large() && is_reached(index)) remarks(line);
            });
        }
    }

    // A method for shapes has branches, so the lines to come would give the answer away. Of a long run, only the lines
    // before the current or the marked one are listed.
    void show_so_far() {
        constexpr std::size_t most_lines = 200, lines_beside_card = 9;  // more would scroll the line's words away
        if (lines_.empty()) return;
        const auto marked = std::ranges::find_if(lines_, [](const RunLine& line) { return !line.mark.empty(); });
        const std::size_t end =
            playhead_.line()
                ? *playhead_.line() + 1
                : std::min(static_cast<std::size_t>(marked - lines_.begin()) + most_lines / 2, lines_.size());
        const std::size_t begin = end - std::min(end, large() ? 4 : playhead_.line() ? lines_beside_card : most_lines);
        if (begin > 0) text(frame_, counted(begin, "earlier line"), {frame_.palette.muted});
        std::string_view stage;
        for (std::size_t index = begin; index < end; ++index) {
            const RunLine& line = lines_[index];
            if (std::exchange(stage, line.stage) != line.stage) heading(frame_, stage);
            run_row(frame_, index, ImGui::GetContentRegionAvail().x, [&] {
                rows_of_shapes(line, index);
                if (!playhead_.hides_verdict()) remarks(line);
            });
        }
        if (end < lines_.size()) text(frame_, "...", {frame_.palette.muted, Face::mono});
    }

private:
    [[nodiscard]] bool large() const { return frame_.display.presenting; }
    [[nodiscard]] bool is_reached(std::size_t index) const { return index <= playhead_.line().value_or(index); }
    [[nodiscard]] Ink ink(std::size_t index) const {
        return {is_reached(index) ? frame_.palette.text : frame_.palette.muted, Face::mono};
    }

    [[nodiscard]] bool is_turned_by_rounding() const {
        return std::ranges::all_of(lines_, [](const RunLine& line) { return line.passed || line.mark.empty(); });
    }

    // They share a row, so that the rest stands still whether there are none, one or two.
    std::size_t nudges() {
        const auto is_nudge = [](const RunLine& line) { return line.figure.kind == Figure::Kind::nudge; };
        const auto count = static_cast<std::size_t>(std::ranges::count_if(lines_, is_nudge));
        if (count == 0 && large()) return 0;
        if (!large()) ImGui::Dummy({0, 3 * frame_.unit});
        text(frame_, count > 0 ? "Nudge" : "Neither segment needs tilting (a nudge)",
             {frame_.palette.muted, count > 0 ? Face::bold : Face::text});
        for (std::size_t index = 0; index < count; ++index) {
            const Variable& moved = lines_[index].values.front();
            const std::string words = moved.name + " = " + (is_reached(index) ? moved.shown : "?");
            const float width = measure(frame_, words, Face::mono).x;
            ImGui::SameLine(0, 16 * frame_.unit);
            if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
            run_row(frame_, index, width, [&] { text(frame_, words, ink(index)); });
        }
        for (std::size_t index = 0; index < count && !large(); ++index) {
            if (is_reached(index) && !lines_[index].mark.empty())
                beneath("◆ " + lines_[index].mark, frame_.palette.wrong);
        }
        return count;
    }

    // A condition that does not fit breaks between its halves.
    [[nodiscard]] std::string broken(std::string words, std::size_t indent) const {
        const std::size_t joint = words.find(words.find(" || ") != words.npos ? " || " : " && ");
        const bool fits =
            measure(frame_, words + std::string(indent, ' '), Face::mono).x <= ImGui::GetContentRegionAvail().x;
        if (!fits && joint != words.npos) words[joint + 3] = '\n';
        return words;
    }

    void beneath(std::string_view words, Colour colour) {
        const float indent = measure(frame_, "   ", Face::mono).x;
        ImGui::Indent(indent);
        paragraph(frame_, words, {colour, Face::mono});
        ImGui::Unindent(indent);
    }

    // A test that is rightly false is no failure, and gets no alarming colour.
    void test_sign(const RunLine& line, std::size_t index) {
        const Palette& palette = frame_.palette;
        const bool at_fault = step_.verdict == Verdict::missed && !playhead_.hides_verdict();
        const bool known = is_reached(index);
        const Colour colour = !known         ? palette.muted
                              : *line.passed ? palette.hit
                              : at_fault     ? palette.wrong
                                             : palette.muted;
        text(frame_, fmt::format("{}{}", !known ? "?" : *line.passed ? "✓" : "✗", ++tests_), {colour, Face::mono});
        tooltip(frame_, fmt::format("Test {} passes if {}", tests_, line.meaning));
        ImGui::SameLine(0, measure(frame_, " ", Face::mono).x);
    }

    void rows_of(const RunLine& line, std::size_t index) {
        if (line.passed) test_sign(line, index);
        paragraph(frame_, broken(line.text, 0), ink(index));
        const bool known = is_reached(index);
        std::optional<Rounding> rounding = known ? rounding_in(line, step_.settings.precision) : std::nullopt;
        // Last digits differ nearly everywhere, so they are shown only on request, or where they turn the answer.
        const bool matters = step_.verdict != Verdict::right && !playhead_.hides_verdict() && rounding &&
                             (rounding->visible || is_turned_by_rounding());
        if (!matters && !frame_.display.shows_details) rounding.reset();
        if (const auto number = line.number_set(); number && known) {
            const float both =
                rounding ? measure(frame_, rounding->brief + "  " + line.values[0].shown, Face::mono).x : 0;
            const float room =
                ImGui::GetWindowPos().x + ImGui::GetWindowWidth() - ImGui::GetItemRectMax().x - 36 * frame_.unit;
            if (rounding && both < room) exact_value(*std::exchange(rounding, std::nullopt), both);
            const bool is_area = line.figure.kind == Figure::Kind::polygon;
            value_at_right(frame_, *number, (is_area ? "area " : "") + line.values[0].shown);
        }
        const bool is_short = !line.passed && line.formula.size() <= 18;  // so that presenting has room for it
        if (!line.filled.empty() && (!large() || index == playhead_.line() || is_short))
            beneath(known ? (line.passed ? "" : "= ") + broken(line.filled, 3) : " ", frame_.palette.muted);
        if (rounding) exact_value(*rounding, measure(frame_, rounding->brief, Face::mono).x);
    }

    void rows_of_shapes(const RunLine& line, std::size_t index) {
        if (line.passed) {
            text(frame_, *line.passed ? "✓ " : "✗ ",
                 {*line.passed ? frame_.palette.hit : frame_.palette.muted, Face::mono});
            ImGui::SameLine(0, measure(frame_, " ", Face::mono).x);
            paragraph(frame_, line.text, ink(index));
            beneath(broken(line.filled, 3), frame_.palette.muted);
        } else if (line.values.size() > 1) {
            paragraph(frame_, line.text, ink(index));
            for (std::size_t i = 0; i + 1 < line.values.size(); i += 2)
                beneath(line.values[i].equation() + ", " + line.values[i + 1].equation(), frame_.palette.muted);
        } else {
            rows_of(line, index);
        }
    }

    void exact_value(const Rounding& rounding, float from_right) {
        align_right(from_right + 1);
        text(frame_, rounding.brief, {frame_.palette.accent, Face::mono});
        tooltip(frame_, rounding.sentence);
    }

    void remarks(const RunLine& line) {
        if (!line.passed || !line.mark.empty()) beneath(line.remark, frame_.palette.wrong);
        if (!line.mark.empty()) beneath("◆ " + line.mark, frame_.palette.wrong);
    }

    Frame& frame_;
    const Step& step_;
    const Playhead& playhead_;
    const std::vector<RunLine>& lines_;
    int tests_ = 0;
};

}  // namespace

void run_panel(Frame& frame) {
    const Step& step = *frame.workspace.shown_step();
    const Predicate& predicate = frame.workspace.trace().predicate();
    if (predicate.askable() == nullptr || !predicate.answers_at_once()) return;
    step.shapes ? RunPanel(frame, step).show_so_far() : RunPanel(frame, step).show();
}

}  // namespace segstep::ui
