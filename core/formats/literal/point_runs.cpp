// Which of a text's numbers are points, and which points belong together.
#include "core/formats/literal/literals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <tuple>
#include <utility>

namespace segstep {
namespace {

bool mentions(std::string_view name, std::initializer_list<std::string_view> parts) {
    const std::string folded = lowered(name);
    return std::ranges::any_of(parts, [&](std::string_view part) { return contains(folded, part); });
}

// 0, 1 or 2 for the labels x, y and z, also as x1, xs, m_x, startX or lon.
std::optional<std::size_t> labelled_axis(std::string_view label) {
    label = label.substr(0, label.find_last_not_of("0123456789_") + 1);
    if (label.size() > 1 && is_upper(label.back()) && !is_upper(label[label.size() - 2]))
        label.remove_prefix(label.size() - 1);
    label.remove_prefix(label.rfind('_') + 1);
    if (is_one_of(label, {"x", "xs", "lon", "lng", "long", "longitude", "lons"})) return 0;
    if (is_one_of(label, {"y", "ys", "lat", "latitude", "lats"})) return 1;
    if (is_one_of(label, {"z", "zs"})) return 2;
    return std::nullopt;
}

bool holds_only_numbers(const Term& group) {
    return group.is_group() && group.closed && !group.is_abridged && !group.terms.empty() &&
           std::ranges::all_of(group.terms, &Term::is_number);
}

// Whether the name or label says that these numbers are a colour, a size or a range.
bool names_no_geometry(const Term& group) {
    const auto says_so = [](std::string_view word) {
        return mentions(word, {"color", "colour", "rgb", "size", "range", "rect", "bounds", "bbox", "lim"});
    };
    return says_so(group.name) || says_so(group.label);
}

bool names_a_list(const Term& group) {
    return group.bracket != '(' || group.name.empty() || same_word(group.name, "of") ||
           mentions(group.name, {"poly", "list", "path", "ring", "array", "string", "vec", "seq", "chain", "contour"});
}

// Ray(origin, direction), direction = Vec2(0, 2), or a Point and then a Vector.
bool gives_a_direction(const Term& group) {
    const auto is_pair = [](const Term& term) { return holds_only_numbers(term) && term.terms.size() >= 2; };
    const auto type_of = [](const Term& term) {
        return is_one_of(term.name, {"", "of", "create", "make"}) ? term.owner : term.name;
    };
    const std::string_view label = group.label.substr(group.label.rfind('_') + 1);
    if (is_pair(group) && (is_one_of(label, {"dir", "vel"}) || mentions(label, {"direction", "velocity"}))) return true;
    if (group.terms.size() != 2 || !std::ranges::all_of(group.terms, is_pair)) return false;
    return is_one_of(type_of(group), {"ray", "ray2", "ray2d"}) ||
           (mentions(type_of(group.terms[0]), {"point"}) && mentions(type_of(group.terms[1]), {"vec", "dir"}));
}

// `start` or Vector2.ZERO, standing alone between the commas of a list.
const Term* named_item_in(const Term& list) {
    const auto found = std::ranges::find_if(list.terms, [&](const Term& term) {
        if (term.kind != Term::Kind::other || !is_letter(term.text.front())) return false;
        std::string_view before(list.text.begin(), term.text.begin());
        while (!before.empty() && (is_word_part(before.back()) || before.back() == '.')) before.remove_suffix(1);
        const std::string_view after = trimmed_front({term.text.end(), list.text.end()});
        return !trimmed(before).empty() && contains(",[{", trimmed(before).back()) && !after.empty() &&
               contains(",]}", after.front());
    });
    return found != list.terms.end() && contains("[{", list.bracket) ? &*found : nullptr;
}

class RunFinder {
public:
    PointRuns run(const Term& text) {
        visit(text);
        if (found_.runs.empty() && ungrouped_.empty()) take_bare_numbers(text);
        found_.has_one_tuple_per_line = found_.runs.empty() && ungrouped_.size() == text.terms.size() &&
                                        has_points_per_line(1) && std::ranges::all_of(text.terms, [](const Term& term) {
                                            return term.name.empty() && term.label.empty() &&
                                                   holds_only_numbers(term) && term.terms[0].label.empty();
                                        });
        drop_unrelated_calls();
        group_remaining_points();
        std::ranges::sort(found_.runs, {}, [](const PointRun& run) { return run.front().axes[0]->text.data(); });
        found_.other_numbers = count_numbers(text);
        for (const PointRun& run : found_.runs) {
            for (const WrittenPoint& point : run) {
                spellings_.emplace(point.name, point.bracket);
                found_.other_numbers -= point.axes[2] == nullptr ? 2 : 3;
            }
        }
        look_for_expressions(text);
        close_runs();
        return std::move(found_);
    }

private:
    static std::uint64_t count_numbers(const Term& group) {
        std::uint64_t count = 0;
        for (const Term& term : group.terms) count += term.is_number() ? 1 : count_numbers(term);
        return count;
    }

    void note_problem(const Term& term, std::string cause) {
        if (!found_.problem) found_.problem = {term.line, std::move(cause)};
    }

