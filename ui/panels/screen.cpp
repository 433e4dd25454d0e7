#include "ui/panels/screen.hpp"

#include <algorithm>
#include <cmath>

#include "ui/panels/input_router.hpp"
#include "ui/panels/widgets.hpp"
#include "ui/state/canvas_picture.hpp"

namespace segstep::ui {
namespace {

constexpr int settling_frames = 3;  // ImGui sizes a popup in one frame, places it in the next, and then gives it focus
constexpr double tooltip_delay_ms = 450;
constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

template <class Content>
void pane(const char* id, const Rect& rect, ImGuiWindowFlags flags, const Content& content) {
    ImGui::SetCursorScreenPos(vec(rect.min));
    const Px size = rect.max - rect.min;
    if (begin_padded_child(id, {std::max(size.x, 1.0F), std::max(size.y, 1.0F)}, flags)) content();
    ImGui::EndChild();
}

void notice_pane(Frame& frame, const Rect& rect) {
    if (!frame.debugger.display.notice) return;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    pane("notice", rect, 0, [&] { notice_bar(frame); });
    ImGui::PopStyleVar();
}

// Lines of source are longer than formulas.
float room_for_source(const Frame& frame) {
    return frame.debugger.code.stamps.empty() ? 0 : 130;
}

// The pixels in one unit of a pane's size. The tables grow more slowly than the text, to leave the canvas room.
Px pane_unit(const Frame& frame) {
    return {frame.unit, frame.unit / std::sqrt(std::max(frame.debugger.preferences.text_scale, 1.0F))};
}

// Dragging sets `size`, the distance from the divider to the screen's right or bottom edge.
void divider(Frame& frame, const char* id, const Rect& rect, float Px::* axis, float Preferences::* size) {
    ImGui::SetCursorScreenPos(vec(rect.min));
    ImGui::InvisibleButton(id, {std::max(rect.max.x - rect.min.x, 1.0F), std::max(rect.max.y - rect.min.y, 1.0F)});
    record(frame, id);
    tooltip(frame, "Drag to resize the panes");
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    Px end = rect.max;
    if (!lit) end.*axis = rect.min.*axis + 1;
    ImGui::GetWindowDrawList()->AddRectFilled(vec(rect.min), vec(end),
                                              packed(lit ? frame.palette.accent : frame.palette.border));
    if (lit) ImGui::SetMouseCursor(axis == &Px::x ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(0, 1)) return;
    const float distance = (px(ImGui::GetIO().DisplaySize) - px(ImGui::GetMousePos())).*axis / pane_unit(frame).*axis -
                           (axis == &Px::x ? room_for_source(frame) : 0);
    frame.issue([=](Debugger& debugger) { debugger.preferences.*size = std::max(distance, 0.0F); });
}

}  // namespace

struct Screen::State {
    Debugger& debugger;
    Renderer renderer;
    Gui gui{debugger.host.clipboard};
    InputRouter router;
    InputRouter::Layout layout;
    Memory memory;
    int frames_owed = settling_frames;
    std::optional<double> tooltip_due_ms;
    bool pointer_moved = false;
    std::size_t dialog_kind = 0;
    std::weak_ptr<const Trace> traced;
    float text_scale = debugger.preferences.text_scale;  // of the last frame
    bool presenting = false;                             // likewise

    void show_canvas(Frame& frame, const Rect& rect);
    void lay_out(Frame& frame, Px size);
    void lay_out_for_presenting(Frame& frame, Px size);
    void draw(Px size, float unit, InputRouter::Keys keys, std::vector<Shown>* transcript);
};

void Screen::State::show_canvas(Frame& frame, const Rect& rect) {
    const bool rescaled = text_scale != debugger.preferences.text_scale || presenting != debugger.display.presenting;
    text_scale = debugger.preferences.text_scale;
    presenting = debugger.display.presenting;
    if (rescaled || rect.max != layout.canvas.max) memory.heights.clear();
    layout.canvas = rect;
    View& view = debugger.workspace->view;
    rescaled ? view.rescale(rect.max - rect.min) : view.resize(rect.max - rect.min);
    pane("canvas", rect, fixed, [&] {
        canvas_panel(frame, picture_for_window(debugger, frame.unit), renderer.upload);
        canvas_overlays(frame, rect);
    });
}

void Screen::State::lay_out_for_presenting(Frame& frame, Px size) {
    const float right = std::round(size.x - 375 * frame.unit);
    const float bottom = size.y - std::min(notice_height(frame, right), size.y / 3);
    ImGui::PushClipRect({0, 0}, vec(size), false);
    show_canvas(frame, {{}, {right, bottom}});
    notice_pane(frame, {{0, bottom}, {right, size.y}});
    pane("inspector", {{right, 0}, size}, 0, [&] { inspector(frame); });
    ImGui::PopClipRect();
}

void Screen::State::lay_out(Frame& frame, Px size) {
    menu_bar(frame);
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - 4 * frame.unit);
    toolbar(frame);

    const Preferences& preferences = debugger.preferences;
    const float unit = frame.unit, grip = std::round(4 * unit),
                top = std::round(ImGui::GetCursorScreenPos().y + 3 * unit);
    const auto within = [](float wanted, float least, float most) {
        return std::round(std::min(std::max(wanted, least), most));
    };
    const float right =
        size.x - within((preferences.inspector_width + room_for_source(frame)) * unit, 200 * unit, size.x * 0.5F);
    const float bottom =
        size.y - within(preferences.tables_height * pane_unit(frame).y, 70 * unit, (size.y - top) * 0.6F);
    ImGui::GetWindowDrawList()->AddRectFilled({0, top - 1}, {size.x, top}, packed(frame.palette.border));

