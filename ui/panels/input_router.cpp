#include "ui/panels/input_router.hpp"

#include "ui/shell/commands.hpp"
#include "ui/shell/files/opening.hpp"
#include "ui/shell/files/saving.hpp"
#include "ui/widgets/compat.hpp"

namespace segstep::ui {

// Each call returns whether this frame can take another event.
struct InputRouter::Dispatch {
    InputRouter& router;
    Debugger& debugger;
    const Places& layout;
    Keys keys;

    [[nodiscard]] bool in_dialog() const { return !std::holds_alternative<std::monostate>(debugger.display.dialog); }
    [[nodiscard]] Px on_canvas() const { return router.pointer_ - layout.canvas.min; }
    [[nodiscard]] bool over_canvas() const { return !in_dialog() && layout.is_canvas_at(router.pointer_); }

    bool operator()(const KeyPress& key) {
        const bool escape = key.name == "Escape";
        if (layout.typing || in_dialog() || (escape && layout.popup_open)) {
            keys = {escape, key.name == "Enter"};
            if (layout.typing && feed_key(key.name, true, key.ctrl, key.shift)) router.held_ = key.name;
            return !router.held_ && !keys.escape && !keys.enter;
        }
        press_key(debugger, key.chord());
        return !in_dialog();
    }

    bool operator()(const Character& character) const {
        if (layout.typing) Gui::feed_character(character.code);
        return true;
    }

    bool operator()(const PointerMove& move) const {
        router.pointer_ = move.to;
        feed_pointer(move.to);
        attempt(debugger, [&](Debugger& d) { move_pointer(d, on_canvas(), over_canvas()); });
        return true;
    }

    // A click that ends the typing in a field does nothing else.
    bool operator()(const ButtonChange& change) const {
        feed_button(static_cast<int>(change.button), change.down);
        if (change.down && !router.on_canvas_ && over_canvas() && !layout.typing) {
            router.on_canvas_ = change.button;
            attempt(debugger, [&](Debugger& d) { press_pointer(d, on_canvas(), change.button, change.shift); });
        } else if (!change.down && router.on_canvas_ == change.button) {
            router.on_canvas_.reset();
            attempt(debugger, [&](Debugger& d) { release_pointer(d, on_canvas(), change.button); });
        }
        return false;
    }

    bool operator()(const WheelTurn& turn) const {
        const bool zooms = over_canvas();
        zooms ? turn_wheel(debugger, on_canvas(), turn.notches.y) : feed_wheel(turn.notches);
        return zooms;
    }

    bool operator()(const Pinch& pinch) const {
        over_canvas() ? pinch_canvas(debugger, on_canvas(), pinch.moved, pinch.spread)
                      : feed_wheel(pinch.moved * (1 / (5 * layout.line_height)));  // ImGui's notch is five lines
        return true;
    }

    bool operator()(const FileDrop& drop) const {
        debugger.display.dialog = {};
        attempt(debugger, [&](Debugger& d) { (drop.wanted_by ? drop.wanted_by : open_after_saving)(d, drop.file); });
        return false;
    }

    bool operator()(CloseRequest) const {
        attempt(debugger, quit);
        return false;
    }
};

// A held key must not run on after it is released, so repeats never pile up.
void InputRouter::post(Event event) {
    const auto* key = std::get_if<KeyPress>(&event);
    if (key == nullptr || !key->repeat || queue_.size() < 8) queue_.push_back(std::move(event));
}

InputRouter::Keys InputRouter::deliver(Debugger& debugger, const Places& layout) {
    if (const auto held = std::exchange(held_, std::nullopt)) {
        feed_key(*held, false, false, false);
        return {};
    }
    if (held_back_ > 0) {
        --held_back_;
        return {};
    }
    Dispatch dispatch{*this, debugger, layout};
    for (bool room = true; room && !queue_.empty(); queue_.pop_front()) room = std::visit(dispatch, queue_.front());
    return dispatch.keys;
}

}  // namespace segstep::ui
