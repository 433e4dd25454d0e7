#include "app/page/page.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <imgui.h>

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include "core/system/surroundings.hpp"
#include "ui/features/editor/editor.hpp"
#include "ui/features/samples/samples.hpp"
#include "ui/features/sharing/page/page_file.hpp"
#include "ui/features/sharing/sharing.hpp"
#include "ui/shell/files/keeping.hpp"
#include "ui/shell/files/opening.hpp"

// In imports.js.
extern "C" void browser_copy(const char* text);
extern "C" void browser_pick_file();
extern "C" void browser_show(const char* title, const char* cursor, const char* notice, bool is_presenting,
                             bool is_typing);
extern "C" void browser_give_source(const char* text, std::uint32_t history);
extern "C" void browser_place_editor(const char* place, const char* notes);  // both as JSON

namespace segstep::app {
namespace {

using namespace ui;

// WebGL cannot draw from a base vertex, so a list of more than 65,535 vertices needs wide indices.
static_assert(!in_browser || sizeof(ImDrawIdx) == 4);

constexpr const char* preferences_file = "/kept/preferences";
constexpr const char* autosave_folder = "/kept/unsaved";
constexpr double frame_gap_while_working_ms = 40;
constexpr Px least_room{320, 300};  // on a smaller screen everything shrinks

const char* css_cursor(ImGuiMouseCursor cursor) {
    switch (cursor) {
        case ImGuiMouseCursor_TextInput: return "text";
        case ImGuiMouseCursor_ResizeEW: return "ew-resize";
        case ImGuiMouseCursor_ResizeNS: return "ns-resize";
        default: return "default";
    }
}

// For a screen reader.
std::string spoken_words(const Debugger& debugger) {
    const Editor& editor = debugger.states.of<Editor>();
    return editor.is_open && editor.problem ? editor.problem->words : debugger.display.notice.value_or(Notice{}).text;
}

std::string as_json(const Rect& rect) {
    return fmt::format("[{},{},{},{}]", rect.min.x, rect.min.y, rect.size().x, rect.size().y);
}

}  // namespace

Page::Page(const std::string& own_autosaves, bool is_in_frame, bool has_touch)
    : written_(read_preferences(preferences_file)) {
    debugger_.preferences = written_;
    connect_host();
    debugger_.host.has_touch = has_touch;
    debugger_.host.written = is_in_frame ? Written::as_download_from_frame : Written::as_download;
    open_welcome(debugger_);
    attempt(debugger_, [&](Debugger&) { open_first_document(own_autosaves); });
}

void Page::connect_host() {
    Host& host = debugger_.host;
    host.autosave_folder = autosave_folder;
    host.has_editor = true;
    host.clipboard.set = [](const std::string& text) { browser_copy(text.c_str()); };
    host.clipboard.get = [this] {
        if (!pasted_) throw Error("a page is given the clipboard only by the key; press Ctrl+V");
        return *pasted_;
    };
    host.choose_file = [this](const FileDialog& dialog) {
        if (dialog.name_to_save) return dialog.chosen(debugger_, *dialog.name_to_save);
        picking_ = dialog.chosen;
        browser_pick_file();
    };
}

void Page::open_first_document(const std::string& own_autosaves) {
    std::vector<AbandonedAutosave> own;
    std::istringstream lines(own_autosaves);
    for (std::string file; std::getline(lines, file);) {
        if (std::filesystem::exists(file)) own.emplace_back(file);
    }
    std::ranges::sort(own, {}, &AbandonedAutosave::kind);  // the playground opens over the rest

    std::string page = built_page();
    const bool is_shared = holds_document(page);
    if (is_shared) debugger_.host.open_shared = [](Debugger& d) { open_shared(d, built_page()); };
    if (is_shared && (own.empty() || own.front().kind >= KeptWork::pair)) {
        open_shared(debugger_, std::move(page));
        while (!own.empty() && debugger_.jobs.loading.running()) debugger_.jobs.loading.collect(a_moment);
    }
    for (const AbandonedAutosave& autosave : own) {
        recover_autosave(debugger_, autosave);
        if (autosave.state && autosave.state->is_parked && debugger_.set_aside) return_to_main(debugger_);
        tell(debugger_, std::string("What you had not saved before the page was reloaded is back.") +
                            (is_shared ? " The File menu leads back to the shared finding." : ""));
    }
    offer_autosave(debugger_);
}

double Page::frame(double now_ms, Px size, float pixel_ratio) {
    const float density =
        std::clamp(std::min(size.x / least_room.x, size.y / least_room.y), 0.5F, std::max(pixel_ratio, 0.5F));
    for (const Action& action : std::exchange(due_, {})) attempt(debugger_, action);
    if (screen_.paint(now_ms, size, density)) {
        place_editor();
        browser_show(window_title(debugger_).c_str(), css_cursor(ImGui::GetMouseCursor()),
                     spoken_words(debugger_).c_str(), debugger_.display.presenting, screen_.is_typing());
    }
    if (!screen_.has_input()) pasted_.reset();
    if (std::exchange(written_, debugger_.preferences) != written_)
        attempt(debugger_, [](Debugger& d) { write_preferences(preferences_file, d.preferences); });
    const bool is_only_waiting = screen_.is_still() && !screen_.has_input() && ms_until_tick(debugger_) > 0;
    return std::max(screen_.ms_until_update(now_ms), is_only_waiting ? frame_gap_while_working_ms : 0);
}

void Page::place_editor() {
    const Editor& editor = debugger_.states.of<Editor>();
    if (std::exchange(texts_given_, editor.texts_given) != editor.texts_given)
        browser_give_source(editor.text.c_str(), editor.histories_ended);
    const std::optional<EditorPlace>& place = screen_.editor_place();
    if (!place) return browser_place_editor("null", "null");
    std::vector<std::string> holes;
    std::ranges::transform(place->holes, std::back_inserter(holes), as_json);
    browser_place_editor(fmt::format(R"({{"rect":{},"holes":[{}],"is_reachable":{}}})", as_json(place->rect),
                                     fmt::join(holes, ","), place->is_reachable)
                             .c_str(),
                         editor_notes(debugger_).c_str());
}

void Page::take_typed_source(std::string text, bool is_replaced) {
    due_.push_back(with(ui::take_typed_source, std::move(text), is_replaced));
    screen_.invalidate();
}

void Page::perform(std::string label) {
    due_.emplace_back([label = std::move(label)](Debugger& d) { ui::perform(d, command(label)); });
    screen_.invalidate();
}

void Page::stop_presenting() {
    debugger_.display.presenting = false;
    screen_.invalidate();
}

void Page::paste(std::string text) {
    pasted_ = std::move(text);
    screen_.post(KeyPress{.name = "V", .ctrl = true});
}

// Earlier files are let go, unless they may still be read.
void Page::take_file(const std::filesystem::path& file, bool from_picker) {
    const Workspace& open = main_workspace(debugger_);
    const std::vector<std::filesystem::path> held(std::filesystem::directory_iterator(file.parent_path().parent_path()),
                                                  {});
    for (const std::filesystem::path& folder : held) {
        if (folder != file.parent_path() && folder != open.rereading.file.parent_path() && !activity(debugger_))
            std::filesystem::remove_all(folder);
    }
    screen_.post(FileDrop{file, from_picker ? picking_ : nullptr});
}

void Page::complain(std::string error) {
    ui::complain(debugger_, std::move(error));
    screen_.invalidate();
}

}  // namespace segstep::app
