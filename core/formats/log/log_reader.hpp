// Reads a comparison log as far as it has been written, and goes on from there when asked.
#pragma once

#include <memory>
#include <string_view>

#include "core/formats/table/tables.hpp"

namespace segstep {

class LogReader {
public:
    virtual ~LogReader() = default;

    // The rows that are certainly complete.
    virtual void read_rows() = 0;

    // Takes a last row that has no line end if it looks whole, and otherwise notes that it is not.
    virtual void finish() = 0;

    bool took_unended_row = false;  // set by finish()
};

bool is_json_log(std::string_view text);

// The reading must outlive its reader. A table's input must stand at its first row.
std::unique_ptr<LogReader> json_log_reader(Reading& reading);
std::unique_ptr<LogReader> table_log_reader(Reading& reading, const TableLayout& layout);

}  // namespace segstep
