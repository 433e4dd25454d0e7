#include "core/code/scripts/shape_arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/code/calls/identifiers.hpp"
#include "core/text/ascii.hpp"

namespace segstep {

namespace {

constexpr std::size_t most_point_forms = 4, most_classes = 8;

// What is written for the parts whose names do not say whether they are a number, a point or a list.
struct Filling {
    std::string point;  // empty if they are numbers
    std::string list;
};

bool is_indexed(const ReadMember& member) {
    return member.key.size() > 2 && member.key[0] == '[' && (is_digit(member.key[1]) || member.key[1] == '-');
}

bool is_read_as_a_list(const ReadMember& member) {
    const auto has_key = [&](std::string_view key) {
        return std::ranges::count(member.members, key, &ReadMember::key) > 0;
    };
    const auto items = std::ranges::count_if(member.members, is_indexed);
    return (has_key(".length") && items + 1 == std::ssize(member.members)) || items > 6 || has_key("[-1]");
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

class ArgumentWriter {
public:
    ArgumentWriter(const ScriptFunction& function, const ScriptScope& scope)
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
    }

    [[nodiscard]] ShapeArgumentForms forms_for(std::size_t place, const ReadMember& read) const {
        const std::string& name = function_.parameters[place];
        const bool is_object = place == 0 && !function_.owner.empty();
        const bool is_list = is_read_as_a_list(read);
        const bool has_members = !is_list && !std::ranges::all_of(read.members, is_indexed);
        if (read.members.empty() && !is_object && !names_a_list(name) &&
            (names_one_number(name) || hint_in(name, true).sense == Sense::radius))
            return {{{"#", {""}}}};

        ShapeArgumentForms forms;
        for (ReadMember record :
             has_members ? std::vector{read, with_missing_partners(read)} : std::vector<ReadMember>()) {
            record.sort();
            const bool skips_own_code = has_computed_member(record);
            for (const Filling& filling : fillings_) {
                ShapeArgumentForm form{.doubt = is_object ? 1 : 0, .skips_own_code = skips_own_code};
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

private:
    [[nodiscard]] bool has_computed_member(const ReadMember& record) const {
        return std::ranges::any_of(scope_.makers, [&](const Maker& maker) {
            return std::ranges::any_of(record.members, [&](const ReadMember& member) {
                const Texts words = identifiers_in(member.key);
                return !words.empty() && std::ranges::count(maker.computed, words[0]) > 0;
            });
        });
    }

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

    const ScriptFunction& function_;
    const ScriptScope& scope_;
    const Dialect& dialect_;
    Texts lists_;
    std::vector<Filling> fillings_;
};

}  // namespace

bool may_be_a_point(std::string_view name) {
    const SlotHint hint = hint_in(name, true);
    return !names_one_number(name) && hint.sense != Sense::radius &&
           (hint.sense != Sense::neutral || has_word(name, {"vel", "velocity", "offset"}));
}

ShapeArgumentForms argument_forms(const ScriptFunction& function, std::size_t place, const ReadMember& read,
                                  const ScriptScope& scope) {
    return ArgumentWriter(function, scope).forms_for(place, read);
}

}  // namespace segstep
