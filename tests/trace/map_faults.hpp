#pragma once

#include <vector>

#include "core/crossings/contacts.hpp"

namespace segstep::test {

inline std::vector<Contact> listed_faults(const Scene& scene) {
    std::vector<Contact> faults;
    for_each_contact(scene, Among::all_paths, ContactRows::faults, [&](const Contact& fault) {
        faults.push_back(fault);
        return true;
    });
    return faults;
}

}  // namespace segstep::test
