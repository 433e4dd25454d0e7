// Talks to one of our own harnesses, in the same way for every language. harness/README.md has the protocol.
#pragma once

#include "core/code/calls/outcome.hpp"
#include "core/code/child.hpp"
#include "core/system/platform.hpp"

namespace segstep {

// What a call of shapes is over: the lists `a` and `b`.
using NumberLists = std::array<std::vector<double>, 2>;

struct HarnessCommand {
    std::vector<std::string> words;
    bool starts_slowly = false;  // in about a tenth of a second, where a compiled program takes a hundredth of that
    Process::Channel channel = Process::Channel::aside;
    Process::Settings settings;
};

class Harness final : public Child {
public:
    explicit Harness(HarnessCommand command) : command_(std::move(command)) {}
    // Its program is made only once it is needed.
    explicit Harness(std::function<HarnessCommand(const Progress*)> make_program)
        : make_program_(std::move(make_program)) {}

    // Starts it, and gives the JSON with which it describes the file. Throws Error if the file does not load.
    std::string describe(const Progress* progress);
    // Says which call it is to make from now on. The order is sent again to each process that takes over.
    void order(const std::string& text);
    // Gives what the call returned for each pair. They end early if it hangs, or fails on all of the first few.
    std::vector<Outcome> outcomes(std::span<const Pair> pairs, bool must_be_harmless, const Progress* progress);
    std::vector<Outcome> outcomes(std::span<const NumberLists> pairs, bool must_be_harmless, const Progress* progress);

    [[nodiscard]] int hangs() const { return hangs_; }  // among all those outcomes

    // Asks a copy of the code that has switches in it about the pairs, once for each setting of those. Throws
    // Error once too many have killed it.
    std::vector<std::vector<Answer>> ask_each(std::span<const Switches> settings, std::span<const ShapePair> pairs,
                                              const Progress* progress);

    // By the interpreter's own tokenizer. The path only tells it what kind of file this is.
    std::vector<SourceToken> tokens_of(const std::string& path, const std::string& text, const Progress* progress);

    // Gives what the language's debugger saw for one pair, an event a line of JSON.
    std::vector<std::string> events_for(const ShapePair& pair, const Progress* progress);

private:
    std::unique_ptr<Process> start(const Progress* progress) override;
    [[nodiscard]] std::string request(std::span<const ShapePair> pairs, RequestFlags flags) const override;
    bool read_line(std::string_view line, std::size_t asked, std::vector<Answer>& answers) const override;
    template <class Item>
    std::vector<Outcome> outcomes_of(std::span<const Item> pairs, bool must_be_harmless, const Progress* progress);
    std::string await_ready(Process& child, const Progress* progress) const;

    std::function<HarnessCommand(const Progress*)> make_program_;
    HarnessCommand command_;
    std::string description_, order_;
    int hangs_ = 0;
    int patience_spent_ = 0;  // on settings of the switches that killed the process
};

std::vector<NumberLists> lists_of(std::span<const ShapePair> pairs);

std::string packed_text(std::string_view text);  // a request with no flags, whose count is of bytes
std::optional<SourceToken::Kind> token_kind_named(std::string_view word);

// The files of core/code/harness are compiled in.
struct HarnessFile {
    std::string_view name;
    const char* text;
};
std::span<const HarnessFile> harness_files();

// Writes one out, and gives its path.
std::string unpack_harness(std::string_view name, const WorkFolder& folder);

}  // namespace segstep
