#include "core/formats/samples/columns.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/formats/input/cells.hpp"

namespace segstep {
namespace {

using Indices = std::vector<std::size_t>;

// How much of a table an error shows.
constexpr std::size_t preview_rows = 8;
constexpr std::size_t listed_columns = 12;

class ColumnChooser {
public:
    ColumnChooser(Reading& reading, const Heading& heading, const std::vector<bool>& eligible)
        : reading_(reading), heading_(heading), eligible_(eligible) {
        for (const std::string& name : heading.names) meanings_.push_back(understand_name(name));
    }

    Columns choose() {
        Columns columns;
        if (!choose_ends(columns)) {
            choose_position(columns);
            choose_time(columns);
        }
        columns.geographic = meanings_[columns.x].geographic && meanings_[columns.y].geographic;
        const std::string& id = reading_.options.id;
        columns.paths = id.empty() ? with_role(Role::path) : Indices{named_by("--id", id)};
        columns.vertex_index = first_with_role(Role::vertex_index);
        columns.button = first_with_role(Role::button);
        return columns;
    }

private:
    [[noreturn]] void fail_ambiguous(std::string_view cause, const std::string& advice = "") const {
        AmbiguousColumns::Preview preview{heading_.names, {}};
        for (std::size_t i = 0; i < preview.columns.size(); ++i) {
            if (preview.columns[i].empty()) preview.columns[i] = std::to_string(i + 1);
        }
        for (const auto& row : heading_.first_rows) {
            if (preview.rows.size() == preview_rows) break;
            preview.rows.push_back(row);
            preview.rows.back().resize(preview.columns.size());
        }
        throw AmbiguousColumns(reading_.input.message(heading_.line, cause), std::move(preview), advice);
    }

    [[nodiscard]] std::string listed(const Indices& columns) const {
        std::string text;
        for (std::size_t i = 0; i < columns.size(); ++i) {
            if (i == listed_columns) return text + ", ...";
            text += (i == 0 ? "" : ", ") + column_label(heading_, columns[i]);
        }
        return text;
    }

    template <class Predicate>
    [[nodiscard]] Indices all_where(Predicate wanted) const {
        Indices found;
        for (std::size_t i = 0; i < meanings_.size(); ++i) {
            if (wanted(i)) found.push_back(i);
        }
        return found;
    }

    [[nodiscard]] std::string all_listed() const {
        return listed(all_where([](std::size_t) { return true; }));
    }

    [[nodiscard]] Indices with_role(Role role) const {
        const bool any_column = eligible_.empty() || role == Role::path;
        return all_where([&](std::size_t i) { return meanings_[i].role == role && (any_column || eligible_[i]); });
    }

    [[nodiscard]] std::optional<std::size_t> first_with_role(Role role) const {
        const Indices found = with_role(role);
        return found.empty() ? std::nullopt : std::optional(found.front());
    }

    // With no header, the columns are x, y and time.
    [[nodiscard]] std::size_t in_order(std::size_t place) const { return place + (heading_.numbers_rows ? 1 : 0); }

    [[nodiscard]] std::size_t named_by(std::string_view flag, const std::string& option) const {
        Indices found = all_where([&](std::size_t i) { return heading_.names[i] == option; });
        if (found.empty()) found = all_where([&](std::size_t i) { return same_word(heading_.names[i], option); });
        if (found.empty()) found = all_where([&](std::size_t i) { return std::to_string(i + 1) == option; });
        if (found.size() == 1) return found.front();
        if (!found.empty())
            fail_ambiguous(fmt::format("several columns are called {}; give {} a number", in_quotes(option), flag));
        fail_ambiguous(
            fmt::format("{} {} is none of the columns, which are {}", flag, in_quotes(option), all_listed()));
    }

    // Keeps the columns that pass, unless none does.
    template <class Predicate>
    static void prefer(Indices& columns, Predicate passes) {
        if (std::ranges::any_of(columns, passes)) std::erase_if(columns, std::not_fn(passes));
    }

    // Of several columns, prefers those with a like name on the other axis, then a plain `x`, and then one whose
    // partner has the same letter case, since R calls its row numbers X.
    void narrow(Indices& columns, const Indices& partners) const {
        const auto has_partner = [&](auto alike) {
            return [&, alike](std::size_t i) {
                return std::ranges::any_of(partners, [&](std::size_t k) { return alike(i, k); });
            };
        };
        prefer(columns, has_partner([&](std::size_t i, std::size_t k) {
                   return meanings_[i].qualifier == meanings_[k].qualifier &&
                          meanings_[i].geographic == meanings_[k].geographic;
               }));
        prefer(columns, [&](std::size_t i) { return meanings_[i].qualifier.empty(); });
        prefer(columns, has_partner([&](std::size_t i, std::size_t k) {
                   const std::string& name = heading_.names[i];
                   return name.size() > 1 || is_upper(name[0]) == is_upper(heading_.names[k][0]);
               }));
    }