    void note_expression(const Term& term) {
        note_problem(term, fmt::format("{} is not plain numbers, and expressions are not evaluated; write its value",
                                       in_quotes(term.text)));
    }

    // A call of closePath joins the latest point to the first of its run.
    void close_runs() {
        for (const char* closing : closings_) {
            const auto later = std::ranges::lower_bound(
                found_.runs, closing, {}, [](const PointRun& run) { return run.front().axes[0]->text.data(); });
            if (later != found_.runs.begin()) (later - 1)->push_back(WrittenPoint((later - 1)->front()));
        }
    }

    static WrittenPoint point_at(const Term& group, std::span<const Term> numbers) {
        return {{numbers.data(), &numbers[1], numbers.size() > 2 ? &numbers[2] : nullptr}, group.name, group.bracket};
    }

    // The points that a group holds itself, and those of the groups in it that are no more than one point.
    PointRun points_in(const Term& group) {
        PointRun points;
        WrittenPoint labelled{.name = group.name, .bracket = group.bracket};
        const auto end_labelled = [&] {
            if (labelled.axes[0] != nullptr && labelled.axes[1] != nullptr) points.push_back(labelled);
            labelled.axes = {};
        };
        for (const Term& term : group.terms) {
            if (const auto axis = term.is_number() ? labelled_axis(term.label) : std::nullopt) {
                if (labelled.axes[*axis] != nullptr) end_labelled();
                labelled.axes[*axis] = &term;
            } else if (term.is_group() && !is_axis_list(term)) {
                end_labelled();
                if (const auto point = visit(term)) points.push_back(*point);
            }
        }
        end_labelled();
        return points;
    }

    static bool is_axis_list(const Term& term) {
        return labelled_axis(term.label) && holds_only_numbers(*unwrapped(&term));
    }

    // np.array([1, 2])
    static const Term* unwrapped(const Term* group) {
        while (group->terms.size() == 1 && group->terms[0].is_group()) group = group->terms.data();
        return group;
    }

    // x = [0, 4, 4], y = [0, 3, 0]
    void take_axis_lists(const Term& group) {
        std::array<const Term*, 2> lists{};
        for (const Term& term : group.terms) {
            const std::size_t axis = is_axis_list(term) ? labelled_axis(term.label).value_or(2) : 2;
            if (axis < 2) lists[axis] = unwrapped(&term);
            if (lists[0] == nullptr || lists[1] == nullptr) continue;
            const auto& [xs, ys] = std::tie(lists[0]->terms, lists[1]->terms);
            if (xs.size() != ys.size())
                note_problem(term,
                             fmt::format("the list of x holds {} numbers and that of y {}", xs.size(), ys.size()));
            PointRun& run = found_.runs.emplace_back(std::min(xs.size(), ys.size()));
            for (std::size_t i = 0; i < run.size(); ++i)
                run[i] = {.axes = {&xs[i], &ys[i]}, .bracket = lists[0]->bracket};
            lists = {};
        }
    }

    // Adds the runs within a group. If it is only one point, returns that instead.
    std::optional<WrittenPoint> visit(const Term& group) {
        if (gives_a_direction(group))
            note_problem(group, fmt::format("{} gives a direction, and not an end; write the segment as its two ends",
                                            in_quotes(group.text)));
        if (names_no_geometry(group) && holds_only_numbers(group)) return std::nullopt;
        if (holds_only_numbers(group) && group.terms.size() > 1 && group.is_operand) note_expression(group);
        if (holds_only_numbers(group) &&
            (mentions(group.name, {"curveto", "curve_to", "bezier"}) || is_one_of(group.name, {"arc", "arcTo"})))
            note_problem(group,
                         fmt::format("{} is a curve, and only straight lines can be read", in_quotes(group.text)));
        if (is_one_of(group.name, {"closePath", "close_path"}) && group.terms.empty())
            closings_.push_back(group.text.data());
        const std::size_t runs_before = found_.runs.size();
        take_axis_lists(group);
        PointRun points = points_in(group);
        if (points.empty() && group.bracket != '\0' && holds_only_numbers(group)) points = unlabelled_points(group);
        if (group.has_statements) {
            ungrouped_.insert(ungrouped_.end(), points.begin(), points.end());
            return std::nullopt;
        }
        if (!points.empty() || found_.runs.size() > runs_before || count_numbers(group) > 1) check_whole(group);
        if (const Term* item = points.size() > 1 && points[0].axes[0]->label.empty() ? named_item_in(group) : nullptr)
            note_expression(*item);
        if (points.size() > 1)
            add_run(std::move(points), !names_a_list(group) || (holds_only_numbers(group) && group.terms.size() == 8));
        else if (points.size() == 1)
            return marked_by_call(points.front(), group.name);
        return std::nullopt;
    }

    static WrittenPoint marked_by_call(WrittenPoint point, std::string_view function) {
        point.starts_path = point.starts_path || mentions(function, {"moveto", "move_to"});
        point.appended = point.appended || point.starts_path ||
                         mentions(function, {"add", "append", "push", "emplace", "lineto", "line_to", "vertex"});
        return point;
    }

