// What a name in the user's code hints at. Names only order the tries: the function's answers decide.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace segstep {

std::vector<std::string> words_of_name(std::string_view name);  // "p1.startX" gives p, 1, start and x
bool has_word(std::string_view name, std::initializer_list<std::string_view> words);
std::vector<std::string> identifiers_in(std::string_view text);

std::string_view without_parameters(std::string_view name);  // of an overload, which is named as in "hits(Box,Box)"
std::string_view last_identifier(std::string_view name);     // of "game::Wall::hits<double>", "hits"

// Gives 'x' for x, x1, ax, m_x, startX and p.getX(), and likewise 'y' and 'z'. Any other name gives 0.
char axis_of(std::string_view name);

// What is passed for a tolerance that has no default. With 0, a test such as `abs(d) < epsilon` would guard nothing.
inline constexpr std::string_view small_tolerance = "1e-12";

bool names_a_tolerance(std::string_view name);
bool names_a_move(std::string_view name);
bool names_an_end(std::string_view name);  // as opposed to a start

}  // namespace segstep
