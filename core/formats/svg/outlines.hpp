// Makes a scene of SVG's straight shapes.
#pragma once

#include "core/formats/input/path_builder.hpp"
#include "core/formats/svg/attributes.hpp"

namespace segstep {

inline constexpr std::string_view svg_commands = "MmLlHhVvZzCcSsQqTtAa";

// Where a shape stands: in its file, and in the drawing.
struct SvgPlacement {
    std::string name;
    LineNumber line = 0;
    Affine transform;
};

// The Errors of the first two say only the cause. A curve is one of them.
class SvgOutlines {
public:
    explicit SvgOutlines(Reading& reading) : reading_(reading), paths_(reading, reading.options.shape) {}

    void add_path_data(std::string_view data, const SvgPlacement& placement);
    void add(std::vector<Point> points, bool closed, const SvgPlacement& placement);
    void finish();

private:
    Reading& reading_;
    PathBuilder paths_;
    std::uint32_t count_ = 0;
};

}  // namespace segstep
