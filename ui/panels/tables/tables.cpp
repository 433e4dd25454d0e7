// The tabs below the timeline.
#include "core/text/numbers.hpp"
#include "ui/panels/panels.hpp"

namespace segstep::ui {
namespace {

void tab_button(Frame& frame, const TablePage& page, bool current) {
    const std::string count = page.count ? " " + grouped(*page.count) : "";
    const Px padding = px(ImGui::GetStyle().FramePadding);
    const float name_width = std::ceil(measure(frame, page.name).x);
    const Px size{name_width + measure(frame, count).x + 2 * padding.x, ImGui::GetFrameHeight()};
    make_room(frame, size.x);
    const Px corner = px(ImGui::GetCursorScreenPos());
    if (ImGui::InvisibleButton(page.name.c_str(), vec(size)))
        frame.issue([name = page.name](Debugger& d) { d.display.page = name; });
    record(frame, page.name + " tab");
    const bool lit = current || ImGui::IsItemHovered();
    tooltip(frame, page.help);
    text_at(frame, corner + padding, page.name, {lit ? frame.palette.text : frame.palette.muted});
    const bool alarming = page.counts_problems && page.count > 0U;
    text_at(frame, corner + padding + Px{name_width, 0}, count, {alarming ? frame.palette.wrong : frame.palette.muted});
    if (!current) return;
    ImGui::GetWindowDrawList()->AddRectFilled(vec(corner + Px{0, size.y - 2 * frame.unit}), vec(corner + size),
                                              packed(frame.palette.accent));
}

}  // namespace

void tables(Frame& frame, const Layout& layout, const TablePage& current) {
    side_by_side(frame, [&] {
        if (close_button(frame, "Hide the tables")) frame.issue([](Debugger& d) { d.display.page = ""; });
        if (frame.target == 0) {
            for (const TablePage& page : layout.pages) tab_button(frame, page, &page == &current);
            return;
        }
        std::vector<std::string_view> names(layout.pages.size());
        std::ranges::transform(layout.pages, names.begin(), &TablePage::name);
        if (const auto chosen = choice(frame, "table", names, static_cast<std::size_t>(&current - layout.pages.data()),
                                       "Which table is shown"))
            frame.issue([name = layout.pages[*chosen].name](Debugger& d) { d.display.page = name; });
    });
    ImGui::PushID(current.name.c_str());
    current.show(frame);
    ImGui::PopID();
}

}  // namespace segstep::ui
