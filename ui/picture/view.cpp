#include "ui/picture/view.hpp"

#include <algorithm>

#include "core/exact/distance.hpp"

namespace segstep::ui {
namespace {

constexpr Wide margin = 8;       // so that thick lines run off the edge
constexpr Wide far_away = 1e12;  // pixels; beyond it, clipping from a segment's ends would lose the line's place
constexpr Wide largest = std::numeric_limits<double>::max();

double finite_double(Wide value) {
    return static_cast<double>(std::clamp(value, -largest, largest));
}

// Narrows [from, to] to where origin + t * step lies in [0, size], give or take the margin.
void narrow_to_canvas(Wide origin, Wide step, Wide size, Wide& from, Wide& to) {
    if (step == 0) {
        if (origin < -margin || origin > size + margin) to = -std::numeric_limits<Wide>::infinity();
        return;
    }
    const Wide a = (-margin - origin) / step, b = (size + margin - origin) / step;
    from = std::max(from, std::min(a, b));
    to = std::min(to, std::max(a, b));
}

// One pass of Sutherland and Hodgman's clipping: keeps the side of `limit` that `sign` points to.
std::vector<WidePx> cut(const std::vector<WidePx>& corners, Wide WidePx::* axis, Wide limit, Wide sign) {
    std::vector<WidePx> kept;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        WidePx a = corners[i], b = corners[(i + 1) % corners.size()];
        const bool a_inside = (a.*axis - limit) * sign >= 0, b_inside = (b.*axis - limit) * sign >= 0;
        if (a_inside) kept.push_back(a);
        if (a_inside == b_inside) continue;
        if (std::abs(a.*axis) > std::abs(b.*axis)) std::swap(a, b);  // the nearer end is the more precise
        const Wide t = (limit - a.*axis) / (b.*axis - a.*axis);
        kept.push_back({a.x + t * (b.x - a.x), a.y + t * (b.y - a.y)});
        kept.back().*axis = limit;
    }
    return kept;
}

}  // namespace

WidePx View::to_screen(Point p) const {
    const Wide x = (Wide(p.x) - anchor_.x - offset_x_) * scale_, y = (Wide(p.y) - anchor_.y - offset_y_) * scale_;
    return {size_.x / 2 + x, size_.y / 2 + (y_up_ ? -y : y)};
}

std::optional<Px> View::place(Point p) const {
    const WidePx at = to_screen(p);
    if (at.x >= 0 && at.x <= size_.x && at.y >= 0 && at.y <= size_.y) return at.narrow();
    return std::nullopt;
}

std::optional<Rect> View::place_of(const View& other) const {
    const auto corner = [&](Px p) {
        const Wide x = (p.x - other.size_.x / 2) / other.scale_, y = (p.y - other.size_.y / 2) / other.scale_;
        const WidePx anchor = to_screen(other.anchor_);
        return WidePx{anchor.x + (other.offset_x_ + x) * scale_,
                      anchor.y + (other.offset_y_ + (other.y_up_ ? -y : y)) * (y_up_ ? -scale_ : scale_)};
    };
    const Px size{std::floor(other.size_.x), std::floor(other.size_.y)};
    if (other == *this) return Rect{{}, size};
    const WidePx from = corner({}), to = corner(size);
    if (!(std::abs(from.x) + std::abs(from.y) + std::abs(to.x) + std::abs(to.y) < 1e5)) return std::nullopt;
    return Rect{from.narrow(), to.narrow()};
}

Point View::to_world(Px p) const {
    const Wide x = (p.x - size_.x / 2) / scale_, y = (p.y - size_.y / 2) / scale_;
    return {finite_double(anchor_.x + (offset_x_ + x)), finite_double(anchor_.y + (offset_y_ + (y_up_ ? -y : y)))};
}

Box View::box_of(const Rect& rect) const {
    const Box box = segstep::box_of({to_world(rect.min), to_world(rect.max)});
    const auto toward = [](double value, Wide end) { return std::nextafter(value, static_cast<double>(end)); };
    return {{toward(box.min.x, -largest), toward(box.min.y, -largest)},
            {toward(box.max.x, largest), toward(box.max.y, largest)}};
}

Wide View::extent(const Box& box) const {
    return std::max(Wide(box.max.x) - box.min.x, Wide(box.max.y) - box.min.y) * scale_;
}

std::optional<Stroke> View::clip(const Segment& segment) const {
    return clip(segment, false);
}

std::optional<Stroke> View::clip_line(const Segment& segment) const {
    return clip(segment, true);
}

