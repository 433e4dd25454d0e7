#include "core/source/patch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <fstream>

#include "core/system/platform.hpp"
#include "core/text/ascii.hpp"
#include "segstep/error.hpp"

namespace segstep {
namespace {

// Whole lines of a file, with their ends, and what they become.
struct Replacement {
    TextRange range;
    std::string text;
};

std::size_t start_of_line(std::string_view text, std::size_t at) {
    return text.substr(0, at).rfind('\n') + 1;
}

std::size_t start_of_next_line(std::string_view text, std::size_t at) {
    return std::min(text.find('\n', at), text.size() - 1) + 1;
}

std::uint32_t line_number_at(std::string_view text, std::size_t at) {
    return static_cast<std::uint32_t>(std::ranges::count(text.substr(0, at), '\n') + 1);
}

std::vector<Replacement> replacements_in(std::string_view text, std::span<const TextEdit> edits) {
    std::vector<Replacement> all;
    for (auto edit = edits.begin(); edit != edits.end();) {
        TextRange lines{start_of_line(text, edit->range.begin), start_of_next_line(text, edit->range.end)};
        std::vector<TextEdit> within{*edit};
        for (++edit; edit != edits.end() && edit->range.begin < lines.end; ++edit) {
            lines.end = start_of_next_line(text, edit->range.end);
            within.push_back(*edit);
        }
        all.push_back({lines, with_edits(text.substr(lines.begin, lines.end - lines.begin), within, lines.begin)});
    }
    return all;
}

class Hunk {
public:
    void add(char mark, std::string_view lines) {
        while (!lines.empty()) {
            const std::string_view line = lines.substr(0, start_of_next_line(lines, 0));
            lines.remove_prefix(line.size());
            text_ += fmt::format("{}{}{}", mark, line, line.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
            before_ += mark != '+' ? 1 : 0;
            after_ += mark != '-' ? 1 : 0;
        }
    }

    // `growth` is the number of lines that the hunks so far have added.
    std::string finish(int first_line, int& growth) const {
        const int first_after = first_line + std::exchange(growth, growth + after_ - before_);
        return fmt::format("@@ -{},{} +{},{} @@\n{}", first_line, before_, first_after, after_, text_);
    }

private:
    std::string text_;
    int before_ = 0, after_ = 0;
};

std::string hunks_of(std::string_view text, std::span<const Replacement> replacements) {
    constexpr int lines_of_context = 2;
    const auto with_context = [&](TextRange range) {
        for (int i = 0; i < lines_of_context; ++i)
            range = {start_of_line(text, std::max<std::size_t>(range.begin, 1) - 1),
                     start_of_next_line(text, range.end)};
        return range;
    };
    std::string hunks;
    int growth = 0;
    for (auto next = replacements.begin(); next != replacements.end();) {
        const TextRange first = with_context(next->range);
        TextRange rest = first;
        Hunk hunk;
        for (; next != replacements.end() && with_context(next->range).begin <= rest.end; ++next) {
            hunk.add(' ', text.substr(rest.begin, next->range.begin - rest.begin));
            hunk.add('-', text.substr(next->range.begin, next->range.end - next->range.begin));
            hunk.add('+', next->text);
            rest = {next->range.end, with_context(next->range).end};
        }
        hunk.add(' ', text.substr(rest.begin, rest.end - rest.begin));
        hunks += hunk.finish(static_cast<int>(line_number_at(text, first.begin)), growth);
    }
    return hunks;
}

std::string without_line_end(std::string_view line) {
    return std::string(without_byte_order_mark(line.substr(0, line.find_last_not_of("\r\n") + 1)));
}

void replace_texts(const FileTexts& expected, const FileTexts& wanted) {
    for (const auto& [path, text] : expected) {
        if (bytes_of_file(path) != text)
            throw Error(fmt::format("{} has changed since it was read, so nothing was written", without_folders(path)));
    }
    for (auto file = wanted.begin(); file != wanted.end(); ++file) {
        try {
            write_file(file->first, file->second);
        } catch (const Error&) {
            for (auto done = wanted.begin(); done != file; ++done) write_file(done->first, expected.at(done->first));
            throw;
        }
    }
}

}  // namespace

std::string with_edits(std::string_view text, std::vector<TextEdit> edits, std::size_t offset) {
    std::ranges::sort(edits);
    std::string edited;
    std::size_t copied = 0;
    for (const TextEdit& edit : edits) {
        edited.append(text.substr(copied, edit.range.begin - offset - copied)).append(edit.text);
        copied = edit.range.end - offset;
    }
    return edited.append(text.substr(copied));
}

void Patch::add(const SourceFile& file, TextEdit edit) {
    std::vector<TextEdit>& edits = files_.try_emplace(file.path(), OfFile{file.text()}).first->second.edits;
    edits.push_back(std::move(edit));
    std::ranges::sort(edits);
}

FileTexts Patch::texts() const {
    FileTexts texts;
    for (const auto& [path, file] : files_) texts[path] = with_edits(file.text, file.edits);
    return texts;
}

FileTexts Patch::texts_before() const {
    FileTexts texts;
    for (const auto& [path, file] : files_) texts[path] = file.text;
    return texts;
}

std::vector<ChangedLines> Patch::lines() const {
    std::vector<ChangedLines> lines;
    for (const auto& [path, file] : files_) {
        for (const auto& [range, text] : replacements_in(file.text, file.edits)) {
            lines.push_back({path, line_number_at(file.text, range.begin),
                             without_line_end(std::string_view(file.text).substr(range.begin, range.end - range.begin)),
                             without_line_end(text)});
        }
    }
    return lines;
}

std::string Patch::unified_diff(const std::function<std::string(const std::string&)>& name_of) const {
    std::string diff;
    for (const auto& [path, file] : files_) {
        const std::string name = name_of(path);
        // `patch` takes a name to end at a space, unless a tab ends it.
        diff += fmt::format("--- {0}{1}\n+++ {0}{1}\n{2}", name, contains(name, ' ') ? "\t" : "",
                            hunks_of(file.text, replacements_in(file.text, file.edits)));
    }
    return diff;
}

void Patch::write() const {
    replace_texts(texts_before(), texts());
}

void Patch::take_back() const {
    replace_texts(texts(), texts_before());
}

std::string bytes_of_file(const std::filesystem::path& path) {
    std::ifstream stream(path, std::ios::binary);
    if (!stream || std::filesystem::is_directory(path))
        throw Error(fmt::format("cannot read {}: {}", path.string(), stream ? "it is a folder" : std::strerror(errno)));
    return {std::istreambuf_iterator<char>(stream), {}};
}

}  // namespace segstep
