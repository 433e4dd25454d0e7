// What depends on the format of a compiled program. elf/ has it for Linux, and pe/ for Windows.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace segstep {

// With these, a program links though it calls what is defined nowhere.
std::vector<std::string> flags_for_loose_ends();
// And with these, though a function that is never called does so.
std::vector<std::string> flags_for_unused_loose_ends();

std::string name_for_program(const std::string& stem);

// A program's DWARF. An entry is known by its offset, and gives only the attributes that it has itself.
class DebugEntries {
public:
    using Entry = std::uint64_t;

    explicit DebugEntries(const std::string& program);  // throws Error
    ~DebugEntries();

    [[nodiscard]] std::vector<Entry> units() const;
    [[nodiscard]] std::vector<Entry> children(Entry entry) const;
    [[nodiscard]] int tag(Entry entry) const;
    [[nodiscard]] bool has(Entry entry, unsigned attribute) const;
    [[nodiscard]] std::optional<Entry> linked(Entry entry, unsigned attribute) const;
    [[nodiscard]] std::uint64_t number(Entry entry, unsigned attribute) const;  // or 0
    [[nodiscard]] std::string name(Entry entry) const;
    [[nodiscard]] std::string file(Entry entry) const;  // in which it is declared

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace segstep