std::optional<Stroke> View::clip(const Segment& segment, bool whole_line) const {
    if (!is_finite(segment.start) || !is_finite(segment.end)) return std::nullopt;
    const WidePx a = to_screen(segment.start), b = to_screen(segment.end);
    const auto on_canvas = [&](WidePx p) { return p.x >= 0 && p.x <= size_.x && p.y >= 0 && p.y <= size_.y; };
    if (!whole_line && on_canvas(a) && on_canvas(b)) return Stroke{a.narrow(), b.narrow()};
    if (segment.start == segment.end) return std::nullopt;

    const Wide flip = y_up_ ? -1 : 1;
    const Wide dx = Wide(segment.end.x) - segment.start.x, dy = Wide(segment.end.y) - segment.start.y;
    const Wide norm = std::sqrt(dx * dx + dy * dy), ux = dx / norm, uy = dy / norm;
    WidePx origin = a;
    if (std::abs(a.x) + std::abs(a.y) > far_away) {  // start instead from the line's point nearest the centre
        const Wide away = (distance_from_line(segment, anchor_) + ux * offset_y_ - uy * offset_x_) * scale_;
        origin = {size_.x / 2 + uy * away, size_.y / 2 - flip * ux * away};
    }
    const auto along = [&](WidePx p) { return (p.x - origin.x) * ux + (p.y - origin.y) * uy * flip; };
    Wide from = whole_line ? -std::numeric_limits<Wide>::max() : along(a);
    Wide to = whole_line ? std::numeric_limits<Wide>::max() : along(b);
    narrow_to_canvas(origin.x, ux, size_.x, from, to);
    narrow_to_canvas(origin.y, uy * flip, size_.y, from, to);
    if (!(from <= to)) return std::nullopt;
    const auto at = [&](Wide t) { return WidePx{origin.x + t * ux, origin.y + t * uy * flip}.narrow(); };
    return Stroke{at(from), at(to)};
}

std::vector<Px> View::clip(std::span<const Point> polygon) const {
    std::vector<WidePx> corners;
    for (const Point point : polygon) {
        const WidePx at = to_screen(point);
        if (corners.empty() || std::abs(at.x - corners.back().x) + std::abs(at.y - corners.back().y) >= 0.75) {
            corners.push_back(at);
        }
    }
    return clip_on_screen(std::move(corners));
}

std::vector<Px> View::clip_on_screen(std::vector<WidePx> corners) const {
    if (corners.size() < 3) return {};
    corners = cut(cut(corners, &WidePx::x, -margin, 1), &WidePx::x, size_.x + margin, -1);
    corners = cut(cut(corners, &WidePx::y, -margin, 1), &WidePx::y, size_.y + margin, -1);
    std::vector<Px> narrow(corners.size());
    std::ranges::transform(corners, narrow.begin(), &WidePx::narrow);
    return narrow;
}

void View::resize(Px size) {
    size = {std::max(size.x, 1.0F), std::max(size.y, 1.0F)};
    if (size == size_) return;
    const Px growth = size - size_;
    size_ = size;
    if (fitted_.empty()) {
        pan(growth * -0.5F);  // the top left stays put
    } else {
        fit(Box(fitted_), fitted_share_);
    }
}

void View::rescale(Px size) {
    const float factor = std::min(size.x / size_.x, size.y / size_.y);
    if (fitted_.empty() && factor > 0) zoom({}, factor);
    resize(size);
}

void View::fit(const Box& box, float share) {
    if (box.empty()) return show_pixels();
    const Wide width = Wide(box.max.x) - box.min.x, height = Wide(box.max.y) - box.min.y;
    const Wide units_a_pixel = std::max(width / size_.x, height / size_.y) / share;
    centre_on(box.min, units_a_pixel > 0 ? 1 / units_a_pixel : 50);
    shift(width / 2, height / 2);
    fitted_ = box;
    fitted_share_ = share;
}

void View::centre_on(Point p, Wide scale) {
    anchor_ = p;
    offset_x_ = offset_y_ = 0;
    scale_ = scale;
    fitted_ = {};
}

void View::show_pixels() {
    y_up_ = false;
    centre_on({size_.x / 2, size_.y / 2}, 1);
}

void View::pan(Px by) {
    shift(-by.x / scale_, (y_up_ ? by.y : -by.y) / scale_);
}

void View::zoom(Px at, Wide factor) {
    const Point there = to_world(at);
    const Wide finest = std::min(ulp_at(there.x, Precision::f64), ulp_at(there.y, Precision::f64));
    const Px from_centre = at - size_ * 0.5F;
    pan(from_centre * -1);
    scale_ = std::clamp(scale_ * factor, std::min(scale_, 100 / largest), std::max(scale_, 256 / finest));
    pan(from_centre);
}

void View::shift(Wide dx, Wide dy) {
    const auto move = [](double& anchor, Wide& offset, Wide by) {
        offset += by;
        const double nearest = finite_double(anchor + offset);
        offset -= Wide(nearest) - anchor;
        anchor = nearest;
    };
    move(anchor_.x, offset_x_, dx);
    move(anchor_.y, offset_y_, dy);
    fitted_ = {};
}

}  // namespace segstep::ui
