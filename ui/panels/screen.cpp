#include "ui/panels/screen.hpp"

#include <algorithm>
#include <cmath>

#include "ui/panels/input_router.hpp"
#include "ui/panels/panels.hpp"
#include "ui/shell/canvas_picture.hpp"

namespace segstep::ui {
namespace {

constexpr int settling_frames = 3;  // ImGui sizes a popup in one frame, places it in the next, and then gives it focus
constexpr double tooltip_delay_ms = 450;
constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
constexpr float finger_size = 40;

}  // namespace

struct Screen::State {
    Debugger& debugger;
    Renderer renderer;
    Gui gui{debugger.host.clipboard};
    InputRouter router;
    InputRouter::Places layout;
    Memory memory;
    std::optional<EditorPlace> editor_place;
    int frames_owed = settling_frames;
    std::optional<double> tooltip_due_ms;
    bool pointer_moved = false;
    std::size_t dialog_kind = 0;
    std::weak_ptr<const Trace> traced;
    float text_scale = debugger.preferences.text_scale;  // of the last frame
    float canvas_width = 0;                              // likewise
    bool presenting = false;                             // likewise

    void show_canvas(Frame& frame, const Rect& rect);
    void draw(Px size, float density, InputRouter::Keys keys, std::vector<Shown>* transcript);
};

// The key takes the bottom of `rect`, and as much as it has ever needed in this trace.
void Screen::State::show_canvas(Frame& frame, const Rect& rect) {
    const bool rescaled = text_scale != debugger.preferences.text_scale || presenting != debugger.display.presenting;
    text_scale = debugger.preferences.text_scale;
    presenting = debugger.display.presenting;
    if (std::exchange(canvas_width, rect.size().x) != rect.size().x || rescaled) memory.heights.clear();
    const float key_unit = presenting ? std::max(frame.unit * 0.8F, 1.0F) : frame.unit;
    float& key_height = memory.heights["key"];
    key_height = std::max(key_height, std::round((rect.size().x < 800 * key_unit ? 40.0F : 22.0F) * key_unit));
    layout.canvas = {rect.min, {rect.max.x, std::max(rect.max.y - key_height, rect.min.y + 1)}};
    View& view = debugger.workspace->view;
    rescaled ? view.rescale(layout.canvas.size()) : view.resize(layout.canvas.size());

    const Picture picture = picture_for_window(debugger, frame.unit);
    Picture key = picture_of_key(picture.key, rect.size().x, frame.palette, key_unit);
    if (key.size.y > key_height && !debugger.pointer.stroke.last) frames_owed = settling_frames;
    if (!debugger.pointer.stroke.last) key_height = std::max(key_height, key.size.y);
    key.size.y = rect.max.y - layout.canvas.max.y;
    paint_picture(frame, picture, rect.min, renderer.upload);
    paint_picture(frame, key, {rect.min.x, layout.canvas.max.y}, renderer.upload);
    if (const std::string hover = hover_text(debugger); !hover.empty() && !layout.popup_open) {
        ImGui::BeginTooltip();
        text(frame, hover, {.face = Face::mono});
        ImGui::EndTooltip();
    }
    canvas_overlays(frame, layout.canvas, activity(debugger), debugger.host.now_ms);
}

void Screen::State::draw(Px size, float density, InputRouter::Keys keys, std::vector<Shown>* transcript) {
    // For presenting, as large as still has room for every line of a run.
    const float unit = debugger.display.presenting
                           ? std::max(std::floor(std::min(size.x / 80, size.y / 45)) / 10, density)
                           : density * debugger.preferences.text_scale;
    const bool on_phone = is_phone(size, density);
    const float target = on_phone || debugger.host.has_touch ? std::max(finger_size * density, 24 * unit) : 0;
    const Palette& palette = palette_of(debugger.preferences);
    apply_theme(palette, unit, target);
    if (gui.scale_fonts(unit) && renderer.fonts_changed) renderer.fonts_changed();
    if (renderer.begin_frame) renderer.begin_frame();
    ImGui::GetIO().DisplaySize = vec(size);
    ImGui::NewFrame();
    gui.push(Face::text);

    if (const auto trace = debugger.workspace->analysis().shared_trace(); traced.lock() != trace) {
        traced = trace;
        for (auto& [id, list] : memory.lists) list.headers.clear();  // its columns may be narrower now
        memory.timeline = {0, 1};
        if (!debugger.pointer.drag.move) memory.heights.clear();
    }
    Frame frame{*debugger.workspace,
                debugger.preferences,
                debugger.display,
                [&](const Command& c) { return look_of(debugger, c); },
                palette,
                gui,
                memory,
                unit,
                target,
                !tooltip_due_ms,
                keys.escape,
                keys.enter,
                transcript};
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(vec(size));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::Begin("segstep", nullptr,
                 fixed | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     (debugger.display.presenting ? 0 : ImGuiWindowFlags_MenuBar) | ImGuiWindowFlags_NoBackground);
    ImGui::PopStyleVar();
    const Layout parts = layout_for(debugger);
    arrange(frame, parts, on_phone, [&](const Rect& rect) { show_canvas(frame, rect); });
    context_menu(frame);
    dialogs(frame, parts);
    layout.popup_open = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel);
    ImGui::End();
    ImGui::PopFont();
    ImGui::Render();

    editor_place.reset();
    if (frame.editor_place) editor_place = {*frame.editor_place, floating_windows(), !layout.popup_open};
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
    state.draw(size, density, keys, transcript);
    return true;
}

double Screen::ms_until_update(double now_ms) const {
    if (state_->frames_owed > 0 || state_->router.pending()) return 0;
    return std::min(ms_until_tick(state_->debugger), std::max(state_->tooltip_due_ms.value_or(infinity) - now_ms, 0.0));
}

bool Screen::is_canvas_at(Px place) const {
    return state_->layout.is_canvas_at(place);
}

bool Screen::is_typing() const {
    return state_->layout.typing;
}

const std::optional<EditorPlace>& Screen::editor_place() const {
    return state_->editor_place;
}

Rect Screen::canvas() const {
    return state_->layout.canvas;
}

}  // namespace segstep::ui
