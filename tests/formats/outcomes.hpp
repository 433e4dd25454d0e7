// What reading a text comes to, in a form that a test can spell out.
#pragma once

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <ostream>
#include <string>

#include "segstep/document.hpp"
#include "tests/scratch.hpp"

namespace segstep::test {

// "0 0, 1 2 | 5 5, 6 6" is two paths, and "0 0 @16" is a point with its time.
inline std::string spelled(const Scene& scene) {
    std::string text;
    for (PathIndex path = 0; path < scene.paths().size(); ++path) {
        PointIndex index = scene.first_point(path);
        for (const Point point : scene.points_of(path)) {
            const char* before = index == 0 ? "" : index == scene.first_point(path) ? " | " : ", ";
            text += fmt::format("{}{} {}", before, point.x, point.y);
            if (scene.has_times()) text += fmt::format(" @{}", scene.time_of(index));
            ++index;
        }
    }
    return text;
}

inline Document opened(const std::string& text, const ReadOptions& options = {}) {
    return read_text(text, "f", options);
}

// The paths, or the error's message.
inline std::string outcome(const std::string& text, const ReadOptions& options = {}) {
    try {
        const Document document = opened(text, options);
        return document.scene ? spelled(*document.scene) : fmt::format("a log of {}", document.log->rows.size());
    } catch (const Error& error) {
        return error.what();
    }
}

// Equal to any text that contains `part`.
struct Saying {
    std::string part;
    friend bool operator==(const std::string& text, const Saying& saying) {
        return text.find(saying.part) != std::string::npos;
    }
    friend std::ostream& operator<<(std::ostream& out, const Saying& saying) {
        return out << "..." << saying.part << "...";
    }
};

inline std::string repeated(const std::string& text, std::size_t count) {
    std::string all;
    all.reserve(text.size() * count);
    while (count-- > 0) all += text;
    return all;
}

class ScratchFile {
public:
    explicit ScratchFile(const std::string& content) { replace(content); }

    void replace(const std::string& content) const { std::ofstream(path, std::ios::binary) << content; }
    void append(const std::string& content) const { std::ofstream(path, std::ios::binary | std::ios::app) << content; }

    const Scratch folder;
    const std::filesystem::path path = folder / "file";
};

}  // namespace segstep::test
