#include "core/code/scripts/shape_spellings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "core/code/calls/identifiers.hpp"

namespace segstep {

namespace {

constexpr std::size_t most_arguments_left_over = 3, most_slots = 64;

// These are such as `a` and `b`, `ball1` and `ball2`, or a method's object and `other`.
bool are_named_alike(const ScriptFunction& function) {
    if (function.parameters.size() != 2) return false;
    std::vector<std::string> one = words_of_name(function.parameters[0]), other = words_of_name(function.parameters[1]);
    if (one.empty() || other.empty()) return false;
    if (other[0] == "other") return true;
    const bool end_in_a_mark =
        one.back().size() == 1 && other.back().size() == 1 && other.back()[0] == one.back()[0] + 1;
    one.pop_back();
    other.pop_back();
    return end_in_a_mark && one == other;
}

// Says whether it is named for two of a kind, as `balls_collide` and `circle_vs_circle` are.
bool names_two_of_a_kind(const ScriptFunction& function) {
    const std::vector<std::string> words = words_of_name(last_identifier(function.callee));
    const auto is_a_shape = [](const std::string& word) {
        return names_kind(word, ShapeKind::circle) || names_kind(word, ShapeKind::box);
    };
    return std::ranges::any_of(words, [&](const std::string& word) {
        return is_a_shape(word) && (word.ends_with('s') || std::ranges::count(words, word) > 1);
    });
}

class ShapeSpeller {
public:
    ShapeSpeller(const ScriptFunction& function, std::string_view report, const ScriptScope& scope)
        : function_(function), dialect_(scope.dialect) {
        std::vector<ReadMember> read(function.parameters.size());
        for (std::size_t i = 0; i < read.size(); ++i) read[i] = members_read(report, i);
        // A test of two circles that forgets one radius would pass for a test of a circle and a point.
        if (are_named_alike(function) && names_two_of_a_kind(function))
            read[0] = read[1] = std::ranges::max(read, {}, &ReadMember::leaves);
        for (std::size_t i = 0; i < read.size(); ++i) choices_.push_back(argument_forms(function, i, read[i], scope));
    }

    std::vector<ShapeSpelling> all() && {
        const std::size_t count = function_.parameters.size();
        const auto first_option = static_cast<std::size_t>(
            std::ranges::find_if(function_.parameters, names_no_geometry) - function_.parameters.begin());
        for (std::size_t used = first_option; used >= 2 && first_option - used <= most_arguments_left_over; --used) {
            // Where any argument may be left out, one that is needed gives no answer that fits.
            const bool is_needed = used < std::min(function_.required, first_option) && !dialect_.may_omit_arguments;
            if (is_needed && !may_be_given_zero(function_.parameters[used])) break;
            add_lists_of(used, count - used > most_arguments_left_over + 1 ? 6 : is_needed ? 2 : 0);
        }
        return std::move(spellings_);
    }

private:
    // With two arguments in doubt every combination is tried. Any between them are written like one of those, or as
    // numbers.
    void add_lists_of(std::size_t count, int doubt) {
        std::vector<std::size_t> open;
        for (std::size_t i = 0; i < count; ++i) {
            if (choices_[i].empty()) return;
            if (choices_[i].size() > 1) open.push_back(i);
        }
        ShapeArgumentForms list(count);
        for (std::size_t i = 0; i < count; ++i) list[i] = choices_[i][0];
        if (open.empty()) return add_spelling(list, doubt);
        const auto write_like = [&](const ShapeArgumentForm& model, std::size_t place) {
            const auto alike = std::ranges::find(choices_[place], model.text, &ShapeArgumentForm::text);
            const bool is_a_number = choices_[place][0].text == "#" && !may_be_a_point(function_.parameters[place]);
            list[place] = alike == choices_[place].end() || is_a_number ? choices_[place][0] : *alike;
        };
        for (const ShapeArgumentForm& first : choices_[open.front()]) {
            for (const ShapeArgumentForm& last : open.size() > 1 ? choices_[open.back()] : ShapeArgumentForms{first}) {
                for (const ShapeArgumentForm* model : {&first, &last}) {
                    for (const std::size_t place : open) write_like(*model, place);
                    list[open.front()] = first;
                    list[open.back()] = last;
                    add_spelling(list, doubt + (are_named_alike(function_) && first.lists != last.lists ? 2 : 0));
                }
            }
        }
    }

    void add_spelling(const ShapeArgumentForms& list, int doubt) {
        ShapeSpelling made{.spelling = {.place = function_.scope}, .doubt = doubt};
        Texts texts;
        std::size_t slots = 0, lists = 0;
        for (const ShapeArgumentForm& form : list) {
            if (form.lists > 1 || slots + form.labels.size() > most_slots) return;
            if (!form.labels.empty() || form.lists > 0)
                made.arguments.push_back({function_.parameters[texts.size()], form.labels, form.lists});
            texts.push_back(with_each('&', with_each('#', form.text, [&] { return slot(slots++); }),
                                      [&] { return list_slot(lists); }));
            lists += form.lists;
            made.doubt += form.doubt;
            made.skips_own_code = made.skips_own_code || form.skips_own_code;
            made.spelling.is_a_guess = made.spelling.is_a_guess || form.text != "#";
        }
        for (std::size_t i = list.size(); i < function_.required && !dialect_.may_omit_arguments; ++i) {
            texts.emplace_back(names_a_tolerance(function_.parameters[i]) ? small_tolerance : "0");
            if (texts.back() == "0") made.zeros.push_back(function_.parameters[i]);
        }
        const std::string as_value = fmt::format(fmt::runtime(dialect_.as_value), unbound(function_, dialect_));
        if (std::ranges::any_of(list, [](const ShapeArgumentForm& form) {
                return !form.is_made_by_class && form.labels.size() + form.lists > 1;
            }))
            made.finding_lacks = fmt::format("segstep_lacks({}, {})", as_value, fmt::join(texts, ", "));
        made.spelling.shown = made.spelling.expression =
            !function_.owner.empty() && list[0].is_made_by_class
                ? fmt::format("{}.{}({})", texts[0], last_identifier(function_.callee),
                              fmt::join(std::span(texts).subspan(1), ", "))
                : fmt::format("{}({})", unbound(function_, dialect_), fmt::join(texts, ", "));
        if (written_.insert(made.spelling.shown).second) spellings_.push_back(std::move(made));
    }

    const ScriptFunction& function_;
    const Dialect& dialect_;
    std::vector<ShapeArgumentForms> choices_;  // for each parameter
    std::vector<ShapeSpelling> spellings_;
    std::set<std::string> written_;
};

}  // namespace

std::string unbound(const ScriptFunction& function, const Dialect& dialect) {
    return function.owner.empty() ? function.callee
                                  : fmt::format(fmt::runtime(dialect.unbound_method), function.callee);
}

std::vector<ShapeSpelling> shape_spellings_of(const ScriptFunction& function, std::string_view report,
                                              const ScriptScope& scope) {
    return ShapeSpeller(function, report, scope).all();
}

}  // namespace segstep
