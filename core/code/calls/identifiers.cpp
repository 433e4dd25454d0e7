#include "core/code/calls/identifiers.hpp"

#include <algorithm>

#include "core/text/ascii.hpp"

namespace segstep {

std::vector<std::string> words_of_name(std::string_view name) {
    std::vector<std::string> words;
    char before = 0;
    for (const char c : name) {
        const bool goes_on = is_digit(c) ? is_digit(before) : is_upper(c) ? is_upper(before) : is_letter(before);
        if (is_letter(c) || is_digit(c)) (goes_on ? words.back() : words.emplace_back()) += lower(c);
        before = c;
    }
    return words;
}

bool has_word(std::string_view name, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words_of_name(name), [&](const std::string& word) { return is_one_of(word, words); });
}

std::vector<std::string> identifiers_in(std::string_view text) {
    std::vector<std::string> identifiers;
    bool is_within = false;
    for (const char c : text) {
        const bool is_part = is_word_part(c) || c == '$';
        if (is_part) (is_within ? identifiers.back() : identifiers.emplace_back()) += c;
        is_within = is_part;
    }
    return identifiers;
}

std::string_view without_parameters(std::string_view name) {
    const std::size_t opening = name.find('(');
    return name.ends_with(')') && opening == name.rfind('(') && opening > 0 ? name.substr(0, opening) : name;
}

std::string_view last_identifier(std::string_view name) {
    name = without_parameters(name);
    if (name.ends_with('>')) {
        std::size_t end = name.size();
        for (int open = 0; end > 0 && (open > 0 || end == name.size());) {
            --end;
            open += name[end] == '>' ? 1 : name[end] == '<' ? -1 : 0;
        }
        name = name.substr(0, end);
    }
    return name.substr(name.find_last_of(".:") + 1);
}

char axis_of(std::string_view name) {
    const auto is_axis = [](char c) { return c >= 'x' && c <= 'z'; };
    const std::vector<std::string> words = words_of_name(name.substr(name.rfind('.') + 1));
    for (const std::size_t letters : {1U, 2U}) {
        for (const std::string& word : words) {
            if (word.size() == letters && std::ranges::count_if(word, is_axis) == 1)
                return *std::ranges::find_if(word, is_axis);
        }
    }
    return 0;
}

bool names_a_tolerance(std::string_view name) {
    return has_word(name, {"eps", "epsilon", "tol", "tolerance", "threshold"});
}

bool names_a_move(std::string_view name) {
    return has_word(name, {"dir", "direction", "delta", "move", "movement", "motion", "vel", "velocity", "along",
                           "displacement", "step", "dx", "dy", "vx", "vy"});
}

bool names_an_end(std::string_view name) {
    return has_word(name, {"end", "to", "stop", "target", "last", "second", "finish", "head", "pe"});
}

}  // namespace segstep
