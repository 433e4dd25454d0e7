#include "ui/widgets/list.hpp"

#include <algorithm>

namespace segstep::ui {
namespace {

void scrollbar(Frame& frame, double& top, double last_top, float share_in_view, const Rect& track) {
    ImGui::SetCursorScreenPos(vec(track.min));
    ImGui::InvisibleButton("scrollbar", vec(track.max - track.min));
    tooltip(frame, "Drag to scroll the table", "Wheel");
    const float height = track.max.y - track.min.y;
    const float thumb = std::min(std::max(height * share_in_view, 18 * frame.unit), height / 2);
    if (ImGui::IsItemActive()) {
        top = last_top * std::clamp((ImGui::GetMousePos().y - track.min.y - thumb / 2) / (height - thumb), 0.0F, 1.0F);
    }
    const float y = track.min.y + static_cast<float>(top / last_top) * (height - thumb);
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    ImGui::GetWindowDrawList()->AddRectFilled({track.min.x + 3, y}, {track.max.x - 1, y + thumb},
                                              packed(lit ? frame.palette.muted : frame.palette.border), 4);
}

// As ImGui scrolls, so that a table keeps up with a finger.
float notch_in(const Frame& frame) {
    return 5 * frame.gui.height(Face::text);
}

void scroll(const Frame& frame, ListMemory& memory, const List& list, double in_view, double last_top) {
    if (list.current && (list.current != memory.followed || in_view < memory.in_view)) {
        const auto row = static_cast<double>(*list.current), context = in_view > 2 ? 1.0 : 0.0;
        memory.top = std::clamp(memory.top, row + 1 + context - in_view, row - context);
    }
    memory.followed = list.current;
    memory.in_view = in_view;
    if (ImGui::IsWindowHovered()) memory.top -= ImGui::GetIO().MouseWheel * notch_in(frame) / row_height_in(frame);
    memory.top = std::clamp(memory.top, 0.0, last_top);
}

void widen_columns(const Frame& frame, ListMemory& memory, const List& list, const std::vector<Row>& rows) {
    if (!std::ranges::equal(memory.headers, list.columns, {}, {}, &Heading::header)) {
        memory.headers.clear();
        for (const Heading& column : list.columns) memory.headers.push_back(column.header);
        memory.widths.assign(list.columns.size(), 0);
    }
    const auto widen = [&](std::size_t column, std::string_view text) {
        memory.widths[column] = std::max(memory.widths[column], measure(frame, text, Face::mono).x / frame.unit);
    };
    for (std::size_t column = 0; column < list.columns.size(); ++column) {
        widen(column, list.columns[column].header);
        for (const Row& row : rows) widen(column, row.cells[column].text);
    }
}

// A click on a header sorts up, then down, then not at all.
void sort_control(const Frame& frame, ListMemory& memory, std::size_t column, const Rect& cell) {
    if (ImGui::IsItemClicked() && cell.contains(px(ImGui::GetMousePos()))) {
        const bool again = memory.sorted_by == column;
        memory.sorted_by = again && memory.descending ? std::nullopt : std::optional(column);
        memory.descending = again && !memory.descending;
        memory.top = 0;
    }
    if (memory.sorted_by != column) return;
    const Px centre{cell.max.x - 2 * frame.unit, cell.centre().y};
    const float half = 3 * frame.unit, tip = memory.descending ? half : -half;
    ImGui::GetWindowDrawList()->AddTriangleFilled(vec(centre + Px{tip, -tip}), vec(centre + Px{0, tip}),
                                                  vec(centre + Px{-tip, -tip}), packed(frame.palette.accent));
}

}  // namespace

float row_height_in(const Frame& frame) {
    return std::max(std::round(19 * frame.unit), frame.target);
}

std::optional<std::uint64_t> show_list(Frame& frame, const List& list, float height) {
    ListMemory& memory = frame.memory.lists[list.id];
    const Px corner = px(ImGui::GetCursorScreenPos()), room = px(ImGui::GetContentRegionAvail());
    const float bar = ImGui::GetStyle().ScrollbarSize, row_height = row_height_in(frame);
    const Px size{std::max(room.x - bar, 1.0F), std::max(height > 0 ? height : room.y, 2 * row_height)};
    ImGui::PushID(list.id.c_str());
    ImGui::BeginChild("rows", vec(size), {}, ImGuiWindowFlags_HorizontalScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    if (ImGui::IsWindowHovered()) ImGui::SetScrollX(ImGui::GetScrollX() - ImGui::GetIO().MouseWheelH * notch_in(frame));

    const Px inner = px(ImGui::GetContentRegionAvail());
    const double in_view = std::max(std::floor(inner.y / row_height) - 1, 1.0F);
    const double last_top = std::max(static_cast<double>(list.size) - in_view, 0.0);
    scroll(frame, memory, list, in_view, last_top);
    const auto first = static_cast<std::uint64_t>(memory.top);
    std::vector<Row> rows;
    while (static_cast<double>(rows.size()) < in_view && first + rows.size() < list.size)
        rows.push_back(list.row(first + rows.size()));
    widen_columns(frame, memory, list, rows);

    // The gaps between columns narrow, and then columns go, before a scroll bar appears.
    float content = 0;
    for (const float width : memory.widths) content += width * frame.unit;
    auto count = static_cast<float>(list.columns.size());
    std::vector<bool> left_out(list.columns.size());
    for (std::size_t column = left_out.size(); column-- > 0 && content + count * 9 * frame.unit > size.x;) {
        if (!list.columns[column].optional) continue;
        left_out[column] = true;
        content -= memory.widths[column] * frame.unit;
        --count;
    }
    const float gap = std::floor(std::clamp((size.x - content) / count, 9 * frame.unit, 26 * frame.unit));
    const float width = std::max(content + gap * count, size.x);

    Px at = px(ImGui::GetCursorScreenPos());
    const auto write = [&](const auto& cell_of) {
        float x = at.x + gap / 2;
        for (std::size_t column = 0; column < list.columns.size(); ++column) {
            if (left_out[column]) continue;
            const Cell cell = cell_of(column);
            const float span = memory.widths[column] * frame.unit;
            const float slack = list.columns[column].right_aligned ? span - measure(frame, cell.text, Face::mono).x : 0;
            text_at(frame, {std::round(x + slack), at.y + std::round((row_height - frame.gui.height(Face::mono)) / 2)},
                    cell.text, {cell.colour, Face::mono});
            x += span + gap;
        }
        at.y += row_height;
    };
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled({at.x, at.y + row_height - 1}, {at.x + width, at.y + row_height}, packed(frame.palette.border));
    const Px header = at;
    write([&](std::size_t column) {
        return Cell{list.columns[column].header,
                    memory.sorted_by == column ? frame.palette.accent : frame.palette.muted};
    });

    std::optional<std::uint64_t> clicked;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGui::Dummy({std::floor(width), row_height});
    record(frame, list.id + " header", list.sortable);
    tooltip(frame, list.help);
    float left = header.x;
    for (std::size_t column = 0; column < list.columns.size() && list.sortable; ++column) {
        if (left_out[column]) continue;
        const float right = left + memory.widths[column] * frame.unit + gap;
        sort_control(frame, memory, column, {{std::exchange(left, right), header.y}, {right, header.y + row_height}});
    }
    for (std::size_t i = 0; i < rows.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        if (rows[i].wrong)
            draw.AddRectFilled(vec(at), vec(at + Px{width, row_height}), packed(faded(frame.palette.wrong, 0.16F)));
        if (ImGui::Selectable("##row", first + i == list.current, ImGuiSelectableFlags_DontClosePopups,
                              {std::floor(width), row_height})) {
            clicked = first + i;
        }
        if (rows[i].wrong)
            draw.AddRectFilled(vec(at), vec(at + Px{3 * frame.unit, row_height}), packed(frame.palette.wrong));
        write([&](std::size_t column) { return rows[i].cells[column]; });
        ImGui::PopID();
    }
    ImGui::PopStyleVar();
    if (list.size == 0) text(frame, list.if_empty, {frame.palette.muted}, size.x);
    ImGui::EndChild();

    if (last_top > 0) {
        scrollbar(frame, memory.top, last_top, static_cast<float>(in_view / static_cast<double>(list.size)),
                  {corner + Px{size.x, row_height}, corner + size + Px{bar, 0}});
    }
    ImGui::PopID();
    return clicked;
}

}  // namespace segstep::ui
