#include "ui/state/autosave.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>

#include "core/formats/native/segstep_file.hpp"

namespace segstep::ui {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view prefix = "recording-";
constexpr std::size_t kept = 10;
constexpr std::chrono::days kept_for{30};

}  // namespace

// The old file goes only once the new one is whole.
void Autosave::rewrite(const fs::path& folder, const Document& document) {
    std::string text;
    write_segstep(document, [&](std::string_view piece) { text += piece; });
    const std::string stem = fmt::format("{}{:%Y-%m-%d-%H%M}", prefix, fmt::localtime(std::time(nullptr)));
    auto journal = std::make_unique<Journal>(folder, stem, "segstep");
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

std::optional<fs::path> newest_abandoned_autosave(const fs::path& folder) {
    std::error_code ignored;  // with no folder there is nothing to offer, and pruning can wait
    std::vector<std::pair<fs::file_time_type, fs::path>> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        const fs::path& file = entry.path();
        if (file.filename().string().starts_with(prefix) && file.extension() == ".segstep" && !Journal::in_use(file)) {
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
