#include "ui/widgets/compat.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "core/text/escapes.hpp"
#include "ui/picture/fonts.hpp"

// 1.87 queues input events, 1.90 has child flags, 1.91.1 moves the clipboard, and 1.92 sizes fonts on demand.
#define SEGSTEP_IMGUI_SINCE(version) (IMGUI_VERSION_NUM >= (version))

namespace segstep::ui {
namespace {

struct NamedKey {
    std::string_view name;
    ImGuiKey key;
};

constexpr NamedKey editing_keys[] = {{"Tab", ImGuiKey_Tab},
                                     {"Left", ImGuiKey_LeftArrow},
                                     {"Right", ImGuiKey_RightArrow},
                                     {"Home", ImGuiKey_Home},
                                     {"End", ImGuiKey_End},
                                     {"Insert", ImGuiKey_Insert},
                                     {"Delete", ImGuiKey_Delete},
                                     {"Backspace", ImGuiKey_Backspace},
                                     {"Enter", ImGuiKey_Enter},
                                     {"Escape", ImGuiKey_Escape},
                                     {"A", ImGuiKey_A},
                                     {"C", ImGuiKey_C},
                                     {"V", ImGuiKey_V},
                                     {"X", ImGuiKey_X},
                                     {"Y", ImGuiKey_Y},
                                     {"Z", ImGuiKey_Z}};

// Latin, Greek and Cyrillic, with punctuation and currency signs; and the signs that the panels use.
constexpr ImWchar letters[] = {0x20,   0x24f,  0x370,  0x3ff,  0x400,  0x4ff, 0x1e9e,
                               0x1ef9, 0x2010, 0x203a, 0x20a0, 0x20bf, 0};
constexpr ImWchar signs[] = {0x25a0, 0x25cf, 0x2605, 0x2605, 0x2713, 0x2717, 0};

// Stand-ins are the syllables of Yi, which our fonts lack too. A real one gets a stand-in like any emoji.
constexpr char32_t first_stand_in = 0xa000, stand_in_count = 0x480;

std::string utf8_of(char32_t code) {
    const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    std::string bytes{static_cast<char>((more == 0 ? 0 : 0xff80U >> more) | code >> (6 * more))};
    for (int i = more - 1; i >= 0; --i) bytes += static_cast<char>(0x80 | (code >> (6 * i) & 0x3f));
    return bytes;
}

bool is_stand_in(std::string_view character) {
    return character >= utf8_of(first_stand_in) && character < utf8_of(first_stand_in + stand_in_count);
}

ImFont* add_font(std::span<const unsigned char> file, float height, const ImWchar* ranges, bool merge) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.MergeMode = merge;
    config.OversampleH = 2;
    config.RasterizerMultiply = 1.15F;
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<unsigned char*>(file.data()),
                                                      static_cast<int>(file.size()), height, &config, ranges);
}

}  // namespace

Gui::Gui(const Clipboard& clipboard) : clipboard_(clipboard) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;  // an idle window draws nothing
    io.UserData = this;
    const auto get = [](auto*) {
        Gui& gui = *static_cast<Gui*>(ImGui::GetIO().UserData);
        gui.pasted_ = gui.to_field(gui.clipboard_.get());
        return gui.pasted_.c_str();
    };
    const auto set = [](auto*, const char* text) {
        const Gui& gui = *static_cast<Gui*>(ImGui::GetIO().UserData);
        gui.clipboard_.set(gui.from_field(text));
    };
#if SEGSTEP_IMGUI_SINCE(19110)
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = get;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = set;
#else
    io.GetClipboardTextFn = get;
    io.SetClipboardTextFn = set;
#endif
#if SEGSTEP_IMGUI_SINCE(18700)
    io.ConfigInputTrickleEventQueue = false;  // the screen spreads events over frames itself
#else
    for (const NamedKey& named : editing_keys) io.KeyMap[named.key] = named.key;
#endif
}

Gui::~Gui() {
    ImGui::DestroyContext();
}

float Gui::height(Face face) const {
    return std::round((face == Face::mono ? 14 : 16) * unit_);
}

void Gui::load_fonts() {
    const std::array files{text_font(), bold_font(), mono_font()};
    for (const Face face : {Face::text, Face::bold, Face::mono}) {
        const auto index = static_cast<std::size_t>(face);
        fonts_[index] = add_font(files[index], height(face), letters, false);
        add_font(mono_font(), height(face), signs, true);
    }
}

bool Gui::scale_fonts(float unit) {
    const float before = std::exchange(unit_, unit);
#if SEGSTEP_IMGUI_SINCE(19200)
    if (before == 0) load_fonts();
    return false;
#else
    if (before == unit) return false;
    ImGui::GetIO().Fonts->Clear();
    load_fonts();
    ImGui::GetIO().Fonts->Build();
    return true;
#endif
}

