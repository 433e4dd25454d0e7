// Each of these measures and prints some rows of the table.
#pragma once

namespace segstep::bench {

void walk_rows();
void shape_rows();
void file_rows();
void command_rows();
void windows_rows();

void scan_rows();
void expression_rows();
void seek_rows();
void check_rows();
void append_rows();
void log_rows();
void game_rows();
void growth_rows();
void solid_rows();

void search_rows();
void code_rows();
void mending_rows();

}  // namespace segstep::bench
