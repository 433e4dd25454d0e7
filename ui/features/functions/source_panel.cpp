// The run of the user's function: its source, with the lines that ran for this pair and the values that each set.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/text/escapes.hpp"
#include "ui/features/functions/shown_lines.hpp"
#include "ui/features/functions/users_code.hpp"
#include "ui/widgets/widgets.hpp"

namespace segstep::ui {
namespace {

class SourcePanel {
public:
    explicit SourcePanel(Frame& frame)
        : frame_(frame), playhead_(frame.workspace.playhead()), lines_(playhead_.run().lines), shown_(playhead_) {}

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
        const std::optional<std::size_t> index = shown_.execution_of(file, number);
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
        const auto [right, wrong] = values_of(line);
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
    ShownLines shown_;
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
    above_source(frame);
    SourcePanel(frame).show();
}

void above_source(Frame& frame) {
    const Playhead& playhead = frame.workspace.playhead();
    const PairDetails* details = playhead.details();
    if (details == nullptr) return;
    if (details->twin) {
        ImGui::Dummy({0, 2 * frame.unit});
        command_button(frame, "Compare with a similar pair",
                       playhead.shows_twin() ? "Back to the pair that it gets wrong"
                                             : "Compare with a similar pair that it gets right");
    }
    if (!details->no_lines.empty()) paragraph(frame, details->no_lines, {frame.palette.muted});
}

}  // namespace segstep::ui
