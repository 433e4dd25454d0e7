#include "app/page/page.hpp"

#include <imgui.h>

#include <algorithm>
#include <cstdlib>

#include "ui/share/page_file.hpp"
#include "ui/state/opening.hpp"
#include "ui/state/saving.hpp"
#include "ui/state/sharing.hpp"

// In imports.js.
extern "C" void browser_copy(const char* text);
extern "C" void browser_pick_file();
extern "C" void browser_show(const char* title, const char* cursor, const char* notice);

namespace segstep::app {
namespace {

using namespace ui;
namespace fs = std::filesystem;

constexpr const char* preferences_file = "/kept/preferences";
constexpr const char* autosave_folder = "/kept/unsaved";
constexpr Px least_room{720, 420};  // on a smaller screen everything shrinks

const char* css_cursor(ImGuiMouseCursor cursor) {
    switch (cursor) {
        case ImGuiMouseCursor_TextInput: return "text";
        case ImGuiMouseCursor_ResizeEW: return "ew-resize";
        case ImGuiMouseCursor_ResizeNS: return "ns-resize";
        default: return "default";
    }
}

}  // namespace

Page::Page(const fs::path& own_autosave) : written_(read_preferences(preferences_file)) {
    debugger_.preferences = written_;
    connect_host();
    open_welcome(debugger_);
    attempt(debugger_, [&](Debugger&) { open_first_document(own_autosave); });
}

void Page::connect_host() {
    Host& host = debugger_.host;
    host.autosave_folder = autosave_folder;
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

void Page::open_first_document(const fs::path& own_autosave) {
    if (fs::exists(own_autosave)) {
        debugger_.display.recoverable = own_autosave;
        recover_autosave(debugger_);
        tell(debugger_, "This is what you had not saved before the page was reloaded.");
    } else if (std::string page = built_page(); holds_document(page)) {
        open_shared(debugger_, std::move(page));
    } else {
        debugger_.display.recoverable = newest_abandoned_autosave(autosave_folder);
    }
}

double Page::frame(double now_ms, Px size, float pixel_ratio) {
    const float density =
        std::clamp(std::min(size.x / least_room.x, size.y / least_room.y), 0.5F, std::max(pixel_ratio, 0.5F));
    if (screen_.paint(now_ms, size, density)) {
        browser_show(window_title(debugger_).c_str(), css_cursor(ImGui::GetMouseCursor()),
                     debugger_.display.notice.value_or(Notice{}).text.c_str());
    }
    if (!screen_.has_input()) pasted_.reset();
    if (std::exchange(written_, debugger_.preferences) != written_)
        attempt(debugger_, [](Debugger& d) { write_preferences(preferences_file, d.preferences); });
    return screen_.ms_until_update(now_ms);
}

void Page::paste(std::string text) {
    pasted_ = std::move(text);
    screen_.post(KeyPress{.name = "V", .ctrl = true});
}

// Earlier files are let go, unless they may still be read.
void Page::take_file(const fs::path& file, bool from_picker) {
    const std::vector<fs::path> held(fs::directory_iterator("."), {});
    for (const fs::path& other : held) {
        if (other.filename() != file && other.filename() != debugger_.workspace->file && !activity(debugger_))
            fs::remove(other);
    }
    screen_.post(FileDrop{file, from_picker ? picking_ : nullptr});
}

void Page::complain(std::string error) {
    ui::complain(debugger_, std::move(error));
    screen_.invalidate();
}

bool Page::has_unsaved_work() const {
    return ui::has_unsaved_work(debugger_);
}

}  // namespace segstep::app
