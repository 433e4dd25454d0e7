// A function of a source file, once its call has been chosen.
#pragma once

#include "core/code/calls/choose_calls.hpp"

namespace segstep {

// The file, with the folder that holds what is made from it. That folder lasts as long as any of its functions.
struct OpenFile {
    OpenFile(const CodeRequest& request, const Progress* progress);
    // Loads these texts in place of the files on disk. The first is that of the file at `path`.
    OpenFile(const CodeRequest& request, const std::string& path, std::string text, FileTexts edited,
             const Progress* progress);

    std::string bytes;  // its text, with any byte order mark
    std::shared_ptr<const WorkFolder> folder = std::make_shared<WorkFolder>(cache_folder());
    Source source;
    std::unique_ptr<LoadedFile> loaded;
};

std::shared_ptr<const Function> start_function(OpenFile& file, const ChosenCall& chosen);

}  // namespace segstep
