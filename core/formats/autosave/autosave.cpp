#include "core/formats/autosave/autosave.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <ctime>
#include <vector>

namespace segstep {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view drawing_prefix = "recording-";
constexpr std::array<std::string_view, 4> autosave_endings{".segstep", ".edited", ".pair", ".source"};  // by KeptWork
constexpr char before_time = '@';

fs::path state_file_of(const fs::path& autosave) {
    return autosave.string() + ".state";
}

std::optional<KeptWork> work_in(const fs::path& file) {
    const auto ending = std::ranges::find(autosave_endings, file.extension().string());
    if (ending == autosave_endings.end()) return std::nullopt;
    const auto kind = static_cast<KeptWork>(ending - autosave_endings.begin());
    if (kind == KeptWork::drawing && !file.filename().string().starts_with(drawing_prefix)) return std::nullopt;
    return kind;
}

std::string local_time(fs::file_time_type when, const char* format) {
    const auto ago = std::chrono::duration_cast<std::chrono::seconds>(fs::file_time_type::clock::now() - when);
    const std::time_t seconds = std::time(nullptr) - ago.count();
    std::array<char, 40> text{};
    return {text.data(), std::strftime(text.data(), text.size(), format, std::localtime(&seconds))};
}

void remove_autosave(const fs::path& file) {
    std::error_code already_gone;
    fs::remove(file, already_gone);
    fs::remove(state_file_of(file), already_gone);
}

}  // namespace

// The old files go only once the new ones are whole.
void Autosave::rewrite(const fs::path& folder, KeptWork kind, std::string_view work, const WorkState& state) {
    const std::string name = kind == KeptWork::drawing
                                 ? std::string(drawing_prefix)
                                 : fs::path(state.document.name).filename().string().substr(0, 200) + before_time;
    Autosave next;
    next.journal_ =
        std::make_unique<Journal>(folder, name + local_time(fs::file_time_type::clock::now(), "%Y-%m-%d-%H%M"),
                                  autosave_endings[static_cast<std::size_t>(kind)].substr(1), work);
    try {
        next.keep_state(state);
    } catch (const Error&) {
        next.discard();
        throw;
    }
    discard();
    *this = std::move(next);
}

void Autosave::append(std::string_view lines) {
    journal_->append(lines);
}

// It changes with each step, so it does not wait for the disk. The work opens without it.
void Autosave::keep_state(const WorkState& state) {
    state_due = false;
    std::string text = as_text(state);
    if (!journal_ || text == state_text_) return;
    const fs::path draft = journal_->file().string() + ".tmp";
    write_scratch_file(draft, text);
    fs::rename(draft, state_file_of(journal_->file()));
    state_text_ = std::move(text);
}

void Autosave::discard() {
    if (journal_) remove_autosave(journal_->file());
    journal_.reset();
}

AbandonedAutosave::AbandonedAutosave(const fs::path& autosave)
    : file(autosave), kind(work_in(autosave).value()), state(read_work_state(state_file_of(autosave))) {
    const std::string stem = autosave.stem().string();
    name = state                       ? state->document.name
           : kind == KeptWork::drawing ? "recording"
                                       : stem.substr(0, stem.rfind(before_time));
    std::error_code gone;
    time = local_time(fs::last_write_time(autosave, gone), "%Y-%m-%d %H:%M");
}

void AbandonedAutosave::remove() const {
    remove_autosave(file);
}

std::optional<AbandonedAutosave> autosave_to_offer(const fs::path& folder, const fs::path& open_file) {
    std::error_code ignored;  // with no folder there is nothing to offer
    std::vector<std::tuple<bool, fs::file_time_type, fs::path>> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (!work_in(entry.path()) || Journal::in_use(entry.path())) continue;
        const auto state = open_file.empty() ? std::nullopt : read_work_state(state_file_of(entry.path()));
        files.emplace_back(state && fs::equivalent(state->file, open_file, ignored), entry.last_write_time(ignored),
                           entry.path());
    }
    if (files.empty()) return std::nullopt;
    return AbandonedAutosave(std::get<fs::path>(std::ranges::max(files)));
}

}  // namespace segstep
