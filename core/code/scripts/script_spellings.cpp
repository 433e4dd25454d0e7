#include "core/code/scripts/script_spellings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/code/calls/identifiers.hpp"
#include "core/code/scripts/shape_spellings.hpp"
#include "core/system/sorting.hpp"
#include "core/text/ascii.hpp"

namespace segstep {
namespace {

constexpr std::size_t most_makers = 6;             // of each size, since a library may offer hundreds of classes
constexpr std::size_t most_further_arguments = 3;  // that are not geometry, in a function that the user did not name

Texts plain_labels(std::size_t size) {
    return size == 1 ? Texts{""} : size == 2 ? Texts{".x", ".y"} : Texts{".x", ".y", ".x", ".y"};
}

bool has_stem(std::string_view name, std::initializer_list<std::string_view> stems) {
    return std::ranges::any_of(
        stems, [text = lowered(last_identifier(name))](std::string_view stem) { return contains(text, stem); });
}

bool is_named_as_a_point(std::string_view name) {
    return has_stem(name, {"point", "vec", "coord", "array"});
}

bool is_named_as_geometry(std::string_view name) {
    return is_named_as_a_point(name) || has_stem(name, {"seg", "line", "edge", "wall", "ray"});
}

// A point shows its numbers as coordinates. A segment may keep a move in place of its end, or keep all to itself.
bool holds_geometry(const Outcome& made, std::size_t size) {
    const auto has = [&](double number, bool as_coordinate) {
        return std::ranges::any_of(made.parts, [&](const ResultPart& part) {
            const bool is_coordinate =
                part.path.back() == ']' || (axis_of(part.path) != 0 && !is_digit(part.path.back()));
            return part.number == number && (!as_coordinate || is_coordinate);
        });
    };
    const auto [start, end] = ScriptSpeller::sample_slots.line1;
    if (size == 2)
        return has(start.x, true) && has(start.y, true) && made.parts.size() > 2 &&
               std::ranges::none_of(made.parts, [](const ResultPart& part) { return std::isnan(part.number); });
    return has(start.x, false) && has(start.y, false) && (has(end.y, false) || has(end.y - start.y, false));
}

}  // namespace

bool ScriptSpeller::is_made_by(const Form& form, const std::string& class_name) const {
    return form.text.starts_with(dialect_.before_constructor + class_name + '(');
}

bool ScriptSpeller::is_of_own_class(const Form& form) const {
    return std::ranges::any_of(
        makers_, [&](const Maker& maker) { return maker.is_own && maker.is_class && is_made_by(form, maker.name); });
}

// Gives, for each maker, the first lists of arguments of which it makes something of that size.
ScriptSpeller::Forms ScriptSpeller::made_by_makers(std::size_t size, const Forms& argument_lists) {
    Forms forms;
    std::size_t makers = 0;
    for (const Maker& maker : makers_) {
        if (makers == most_makers || (!maker.is_own && !is_named_as_geometry(maker.name))) continue;
        // A segment that keeps two numbers as its ends would pass for a point.
        if (size == 2 && maker.is_class && is_named_as_geometry(maker.name) && !is_named_as_a_point(maker.name))
            continue;
        const std::string head = (maker.is_class ? dialect_.before_constructor : "") + maker.name + '(';
        const auto is_its = [&](const Form& form) { return form.text.starts_with(head); };
        if (size == 4 && maker.is_class && std::ranges::any_of(points_, is_its)) continue;
        const std::size_t before = forms.size();
        for (const Form& list : argument_lists) {
            std::size_t next = 0;
            const std::string text = head + list.text + ')';
            const Outcome made = evaluate_(with_each('#', text, [&] { return slot(next++); }));
            if (made.hung) break;
            const bool may_hide_it =
                size == 4 && made.error.empty() && made.parts.size() == 1 && is_named_as_geometry(maker.name);
            if (!holds_geometry(made, size) && !may_hide_it) continue;
            forms.push_back({{text, plain_labels(size)}, size == 2 ? text : list.point});
            if (size == 2 && !made.find("result.z") && !contains(list.text, '0')) break;
        }
        makers += forms.size() > before ? 1 : 0;
    }
    return forms;
}

const ScriptSpeller::Forms& ScriptSpeller::points() {
    if (!points_.empty()) return points_;
    points_ = made_by_makers(2, {{{"#, #"}}, {{"[#, #]"}}, {{"#, #, 0"}}, {{"#, 0, #"}}, {{dialect_.points[1]}}});
    // The file's own class comes first, but a library's after the forms that need no library.
    const auto is_own = [&](const Form& form) { return is_of_own_class(form); };
    sort_stably(points_, std::not_fn(is_own));
    auto place = std::ranges::find_if_not(points_, is_own);
    for (const std::string& text : dialect_.points) place = points_.insert(place, {{text, plain_labels(2)}, text}) + 1;
    return points_;
}

ScriptSpeller::Forms ScriptSpeller::with_each_point(const ArgumentForm& form) {
    if (!contains(form.text, '@')) return {{form}};
    Forms forms;
    for (const Form& point : points())
        forms.push_back({{with_each('@', form.text, [&] { return point.text; }), form.labels}, point.text});
    return forms;
}

const ScriptSpeller::Forms& ScriptSpeller::segments() {
    if (!segments_.empty()) return segments_;
    const auto in_each_way = [&](const Texts& patterns) {
        Forms forms;
        for (const std::string& pattern : patterns)
            std::ranges::move(with_each_point({pattern, plain_labels(4)}), std::back_inserter(forms));
        return forms;
    };
    segments_ = made_by_makers(4, in_each_way({"#, #, #, #", "@, @"}));
    std::ranges::move(in_each_way(dialect_.segments), std::back_inserter(segments_));
    return segments_;
}

// Points are all of one form. So are segments, unless one is of a class of the file, as a ray may be beside a wall.
std::vector<ScriptSpeller::Forms> ScriptSpeller::arguments_for(const Sizes& sizes, const std::string& owner) {
    const auto has_size = [&](std::size_t size) { return std::ranges::count(sizes, size) > 0; };
    const Forms none{{}};
    std::vector<Forms> lists;
    for (const Form& segment : has_size(4) ? segments() : none) {
        for (const Form& point : has_size(2) ? points() : none) {
            if (has_size(2) && !segment.point.empty() && segment.point != point.text) continue;
            Forms& list = lists.emplace_back();
            for (const std::size_t size : sizes)
                list.push_back(size == 4 ? segment : size == 2 ? point : Form{{"#", {""}}});
        }
    }
    const auto is_of_own_maker = [&](const Form& form) {
        return std::ranges::any_of(makers_,
                                   [&](const Maker& maker) { return maker.is_own && is_made_by(form, maker.name); });
    };
    for (const Form& first : sizes == Sizes{4, 4} ? segments() : Forms{}) {
        for (const Form& second : is_of_own_maker(first) ? segments() : Forms{}) {
            const bool go_together = first.point == second.point || first.point.empty() || second.point.empty();
            if (first.text != second.text && go_together && (!owner.empty() || is_of_own_maker(second)))
                lists.push_back({first, second});
        }
    }
    if (!owner.empty()) std::erase_if(lists, [&](const Forms& list) { return !is_made_by(list[0], owner); });
    return lists;
}

std::vector<ScriptSpeller::Forms> ScriptSpeller::watched_arguments(const Sizes& sizes, std::size_t first,
                                                                   const std::string& report) {
    std::vector<Forms> lists(1);
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        std::optional<ArgumentForm> form =
            sizes[i] == 1 ? ArgumentForm{"#", {""}} : form_from_reads(report, first + i, sizes[i], dialect_);
        // A function that failed early has not read all. Its arguments are then taken to be alike.
        for (std::size_t other = 0; !form && other < sizes.size(); ++other) {
            if (sizes[other] == sizes[i]) form = form_from_reads(report, first + other, sizes[i], dialect_);
        }
        if (!form) return {};
        const Forms forms = with_each_point(*form);
        lists.resize(std::max(lists.size(), forms.size()), lists[0]);
        for (std::size_t k = 0; k < lists.size(); ++k) lists[k].push_back(forms[std::min(k, forms.size() - 1)]);
    }
    return lists;
}