void Gui::push(Face face) const {
#if SEGSTEP_IMGUI_SINCE(19200)
    ImGui::PushFont(font(face), height(face));
#else
    ImGui::PushFont(font(face));
#endif
}

std::string Gui::to_field(std::string_view text) {
    std::string field;
    while (!text.empty()) {
        const std::size_t size = character_size(text);
        const std::string character(text.substr(0, std::max<std::size_t>(size, 1)));
        text.remove_prefix(character.size());
        const auto index = static_cast<char32_t>(std::ranges::find(stood_for_, character) - stood_for_.begin());
        const bool stands_in = (size == 0 || size == 4 || is_stand_in(character)) && index < stand_in_count;
        if (stands_in && index == stood_for_.size()) stood_for_.push_back(character);
        field += stands_in ? utf8_of(first_stand_in + index) : character;
    }
    return field;
}

std::string Gui::from_field(std::string_view text) const {
    std::string plain;
    while (!text.empty()) {
        char32_t index = 0;
        while (index < stood_for_.size() && !text.starts_with(utf8_of(first_stand_in + index))) ++index;
        plain += index < stood_for_.size() ? std::string_view(stood_for_[index]) : text.substr(0, 1);
        text.remove_prefix(index < stood_for_.size() ? 3 : 1);
    }
    return plain;
}

void Gui::feed_character(char32_t code) {
    ImGuiIO& io = ImGui::GetIO();
    io.AddInputCharactersUTF8(static_cast<Gui*>(io.UserData)->to_field(utf8_of(code)).c_str());
}

void Gui::do_without_renderer() {
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
#if SEGSTEP_IMGUI_SINCE(19200)
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#endif
}

void feed_pointer(Px at) {
#if SEGSTEP_IMGUI_SINCE(18700)
    ImGui::GetIO().AddMousePosEvent(at.x, at.y);
#else
    ImGui::GetIO().MousePos = {at.x, at.y};
#endif
}

void feed_button(int button, bool down) {
#if SEGSTEP_IMGUI_SINCE(18700)
    ImGui::GetIO().AddMouseButtonEvent(button, down);
#else
    ImGui::GetIO().MouseDown[button] = down;
#endif
}

void feed_wheel(Px notches) {
#if SEGSTEP_IMGUI_SINCE(18700)
    ImGui::GetIO().AddMouseWheelEvent(notches.x, notches.y);
#else
    ImGui::GetIO().MouseWheelH += notches.x;
    ImGui::GetIO().MouseWheel += notches.y;
#endif
}

bool feed_key(std::string_view name, bool down, bool ctrl, bool shift) {
    const auto* const named = std::ranges::find(editing_keys, name, &NamedKey::name);
    if (named == std::end(editing_keys) || (down && name.size() == 1 && !ctrl)) return false;
    ImGuiIO& io = ImGui::GetIO();
#if SEGSTEP_IMGUI_SINCE(18900)
    io.AddKeyEvent(ImGuiMod_Ctrl, ctrl);
    io.AddKeyEvent(ImGuiMod_Shift, shift);
    io.AddKeyEvent(named->key, down);
#elif SEGSTEP_IMGUI_SINCE(18700)
    io.AddKeyEvent(ImGuiKey_ModCtrl, ctrl);
    io.AddKeyEvent(ImGuiKey_ModShift, shift);
    io.AddKeyEvent(named->key, down);
#else
    io.KeyCtrl = ctrl;
    io.KeyShift = shift;
    io.KeysDown[named->key] = down;
#endif
    return true;
}

bool begin_padded_child(const char* id, ImVec2 size, ImGuiWindowFlags flags) {
#if SEGSTEP_IMGUI_SINCE(19000)
    return ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding, flags);
#else
    return ImGui::BeginChild(id, size, false, flags | ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
}

std::vector<Rect> floating_windows() {
    std::vector<Rect> rects;
    for (const ImGuiWindow* window : ImGui::GetCurrentContext()->Windows) {
        const Px corner{window->Pos.x, window->Pos.y};
        if (window->Active && !window->Hidden &&
            (window->Flags & (ImGuiWindowFlags_Popup | ImGuiWindowFlags_Tooltip)) != 0)
            rects.push_back({corner, corner + Px{window->Size.x, window->Size.y}});
    }
    return rects;
}

ImTextureID texture_id(std::uintptr_t name) {
    return (ImTextureID)name;  // NOLINT(performance-no-int-to-ptr): a pointer in old versions, an integer in new ones
}

}  // namespace segstep::ui