    ImGui::PushClipRect({0, 0}, vec(size), false);  // the panes reach into the padding
    show_canvas(frame, {{0, top}, {right, bottom}});
    divider(frame, "inspector divider", {{right, top}, {right + grip, size.y}}, &Px::x, &Preferences::inspector_width);
    divider(frame, "tables divider", {{0, bottom}, {right, bottom + grip}}, &Px::y, &Preferences::tables_height);
    pane("inspector", {{right + grip, top}, size}, 0, [&] { inspector(frame); });

    // A notice takes its room from the tables, so that the canvas never moves under the pointer.
    const float notice_top = std::max(size.y - notice_height(frame, right), bottom + grip + 1);
    notice_pane(frame, {{0, notice_top}, {right, size.y}});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, vec(Px{10, 4} * unit));
    pane("tables", {{0, bottom + grip}, {right, notice_top}}, fixed, [&] {
        if (frame.workspace.origin() != Origin::playground) timeline(frame);
        tables(frame);
    });
    ImGui::PopStyleVar();
    ImGui::PopClipRect();
}

void Screen::State::draw(Px size, float unit, InputRouter::Keys keys, std::vector<Shown>* transcript) {
    const Palette& palette = palette_of(debugger.preferences);
    apply_theme(palette, unit);
    if (gui.scale_fonts(unit) && renderer.fonts_changed) renderer.fonts_changed();
    if (renderer.begin_frame) renderer.begin_frame();
    ImGui::GetIO().DisplaySize = vec(size);
    ImGui::NewFrame();
    gui.push(Face::text);

    if (const auto trace = debugger.workspace->analysis().shared_trace(); traced.lock() != trace) {
        traced = trace;
        for (auto& [id, list] : memory.lists) list.headers.clear();  // its columns may be narrower now
        memory.heights.clear();
    }
    Frame frame{debugger, *debugger.workspace, palette,     gui,        memory,
                unit,     !tooltip_due_ms,     keys.escape, keys.enter, transcript};
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(vec(size));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::Begin("segstep", nullptr,
                 fixed | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     (debugger.display.presenting ? 0 : ImGuiWindowFlags_MenuBar) | ImGuiWindowFlags_NoBackground);
    ImGui::PopStyleVar();
    debugger.display.presenting ? lay_out_for_presenting(frame, size) : lay_out(frame, size);
    dialogs(frame);
    layout.popup_open = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel);
    ImGui::End();
    ImGui::PopFont();
    ImGui::Render();

    layout.overlays = std::move(frame.overlays);
    layout.line_height = gui.height(Face::text);
    layout.typing = frame.typing;
    if (std::exchange(debugger.pointer.on_line, frame.on_line) != frame.on_line) frames_owed = settling_frames;
    for (const Action& action : frame.issued) attempt(debugger, action);
    if (!frame.issued.empty()) frames_owed = settling_frames;
}

Screen::Screen(Debugger& debugger, Renderer renderer) : state_(new State{debugger, std::move(renderer)}) {
    if (state_->renderer.upload) return;
    state_->renderer.upload = [](const Bitmap&) { return 1; };
    Gui::do_without_renderer();
}

Screen::~Screen() = default;

void Screen::post(Event event) {
    state_->pointer_moved = state_->pointer_moved || std::holds_alternative<PointerMove>(event);
    if (std::holds_alternative<KeyPress>(event)) state_->tooltip_due_ms = infinity;  // until the pointer moves again
    state_->router.post(std::move(event));
}

bool Screen::has_input() const {
    return state_->router.pending();
}

void Screen::invalidate() {
    state_->frames_owed = settling_frames;
}

bool Screen::update(double now_ms, Px size, float density, std::vector<Shown>* transcript) {
    State& state = *state_;
    Debugger& debugger = state.debugger;
    const double elapsed_ms = now_ms - debugger.host.now_ms;
    if (tick(debugger, now_ms) || state.router.pending()) invalidate();
    if (std::exchange(state.pointer_moved, false)) state.tooltip_due_ms = now_ms + tooltip_delay_ms;
    if (state.tooltip_due_ms && now_ms >= *state.tooltip_due_ms) {
        state.tooltip_due_ms.reset();
        invalidate();
    }
    if (state.frames_owed == 0) return false;
    --state.frames_owed;

    const InputRouter::Keys keys = state.router.deliver(debugger, state.layout);
    attempt(debugger, continue_drag);
    if (std::exchange(state.dialog_kind, debugger.display.dialog.index()) != debugger.display.dialog.index()) {
        state.memory.dialog = {};
        state.router.hold_back(settling_frames);  // what is typed next is for the dialog's field
        invalidate();
    }
    ImGui::GetIO().DeltaTime = static_cast<float>(std::max(elapsed_ms, 0.1) / 1000);
    if (transcript != nullptr) transcript->clear();
    // For presenting, as large as still has room for every line of a run.
    const float unit = debugger.display.presenting ? std::max(std::floor(std::min(size.x / 80, size.y / 45)) / 10, 0.7F)
                                                   : density * debugger.preferences.text_scale;
    state.draw(size, unit, keys, transcript);
    return true;
}

double Screen::ms_until_update(double now_ms) const {
    if (state_->frames_owed > 0 || state_->router.pending()) return 0;
    return std::min(ms_until_tick(state_->debugger), std::max(state_->tooltip_due_ms.value_or(infinity) - now_ms, 0.0));
}

Rect Screen::canvas() const {
    return state_->layout.canvas;
}

}  // namespace segstep::ui
