// Finishes a sheet: finds room for its inset and its labels.
#include <algorithm>
#include <numbers>

#include "ui/picture/ink_map.hpp"
#include "ui/picture/sheet.hpp"

namespace segstep::ui {

class Sheet::Placer {
public:
    explicit Placer(Sheet& sheet)
        : sheet_(sheet), unit_(sheet.unit), ink_(sheet.view.size(), 3 * unit_, sheet.shapes_, sheet.guides_) {}

    // Where it hides the least, and of equal places the one nearest the top right. It shrinks rather than hide any.
    void place(const Inset& inset) {
        const Px canvas = sheet_.view.size();
        const float stride = std::round(10 * unit_);
        std::pair<std::uint32_t, Rect> best{UINT32_MAX, {}};
        for (const float width : {230.0F, 180.0F, 140.0F}) {
            if (best.first < InkMap::solid) break;
            const Px size{std::round(width * unit_), std::round(0.75F * width * unit_)};
            for (int row = 1; static_cast<float>(row + 1) * stride + size.y < canvas.y; ++row) {
                for (int column = 1; static_cast<float>(column + 1) * stride + size.x < canvas.x; ++column) {
                    const Px corner{canvas.x - size.x - static_cast<float>(column) * stride,
                                    static_cast<float>(row) * stride};
                    const Rect rect{corner, corner + size};
                    if (const auto weight = ink_.weight_in(rect); weight < best.first) best = {weight, rect};
                }
            }
        }
        if (best.first != UINT32_MAX) draw(inset, best.second);
    }

    void place(Label label) {
        if (is_free(frame_of(label), 1)) put(std::move(label));
    }

    // Ever further away, and over a guide only if there is no other room.
    void place(WantedLabel wanted) {
        auto& [label, beside, toward] = wanted;
        const Px half = frame_of(label).size() * 0.5F;
        const auto fits_at = [&](Px centre, std::uint32_t too_heavy) {
            const Px corner = centre - wanted.label.size() * 0.5F;
            wanted.label.corner = {std::round(corner.x), std::round(corner.y)};
            return is_free(frame_of(wanted.label), too_heavy);
        };
        if (toward == Px{} && fits_at(beside, 1)) return put(std::move(label));
        for (const std::uint32_t too_heavy : {1U, InkMap::solid}) {
            for (const float away : {8.0F, 14.0F, 22.0F, 36.0F, 56.0F, 84.0F, 120.0F}) {
                for (int attempt = 0; attempt < 16; ++attempt) {
                    const int turns = (attempt + 1) / 2 * (attempt % 2 == 0 ? 1 : -1);  // 0, -1, 1, -2, ...
                    const float angle =
                        std::atan2(toward.y, toward.x) + static_cast<float>(turns) * std::numbers::pi_v<float> / 8;
                    const Px way{std::cos(angle), std::sin(angle)}, near = beside + way * (away * unit_);
                    const Px edge{std::clamp(way.x * 2, -1.0F, 1.0F) * half.x,
                                  std::clamp(way.y * 2, -1.0F, 1.0F) * half.y};
                    if (!fits_at(near + edge, too_heavy)) continue;
                    if (away > 25 && !lead({beside + way * (9 * unit_), near}, label.colour)) continue;
                    return put(std::move(label));
                }
            }
        }
    }

private:
    [[nodiscard]] Rect frame_of(const Label& label) const {
        return Rect{label.corner, label.corner + label.size()}.grown(Px{2, 0.5F} * unit_);
    }

    [[nodiscard]] bool is_taken(const Rect& rect) const {
        return std::ranges::any_of(taken_, [&](const Rect& other) { return rect.overlaps(other); });
    }

    [[nodiscard]] bool is_free(const Rect& rect, std::uint32_t too_heavy) const {
        const Rect canvas{{}, sheet_.view.size()};
        return canvas.contains(rect.min) && canvas.contains(rect.max) && ink_.weight_in(rect) < too_heavy &&
               !is_taken(rect);
    }

    void put(Label label) {
        taken_.push_back(frame_of(label));
        if (ink_.weight_in(taken_.back()) > 0) sheet_.add(filled(taken_.back(), faded(sheet_.palette.canvas, 0.85F)));
        sheet_.add(std::move(label));
    }

    // A thin line to what stands far from its point. Returns false if it would pass through a label.
    bool lead(const Stroke& stroke, Colour colour) {
        std::vector<Rect> pieces(static_cast<std::size_t>(length(stroke.to - stroke.from) / 3) + 1);
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            const Px at = stroke.from + direction(stroke.to - stroke.from) * (3 * static_cast<float>(i));
            pieces[i] = Rect{at, at}.grown({2, 2});
            if (is_taken(pieces[i])) return false;
        }
        taken_.insert(taken_.end(), pieces.begin(), pieces.end());
        sheet_.line(stroke, faded(colour, 0.45F), 1);
        return true;
    }

    void draw(const Inset& inset, const Rect& rect) {
        const Px border{11, 11}, title{0, sheet_.text_height()};  // a view lets lines run 8 pixels past its edge
        if (const auto at = sheet_.view.place(inset.of); at && !rect.grown(border * 2).contains(*at)) {
            const Px nearest{std::clamp(at->x, rect.min.x, rect.max.x), std::clamp(at->y, rect.min.y, rect.max.y)};
            lead({*at + direction(nearest - *at) * (14 * unit_), nearest}, sheet_.palette.muted);
        }
        View lens = sheet_.view;
        lens.resize(rect.size() - border * 2 - title);
        inset.aim(lens);
        Sheet within(lens, sheet_.palette, unit_);
        inset.draw(within);
        for (const auto& [mark, colour, words] : within.picture_.key) sheet_.explain(mark, colour, words);

        Picture placed{
            .shapes = {filled(rect.grown({1, 1}), sheet_.palette.muted), filled(rect, sheet_.palette.canvas)}};
        placed.add(std::move(within).finish(), rect.min + border + title);
        placed.add(Label{rect.min + Px{6, 0}, inset.title, sheet_.palette.muted, title.y});
        std::ranges::move(placed.shapes, std::back_inserter(sheet_.shapes_));
        taken_.push_back(rect.grown({2, 2}));
        sheet_.picture_.inset = rect;
    }

    Sheet& sheet_;
    float unit_;
    InkMap ink_;
    std::vector<Rect> taken_;
};

Picture Sheet::finish() && {
    std::ranges::move(on_top_, std::back_inserter(shapes_));
    if (inset_ || !labels_.empty() || !fixed_labels_.empty()) {
        Placer placer(*this);
        if (inset_) placer.place(*inset_);
        for (WantedLabel& label : labels_) placer.place(std::move(label));
        for (Label& label : fixed_labels_) placer.place(std::move(label));
    }
    picture_.paper = picture_.shapes.size();
    std::ranges::move(shapes_, std::back_inserter(picture_.shapes));
    return std::move(picture_);
}

}  // namespace segstep::ui
