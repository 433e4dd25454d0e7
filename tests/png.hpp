#pragma once

#include <doctest/doctest.h>
#include <stb_image.h>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <vector>

namespace segstep::test {

// A picture, as another library reads it.
struct Png {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels;  // 0xRRGGBB

    explicit Png(const std::filesystem::path& file) {
        int channels = 0;
        const std::unique_ptr<stbi_uc, void (*)(void*)> bytes(stbi_load(file.c_str(), &width, &height, &channels, 3),
                                                              stbi_image_free);
        REQUIRE(bytes != nullptr);
        for (const stbi_uc* p = bytes.get(); std::ssize(pixels) < std::ptrdiff_t{width} * height; p += 3)
            pixels.push_back(p[0] << 16 | p[1] << 8 | p[2]);
    }
    [[nodiscard]] std::uint32_t at(int x, int y) const { return pixels.at(y * width + x); }
};

}  // namespace segstep::test