    bool choose_ends(Columns& columns) {
        const ReadOptions& options = reading_.options;
        if (!eligible_.empty() || !(options.x + options.y).empty()) return false;
        auto ends = segment_columns(heading_.names);
        if (!heading_.has_header && meanings_.size() == 4 && options.shape == PathShape::segments) ends = {0, 1, 2, 3};
        if (!ends) return false;
        columns = {.x = (*ends)[0], .y = (*ends)[1], .end = {{(*ends)[2], (*ends)[3]}}};
        if (!options.shape) reading_.note_guess({"read each row as a segment", "", "change with --as", true});
        return true;
    }

    void choose_position(Columns& columns) {
        const ReadOptions& options = reading_.options;
        const bool by_order = !heading_.has_header && meanings_.size() > 1;
        Indices xs = !options.x.empty() ? Indices{named_by("--x", options.x)}
                     : by_order         ? Indices{in_order(0)}
                                        : with_role(Role::x);
        Indices ys = !options.y.empty() ? Indices{named_by("--y", options.y)}
                     : by_order         ? Indices{in_order(1)}
                                        : with_role(Role::y);
        const bool several = xs.size() > 1 || ys.size() > 1;
        if (xs.size() > 1) narrow(xs, ys);
        if (ys.size() > 1) narrow(ys, xs);
        for (const auto& [axis, found] : {std::pair{'x', &xs}, std::pair{'y', &ys}}) {
            if (found->size() == 1) continue;
            if (found->empty())
                fail_ambiguous(fmt::format("no column is named as {}", axis),
                               fmt::format("choose from {} with --x and --y", all_listed()));
            fail_ambiguous(fmt::format("{} could be any of {}", axis, listed(*found)), "choose with --x and --y");
        }
        columns.x = xs.front();
        columns.y = ys.front();
        if (columns.x == columns.y) fail_ambiguous("x and y are the same column", "choose with --x and --y");
        if (several || (by_order && meanings_.size() > 2 && (options.x.empty() || options.y.empty()))) {
            reading_.note_guess({fmt::format("took x and y from {} and {}", column_label(heading_, columns.x),
                                             column_label(heading_, columns.y)),
                                 "", "change with --x and --y"});
        }
    }

    [[nodiscard]] bool is_empty(std::size_t column) const {
        return !heading_.first_rows.empty() && std::ranges::all_of(heading_.first_rows, [&](const auto& row) {
            return column >= row.size() || is_missing(row[column]);
        });
    }

    void choose_time(Columns& columns) {
        const std::string& option = reading_.options.t;
        if (same_word(option, "none")) return;
        if (!option.empty()) {
            columns.t = named_by("--t", option);
        } else if (!heading_.has_header) {
            const std::size_t t = in_order(2);
            columns.time_is_a_guess = meanings_.size() > t && columns.x != t && columns.y != t && !is_empty(t);
            if (columns.time_is_a_guess) columns.t = t;
        } else {
            Indices times = with_role(Role::time);
            std::erase_if(times, [&](std::size_t i) {
                if (is_empty(i)) reading_.note(fmt::format("ignored the empty {}", column_label(heading_, i)));
                return i == columns.x || i == columns.y || is_empty(i);
            });
            // Where a table holds several recordings, each has its own times, named like its x.
            const ColumnName& x = meanings_[columns.x];
            for (const std::string& word : x.qualifier_words)
                prefer(times,
                       [&](std::size_t i) { return std::ranges::count(meanings_[i].qualifier_words, word) > 0; });
            if (!x.qualifier.empty())
                prefer(times, [&](std::size_t i) { return meanings_[i].qualifier == x.qualifier; });
            if (times.empty()) return;
            columns.t = times.front();
            if (times.size() > 1) {
                reading_.note_guess({"took time from " + column_label(heading_, *columns.t), "", "change with --t"});
            }
        }
        if (!columns.t) return;
        columns.time_unit = meanings_[*columns.t].time_unit;
        if (!columns.time_unit && is_one_of(meanings_[*columns.t].qualifier, {"minutes", "min", "hours", "h"})) {
            fail_ambiguous(column_label(heading_, *columns.t) + " is in neither seconds nor ms",
                           "convert it, or use --t none");
        }
    }

    Reading& reading_;
    const Heading& heading_;
    const std::vector<bool>& eligible_;
    std::vector<ColumnName> meanings_;
};

}  // namespace

Role axis_of(std::string_view name, const ReadOptions& options) {
    if (!name.empty() && same_word(name, options.x)) return Role::x;
    if (!name.empty() && same_word(name, options.y)) return Role::y;
    const Role role = understand_name(name).role;
    return role == Role::x || role == Role::y ? role : Role::other;
}

Columns choose_columns(Reading& reading, const Heading& heading, const std::vector<bool>& eligible) {
    return ColumnChooser(reading, heading, eligible).choose();
}

std::string column_label(const Heading& heading, std::size_t column) {
    const std::string& name = heading.names[column];
    return name.empty() ? fmt::format("column {}", column + 1) : in_quotes(name);
}

}  // namespace segstep
