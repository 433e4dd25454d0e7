// The tabs below the timeline.
#include "core/text/numbers.hpp"
#include "ui/panels/widgets.hpp"

namespace segstep::ui {
namespace {

struct Page {
    Tab tab;
    std::string name;
    std::optional<std::uint64_t> count;
    std::string_view help;
    void (*show)(Frame&);
    bool counts_faults = false;
    bool has_more = false;
};

std::vector<Page> pages_of(const Frame& frame) {
    const Workspace& workspace = frame.workspace;
    const Scene* scene = workspace.document().scene.get();
    const Crossings* crossings = frame.debugger.pointer.stroke.recording ? nullptr : workspace.analysis().crossings();
    const auto count = crossings ? std::optional(crossings->list.size() + crossings->untested.size()) : std::nullopt;

    std::vector<Page> pages{{Tab::trace, "Trace", {}, "Every step", trace_table}};
    if (workspace.trace().subject().has_paths()) {
        if (workspace.trace().settings().mode == Mode::trail) {
            pages.push_back(
                {Tab::loops, "Loops", workspace.trace().loops().size(), "The loops that hits closed", loops_table});
        } else {
            pages.push_back({Tab::searches,
                             "Searches",
                             {},
                             "How many comparisons a grid or a sweep line would save",
                             searches_table});
        }
        if (workspace.analysis().has_polygons()) {
            pages.push_back({Tab::faults, "Faults", crossings ? std::optional(crossings->faults.size()) : std::nullopt,
                             "Polygons that are not valid, and features that overlap", faults_table, true});
        }
        pages.push_back({Tab::crossings, "Crossings", count, "Every pair that truly meets", crossings_table, false,
                         crossings != nullptr && crossings->cut_short});
        if (scene->paths().size() > 1) {
            pages.push_back({Tab::paths, "Paths", scene->paths().size(), "Look at one path alone", paths_table});
        }
    } else if (workspace.trace().subject().holds_verdicts()) {
        pages.push_back(
            {Tab::crossings, "Untested", count, "Pairs that meet and were never compared", untested_table, true});
    }
    pages.push_back({Tab::methods, "Methods", {}, "This pair under every method, and in every order", methods_table});
    if (const UsersCode& code = frame.debugger.code; code.function) {
        pages.push_back({Tab::hunt, "Hunt", code.hunt ? std::optional(code.hunt->failures.size()) : std::nullopt,
                         "How your function goes wrong, a row a cause", hunt_table, true});
    }
    pages.push_back({Tab::breakpoints, "Breakpoints", {}, "Breakpoints and bookmarks", breakpoints_panel});
    return pages;
}

void tab_button(Frame& frame, const Page& page, bool current) {
    const std::string count = page.count ? " " + grouped(*page.count) + (page.has_more ? "+" : "") : "";
    const Px corner = px(ImGui::GetCursorScreenPos()), padding = px(ImGui::GetStyle().FramePadding);
    const float name_width = std::ceil(measure(frame, page.name).x);
    const Px size{name_width + measure(frame, count).x + 2 * padding.x, ImGui::GetFrameHeight()};
    if (ImGui::InvisibleButton(page.name.c_str(), vec(size)))
        frame.issue([tab = page.tab](Debugger& d) { d.display.tab = tab; });
    const bool lit = current || ImGui::IsItemHovered();
    tooltip(frame, page.help);
    text_at(frame, corner + padding, page.name, {lit ? frame.palette.text : frame.palette.muted});
    const bool alarming = page.counts_faults && page.count > 0U;
    text_at(frame, corner + padding + Px{name_width, 0}, count, {alarming ? frame.palette.wrong : frame.palette.muted});
    if (!current) return;
    ImGui::GetWindowDrawList()->AddRectFilled(vec(corner + Px{0, size.y - 2 * frame.unit}), vec(corner + size),
                                              packed(frame.palette.accent));
}

}  // namespace

void tables(Frame& frame) {
    const std::vector<Page> pages = pages_of(frame);
    const auto found = std::ranges::find(pages, frame.debugger.display.tab, &Page::tab);
    const Page& current = found != pages.end() ? *found : pages.front();
    for (const Page& page : pages) {
        if (&page != &pages.front()) ImGui::SameLine(0, 2 * frame.unit);
        tab_button(frame, page, &page == &current);
    }
    ImGui::PushID(current.name.c_str());
    current.show(frame);
    ImGui::PopID();
}

}  // namespace segstep::ui
