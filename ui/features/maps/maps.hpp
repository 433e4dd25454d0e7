// A map in the window: its faults one after another, their repairs, and its features' attributes.
#pragma once

#include "core/crossings/repairs.hpp"
#include "core/formats/geo/attributes.hpp"
#include "ui/shell/debugger.hpp"
#include "ui/widgets/frame.hpp"

namespace segstep::ui {

struct MapState {
    bool has_opened = false;  // at its first fault

    // What the user has chosen holds until the playhead next moves. Several faults can have the same pair, or none.
    std::optional<std::uint64_t> chosen_when;
    std::optional<Contact> fault;
    std::optional<PathIndex> feature;  // one of its paths, in the traced scene
    std::optional<Place> last_place;   // of a fault in the file, which an edit does not change

    // These are found in the background, and are of this fault, path and trace.
    std::pair<std::optional<Contact>, std::optional<PathIndex>> asked_for;
    std::weak_ptr<const Trace> asked_of;
    bool is_answered = false;
    std::optional<Repair> repair;
    std::vector<Attribute> attributes;
};

std::span<const Contact> faults_of(const Workspace& workspace);  // none until they are found
const Contact* shown_fault(const Workspace& workspace);
std::optional<PathIndex> shown_feature(const Workspace& workspace);

void show_fault(Debugger& debugger, const Contact& fault);  // framed with its nearest vertices
void seek_fault(Debugger& debugger, Direction direction);   // after the last comes the first
void show_first_contact(Debugger& debugger);                // or, if it has only lines, its first crossing
void go_to_pasted_place(Debugger& debugger, Point place);

void map_title(Frame& frame);
void map_card(Frame& frame);
void attributes_panel(Frame& frame);
void faults_table(Frame& frame);

}  // namespace segstep::ui