// The geometry starts at parameter `first`. One before it is a place for the point. Those after it may be left out.
void ScriptSpeller::add_endings(const ScriptFunction& function, const Forms& arguments, std::size_t first,
                                std::vector<Spelling>& spellings) const {
    Spelling plain{.place = function.scope};
    Texts texts;
    std::size_t next = 0;
    for (const Form& form : arguments) {
        const std::size_t parameter = first + texts.size();
        for (std::size_t i = 0; i < form.labels.size(); ++i)
            plain.names[next + i] =
                (parameter < function.parameters.size() ? function.parameters[parameter] : "") + form.labels[i];
        texts.push_back(with_each('#', form.text, [&] { return slot(next++); }));
        plain.is_a_guess = plain.is_a_guess || form.text != "#";
        plain.has_list_of_points =
            plain.has_list_of_points || (form.labels.size() == 4 && contains("[(", form.text[0]));
    }
    const std::size_t used = first + arguments.size();
    const std::size_t further = function.parameters.size() - std::min(used, function.parameters.size());
    const std::size_t needed = function.required - std::min(used, function.required);
    const auto add = [&](const Texts& before, const Texts& after, const std::string& output) {
        Texts all = texts;
        std::string head = function.callee;
        if (!function.owner.empty()) {
            head = fmt::format("{}.{}", all[0], last_identifier(function.callee));
            all.erase(all.begin());
        }
        all.insert(all.begin(), before.begin(), before.end());
        all.insert(all.end(), after.begin(), after.end());
        Spelling spelling = plain;
        spelling.shown = fmt::format("{}({})", head, fmt::join(all, ", "));
        if (!output.empty()) spelling.shown = fmt::format(fmt::runtime(dialect_.with_output), spelling.shown, output);
        spelling.expression = spelling.shown;
        spelling.has_output = !output.empty();
        spelling.is_a_guess = plain.is_a_guess || !before.empty() || !after.empty();
        if (std::ranges::count(spellings, spelling.shown, &Spelling::shown) == 0) spellings.push_back(spelling);
    };
    if (first == 0 && (needed == 0 || dialect_.may_omit_arguments)) add({}, {}, "");
    for (const std::string& option : first == 0 ? dialect_.options : Texts{}) {
        for (std::size_t count = std::max<std::size_t>(needed, 1); count <= std::min(further, needed + 1); ++count) {
            if (count > needed && names_a_tolerance(function.parameters[used + count - 1])) break;  // it has a default
            Texts options;
            for (const std::string& name : std::span(function.parameters).subspan(used, count))
                options.emplace_back(names_a_tolerance(name) ? small_tolerance : option);
            add({}, options, "");
        }
    }
    Texts outputs = dialect_.outputs;
    if (arguments[0].point.ends_with(')')) outputs.push_back(with_each('#', arguments[0].point, [] { return "0"; }));
    for (const std::string& output : outputs) {
        if (first > 0) add({"out"}, {}, output);
        if (first == 0 && further > 0) add({}, {"out"}, output);
    }
}

