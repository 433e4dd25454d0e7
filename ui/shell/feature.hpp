// A feature is a folder of ui/features, which joins the window through these hooks. Any may be left out. It keeps its
// state in Debugger::states or Workspace::states.
#pragma once

#include <algorithm>

#include "core/formats/pasted_text.hpp"
#include "ui/canvas/canvas.hpp"
#include "ui/shell/commands.hpp"
#include "ui/shell/debugger.hpp"

namespace segstep::ui {

struct Layout;

struct Feature {
    std::vector<Command> (*commands)() = nullptr;
    void (*lay_out)(const Debugger&, Layout&) = nullptr;  // changes what the first screen would show
    void (*draw)(const Debugger&, CanvasContent&) = nullptr;
    bool (*tick)(Debugger&) = nullptr;  // starts what is due, and returns whether anything changed

    void (*closing)(Debugger&) = nullptr;                         // the open workspace is about to go
    void (*opened)(Debugger&, const Settings& before) = nullptr;  // a document has replaced one with those settings

    // Each of these returns whether it has dealt with the matter.
    bool (*takes_file)(Debugger&, const std::filesystem::path&) = nullptr;
    bool (*takes_text)(Debugger&, const std::string&) = nullptr;  // from the clipboard, before it is read
    bool (*takes_paste)(Debugger&, const Pasted&) = nullptr;
    bool (*takes_autosave)(Debugger&, const AbandonedAutosave&) = nullptr;
    bool (*takes_click)(Debugger&, Px, bool shift) = nullptr;
    bool (*takes_press)(Debugger&, Px, bool shift) = nullptr;  // by setting PointerState::drag
};

std::span<const Feature> features();  // ui/features/feature_table.cpp has them

template <class Hook, class... Arguments>
void call_features(Hook Feature::* hook, Arguments&... arguments) {
    for (const Feature& feature : features()) {
        if (feature.*hook != nullptr) (feature.*hook)(arguments...);
    }
}

template <class Hook, class... Arguments>
bool is_taken_by_feature(Hook Feature::* hook, Arguments&... arguments) {
    return std::ranges::any_of(
        features(), [&](const Feature& each) { return each.*hook != nullptr && (each.*hook)(arguments...); });
}

}  // namespace segstep::ui
