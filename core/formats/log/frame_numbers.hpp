// Numbers the segments and shapes of a log's frames by first appearance, and finds each again when it is repeated.
#pragma once

#include <vector>

#include "segstep/log.hpp"

namespace segstep {

// They are told apart by their bits, so that a row gives back exactly what was logged, -0 included.
class FrameNumbers {
public:
    struct Numbered {
        SegmentIndex index;
        bool reversed;
    };

    explicit FrameNumbers(Log& log) : log_(log) {}

    Numbered find_or_add(FrameIndex frame, const Segment& segment);
    Numbered find_or_add(FrameIndex frame, const Shape& shape);

private:
    // Gives nothing if it is new, and has then taken its slot for the frame's next number.
    template <class Item, class Match>
    std::optional<Numbered> find(FrameIndex frame, const Item& item, const Match& match);

    Log& log_;
    std::vector<std::vector<SegmentIndex>> slots_;  // for each frame of many segments, an open hash table of index + 1
};

}  // namespace segstep
