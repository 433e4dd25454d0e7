#include "core/system/surroundings.hpp"

// In system.js.
extern "C" void browser_keep_file(const char* file);
extern "C" bool browser_is_open_twice(int descriptor);

namespace segstep {

void require_room_for(const std::filesystem::path& file, std::uint64_t bytes) {
    if (bytes > 512U << 20) throw Error(file.filename().string() + " would pass this page's limit of 512 MiB");
}

void make_lasting(const std::filesystem::path& file) {
    browser_keep_file(std::filesystem::absolute(file).c_str());
}

bool is_locked(int descriptor) {
    return browser_is_open_twice(descriptor);
}

}  // namespace segstep
