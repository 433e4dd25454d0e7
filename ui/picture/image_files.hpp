// Pictures as files, with no display needed.
#pragma once

#include <chrono>
#include <memory>
#include <string>

#include "ui/picture/shapes.hpp"

struct GifFileType;

namespace segstep::ui {

std::string as_svg(const Picture& picture, const std::string& title);

Bitmap paint(const Picture& picture);
std::string as_png(const Bitmap& bitmap);

// A GIF that loops. Its frames are of one size, and each holds only the pixels that change.
class GifWriter {
public:
    GifWriter();
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    void add(Bitmap frame, std::chrono::milliseconds duration);
    std::string finish() &&;

private:
    struct Close {
        void operator()(GifFileType* file) const;
    };
    void begin(const Bitmap& first);

    std::string bytes_;
    std::vector<Colour> shown_;
    std::unique_ptr<GifFileType, Close> file_;  // last, since closing it writes
};

}  // namespace segstep::ui
