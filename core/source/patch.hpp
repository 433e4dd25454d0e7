// Changes to a few characters of the user's files.
#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include "core/source/source_file.hpp"

namespace segstep {

struct TextEdit {
    TextRange range;
    std::string text;  // that takes its place
    auto operator<=>(const TextEdit&) const = default;
};

// The edits may not overlap. Their ranges count from `offset` bytes before the text.
std::string with_edits(std::string_view text, std::vector<TextEdit> edits, std::size_t offset = 0);

using FileTexts = std::map<std::string, std::string>;  // by their paths

// One or more whole lines that a patch changes, without the last line's end.
struct ChangedLines {
    std::string file;
    std::uint32_t line = 0;  // the first, as it is numbered before the patch
    std::string before, after;
};

class Patch {
public:
    void add(const SourceFile& file, TextEdit edit);

    [[nodiscard]] FileTexts texts() const;  // of the files that it changes, as they would become
    [[nodiscard]] std::vector<ChangedLines> lines() const;
    // `name_of` gives the name by which the diff calls a file.
    [[nodiscard]] std::string unified_diff(const std::function<std::string(const std::string& path)>& name_of) const;

    // Each throws Error, and writes nothing, unless the files on disk are just as it expects.
    void write() const;
    void take_back() const;

private:
    struct OfFile {
        std::string text;
        std::vector<TextEdit> edits;  // in order
    };
    [[nodiscard]] FileTexts texts_before() const;

    std::map<std::string, OfFile> files_;
};

std::string bytes_of_file(const std::filesystem::path& path);  // throws Error

}  // namespace segstep
