// The run of the user's function: its source, with the lines that ran for this pair and the values that each set.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/text/escapes.hpp"
#include "ui/features/functions/users_code.hpp"
#include "ui/widgets/widgets.hpp"

namespace segstep::ui {
namespace {

class SourcePanel {
public:
    explicit SourcePanel(Frame& frame)
        : frame_(frame),
          playhead_(frame.workspace.playhead()),
          lines_(playhead_.run().lines),
          reached_(playhead_.line().value_or(lines_.size())) {}

    void show() {
        std::vector<std::string> files;
        for (const RunLine& line : lines_) {
            if (!line.file.empty() && std::ranges::count(files, line.file) == 0) files.push_back(line.file);
        }
        for (const std::string& file : files) show_file(file);
        for (std::size_t index = playhead_.run().verdict_line + 1; index < lines_.size() && !playhead_.hides_verdict();
             ++index) {
            if (index == playhead_.run().verdict_line + 1) heading(frame_, lines_[index].stage);
            row(index, [&] { text(frame_, lines_[index].text, {.face = Face::mono}); });
        }
    }

private:
    void row(std::size_t index, const std::function<void()>& content) {
        run_row(frame_, index, ImGui::GetContentRegionAvail().x, content);
    }

    // The lines that ran, with what lies close around them, so that the ones that did not run show too.
    void show_file(const std::string& file) {
        const auto& sources = frame_.workspace.trace().settings().function->facts().sources;
        const auto found = sources.find(file);
        const std::span<const std::string> source =
            found != sources.end() ? found->second : std::span<const std::string>();
        std::set<std::uint32_t> numbers;
        const PairDetails& details = *playhead_.details();
        for (const Run* run : {&details.runs.run, &details.runs.twin}) {
            for (const RunLine& line : run->lines) {
                if (line.file != file) continue;
                numbers.insert(line.number);
                for (std::uint32_t near = std::max(line.number, 3U) - 2;
                     near <= std::min<std::size_t>(line.number + 3, source.size()); ++near)
                    numbers.insert(near);
            }
        }
        heading(frame_, std::filesystem::path(file).filename().string());
        std::uint32_t last = 0;
        for (const std::uint32_t number : numbers) {
            if (last != 0 && number > last + 1) text(frame_, "   ...", {frame_.palette.muted, Face::mono});
            last = number;
            show_line(file, number, number <= source.size() ? source[number - 1] : "");
        }
    }

    // A helper is shown in one of its calls: the latest so far, or when the whole run is shown, the one that matters.
    // That is the call with the marked line, or else the last one before the next line of the marked line's own call.
    [[nodiscard]] std::size_t last_that_matters() const {
        const auto marked = std::ranges::find_if(lines_, [](const RunLine& line) { return !line.mark.empty(); });
        if (playhead_.line() || marked == lines_.end()) return std::min(reached_, lines_.size() - 1);
        const auto next = std::ranges::find_if(marked + 1, lines_.end(),
                                               [&](const RunLine& line) { return line.depth <= marked->depth; });
        return next - lines_.begin() - 1;
    }

    [[nodiscard]] std::optional<std::uint32_t> call_shown(const RunLine& of_function) const {
        const auto is_of_it = [&](const RunLine& line) {
            return line.function == of_function.function && line.file == of_function.file;
        };
        for (std::size_t index = last_that_matters() + 1; index-- > 0;) {
            if (is_of_it(lines_[index])) return lines_[index].call;
        }
        return playhead_.line() ? std::nullopt : std::optional(std::ranges::find_if(lines_, is_of_it)->call);
    }

    // Of a line that ran more than once in that call, the latest time so far; or its marked one, when the whole run is
    // shown.
    [[nodiscard]] std::optional<std::size_t> execution_of(const std::string& file, std::uint32_t number) const {
        const auto is_there = [&](const RunLine& line) { return line.number == number && line.file == file; };
        const auto first = std::ranges::find_if(lines_, is_there);
        const std::optional<std::uint32_t> call = first != lines_.end() ? call_shown(*first) : std::nullopt;
        std::optional<std::size_t> chosen;
        for (std::size_t index = 0; index < lines_.size() && index <= reached_; ++index) {
            if (!is_there(lines_[index]) ||
                (lines_[index].call != call && index != reached_ && lines_[index].mark.empty()))
                continue;
            chosen = index;
            if (!playhead_.line() && !lines_[index].mark.empty()) break;
        }
        return chosen;
    }

