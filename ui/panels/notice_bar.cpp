// A note or an error, in a strip of its own along the bottom, where it covers nothing.
#include <cctype>

#include "ui/panels/widgets.hpp"

namespace segstep::ui {
namespace {

struct NoticeLayout {
    std::string words;
    Face face = Face::text;
    bool offers_rereading = false;
    float wrap = 0;
};

// An error is about the file that was refused, and a note about the one that is open.
const Rereading& rereading_for(const Frame& frame) {
    const Notice& notice = *frame.debugger.display.notice;
    return notice.is_error ? notice.refused : frame.workspace.rereading;
}

NoticeLayout lay_out_notice(const Frame& frame, float width) {
    const Notice& notice = *frame.debugger.display.notice;
    NoticeLayout layout{rereading_for(frame).again && !notice.beside_button.empty() ? notice.beside_button
                                                                                    : notice.text};
    layout.offers_rereading = layout.words != notice.text;
    if (notice.passing) layout.words[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(layout.words[0])));
    if (notice.text.find('\n') != std::string::npos) layout.face = Face::mono;  // a caret must line up
    layout.wrap = std::max(width - (layout.offers_rereading ? 180.0F : 56.0F) * frame.unit, 50.0F);
    return layout;
}

}  // namespace

float notice_height(const Frame& frame, float width) {
    if (!frame.debugger.display.notice) return 0;
    const NoticeLayout layout = lay_out_notice(frame, width);
    return std::round(measure(frame, layout.words, layout.face, layout.wrap).y + 12 * frame.unit);
}

void notice_bar(Frame& frame) {
    const Px corner = px(ImGui::GetWindowPos()), size = px(ImGui::GetWindowSize());
    const Colour tint = frame.debugger.display.notice->is_error ? frame.palette.wrong : frame.palette.accent;
    ImGui::GetWindowDrawList()->AddRectFilled(vec(corner), vec(corner + size),
                                              packed(mix(frame.palette.panel, tint, 0.24F)));
    const NoticeLayout layout = lay_out_notice(frame, size.x);
    ImGui::SetCursorPos(vec(Px{12, 6} * frame.unit));
    text(frame, layout.words, {.face = layout.face}, layout.wrap);
    if (layout.offers_rereading) {
        ImGui::SetCursorPos({size.x - 160 * frame.unit, 2 * frame.unit});
        if (button(frame, "Read again as...", "Choose the columns, the unit of time, or what the points make"))
            frame.issue([dialog = ReadingDialog{rereading_for(frame)}](Debugger& d) { d.display.dialog = dialog; });
    }
    ImGui::SetCursorPos({size.x - 30 * frame.unit, 2 * frame.unit});
    if (icon_button(frame, "Dismiss", Icon::close)) frame.issue([](Debugger& d) { d.display.notice.reset(); });
    tooltip(frame, "Dismiss", "Esc");
}

}  // namespace segstep::ui
