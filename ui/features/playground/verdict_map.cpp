#include "ui/features/playground/verdict_map.hpp"

#include <fmt/format.h>

#include "core/judge/shape_verdict.hpp"
#include "core/methods/methods.hpp"
#include "core/model/shape_edits.hpp"
#include "core/model/shape_text.hpp"

namespace segstep::ui {
namespace {

using MapCell = VerdictMap::Cell;

// The distinct coordinates that the pixels of one axis sample, and which of them each pixel has.
std::vector<double> samples_along(Axis axis, const VerdictMap::Question& question, int grain,
                                  std::vector<std::size_t>& of_pixel) {
    std::vector<double> samples;
    const Px size = question.view.size();
    for (int pixel = 0; pixel < static_cast<int>(axis == Axis::x ? size.x : size.y); ++pixel) {
        const float middle = static_cast<float>(pixel - pixel % grain) + static_cast<float>(grain) / 2;
        const double value =
            rounded(along(axis, question.view.to_world({middle, middle})), question.predicate->settings().precision);
        if (samples.empty() || samples.back() != value) samples.push_back(value);
        of_pixel.push_back(samples.size() - 1);
    }
    return samples;
}

void add_row(const VerdictMap::Question& question, std::span<const double> xs, double y, std::vector<MapCell>& cells,
             const Progress* progress) {
    const AskablePredicate& predicate = *question.predicate;
    const Settings& settings = predicate.settings();
    std::vector<ShapePair> pairs;
    std::vector<std::size_t> places;
    for (const double x : xs) {
        if (const auto given = try_to_receive(question.pair_at({x, y}), settings.precision, predicate.numbers())) {
            pairs.push_back(*given);
            places.push_back(cells.size());
        }
        cells.push_back(MapCell::unasked);
    }
    const std::vector<Answer> answers = predicate.ask(pairs, Until::process_dies, progress);
    for (std::size_t i = 0; i < answers.size(); ++i) {
        constexpr std::array wrong{MapCell::unasked, MapCell::missed, MapCell::phantom, MapCell::crashed};
        const Verdict verdict = verdict_on(answers[i], relation_of(pairs[i], settings), pairs[i].kinds(), settings);
        cells[places[i]] = verdict != Verdict::right ? wrong[static_cast<std::size_t>(verdict)]
                           : answers[i].hit          ? MapCell::hit
                                                     : MapCell::no_hit;
    }
}

Colour colour_of(MapCell cell, const Palette& palette) {
    switch (cell) {
        case MapCell::hit: return faded(palette.hit, 0.2F);
        case MapCell::missed: return faded(palette.wrong, 0.6F);
        case MapCell::phantom: return faded(palette.loop, 0.6F);
        case MapCell::crashed: return faded(palette.text, 0.6F);
        default: return faded(palette.canvas, 0);
    }
}

}  // namespace

ShapePair VerdictMap::Question::pair_at(Point place) const {
    if (const auto segments = pair.segments()) return with_point(*segments, end, place);
    ShapePair moved = pair;
    moved[end] = with_middle_at(pair[end], place);
    return moved;
}

bool VerdictMap::Question::is_same_map(const Question& other) const {
    return end == other.end && pair_at({}) == other.pair_at({}) &&
           predicate->settings() == other.predicate->settings() && view == other.view;
}

VerdictMap::VerdictMap(const Question& question, int grain, const Palette& palette, Progress* progress)
    : question_(question), grain_(grain), palette_(&palette) {
    const std::vector<double> xs = samples_along(Axis::x, question, grain, column_of_);
    const std::vector<double> ys = samples_along(Axis::y, question, grain, row_of_);
    for (const double y : ys) {
        report(progress, static_cast<double>(cells_.size()) / static_cast<double>(xs.size() * ys.size()));
        add_row(question, xs, y, cells_, progress);
    }
    for (const Cell cell : cells_) kinds_.set(static_cast<std::size_t>(cell));
    std::array<Colour, 6> colours;
    for (std::size_t i = 0; i < colours.size(); ++i) colours[i] = colour_of(static_cast<Cell>(i), palette);
    Bitmap bitmap{static_cast<int>(column_of_.size()), static_cast<int>(row_of_.size())};
    bitmap.pixels.reserve(column_of_.size() * row_of_.size());
    for (const std::size_t row : row_of_) {
        for (const std::size_t column : column_of_)
            bitmap.pixels.push_back(colours[static_cast<std::size_t>(cells_[row * xs.size() + column])]);
    }
    bitmap_ = std::make_shared<const Bitmap>(std::move(bitmap));
}

VerdictMap::Cell VerdictMap::at(Px pixel) const {
    return cells_[row_of_.at(static_cast<std::size_t>(pixel.y)) * (column_of_.back() + 1) +
                  column_of_.at(static_cast<std::size_t>(pixel.x))];
}

void VerdictMap::draw(Sheet& sheet) const {
    if (const auto place = sheet.view.place_of(question_.view)) sheet.add_paper(Image{bitmap_, *place});
    sheet.explain(Mark::none, {},
                  question_.pair.segments()
                      ? fmt::format("with {} moved there:", "ABCD"[question_.end])
                      : fmt::format("with {} centred there:", called(question_.pair.kinds(), question_.end)));
    for (const auto& [cell, word] : {std::pair(Cell::hit, "hit"),
                                     {Cell::missed, "missed"},
                                     {Cell::phantom, "false hit"},
                                     {Cell::crashed, "crashed"}}) {
        if (kinds_.test(static_cast<std::size_t>(cell)))
            sheet.explain(Mark::area, colour_of(cell, sheet.palette), word);
    }
}

}  // namespace segstep::ui
