// The calls on files that each system makes in its own way. platform.cpp is written over them. One that fails sets
// errno.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/system/platform.hpp"

namespace segstep {

enum class Opening : std::uint8_t {
    to_read,
    to_write,        // one that is there, such as a pipe
    as_new,          // unless the name is taken
    as_scratch,      // emptied, and for this user alone
    to_lock_folder,  // what stands for a folder, where it is locked
};

// The descriptor passes bytes unchanged, and no child inherits it. Meanwhile the file can be renamed or removed.
Descriptor open_descriptor(const std::filesystem::path& file, Opening opening);

enum class FileSort : std::uint8_t { absent, plain, other };
FileSort sort_of_file(const std::filesystem::path& file);

bool may_write(const std::filesystem::path& file);
std::filesystem::path behind_links(const std::filesystem::path& file);
void copy_permissions(const std::filesystem::path& from, const Descriptor& to);
bool flush_to_disk(const Descriptor& file);
bool rename_over(const std::filesystem::path& from, const std::filesystem::path& to);
bool make_folder_for_user(const std::filesystem::path& folder);  // fails if it is there
void lock_file(const Descriptor& file);                          // until it is closed

// Two names of one file have the same. Standard input has one too, under the name "-".
std::optional<std::array<std::uint64_t, 2>> identity_of_file(const std::filesystem::path& file);

enum class UsersFolder : std::uint8_t { state, cache, config };
std::filesystem::path usual_folder(UsersFolder which);  // segstep's own, unless the environment names another

}  // namespace segstep
