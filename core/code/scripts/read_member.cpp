#include "core/code/scripts/read_member.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/code/calls/identifiers.hpp"
#include "core/system/sorting.hpp"
#include "core/text/ascii.hpp"

namespace segstep {

namespace {

auto place_of_member(const ReadMember& member) {
    const std::string& key = member.key;
    std::string stem = lowered(key);
    const char axis = axis_of(key);
    if (axis != 0) stem.erase(stem.rfind(axis), 1);
    const bool comes_second = names_a_move(key) || names_an_end(key);
    const bool is_in_a_series = axis != 0 || member.is_item() || std::ranges::any_of(key, is_digit) || key.size() == 2;
    return std::tuple(comes_second, is_in_a_series ? stem : "", axis);
}

bool is_third_axis(const ReadMember& member, const ReadMember& holder) {
    const bool has_y =
        std::ranges::any_of(holder.members, [](const ReadMember& each) { return axis_of(each.key) == 'y'; });
    return member.members.empty() &&
           ((axis_of(member.key) == 'z' && has_y) || (member.key == "[2]" && holder.members.size() == 3));
}

}  // namespace

bool ReadMember::is_item() const {
    return key.size() == 3 && key[0] == '[' && is_digit(key[1]);
}

std::size_t ReadMember::leaves() const {
    std::size_t count = 0;
    for (const ReadMember& member : members) count += member.leaves();
    return std::max<std::size_t>(count, 1);
}

void ReadMember::sort() {
    for (ReadMember& member : members) member.sort();
    sort_stably(members, place_of_member);
}

std::string ReadMember::text_of_parts(const Dialect& dialect,
                                      const std::function<std::string(const ReadMember&)>& text_of) const {
    std::vector<std::pair<std::string, std::string>> written;
    Texts items;
    for (const ReadMember& member : members) {
        written.emplace_back(member.key, is_third_axis(member, *this) ? "0" : text_of(member));
        if (!member.is_item()) continue;
        items.resize(std::max<std::size_t>(items.size(), member.key[1] - '0' + 1U), "0");
        items.back() = written.back().second;
    }
    return items.empty() ? dialect.record(written) : fmt::format("[{}]", fmt::join(items, ", "));
}

ReadMember members_read(std::string_view report, std::size_t argument) {
    ReadMember root;
    const std::string opening = fmt::format("{} ", argument);
    while (!report.empty()) {
        std::string_view line = take_line(report);
        if (!line.starts_with(opening)) continue;
        for (ReadMember* holder = &root; contains(line, ' ');) {
            line.remove_prefix(line.find(' ') + 1);
            const std::string key(line.substr(0, line.find(' ')));
            const auto found = std::ranges::find(holder->members, key, &ReadMember::key);
            holder = found != holder->members.end() ? &*found : &holder->members.emplace_back(key);
        }
    }
    return root;
}

}  // namespace segstep
