// The talk with our own harnesses, which is the same in every language. See harness/README.md.
#pragma once

#include "core/code/child.hpp"
#include "core/code/language.hpp"

namespace segstep {

class Harness final : public Child {
public:
    explicit Harness(std::vector<std::string> command) : command_(std::move(command)) {}

    // Starts it, and adds what it has found out about the function. Throws Error if it refuses the file.
    void greet(Program& program, const Progress* progress);

    // What the language's debugger saw for one pair, an event a line of JSON.
    std::vector<std::string> events_for(const Pair& pair, const Progress* progress);

private:
    std::unique_ptr<Process> start(const Progress* progress) override;
    [[nodiscard]] std::string request(std::span<const Pair> pairs, Manner manner) const override;
    bool absorb(std::string_view line, std::size_t asked, std::vector<Answer>& answers) const override;

    std::vector<std::string> command_;
    std::string greeting_;
};

}  // namespace segstep
