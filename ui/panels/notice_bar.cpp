// A note, an error, or else a hint, in a strip of its own along the bottom, where it covers nothing.
#include <cctype>

#include "ui/panels/panels.hpp"

namespace segstep::ui {
namespace {

struct NoticeLayout {
    std::string words;
    Face face = Face::text;
    const Rereading* rereading = nullptr;  // if a button offers that
    float wrap = 0;
};

// An error is about the file that was refused, and a note about the one that is open.
NoticeLayout lay_out_notice(const Frame& frame, float width, const std::string& hint) {
    if (!frame.display.notice) return {.words = hint, .wrap = width - 24 * frame.unit};
    const Notice& notice = *frame.display.notice;
    const Rereading& rereading = notice.is_error ? notice.refused : frame.workspace.rereading;
    NoticeLayout layout{notice.beside_button.empty() ? notice.text : notice.beside_button};
    if (layout.words != notice.text && rereading.again) layout.rereading = &rereading;
    if (notice.passing) layout.words[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(layout.words[0])));
    if (notice.text.find('\n') != std::string::npos) layout.face = Face::mono;  // a caret must line up
    layout.wrap = std::max(width - (layout.rereading != nullptr ? 190.0F : 60.0F) * frame.unit, 50.0F);
    return layout;
}

}  // namespace

float notice_height(const Frame& frame, float width, const std::string& hint) {
    const NoticeLayout layout = lay_out_notice(frame, width, hint);
    if (layout.words.empty() && !frame.display.notice) return 0;
    return std::round(std::max(measure(frame, layout.words, layout.face, layout.wrap).y + 12 * frame.unit,
                               ImGui::GetFrameHeight() + 4 * frame.unit));
}

void notice_bar(Frame& frame, const std::string& hint) {
    const std::optional<Notice>& notice = frame.display.notice;
    const Px corner = px(ImGui::GetWindowPos()), size = px(ImGui::GetWindowSize());
    const Colour tint = notice && notice->is_error ? frame.palette.wrong : frame.palette.accent;
    ImGui::GetWindowDrawList()->AddRectFilled(vec(corner), vec(corner + size),
                                              packed(mix(frame.palette.panel, tint, notice ? 0.24F : 0.08F)));
    const NoticeLayout layout = lay_out_notice(frame, size.x, hint);
    ImGui::SetCursorPos(vec(Px{12, 6} * frame.unit));
    text(frame, layout.words, {.face = layout.face}, layout.wrap);
    if (!notice) return;
    const float close = size.x - std::max(frame.target, 26 * frame.unit) - 4 * frame.unit;
    if (layout.rereading != nullptr) {
        ImGui::SetCursorPos({close - 130 * frame.unit, 2 * frame.unit});
        if (button(frame, "Read again as...", "Choose the columns, the unit of time, or what the points make"))
            frame.issue(with(open_dialog, ReadingDialog{*layout.rereading}));
    }
    ImGui::SetCursorPos({close, 2 * frame.unit});
    if (close_button(frame, "Dismiss")) frame.issue([](Debugger& d) { d.display.notice.reset(); });
}

}  // namespace segstep::ui
