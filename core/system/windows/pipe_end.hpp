// A pipe to or from a child.
#pragma once

#include "core/system/windows/win32.hpp"

#include <fmt/format.h>

#include <atomic>
#include <optional>
#include <utility>
#include <vector>

#include "segstep/error.hpp"

namespace segstep {

inline constexpr DWORD pipe_bytes = 1 << 16;

[[noreturn]] inline void fail_to(const std::string& doing) {
    throw Error(fmt::format("cannot {}: {}", doing, last_system_error()));
}

inline Handle open_for_child(const std::wstring& name, DWORD access) {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    Handle handle = owned(::CreateFileW(name.c_str(), access, 0, &inherited, OPEN_EXISTING, 0, nullptr));
    if (!handle) fail_to("make a pipe");
    return handle;
}

// Our end of a pipe, with at most one transfer under way. Only a named pipe can be waited for together with others.
class PipeEnd {
public:
    enum class Direction : std::uint8_t { from_child, to_child };

    explicit PipeEnd(Direction direction) {
        static std::atomic<unsigned> count;
        const std::wstring name = wide(fmt::format(R"(\\.\pipe\segstep-{}-{})", ::GetCurrentProcessId(), ++count));
        const bool reads = direction == Direction::from_child;
        const DWORD mode =
            (reads ? PIPE_ACCESS_INBOUND : PIPE_ACCESS_OUTBOUND) | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE;
        ours_ = owned(
            ::CreateNamedPipeW(name.c_str(), mode, PIPE_REJECT_REMOTE_CLIENTS, 1, pipe_bytes, pipe_bytes, 0, nullptr));
        if (!ours_ || !event_) fail_to("make a pipe");
        theirs = open_for_child(name, reads ? GENERIC_WRITE | FILE_READ_ATTRIBUTES : GENERIC_READ);
        transfer_.hEvent = event_.get();
    }
    PipeEnd(const PipeEnd&) = delete;
    PipeEnd& operator=(const PipeEnd&) = delete;

    // The system writes to our buffer until a cancelled transfer has ended.
    ~PipeEnd() {
        DWORD count = 0;
        if (!is_busy_) return;
        ::CancelIoEx(ours_.get(), &transfer_);
        ::GetOverlappedResult(ours_.get(), &transfer_, &count, TRUE);
    }

    // Adds what has come, and says whether any had. It does not wait.
    bool read_into(std::string& text) {
        buffer_.resize(pipe_bytes);
        if (ours_ && !is_busy_) began(::ReadFile(ours_.get(), buffer_.data(), pipe_bytes, nullptr, &transfer_));
        const std::optional<DWORD> count = finished();
        if (count) text.append(buffer_.data(), *count);
        return count.has_value();
    }

    // Takes as much as can go now. The child sees the end of its input only once it has all of it.
    void write_from(std::string& unsent, bool then_close) {
        for (finished(); ours_ && !is_busy_ && !unsent.empty(); finished()) {
            buffer_ = std::exchange(unsent, {});
            began(::WriteFile(ours_.get(), buffer_.data(), static_cast<DWORD>(buffer_.size()), nullptr, &transfer_));
        }
        if (then_close && !is_busy_) ours_.reset();
    }

    void add_event_if_busy(std::vector<HANDLE>& events) const {
        if (is_busy_) events.push_back(event_.get());
    }

    Handle theirs;

private:
    void began(BOOL at_once) {
        is_busy_ = at_once != 0 || ::GetLastError() == ERROR_IO_PENDING;
        if (!is_busy_) ours_.reset();
    }

    std::optional<DWORD> finished() {
        DWORD count = 0;
        if (!is_busy_) return std::nullopt;
        const bool succeeded = ::GetOverlappedResult(ours_.get(), &transfer_, &count, FALSE) != 0;
        is_busy_ = !succeeded && ::GetLastError() == ERROR_IO_INCOMPLETE;
        if (!succeeded && !is_busy_) ours_.reset();
        return succeeded ? std::optional(count) : std::nullopt;
    }

    Handle ours_, event_ = owned(::CreateEventW(nullptr, TRUE, FALSE, nullptr));
    OVERLAPPED transfer_{};
    std::string buffer_;
    bool is_busy_ = false;
};

}  // namespace segstep
