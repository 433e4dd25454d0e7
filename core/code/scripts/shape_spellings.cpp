#include "core/code/scripts/shape_spellings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "core/code/calls/identifiers.hpp"
#include "core/code/scripts/read_member.hpp"
#include "core/system/sorting.hpp"
#include "core/text/ascii.hpp"

namespace segstep {

namespace {

constexpr std::size_t most_point_forms = 4, most_classes = 8, most_arguments_left_over = 3, most_slots = 64;

// In its text, # stands for a number and & for the name of a list.
struct ShapeArgumentForm : ArgumentForm {
    std::size_t lists = 0;
    int doubt = 0;
    bool is_made_by_class = false;
};
using ShapeArgumentForms = std::vector<ShapeArgumentForm>;

// What is written for the parts whose names do not say whether they are a number, a point or a list.
struct Filling {
    std::string point;  // empty if they are numbers
    std::string list;
};

bool is_read_as_a_list(const ReadMember& member) {
    const auto has_key = [&](std::string_view key) {
        return std::ranges::count(member.members, key, &ReadMember::key) > 0;
    };
    const auto is_item = [](const ReadMember& each) {
        return each.key.size() > 2 && each.key[0] == '[' && is_digit(each.key[1]);
    };
    const auto items = std::ranges::count_if(member.members, is_item);
    return (has_key(".length") && items + 1 == std::ssize(member.members)) || items > 6;
}

bool may_be_a_point(std::string_view name) {
    const SlotHint hint = hint_in(name, true);
    return !names_one_number(name) && hint.sense != Sense::radius &&
           (hint.sense != Sense::neutral || has_word(name, {"vel", "velocity", "offset"}));
}

// A slip can leave a member unread, as `b.w` in place of `b.h` does. The shape has it all the same.
ReadMember with_missing_partners(ReadMember record) {
    constexpr std::array<std::array<std::string_view, 2>, 7> partners{{{"w", "h"},
                                                                       {"W", "H"},
                                                                       {"width", "height"},
                                                                       {"Width", "Height"},
                                                                       {"left", "right"},
                                                                       {"top", "bottom"},
                                                                       {"x", "y"}}};
    for (ReadMember& member : record.members) member = with_missing_partners(std::move(member));
    const auto has = [&](const std::string& key) {
        return std::ranges::count(record.members, key, &ReadMember::key) > 0;
    };
    for (const auto& [one, other] : partners) {
        for (const std::string_view form : {".{}", "['{}']"}) {
            const std::string first = fmt::format(fmt::runtime(form), one),
                              second = fmt::format(fmt::runtime(form), other);
            if (has(first) != has(second)) record.members.push_back({has(first) ? second : first});
        }
    }
    return record;
}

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
        : function_(function), scope_(scope), dialect_(scope.dialect) {
        for (const std::string& point :
             std::span(scope.points).first(std::min(scope.points.size(), most_point_forms))) {
            std::size_t axis = 0;
            const std::string item = with_each('#', point, [&] { return dialect_.list_item[axis++ % 2]; });
            lists_.push_back(fmt::format(fmt::runtime(dialect_.list_of), item));
            fillings_.push_back({point, lists_.back()});
        }
        for (const std::string& list : lists_) fillings_.push_back({"", list});
        lists_.emplace_back("&");
        fillings_.push_back({"", "&"});
        std::vector<ReadMember> read(function.parameters.size());
        for (std::size_t i = 0; i < read.size(); ++i) read[i] = members_read(report, i);
        // A test of two circles that forgets one radius would pass for a test of a circle and a point.
        if (are_named_alike(function) && names_two_of_a_kind(function))
            read[0] = read[1] = std::ranges::max(read, {}, &ReadMember::leaves);
        for (std::size_t i = 0; i < read.size(); ++i) choices_.push_back(forms_for(i, read[i]));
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
    void write(const ReadMember& member, const std::string& label, const Filling& filling,
               ShapeArgumentForm& form) const {
        const std::string_view name = std::string_view(member.key).substr(std::min<std::size_t>(member.key.size(), 1));
        if (is_read_as_a_list(member) || (!label.empty() && names_a_list(name))) {
            form.text = filling.list;
            ++form.lists;
        } else if (member.members.empty() && !filling.point.empty() && !member.is_item() && may_be_a_point(name)) {
            form.text = filling.point;
            form.labels.insert(form.labels.end(), {label + ".x", label + ".y"});
        } else if (member.members.empty()) {
            form.text = "#";
            form.labels.push_back(label);
        } else {
            form.text = member.text_of_parts(dialect_, [&](const ReadMember& part) {
                write(part, label + part.key, filling, form);
                return form.text;
            });
        }
    }

    static void keep(ShapeArgumentForms& forms, ShapeArgumentForm form) {
        if (std::ranges::count(forms, form.text, &ShapeArgumentForm::text) == 0) forms.push_back(std::move(form));
    }

    // A constructor is given its parameters as far as they are required, or named for geometry.
    void add_class(const Maker& maker, int doubt, ShapeArgumentForms& forms) const {
        Texts parameters = maker.parameters;
        if (parameters.empty() && !maker.is_own) {
            if (names_kind(last_identifier(maker.name), ShapeKind::box)) parameters = {"x", "y", "w", "h"};
            if (names_kind(last_identifier(maker.name), ShapeKind::circle)) parameters = {"x", "y", "r"};
        }
        const auto is_geometry = [](const std::string& name) {
            const Sense sense = hint_in(name, true).sense;
            return (sense != Sense::unknown && sense < Sense::move) || names_a_list(name) ||
                   has_word(name, {"pos", "position"});
        };
        while (parameters.size() > maker.required && !is_geometry(parameters.back())) parameters.pop_back();
        for (const Filling& filling : parameters.empty() ? std::vector<Filling>() : fillings_) {
            ShapeArgumentForm form{.doubt = doubt, .is_made_by_class = true};
            Texts texts;
            for (const std::string& name : parameters) {
                write({'.' + name}, '.' + name, filling, form);
                texts.push_back(form.text);
            }
            form.text = fmt::format("{}{}({})", dialect_.before_constructor, maker.name, fmt::join(texts, ", "));
            keep(forms, std::move(form));
        }
    }

    void add_sequences(const ReadMember& read, ShapeArgumentForms& forms) const {
        const bool has_nested_items =
            std::ranges::any_of(read.members, [](const ReadMember& item) { return !item.members.empty(); });
        const auto add = [&](const std::string& text, const Texts& labels, int doubt) {
            keep(forms, {{text, labels}, 0, doubt});
        };
        for (const std::string& point : scope_.points) {
            if (forms.size() < 2 * most_point_forms + 2) add(point, {".x", ".y"}, has_nested_items ? 4 : 0);
        }
        add("[#, #, #]", {"[0]", "[1]", "[2]"}, 0);
        add("[#, #, #, #]", {"[0]", "[1]", "[2]", "[3]"}, 0);
        for (const std::string& point :
             std::span(scope_.points).first(std::min<std::size_t>(scope_.points.size(), 3))) {
            add(fmt::format("[{}, #]", point), {"[0].x", "[0].y", "[1]"}, 1);
            add(fmt::format("[{0}, {0}]", point), {"[0].x", "[0].y", "[1].x", "[1].y"}, 1);

            // A test of polygons is right about triangles too, so this must fit much better than a list does.
            add(fmt::format("[{0}, {0}, {0}]", point), {"[0].x", "[0].y", "[1].x", "[1].y", "[2].x", "[2].y"}, 6);
        }
    }

    [[nodiscard]] ShapeArgumentForms forms_for(std::size_t place, const ReadMember& read) const {
        const std::string& name = function_.parameters[place];
        const bool is_object = place == 0 && !function_.owner.empty();
        const bool is_list = is_read_as_a_list(read);
        const bool has_members = !is_list && std::ranges::any_of(read.members, [](const ReadMember& each) {
            return each.key[0] == '.' || !is_digit(each.key[1]);
        });
        if (read.members.empty() && !is_object && !names_a_list(name) &&
            (names_one_number(name) || hint_in(name, true).sense == Sense::radius))
            return {{{"#", {""}}}};

        ShapeArgumentForms forms;
        for (ReadMember record :
             has_members ? std::vector{read, with_missing_partners(read)} : std::vector<ReadMember>()) {
            record.sort();
            for (const Filling& filling : fillings_) {
                ShapeArgumentForm form{.doubt = is_object ? 1 : 0};
                write(record, "", filling, form);
                keep(forms, std::move(form));
            }
        }
        if (is_object && read.members.empty()) {
            for (const std::string& object : dialect_.bare_objects)
                keep(forms, {{fmt::format(fmt::runtime(object), function_.owner)}, 0, 0, true});
        }
        if (!has_members && !is_object) {
            if (read.members.empty() && !names_a_list(name)) keep(forms, {{"#", {""}}});
            for (const std::string& list : lists_) keep(forms, {{list}, 1, is_list || names_a_list(name) ? 0 : 1});
            // A point may be asked for its length too, but its items have no parts.
            const bool is_a_short_list =
                read.leaves() == read.members.size() && read.members.size() <= 5 && !names_a_list(name);
            if (!is_list || is_a_short_list) add_sequences(read, forms);
            for (ShapeArgumentForm& form : forms) form.doubt += is_list && form.lists == 0 && read.leaves() > 3 ? 3 : 0;
        }
        std::size_t classes = 0;
        for (const Maker& maker : scope_.makers) {
            const bool is_likely = is_object
                                       ? maker.name == function_.owner
                                       : maker.is_own || names_kind(last_identifier(maker.name), ShapeKind::box) ||
                                             names_kind(last_identifier(maker.name), ShapeKind::circle) ||
                                             names_kind(last_identifier(maker.name), ShapeKind::polygon);
            if (!maker.is_class || !is_likely || is_list || classes++ >= most_classes) continue;
            const bool is_named_for_it = is_object || contains(lowered(name), lowered(last_identifier(maker.name)));
            add_class(maker, is_named_for_it ? 0 : 1, forms);
        }
        return forms;
    }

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
    const ScriptScope& scope_;
    const Dialect& dialect_;
    Texts lists_;
    std::vector<Filling> fillings_;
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
