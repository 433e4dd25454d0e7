// What a picture shows, in words beside it: the step's number, its sentence and its run.
#include <fmt/format.h>

#include <algorithm>

#include "core/text/ascii.hpp"
#include "core/text/escapes.hpp"
#include "core/text/numbers.hpp"
#include "ui/canvas/stills.hpp"
#include "ui/canvas/words.hpp"

namespace segstep::ui {
namespace {

struct PanelText {
    std::string words;
    Colour colour;
    std::string value;  // at the right
    std::optional<Colour> value_colour;
};
using PanelTexts = std::vector<PanelText>;

void say_verdict(PanelTexts& texts, const CanvasContent& content, const Palette& palette) {
    const Step& step = *content.step;
    if (content.shows_fault()) {
        const Contact& fault = *content.contacts->fault_between(step.seg1, step.seg2);
        texts.push_back({std::string(fault_title(fault)), palette.wrong});
        texts.push_back({fault_places(*content.trace->scene(), fault), palette.text});
    } else {
        texts.push_back({std::string(words_for(step).opening), verdict_tint(step, palette)});
        texts.push_back({words_for(step).reason, palette.text});
    }
}

void say_run(PanelTexts& texts, const CanvasContent& content, const Palette& palette) {
    const std::span lines = content.run->lines;
    for (const RunLine& line : lines.first(content.reached ? *content.reached + 1 : lines.size())) {
        if (line.passed) {
            texts.push_back({(*line.passed ? "✓ " : "✗ ") + line.text, *line.passed ? palette.hit : palette.muted});
        } else if (!line.file.empty()) {
            const bool returns = !line.values.empty() && line.values.back().name == "return";
            texts.push_back({fmt::format("{:>3} {}", line.number, line.text), palette.text,
                             returns ? "returns " + line.values.back().shown : line.involving, palette.accent});
        } else {
            texts.push_back({line.text, palette.text,
                             line.values.size() > 1 && line.diagram ? values_in_a_row(line)
                             : !line.number_set()
                                 ? ""
                                 : (line.figure.kind == Figure::Kind::polygon ? "area " : "") + line.values[0].shown});
        }
        if (!line.mark.empty()) texts.push_back({"◆ " + line.mark, palette.wrong});
    }
}

void say_logged(PanelTexts& texts, const Log& log, const LogRow& row, const Palette& palette) {
    // A picture is for others, who should not see the folders.
    if (row.at != 0) texts.push_back({std::string(without_folders(log.sources[row.at])), palette.muted});
    for (const LogValue& named : log.values_of(row)) {
        texts.push_back({log.value_names[named.name], palette.text,
                         named.text == 0 ? short_text(named.value) : log.texts[named.text]});
    }
    if (row.has_point) texts.push_back({"(xi, yi)", palette.text, short_text(row.point)});
}

PanelTexts panel_texts(const CanvasContent& content, const Palette& palette) {
    const Trace& trace = *content.trace;
    if (content.caption) return {{content.caption->front(), palette.wrong}, {content.caption->back(), palette.text}};
    const std::string count = fmt::format("{} of {}", grouped(content.cursor.steps_so_far()), grouped(trace.size()));
    if (!content.step) return {{"After step " + count, palette.text}};

    const Step& step = *content.step;
    PanelTexts texts{
        {content.is_a_step ? "Step " + count : "Not a step of the trace", palette.text, method_name_at(step, trace)},
        {}};
    // Nothing is known of what the user's code would say of a pair that it was never given.
    const bool has_verdict = content.is_a_step || can_answer_for_skipped_pairs(trace);
    if (content.shows_verdict() && (has_verdict || content.shows_fault())) {
        say_verdict(texts, content, palette);
        texts.emplace_back();
    }
    const auto ends = [](const Segment& line) { return short_text(line.start) + " to " + short_text(line.end); };
    texts.push_back(
        {step.shapes ? brief_shape_text(step.shapes->first) : "AB " + ends(step.given.line1), palette.line1});
    texts.push_back(
        {step.shapes ? brief_shape_text(step.shapes->second) : "CD " + ends(step.given.line2), palette.line2});
    texts.emplace_back();
    if (const auto recorded = trace.predicate().recorded_answers(); !recorded.empty() && content.is_a_step)
        say_logged(texts, *trace.log(), recorded[step.index], palette);
    if (content.run != nullptr && has_verdict) say_run(texts, content, palette);
    return texts;
}

// Lines break at a space, within a list after a comma, or else where they are full.
std::vector<std::string> broken_into_lines(std::string_view words, std::size_t columns, bool is_list) {
    std::vector<std::string> lines;
    while (character_count(words) > columns) {
        std::size_t full = 0;
        for (std::size_t count = 0; count < columns; ++count) full += character_size(words.substr(full));
        const std::size_t comma = is_list ? words.rfind(", ", full - 1) : std::string_view::npos;
        const std::size_t space = comma != std::string_view::npos ? comma + 1 : words.rfind(' ', full);
        const bool at_space = space != std::string_view::npos && (is_list || space > full / 3);
        lines.emplace_back(words.substr(0, at_space ? space : full));
        words.remove_prefix(at_space ? space + 1 : full);
    }
    lines.emplace_back(words);
    return lines;
}

std::vector<Label> typeset(const PanelTexts& texts, const Rect& room, float height) {
    const float advance = Label::advance * height, leading = std::round(1.25F * height);
    const auto columns = static_cast<std::size_t>(std::max((room.max.x - room.min.x) / advance, 1.0F));
    std::vector<Label> labels;
    float y = room.min.y;
    for (const PanelText& text : texts) {
        for (std::string& line : broken_into_lines(printable(text.words), columns, false)) {
            labels.push_back({{room.min.x, y}, std::move(line), text.colour, height});
            y += text.words.empty() ? leading / 2 : leading;
        }
        if (text.value.empty()) continue;
        const std::string value = printable(text.value);
        if (character_count(labels.back().text) + 2 + character_count(value) <= columns) y -= leading;
        for (std::string& line : broken_into_lines(value, columns, true)) {
            const float left = room.max.x - advance * static_cast<float>(character_count(line));
            labels.push_back({{left, y}, std::move(line), text.value_colour.value_or(text.colour), height});
            y += leading;
        }
    }
    return labels;
}

}  // namespace

void add_side_panel(Picture& picture, float width, const CanvasContent& content, const Palette& palette) {
    const Rect panel{{picture.size.x, 0}, {width, picture.size.y}};
    picture.size.x = width;
    picture.add(filled(panel, palette.panel));

    // The text shrinks by up to a third to fit. What is then still too long is cut, and says so.
    const float usual = std::max(std::floor(std::min((panel.max.x - panel.min.x) / 26, panel.max.y / 32)), 9.0F);
    const Rect room{panel.min + Px{usual, usual}, panel.max - Px{usual, usual}};
    const PanelTexts texts = panel_texts(content, palette);
    std::vector<Label> labels = typeset(texts, room, usual);
    const auto overflows = [&] { return labels.back().corner.y + labels.back().height > room.max.y; };
    while (overflows() && labels.back().height > std::max(usual * 2 / 3, 9.0F))
        labels = typeset(texts, room, labels.back().height - 1);
    if (overflows()) {
        while (labels.size() > 1 && overflows()) labels.pop_back();
        labels.push_back({{room.min.x, labels.back().corner.y + labels.back().height}, "...", palette.muted, usual});
    }
    for (Label& label : labels) {
        if (!label.text.empty()) picture.add(std::move(label));
    }
}

}  // namespace segstep::ui
