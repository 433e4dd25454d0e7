// The plane, coloured by what a method would say if one end of two segments, or one of two other shapes, stood there.
#pragma once

#include <bitset>
#include <vector>

#include "core/predicates/predicate.hpp"
#include "segstep/error.hpp"
#include "segstep/step.hpp"
#include "ui/picture/sheet.hpp"

namespace segstep::ui {

class VerdictMap {
public:
    struct Question {
        ShapePair pair;
        std::size_t end = 0;  // among Pair::ends(), or else which shape
        std::shared_ptr<const AskablePredicate> predicate;
        View view;

        [[nodiscard]] ShapePair pair_at(Point place) const;

        // Where the chosen end stands now makes no difference.
        [[nodiscard]] bool is_same_map(const Question& other) const;
    };

    enum class Cell : std::uint8_t { unasked, no_hit, hit, missed, phantom, crashed };

    // One sample in each square of `grain` pixels, at the representable point nearest its middle. So once those points
    // are wider apart than the grain, each is a cell.
    VerdictMap(const Question& question, int grain, const Palette& palette, Progress* progress);

    [[nodiscard]] const Question& question() const { return question_; }
    [[nodiscard]] int grain() const { return grain_; }
    [[nodiscard]] const Palette& palette() const { return *palette_; }
    [[nodiscard]] Cell at(Px pixel) const;

    void draw(Sheet& sheet) const;

private:
    Question question_;
    int grain_;
    const Palette* palette_;
    std::vector<std::size_t> column_of_, row_of_;  // for each pixel
    std::vector<Cell> cells_;
    std::bitset<8> kinds_;  // of cell that occur
    std::shared_ptr<const Bitmap> bitmap_;
};

}  // namespace segstep::ui
