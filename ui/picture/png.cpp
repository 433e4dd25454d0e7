// Paints draw records into pixels without a graphics driver.
#include <stb_image_write.h>
#include <stb_truetype.h>

#include <algorithm>

#include "core/text/escapes.hpp"
#include "segstep/error.hpp"
#include "ui/picture/fonts.hpp"
#include "ui/picture/image_files.hpp"

namespace segstep::ui {
namespace {

struct Painter {
    Bitmap bitmap;
    stbtt_fontinfo font{};

    void blend(int x, int y, Colour colour, float cover) {
        if (cover <= 0 || x < 0 || y < 0 || x >= bitmap.width || y >= bitmap.height) return;
        Colour& pixel = bitmap.pixels[static_cast<std::size_t>(y) * bitmap.width + x];
        pixel = mix(pixel, {colour.r, colour.g, colour.b}, std::min(cover, 1.0F) * static_cast<float>(colour.a) / 255);
    }

    // `span` gives the x range worth visiting at a height, and `cover` how much of a pixel is inside.
    template <class Span, class Cover>
    void shade(float top, float bottom, Colour colour, const Span& span, const Cover& cover) {
        for (int y = std::max(0, static_cast<int>(top)); y <= std::min(bitmap.height, static_cast<int>(bottom)); ++y) {
            const float middle = static_cast<float>(y) + 0.5F;
            const auto [left, right] = span(middle);
            for (int x = std::max(0, static_cast<int>(left)); x <= std::min(bitmap.width, static_cast<int>(right));
                 ++x) {
                blend(x, y, colour, cover(Px{static_cast<float>(x) + 0.5F, middle}));
            }
        }
    }

    void operator()(const Lines& lines) {
        const float reach = lines.width / 2 + 0.5F;
        for (const Stroke& s : lines.strokes) {
            const auto x_at = [&](float y, float if_level) {
                const float t = s.from.y == s.to.y ? if_level : (y - s.from.y) / (s.to.y - s.from.y);
                return std::lerp(s.from.x, s.to.x, std::clamp(t, 0.0F, 1.0F));
            };
            const auto span = [&](float y) {
                const float a = x_at(y - reach, 0), b = x_at(y + reach, 1);
                return std::pair(std::min(a, b) - reach, std::max(a, b) + reach);
            };
            shade(std::min(s.from.y, s.to.y) - reach, std::max(s.from.y, s.to.y) + reach, lines.colour, span,
                  [&](Px p) { return reach - distance(p, s); });
        }
    }

    void operator()(const Polygon& polygon) {
        for (const Trapezoid& piece : trapezoids(polygon)) {
            const float top = piece[0].y, bottom = piece[3].y;
            const auto span = [&](float y) {
                const float t = std::clamp((y - top) / (bottom - top), 0.0F, 1.0F);
                return std::pair(std::lerp(piece[0].x, piece[3].x, t), std::lerp(piece[1].x, piece[2].x, t));
            };
            shade(top, bottom, polygon.colour, span, [&](Px p) {
                const auto [left, right] = span(p.y);
                return p.y >= top && p.y < bottom && p.x >= left && p.x < right ? 1.0F : 0.0F;
            });
        }
    }

    void operator()(const Disc& disc) {
        const float reach = disc.radius + disc.outline / 2 + 0.5F;
        const auto span = [&](float) { return std::pair(disc.centre.x - reach, disc.centre.x + reach); };
        shade(disc.centre.y - reach, disc.centre.y + reach, disc.colour, span, [&](Px p) {
            const float beyond = length(p - disc.centre) - disc.radius;
            return disc.outline / 2 + 0.5F - (disc.outline > 0 ? std::abs(beyond) : beyond);
        });
    }

    void operator()(const Label& label) {
        const float scale = stbtt_ScaleForPixelHeight(&font, label.height);
        const auto baseline = static_cast<int>(std::lround(label.corner.y + 0.8F * label.height));
        float pen = label.corner.x;
        for (std::string_view rest = label.text; !rest.empty();) {
            const auto letter = static_cast<int>(take_character(rest));
            int width = 0, height = 0, left = 0, top = 0;
            unsigned char* glyph = stbtt_GetCodepointBitmapSubpixel(&font, scale, scale, pen - std::floor(pen), 0,
                                                                    letter, &width, &height, &left, &top);
            for (int i = 0; i < width * height; ++i) {
                blend(static_cast<int>(pen) + left + i % width, baseline + top + i / width, label.colour,
                      static_cast<float>(glyph[i]) / 255);
            }
            stbtt_FreeBitmap(glyph, nullptr);
            pen += Label::advance * label.height;
        }
    }

    void operator()(const Image& image) {
        const auto& [width, height, pixels] = *image.bitmap;
        for (int i = 0; i < width * height && image.place.min == Px{}; ++i) blend(i % width, i / width, pixels[i], 1);
    }
};

}  // namespace

Bitmap paint(const Picture& picture) {
    const int width = static_cast<int>(picture.size.x), height = static_cast<int>(picture.size.y);
    Painter painter{{width, height, std::vector(static_cast<std::size_t>(width) * height, picture.background)}};
    stbtt_InitFont(&painter.font, mono_font().data(), 0);
    for (const Drawn& shape : picture.shapes) std::visit(painter, shape);
    return std::move(painter.bitmap);
}

std::string as_png(const Bitmap& bitmap) {
    std::string bytes;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
    };
    if (stbi_write_png_to_func(append, &bytes, bitmap.width, bitmap.height, 4, bitmap.pixels.data(), 0) == 0) {
        throw Error("the picture is too large for a PNG");
    }
    return bytes;
}

}  // namespace segstep::ui