    // It stands above the first line of a helper's call.
    void say_which_call(std::size_t index) {
        const RunLine& line = lines_[index];
        if (line.depth == 0 ||
            std::ranges::find(lines_, line.call, &RunLine::call) != lines_.begin() + static_cast<std::ptrdiff_t>(index))
            return;
        while (index > 0 && lines_[index].depth >= line.depth) --index;
        paragraph(frame_, fmt::format("as called from line {}", lines_[index].number), {frame_.palette.muted});
    }

    void show_line(const std::string& file, std::uint32_t number, std::string_view source) {
        const std::optional<std::size_t> index = execution_of(file, number);
        const std::size_t margin = source.find_first_not_of(" \t");
        if (margin == source.npos && !index) return ImGui::Dummy({0, 3 * frame_.unit});
        const auto tabs = static_cast<std::size_t>(std::ranges::count(source.substr(0, margin), '\t'));
        const float letter = measure(frame_, " ", Face::mono).x;
        const float indent =
            letter *
            (4 + (margin == source.npos ? 0 : static_cast<float>(std::min<std::size_t>(margin + 3 * tabs, 24)) / 2));
        const Colour faint = mix(frame_.palette.panel, frame_.palette.muted, 0.7F);
        const auto content = [&] {
            text_at(frame_, px(ImGui::GetCursorScreenPos()), fmt::format("{:>3}", number),
                    {index ? frame_.palette.accent : faint, Face::mono});
            ImGui::Indent(indent);
            paragraph(frame_, printable_source(index ? lines_[*index].text : source.substr(margin, 400)),
                      {index ? frame_.palette.text : faint, Face::mono});
            if (index) values(lines_[*index]);
            ImGui::Unindent(indent);
        };
        if (index) {
            ImGui::Indent(indent);
            say_which_call(*index);
            ImGui::Unindent(indent);
        }
        index ? row(*index, content) : content();
    }

    void at_right(const std::string& words, Colour colour) {
        const float width = measure(frame_, words, Face::mono).x + 1;
        if (!words.empty() && width < ImGui::GetContentRegionAvail().x) align_right(width);
        paragraph(frame_, words, {colour, Face::mono});
    }

    void values(const RunLine& line) {
        const auto add = [](std::string& words, const std::string& more) {
            words += (words.empty() ? "" : ", ") + more;
        };
        std::string right, wrong;
        for (const Variable& set : line.values)
            add(set.meaning && (set.meaning->is_wrong || !set.meaning->should_be.empty()) ? wrong : right,
                set.equation());
        if (right.empty() && wrong.empty() && !line.mark.empty()) right = line.involving;
        if (!line.decision.empty()) right = printable_source(line.decision) + (right.empty() ? "" : "; " + right);
        at_right(right, frame_.palette.accent);
        if (right.empty())
            at_right(wrong, frame_.palette.wrong);
        else
            paragraph(frame_, wrong, {frame_.palette.wrong, Face::mono});
        if (!line.mark.empty()) paragraph(frame_, "◆ " + line.mark, {frame_.palette.wrong, Face::mono});
    }

    Frame& frame_;
    const Playhead& playhead_;
    const std::vector<RunLine>& lines_;
    std::size_t reached_;
};

}  // namespace

void source_panel(Frame& frame) {
    const Playhead& playhead = frame.workspace.playhead();
    const PairDetails* details = playhead.details();
    if (details == nullptr) {
        heading(frame, "Your function");
        return paragraph(
            frame,
            frame.look_of(command("Play")).checked ? "Its lines show when play stops." : "Asking for its lines...",
            {frame.palette.muted});
    }
    if (details->twin) {
        ImGui::Dummy({0, 2 * frame.unit});
        command_button(frame, "Compare with a similar pair",
                       playhead.shows_twin() ? "Back to the pair that it gets wrong"
                                             : "Compare with a similar pair that it gets right");
    }
    if (!details->no_lines.empty()) paragraph(frame, details->no_lines, {frame.palette.muted});
    SourcePanel(frame).show();
}

}  // namespace segstep::ui
