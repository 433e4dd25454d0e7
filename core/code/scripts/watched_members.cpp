#include "core/code/scripts/watched_members.hpp"

#include <algorithm>

#include "core/code/calls/identifiers.hpp"
#include "core/code/scripts/read_member.hpp"

namespace segstep {

namespace {

// Beside coordinates, members such as `id` and `length` are no part of a point or a segment.
void drop_other_members(ReadMember& holder) {
    for (ReadMember& member : holder.members) drop_other_members(member);
    const auto is_geometry = [](const ReadMember& each) {
        return !each.members.empty() || each.is_item() || axis_of(each.key) != 0;
    };
    if (std::ranges::count_if(holder.members, is_geometry) >= 2)
        std::erase_if(holder.members, std::not_fn(is_geometry));
}

std::string text_with_leaves(const ReadMember& member, const std::string& label, std::string_view leaf,
                             const Dialect& dialect, Texts& labels) {
    if (!member.members.empty()) {
        return member.text_of_parts(dialect, [&](const ReadMember& part) {
            return text_with_leaves(part, label + part.key, leaf, dialect, labels);
        });
    }
    if (leaf == "@") {
        labels.insert(labels.end(), {label + ".x", label + ".y"});
    } else {
        labels.push_back(label);
    }
    return std::string(leaf);
}

}  // namespace

std::optional<ArgumentForm> form_from_reads(std::string_view report, std::size_t argument, std::size_t numbers,
                                            const Dialect& dialect) {
    ReadMember root = members_read(report, argument);
    if (root.members.empty()) return std::nullopt;
    drop_other_members(root);
    root.sort();
    const bool holds_two_points = numbers == 4 && root.leaves() == 2 && axis_of(root.members[0].key) == 0;
    ArgumentForm form;
    form.text = text_with_leaves(root, "", holds_two_points ? "@" : "#", dialect, form.labels);
    return form.labels.size() == numbers ? std::optional(form) : std::nullopt;
}

}  // namespace segstep
