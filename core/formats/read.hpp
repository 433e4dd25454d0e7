// Recognises a file by its content, and hands it to its reader.
#pragma once

#include <memory>

#include "core/formats/log/log_reader.hpp"

namespace segstep {

// What is left of reading a log, for going on when it grows.
struct OpenLog {
    std::unique_ptr<LogReader> reader;  // null for other kinds of file
    bool took_unended_row = false;
};

// Fills reading.document.
OpenLog read_document(Reading& reading);

// Throws Error unless the document has the path that --path names.
void require_path(const Document& document, PathIndex path);

}  // namespace segstep
