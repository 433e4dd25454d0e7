// The colours of both themes. No meaning rests on colour alone: each also has a shape, a sign or a word.
#pragma once

#include <array>
#include <cstdint>

#include "ui/picture/shapes.hpp"

namespace segstep::ui {

enum class Theme : std::uint8_t { dark, light };

struct Palette {
    Colour canvas, panel, control, border;
    Colour text, muted, accent;
    Colour trail, loop;
    Colour line1, line2;  // yellow and blue differ in every common kind of colour blindness
    Colour hit, wrong;
    std::array<Colour, 6> layers;  // of a log
};

constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex)};
}

inline const Palette& palette_of(Theme theme) {
    static constexpr Palette dark{
        .canvas = rgb(0x12151b),
        .panel = rgb(0x1b1f27),
        .control = rgb(0x2a303b),
        .border = rgb(0x333a47),
        .text = rgb(0xe4e8ef),
        .muted = rgb(0x939dae),
        .accent = rgb(0x6c9cf5),
        .trail = rgb(0xd3d9e4),
        .loop = rgb(0x9a8cf2),
        .line1 = rgb(0xf5d04c),
        .line2 = rgb(0x4cd0ee),
        .hit = rgb(0x6fdcb0),
        .wrong = rgb(0xff7057),
        .layers = {rgb(0x8fa8d8), rgb(0xe58fd0), rgb(0xa4c76a), rgb(0xd9a273), rgb(0xb39cf7), rgb(0x6fb8b0)}};
    static constexpr Palette light{
        .canvas = rgb(0xffffff),
        .panel = rgb(0xf3f4f7),
        .control = rgb(0xe0e3ea),
        .border = rgb(0xcdd2db),
        .text = rgb(0x1c222c),
        .muted = rgb(0x5b6575),
        .accent = rgb(0x2f66d0),
        .trail = rgb(0x323b49),
        .loop = rgb(0x6f5bd8),
        .line1 = rgb(0xa87900),
        .line2 = rgb(0x007fa8),
        .hit = rgb(0x00795a),
        .wrong = rgb(0xcc3311),
        .layers = {rgb(0x3f5c99), rgb(0xb03a94), rgb(0x5c8020), rgb(0x99602b), rgb(0x6f4fc9), rgb(0x2a7a72)}};
    return theme == Theme::dark ? dark : light;
}

}  // namespace segstep::ui
