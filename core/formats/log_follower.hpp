// Reads a comparison log while its program is still writing it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

#include "segstep/document.hpp"

namespace segstep {

class LogFollower {
public:
    // Reads any file as read_file does. If it is a log, poll() goes on from where this stopped.
    LogFollower(const std::filesystem::path& file, const ReadOptions& options, Progress* progress = nullptr);
    ~LogFollower();

    [[nodiscard]] const Document& document() const;

    enum class Change : std::uint8_t { none, grown, replaced };

    // Cheap, and changes nothing. `replaced` means that the program started its log afresh.
    [[nodiscard]] Change change() const;

    // Appends the complete lines written since to document().log, a few megabytes at most. Throws Error at a bad line.
    void poll();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace segstep
