#include "ui/state/autosave.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>

#include "core/formats/geo/edited_source.hpp"
#include "core/formats/native/segstep_file.hpp"

namespace segstep::ui {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view prefix = "recording-";
constexpr std::string_view edit_ending = ".edited";
constexpr char before_time = '@';
constexpr std::size_t kept = 10;
constexpr std::chrono::days kept_for{30};

}  // namespace

// The old file goes only once the new one is whole.
void Autosave::rewrite(const fs::path& folder, const Document& document, bool is_edited_file) {
    std::string text;
    if (document.source) {
        text = edited_source(document);
    } else {
        write_segstep(document, [&](std::string_view piece) { text += piece; });
    }
    const std::string name =
        is_edited_file ? fs::path(document.name).filename().string().substr(0, 200) + before_time : std::string(prefix);
    const std::string stem = fmt::format("{}{:%Y-%m-%d-%H%M}", name, fmt::localtime(std::time(nullptr)));
    auto journal = std::make_unique<Journal>(folder, stem, is_edited_file ? edit_ending.substr(1) : "segstep");
    journal->append(text);
    discard();
    journal_ = std::move(journal);
}

void Autosave::append(std::string_view lines) {
    journal_->append(lines);
}

void Autosave::discard() {
    std::error_code already_gone;
    if (journal_) fs::remove(journal_->file(), already_gone);
    journal_.reset();
}

std::optional<std::string> edited_file_of(const fs::path& autosave) {
    if (autosave.extension() != edit_ending) return std::nullopt;
    const std::string stem = autosave.stem().string();
    return stem.substr(0, stem.rfind(before_time));
}

std::optional<fs::path> newest_abandoned_autosave(const fs::path& folder) {
    std::error_code ignored;  // with no folder there is nothing to offer, and pruning can wait
    std::vector<std::pair<fs::file_time_type, fs::path>> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        const fs::path& file = entry.path();
        const bool is_recording = file.filename().string().starts_with(prefix) && file.extension() == ".segstep";
        if ((is_recording || edited_file_of(file)) && !Journal::in_use(file)) {
            files.emplace_back(entry.last_write_time(ignored), file);
        }
    }
    std::ranges::sort(files, std::greater());
    const auto oldest_kept = fs::file_time_type::clock::now() - kept_for;
    while (!files.empty() && (files.size() > kept || files.back().first < oldest_kept)) {
        fs::remove(files.back().second, ignored);
        files.pop_back();
    }
    return files.empty() ? std::nullopt : std::optional(files.front().second);
}

}  // namespace segstep::ui
