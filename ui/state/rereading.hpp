#pragma once

#include <filesystem>
#include <functional>

#include "segstep/document.hpp"

namespace segstep::ui {

struct Debugger;

// How a file or a paste was read, and how to read it another way.
struct Rereading {
    ReadOptions options;
    std::function<void(Debugger&, const ReadOptions&)> again;  // empty if that cannot be done
    std::filesystem::path file;
};

}  // namespace segstep::ui
