#include "core/code/scripts/script_tokens.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include "core/code/child.hpp"

namespace segstep {

std::vector<SourceToken> tokens_of_script(const std::string& interpreter, const std::string& tokenizer,
                                          const std::string& path, const std::string& text, const Progress* progress) {
    // They are in the order of SourceToken::Kind.
    constexpr std::array<std::string_view, 6> kinds{"name", "keyword", "number", "symbol", "text", "end"};
    Process process({interpreter, tokenizer, path}, Process::Channel::standard);
    process.send(text);
    process.close_input();
    std::vector<SourceToken> tokens;
    std::istringstream words;
    while (const auto line = process.receive(Process::Clock::now() + time_to_start, progress)) {
        words.clear();
        words.str(*line);
        std::string kind;
        TextRange range;
        words >> kind >> range.begin >> range.end;
        const auto* const found = std::ranges::find(kinds, kind);
        if (words && found != kinds.end() && range.begin <= range.end && range.end <= text.size())
            tokens.push_back({static_cast<SourceToken::Kind>(found - kinds.begin()), range});
    }
    return tokens;
}

}  // namespace segstep
