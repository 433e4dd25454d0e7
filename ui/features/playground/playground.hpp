// Two shapes on their own, to be typed or dragged. It is a list of one pair, so every panel works on it unchanged.
#pragma once

#include "ui/features/playground/verdict_map.hpp"
#include "ui/shell/debugger.hpp"

namespace segstep::ui {

inline constexpr Pair worked_example{{{412, 303}, {427, 319}}, {{431, 298}, {408, 322}}};

struct ShapeHandle {
    std::size_t which = 0;  // of the two shapes
    std::size_t index = 0;
    bool operator==(const ShapeHandle&) const = default;
};

struct PlaygroundState {
    ShapePair opened_with;
    std::optional<std::size_t> mapped_end;  // what the verdict map moves: an end of two segments, or else a shape
    std::shared_ptr<const VerdictMap> map;  // the latest, which may be of another view
    bool is_sharpening = false;
    std::optional<ShapeHandle> chosen_vertex;
};

std::shared_ptr<Log> list_of(const ShapePair& pair);

// Sets aside what is open, for return_to_main. The settings' function is left behind if it tests other kinds.
void open_playground(Debugger& debugger, const ShapePair& wanted, const Settings& wanted_settings);
void toggle_playground(Debugger& debugger);           // with the pair that is shown
void park_playground(Debugger& debugger);             // before the open workspace goes, in case it is an edited pair
void put_parked_pair_under_undo(Debugger& debugger);  // of a playground that has just opened
bool recover_pair(Debugger& debugger, const AbandonedAutosave& autosave);

void type_coordinate(Workspace& workspace, std::size_t which, const std::string& text);

// Unless `free`, an end that comes near to making its line vertical, horizontal or parallel to the other does so.
bool grab_end(Debugger& debugger, Px at, bool free);

void choose_mapped_end(Debugger& debugger, std::optional<std::size_t> end);
bool keep_verdict_map_current(Debugger& debugger);  // coarse at once, and then sharper, in the background
void draw_verdict_map(Sheet& sheet, const Workspace& workspace);

}  // namespace segstep::ui