    void check_whole(const Term& group) {
        if (group.is_abridged) note_problem(group, "some points are left out, where it says ...; print the whole list");
        if (!group.closed)
            note_problem(group, fmt::format("the {} is never closed; is the text cut off?", group.bracket));
    }

    PointRun unlabelled_points(const Term& group) {
        const std::span numbers = group.terms;
        if (numbers.size() == 2 || numbers.size() == 3) return {point_at(group, numbers)};
        if (numbers.size() % 2 == 1) {
            if (numbers.size() > 1)
                note_problem(group, fmt::format("{} holds {} numbers, which cannot be taken in twos",
                                                in_quotes(group.text), numbers.size()));
            return {};
        }
        const std::size_t width = numbers.size() == 6 && mentions(group.name, {"3d", "line3", "segment3"}) ? 3 : 2;
        PointRun points(numbers.size() / width);
        for (std::size_t i = 0; i < points.size(); ++i) points[i] = point_at(group, numbers.subspan(i * width, width));
        return points;
    }

    void add_run(PointRun points, bool four_are_a_pair) {
        if (points.size() == 4 && four_are_a_pair) return add_in_twos(points);
        if (points.size() > 1) found_.runs.push_back(std::move(points));
    }

    void add_in_twos(const PointRun& points) {
        for (std::size_t i = 0; i + 1 < points.size(); i += 2) found_.runs.push_back({points[i], points[i + 1]});
    }

    // Numbers and nothing that makes points of them: four a line are a segment, and eight are a pair.
    void take_bare_numbers(const Term& text) {
        std::vector<const Term*> numbers;
        for (const Term& term : text.terms) {
            if (term.is_number()) numbers.push_back(&term);
        }
        if (numbers.size() % 2 == 1 || numbers.size() != count_numbers(text)) return;
        for (std::size_t i = 0; i < numbers.size(); i += 2) ungrouped_.push_back({{numbers[i], numbers[i + 1]}});
    }

    // Drops a call that occurs only once, such as setup(800, 600), where another name makes four or more points.
    void drop_unrelated_calls() {
        std::map<std::string_view, std::size_t> uses;
        for (const WrittenPoint& point : ungrouped_) ++uses[point.name];
        if (std::ranges::none_of(uses, [](const auto& use) { return use.second >= 4; })) return;
        std::erase_if(ungrouped_, [&](const WrittenPoint& point) {
            return uses[point.name] == 1 && !point.appended && !point.name.empty() &&
                   !mentions(point.name, {"vec", "point", "pt", "coord", "float"});
        });
    }

    [[nodiscard]] bool has_points_per_line(std::size_t count) const {
        for (std::size_t i = 1; i < ungrouped_.size(); ++i) {
            if ((ungrouped_[i].line() == ungrouped_[i - 1].line()) == (i % count == 0)) return false;
        }
        return ungrouped_.size() % count == 0;
    }

    void group_remaining_points() {
        std::ranges::sort(ungrouped_, {}, [](const WrittenPoint& point) { return point.axes[0]->text.data(); });
        const bool listed = found_.has_one_tuple_per_line || std::ranges::any_of(ungrouped_, &WrittenPoint::appended);
        if (!listed && has_points_per_line(2)) return add_in_twos(ungrouped_);
        PointRun run;
        for (const WrittenPoint& point : ungrouped_) {
            if (point.starts_path) add_run(std::exchange(run, {}), false);
            run.push_back(point);
        }
        add_run(std::move(run), !listed);
    }

    // Finds a point such as Point(5 - eps, 2) among plain Points. To skip it would join the wrong points.
    void look_for_expressions(const Term& group) {
        const bool has_points = std::ranges::any_of(group.terms, holds_only_numbers);
        for (const Term& term : group.terms) {
            if (!term.is_group()) continue;
            const bool spelled_as_point = term.has_commas && !term.has_statements &&
                                          spellings_.contains({term.name, term.bracket}) &&
                                          (has_points || !term.name.empty());
            const bool is_list_of_points = std::ranges::any_of(
                term.terms, [](const Term& each) { return each.is_group() && each.terms.size() > 1; });
            const auto labelled = std::ranges::count_if(
                term.terms, [](const Term& each) { return each.is_number() && labelled_axis(each.label); });
            if (spelled_as_point && !is_list_of_points && labelled < 2 && !holds_only_numbers(term) && term.closed &&
                !term.is_abridged) {
                note_expression(term);
            }
            look_for_expressions(term);
        }
    }

    PointRuns found_;
    std::vector<const char*> closings_;
    PointRun ungrouped_;  // points that no bracket groups
    std::set<std::pair<std::string_view, char>> spellings_;
};

}  // namespace

std::size_t PointRuns::point_count() const {
    std::size_t count = 0;
    for (const PointRun& run : runs) count += run.size();
    return count;
}

PointRuns find_point_runs(const Term& text) {
    return RunFinder().run(text);
}

}  // namespace segstep
