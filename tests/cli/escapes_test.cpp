#include "core/text/escapes.hpp"

#include <doctest/doctest.h>

using namespace segstep;

TEST_CASE("valid UTF-8 passes through, and each other byte becomes a replacement character") {
    CHECK(json_string("Zürich 東京 😀\u00a0") == "\"Zürich 東京 😀\u00a0\"");
    CHECK(json_string("Z\xfcrich") == "\"Z\ufffdrich\"");
    CHECK(printable("\xc0\x80|\xed\xa0\x80|\xe2\x82") == "\ufffd\ufffd|\ufffd\ufffd\ufffd|\ufffd\ufffd");
    CHECK(csv_cell("\xff") == "\ufffd");
}

TEST_CASE("control characters are spelled out, the ones above 127 too") {
    CHECK(printable("a\tb\x7f\u009b") == R"(a\x09b\x7f\x9b)");
    CHECK(json_string(std::string("\\\n\0", 3)) == R"("\\\u000a\u0000")");
}

TEST_CASE("a cell that a spreadsheet would run gets an apostrophe") {
    CHECK(csv_cell("=1+1") == "'=1+1");
    CHECK(csv_cell(" -x") == "' -x");
    CHECK(csv_cell("\t@x") == "\"'\t@x\"");
    CHECK(csv_cell("a;=b") == "\"a;=b\"");
    CHECK(csv_cell("zero-length") == "zero-length");
    CHECK(csv_cell("").empty());
}
