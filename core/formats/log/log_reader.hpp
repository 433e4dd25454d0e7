// Reads a comparison log as far as it has been written, and goes on from there when asked.
#pragma once

#include <memory>
#include <string_view>

#include "core/formats/table/table_layout.hpp"

namespace segstep {

class LogReader {
public:
    LogReader() = default;
    virtual ~LogReader() = default;
    LogReader(const LogReader&) = delete;
    LogReader& operator=(const LogReader&) = delete;

    // The rows that are certainly complete.
    virtual void read_rows() = 0;

    // Takes a last row that has no line end if it looks whole, and otherwise notes that it is not. True if it took one.
    virtual bool finish() = 0;
};

bool is_json_log(std::string_view text);

// The reading must outlive its reader. A table's input must stand at its first row.
std::unique_ptr<LogReader> json_log_reader(Reading& reading);
std::unique_ptr<LogReader> table_log_reader(Reading& reading, const TableLayout& layout);

}  // namespace segstep
