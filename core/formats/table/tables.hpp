// Tables of points, and tables of one trial a row.
#pragma once

#include "core/formats/table/table_layout.hpp"

namespace segstep {

// The input must stand at the table's first row.
void read_table(Reading& reading, const TableLayout& layout);

}  // namespace segstep