ScriptSpeller::Watching ScriptSpeller::watch(const std::string& callee, const std::string& options) {
    const Outcome outcome =
        evaluate_(fmt::format("segstep_watch({}, {})", fmt::format(fmt::runtime(dialect_.as_value), callee), options));
    return {outcome.parts.empty() ? "" : outcome.parts[0].text, outcome.hung};
}

bool ScriptSpeller::add_spellings(const ScriptFunction& function, const Sizes& sizes,
                                  std::vector<Spelling>& spellings) {
    const std::size_t parameters = std::max(function.parameters.size(), sizes.size());
    const bool is_watched = function.owner.empty() && sizes.size() < 8;
    const std::size_t stand_ins = std::max(function.required, std::min(parameters, sizes.size() + 1));
    const Watching watched = is_watched ? watch(function.callee, std::to_string(stand_ins)) : Watching{};
    const std::string& report = watched.report;
    const bool may_lead_with_output = function.owner.empty() && parameters > sizes.size();
    for (const std::size_t first : {0U, 1U}) {
        if (first > 0 && !may_lead_with_output) break;
        const std::vector<Forms> seen = is_watched ? watched_arguments(sizes, first, report) : std::vector<Forms>{};
        std::vector<Forms> lists = arguments_for(sizes, function.owner);
        const auto is_built_in = [&](const Forms& list) { return !is_of_own_class(list[0]); };
        // What the function was seen to read comes after the file's own classes and the plainest form.
        const auto place = std::ranges::find_if(lists, is_built_in);
        lists.insert(place == lists.end() ? place : place + 1, seen.begin(), seen.end());
        for (const Forms& list : lists) add_endings(function, list, first, spellings);
        if (watched.hung) return true;
        if (function.parameters.size() != sizes.size() || seen.size() != 1 || !reads_each_argument(report, sizes))
            continue;
        std::vector<Spelling> certain;
        add_endings(function, seen[0], first, certain);
        std::ranges::find(spellings, certain[0].shown, &Spelling::shown)->is_a_guess = false;
        return true;
    }
    return false;
}

