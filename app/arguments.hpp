// What the user typed. It stays text until a command asks for it, since CLI11 rounds doubles twice, wraps -1 and
// reads 010 as 8.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text/ascii.hpp"
#include "segstep/settings.hpp"

namespace segstep::app {

// Each getter is empty if the option was not given, and throws Error if its value is not of the right kind.
class Arguments {
public:
    void set(const std::string& option, std::string text) { given_[option] = std::move(text); }
    void set_several(const std::string& option, std::vector<std::string> texts) { several_[option] = std::move(texts); }

    [[nodiscard]] bool has(const std::string& option) const { return given_.contains(option); }
    [[nodiscard]] std::optional<std::string> text(const std::string& option) const;
    [[nodiscard]] std::vector<std::string> list(const std::string& option) const;     // between commas
    [[nodiscard]] std::vector<std::string> several(const std::string& option) const;  // text() gives the first
    [[nodiscard]] std::optional<double> number(const std::string& option) const;      // finite
    [[nodiscard]] std::optional<std::uint64_t> count(const std::string& option) const;

    // A number that people count from 1, as an index from 0.
    template <class Index>
    [[nodiscard]] std::optional<Index> index(const std::string& option) const {
        if (!has(option)) return std::nullopt;
        return static_cast<Index>(whole(option, 1, static_cast<Index>(-1)) - 1);
    }

    template <class Enum>
    [[nodiscard]] std::optional<Enum> choice(const std::string& option) const {
        if (!has(option)) return std::nullopt;
        return static_cast<Enum>(position(option, names(Enum{})));
    }

    // Where the value of an option that was given stands among `words`.
    [[nodiscard]] std::size_t position(const std::string& option, std::span<const std::string_view> words) const;

    // Throws "--from must be `expected`, not ...".
    [[noreturn]] void refuse(const std::string& option, std::string_view expected) const;

private:
    [[nodiscard]] std::uint64_t whole(const std::string& option, std::uint64_t least, std::uint64_t most) const;

    std::map<std::string, std::string> given_;
    std::map<std::string, std::vector<std::string>> several_;
};

}  // namespace segstep::app
