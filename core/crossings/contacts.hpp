// A scene's crossings as they are listed: in order, each with its fault, and at a cost that follows what is taken.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/crossings/contact.hpp"

namespace segstep {

// What find_crossings() gives, one at a time, until `visit` returns false. No more than `most_held` are ever in memory.
void for_each_crossing(const Scene& scene, Among among, const std::function<bool(const Crossing&)>& visit,
                       Progress* progress = nullptr, std::size_t most_held = 8'000'000);

// Some faults are at no contact. The row of an unclosed ring has its first segment and the one that was added to close
// it. Those of whole rings come last.
enum class ContactRows : std::uint8_t { contacts, faults, contacts_and_faults };
void for_each_contact(const Scene& scene, Among among, ContactRows rows,
                      const std::function<bool(const Contact&)>& visit, Progress* progress = nullptr);

// Those at a place, faults first. If none is at the very point, those that may have been rounded to it by `doubt`.
std::vector<Contact> contacts_near(const Scene& scene, Among among, ContactRows rows, Point place, double doubt,
                                   Progress* progress = nullptr);

// The first segment of an open path that an edge from its end to its start would cross.
std::optional<SegmentIndex> crossed_by_closing_edge(const Scene& scene);

}  // namespace segstep
