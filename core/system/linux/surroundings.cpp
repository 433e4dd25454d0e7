#include "core/system/surroundings.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "core/system/platform.hpp"

namespace segstep {

void require_room_for(const std::filesystem::path& /*file*/, std::uint64_t /*bytes*/) {}  // a full disk says so itself

// A new name lasts only once its folder is on the disk too. Some file systems cannot say so, which is no failure.
void make_lasting(const std::filesystem::path& file) {
    const std::filesystem::path parent = std::filesystem::absolute(file).parent_path();
    const Descriptor folder(::open(parent.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (folder.get() >= 0) ::fsync(folder.get());
}

bool is_locked(int descriptor) {
    return ::flock(descriptor, LOCK_SH | LOCK_NB) != 0;
}

}  // namespace segstep
