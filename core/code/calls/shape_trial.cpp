#include "core/code/calls/shape_trial.hpp"

namespace segstep {

std::size_t slots_of(const ShapeSpelling& spelling) {
    std::size_t count = 0;
    for (const ShapeArgument& argument : spelling.arguments) count += argument.labels.size();
    return count;
}

std::string filled_for_trial(std::string text, const ShapeSpelling& spelling) {
    ShapeLayout as_sent{.lists = {0, 1}};
    for (std::size_t i = 0; i < slots_of(spelling); ++i)
        as_sent.slots.emplace_back(0, SlotValue{SlotValue::Op::number, i});
    for (std::size_t at = 0; (at = text.find(list_slot(0), at)) != std::string::npos;)
        text.replace(at, list_slot(0).size(), rest_of_trial);
    return as_sent.filled(text, {});
}

std::vector<NumberLists> lists_for_trial(const ShapeSpelling& spelling, const ShapeLayout& layout,
                                         std::span<const ShapePair> pairs) {
    std::vector<NumberLists> sent = lists_of(pairs);
    for (NumberLists& lists : sent) {
        if (spelling.spelling.is_written) break;
        const NumberLists shapes = std::exchange(lists, {});
        for (const auto& [shape, value] : layout.slots) lists[0].push_back(value.of(shapes[shape]));
        for (std::size_t i = 0; i < layout.lists.size(); ++i)
            lists[i].insert(lists[i].end(), shapes[layout.lists[i]].begin(), shapes[layout.lists[i]].end());
    }
    return sent;
}

}  // namespace segstep