bool ScriptSpeller::reads_each_argument(const std::string& report, const Sizes& sizes) const {
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        if (!form_from_reads(report, i, sizes[i], dialect_)) return false;
    }
    return true;
}

std::vector<Spelling> ScriptSpeller::spellings_of(const ScriptFunction& function, bool is_named) {
    std::vector<Sizes> ways = argument_sizes();
    const std::size_t count = function.parameters.size();
    std::erase_if(ways, [&](const Sizes& sizes) {
        if (sizes.size() > count) return !function.takes_more;
        return function.required > sizes.size() + (is_named ? 2 : 1) * most_further_arguments - 1 ||
               (!is_named && count > sizes.size() + most_further_arguments);
    });
    // The way that leaves the fewest parameters over is the likeliest.
    sort_stably(ways, [&](const Sizes& sizes) { return std::min(count - sizes.size(), count); });
    std::vector<Spelling> spellings;
    for (const Sizes& sizes : ways) {
        if (add_spellings(function, sizes, spellings)) break;
    }
    if (function.owner.empty() || count == 0) return spellings;

    // If its class makes no segment, the object is given the members that it is seen to read.
    if (spellings.empty() && count == 2) {
        const ScriptFunction on_record{unbound(function, dialect_), "", function.scope, function.parameters, 2};
        const std::string report = watch(on_record.callee, "2").report;
        for (const Forms& list :
             reads_each_argument(report, {4, 4}) ? watched_arguments({4, 4}, 0, report) : std::vector<Forms>())
            add_endings(on_record, list, 0, spellings);
    }

    for (const std::string& object : dialect_.bare_objects) {
        ScriptFunction on_bare_object = function;
        on_bare_object.callee =
            fmt::format("{}.{}", fmt::format(fmt::runtime(object), function.owner), last_identifier(function.callee));
        on_bare_object.owner.clear();
        on_bare_object.parameters.erase(on_bare_object.parameters.begin());
        on_bare_object.required -= std::min<std::size_t>(function.required, 1);
        for (Spelling& spelling : spellings_of(on_bare_object, is_named)) {
            spelling.is_a_guess = true;
            spellings.push_back(std::move(spelling));
        }
    }
    return spellings;
}

std::vector<ShapeSpelling> ScriptSpeller::shape_spellings(const ScriptFunction& function,
                                                          const std::string& more_reads) {
    constexpr std::size_t most_parameters = 16;
    if (function.parameters.size() < 2 || function.parameters.size() > most_parameters) return {};
    const auto count = std::ranges::find_if(function.parameters, names_no_geometry) - function.parameters.begin();
    const std::size_t stand_ins =
        std::max(static_cast<std::size_t>(count), dialect_.may_omit_arguments ? 0 : function.required);
    const Watching watched = watch(unbound(function, dialect_), fmt::format("{}, 1", stand_ins));
    if (watched.hung) return {};
    ScriptScope scope{dialect_, makers_};
    for (const Form& point : points()) scope.points.push_back(point.text);
    return shape_spellings_of(function, watched.report + '\n' + more_reads, scope);
}

}  // namespace segstep
