// Recognises a file by its content, and hands it to its reader.
#pragma once

#include <memory>

#include "core/formats/log/log_reader.hpp"

namespace segstep {

// The reader of a log, which can go on when the log grows. It is null for other kinds of file.
using OpenLog = std::unique_ptr<LogReader>;

class FormatHints;

struct InputFormat {
    std::string_view name;
    bool (*recognise)(FormatHints&);
    OpenLog (*read)(Reading&, FormatHints&);  // or refuses, with the reason that its kind of file has
};

// The first format that recognises a file reads it. The last one recognises anything.
const InputFormat& format_of(FormatHints& hints);

// Fills reading.document.
OpenLog read_document(Reading& reading);

// Throws Error unless the document has the path that --path names.
void require_path(const Document& document, PathIndex path);

}  // namespace segstep
