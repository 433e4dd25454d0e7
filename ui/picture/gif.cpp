#include <gif_lib.h>

#include <algorithm>
#include <array>

#include "segstep/error.hpp"
#include "ui/picture/image_files.hpp"

namespace segstep::ui {
namespace {

constexpr int unchanged = 255;  // the transparent index

void require_gif_ok(int status) {
    if (status != GIF_OK) throw Error("the picture is too large for a GIF");
}

struct Indexed {
    std::array<GifColorType, 256> colours{};
    std::vector<GifByteType> pixels;
};

// The pixels whose colours have the same first five bits.
struct Shade {
    std::array<std::uint64_t, 3> sum{};
    std::uint64_t count = 0;
    GifColorType mean{};
    GifByteType nearest = 0;            // in the palette so far
    std::uint64_t distance = 1U << 20;  // from that, squared
};

// The palette grows by the shade that it serves worst, counting each pixel. So flat areas keep their very colours, and
// a small mark in a colour of its own comes before the soft edges of a large one.
Indexed quantized(const std::vector<Colour>& pixels) {
    const auto cell_of = [](Colour pixel) { return (pixel.r >> 3U) << 10U | (pixel.g >> 3U) << 5U | pixel.b >> 3U; };
    std::vector<Shade> cells(1U << 15);
    for (const Colour pixel : pixels) {
        Shade& shade = cells[cell_of(pixel)];
        shade.sum = {shade.sum[0] + pixel.r, shade.sum[1] + pixel.g, shade.sum[2] + pixel.b};
        ++shade.count;
    }
    std::vector<Shade*> shades;
    for (Shade& shade : cells) {
        if (shade.count == 0) continue;
        const auto mean = [&](int plane) {
            return static_cast<GifByteType>((shade.sum[plane] + shade.count / 2) / shade.count);
        };
        shade.mean = {mean(0), mean(1), mean(2)};
        shades.push_back(&shade);
    }
    Indexed indexed;
    for (GifByteType index = 0; index < unchanged && index < shades.size(); ++index) {
        const GifColorType added =
            std::ranges::max(shades, {}, [](const Shade* each) { return each->count * each->distance; })->mean;
        indexed.colours[index] = added;
        for (Shade* shade : shades) {
            const int r = shade->mean.Red - added.Red, g = shade->mean.Green - added.Green,
                      b = shade->mean.Blue - added.Blue;
            if (const std::uint64_t distance = r * r + g * g + b * b; distance < shade->distance) {
                shade->distance = distance;
                shade->nearest = index;
            }
        }
    }
    indexed.pixels.reserve(pixels.size());
    for (const Colour pixel : pixels) indexed.pixels.push_back(cells[cell_of(pixel)].nearest);
    return indexed;
}

}  // namespace

GifWriter::GifWriter() {
    const auto append = [](GifFileType* file, const GifByteType* bytes, int size) {
        static_cast<std::string*>(file->UserData)->append(bytes, bytes + size);
        return size;
    };
    file_.reset(EGifOpen(&bytes_, append, nullptr));
    if (!file_) throw std::bad_alloc();
    EGifSetGifVersion(file_.get(), true);
}

void GifWriter::Close::operator()(GifFileType* file) const {
    EGifCloseFile(file, nullptr);
}

void GifWriter::begin(const Bitmap& first) {
    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
    GifFileType* file = file_.get();
    require_gif_ok(EGifPutScreenDesc(file, first.width, first.height, 8, 0, nullptr));
    EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(file, looping.size(), looping.data());
    EGifPutExtensionBlock(file, for_ever.size(), for_ever.data());
    EGifPutExtensionTrailer(file);
}

void GifWriter::add(Bitmap frame, std::chrono::milliseconds duration) {
    if (shown_.empty()) begin(frame);
    const auto changes = [&](std::size_t i) { return shown_.empty() || i == 0 || frame.pixels[i] != shown_[i]; };
    std::vector<Colour> changed;
    for (std::size_t i = 0; i < frame.pixels.size(); ++i) {
        if (changes(i)) changed.push_back(frame.pixels[i]);
    }
    Indexed indexed = quantized(changed);
    std::vector<GifByteType> pixels(frame.pixels.size(), unchanged);
    auto next = indexed.pixels.begin();
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        if (changes(i)) pixels[i] = *next++;
    }

    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, static_cast<int>(duration.count() / 10), unchanged};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    const ColorMapObject colours{256, 8, false, indexed.colours.data()};
    require_gif_ok(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    require_gif_ok(EGifPutImageDesc(file_.get(), 0, 0, frame.width, frame.height, false, &colours));
    require_gif_ok(EGifPutLine(file_.get(), pixels.data(), static_cast<int>(pixels.size())));
    shown_ = std::move(frame.pixels);
}

std::string GifWriter::finish() && {
    file_.reset();
    return std::move(bytes_);
}

}  // namespace segstep::ui
