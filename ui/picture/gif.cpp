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

// giflib tells colours apart by 5 bits, which would tint flat areas. So each colour becomes the mean of its pixels.
Indexed quantized(const std::vector<Colour>& pixels) {
    std::array<std::vector<GifByteType>, 3> planes;
    for (const Colour pixel : pixels) {
        planes[0].push_back(pixel.r);
        planes[1].push_back(pixel.g);
        planes[2].push_back(pixel.b);
    }
    Indexed indexed{.pixels = std::vector<GifByteType>(pixels.size())};
    int count = unchanged;
    require_gif_ok(GifQuantizeBuffer(static_cast<unsigned>(pixels.size()), 1, &count, planes[0].data(),
                                     planes[1].data(), planes[2].data(), indexed.pixels.data(),
                                     indexed.colours.data()));
    std::array<std::array<std::uint64_t, 4>, 256> sums{};
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        for (std::size_t plane = 0; plane < 3; ++plane) sums[indexed.pixels[i]][plane] += planes[plane][i];
        ++sums[indexed.pixels[i]][3];
    }
    std::ranges::transform(sums, indexed.colours.begin(), [](const auto& sum) {
        const auto mean = [&](int plane) {
            return static_cast<GifByteType>(sum[3] == 0 ? 0 : (sum[plane] + sum[3] / 2) / sum[3]);
        };
        return GifColorType{mean(0), mean(1), mean(2)};
    });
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
