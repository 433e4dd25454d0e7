#include "core/code/scripts/watched_members.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/code/calls/identifiers.hpp"
#include "core/system/sorting.hpp"
#include "core/text/ascii.hpp"

namespace segstep {
namespace {

struct ReadMember {
    std::string key;
    std::vector<ReadMember> members;

    [[nodiscard]] bool is_item() const { return key.size() == 3 && key[0] == '[' && is_digit(key[1]); }

    [[nodiscard]] std::size_t leaves() const {
        std::size_t count = 0;
        for (const ReadMember& member : members) count += member.leaves();
        return std::max<std::size_t>(count, 1);
    }

    // Starts come before ends and moves, and within a point x comes before y.
    [[nodiscard]] auto place() const {
        std::string stem = lowered(key);
        const char axis = axis_of(key);
        if (axis != 0) stem.erase(stem.rfind(axis), 1);
        const bool comes_second = names_a_move(key) || names_an_end(key);
        return std::tuple(comes_second,
                          axis != 0 || is_item() || std::ranges::any_of(key, is_digit) || key.size() == 2 ? stem : "",
                          axis);
    }

    // Beside coordinates, members such as `id` and `length` are no part of the geometry.
    void tidy() {
        for (ReadMember& member : members) member.tidy();
        const auto is_geometry = [](const ReadMember& each) {
            return !each.members.empty() || each.is_item() || axis_of(each.key) != 0;
        };
        if (std::ranges::count_if(members, is_geometry) >= 2) std::erase_if(members, std::not_fn(is_geometry));
        sort_stably(members, &ReadMember::place);
    }

    [[nodiscard]] bool is_third_axis(const ReadMember& member) const {
        const auto has_axis = [&](char axis) {
            return std::ranges::any_of(members, [&](const ReadMember& each) { return axis_of(each.key) == axis; });
        };
        return member.members.empty() &&
               ((axis_of(member.key) == 'z' && has_axis('y')) || (member.key == "[2]" && members.size() == 3));
    }

    void write(const std::string& label, std::string_view leaf, const Dialect& dialect, ArgumentForm& form) const {
        if (members.empty()) {
            form.text = leaf;
            if (leaf == "@")
                form.labels.insert(form.labels.end(), {label + ".x", label + ".y"});
            else
                form.labels.push_back(label);
            return;
        }
        std::vector<std::pair<std::string, std::string>> written;
        Texts items;
        for (const ReadMember& member : members) {
            form.text = "0";
            if (!is_third_axis(member)) member.write(label + member.key, leaf, dialect, form);
            written.emplace_back(member.key, form.text);
            if (!member.is_item()) continue;
            items.resize(std::max<std::size_t>(items.size(), member.key[1] - '0' + 1U), "0");
            items.back() = form.text;
        }
        form.text = items.empty() ? dialect.record(written) : fmt::format("[{}]", fmt::join(items, ", "));
    }
};

}  // namespace

std::optional<ArgumentForm> form_from_reads(std::string_view report, std::size_t argument, std::size_t numbers,
                                            const Dialect& dialect) {
    ReadMember root;
    while (!report.empty()) {
        std::string_view line = take_line(report);
        if (!line.starts_with(fmt::format("{} ", argument))) continue;
        for (ReadMember* holder = &root; contains(line, ' ');) {
            line.remove_prefix(line.find(' ') + 1);
            const std::string key(line.substr(0, line.find(' ')));
            const auto found = std::ranges::find(holder->members, key, &ReadMember::key);
            holder = found != holder->members.end() ? &*found : &holder->members.emplace_back(key);
        }
    }
    if (root.members.empty()) return std::nullopt;
    root.tidy();
    const bool holds_two_points = numbers == 4 && root.leaves() == 2 && axis_of(root.members[0].key) == 0;
    ArgumentForm form;
    root.write("", holds_two_points ? "@" : "#", dialect, form);
    return form.labels.size() == numbers ? std::optional(form) : std::nullopt;
}

}  // namespace segstep
