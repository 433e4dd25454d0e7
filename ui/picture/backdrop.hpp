// A scene too dense to draw line by line, as pixels. It is computed in the background; meanwhile the window moves and
// stretches the last one, so a frame costs the same for a million segments as for a thousand.
#pragma once

#include <optional>
#include <vector>

#include "segstep/error.hpp"
#include "segstep/scene.hpp"
#include "ui/picture/view.hpp"

namespace segstep::ui {

class Backdrop {
public:
    Backdrop(const Scene& scene, const View& view, Progress* progress);

    [[nodiscard]] const View& view() const { return view_; }

    // What the segments up to `head` cover is `past`, and the rest `future`, unless each has a colour of its own. The
    // bitmap is kept for the next call.
    std::optional<Image> image(const View& now, SegmentIndex head, Colour past, Colour future,
                               const std::vector<Colour>& of_segments = {});

private:
    struct Ink {
        std::uint32_t pixel;
        SegmentIndex first;  // the oldest segment there
        std::uint8_t cover;
    };
    struct Tint {
        SegmentIndex head;
        Colour past;
        Colour future;
        std::vector<Colour> of_segments;
        bool operator==(const Tint&) const = default;
    };

    View view_;
    std::vector<Ink> ink_;
    std::optional<Tint> tint_;
    std::shared_ptr<const Bitmap> bitmap_;
};

}  // namespace segstep::ui
