#include "core/formats/log_follower.hpp"

#include <fstream>
#include <string>

#include "core/formats/read.hpp"
#include "core/system/platform.hpp"

namespace segstep {
namespace {

constexpr std::uint64_t bytes_per_poll = 2U << 20;

// The first and last bytes of the part that has been read. A log that was started afresh may be as long as the old one
// by the time we look.
std::string first_and_last_bytes(const std::filesystem::path& file, std::uint64_t length) {
    constexpr std::uint64_t compared_bytes = 1024;  // at each end
    const auto each = static_cast<std::streamsize>(std::min<std::uint64_t>(length, compared_bytes));
    std::string bytes(2 * each, '\0');
    std::ifstream stream(file, std::ios::binary);
    stream.read(bytes.data(), each);
    stream.seekg(static_cast<std::streamoff>(length) - each).read(bytes.data() + each, each);
    return bytes;
}

}  // namespace

struct LogFollower::State {
    std::filesystem::path file;
    Reading reading;
    OpenLog log;
    bool followable = false;
    std::string seen;

    void remember() { seen = first_and_last_bytes(file, reading.input.bytes_read()); }
};

LogFollower::LogFollower(const std::filesystem::path& file, const ReadOptions& options, Progress* progress)
    : state_(std::make_unique<State>(State{file, {Input(file, progress), options}})) {
    Document& document = state_->reading.document;
    if (state_->reading.input.size() == 0) {  // its program has yet to write
        document = {.name = state_->reading.input.name(), .kind = FileKind::log, .log = std::make_shared<Log>()};
        document.note = "the file is empty so far";
    } else {
        state_->log = read_document(state_->reading);
    }
    state_->followable =
        document.log && (state_->log || state_->reading.input.size() == 0) && state_->reading.input.regular_file();
    if (state_->followable) state_->remember();
}

LogFollower::~LogFollower() = default;

const Document& LogFollower::document() const {
    return state_->reading.document;
}

LogFollower::Change LogFollower::change() const {
    if (!state_->followable) return Change::none;
    const std::optional<FileStamp> stamp = stamp_of(state_->file);
    if (!stamp) return Change::none;
    const std::uint64_t size = stamp->size, read = state_->reading.input.bytes_read();
    if (size < read || first_and_last_bytes(state_->file, read) != state_->seen) return Change::replaced;
    if (size == read) return Change::none;
    // The first row settles what kind of log this is, and a row that was taken for whole may not have been.
    return document().log->rows.empty() || state_->log->took_unended_row ? Change::replaced : Change::grown;
}

void LogFollower::poll() {
    if (!state_->followable || !state_->log || state_->log->took_unended_row) return;
    state_->reading.input.resume(bytes_per_poll);
    try {
        state_->log->read_rows();
    } catch (const Error&) {
        state_->remember();
        throw;
    }
    state_->remember();
}

}  // namespace segstep
