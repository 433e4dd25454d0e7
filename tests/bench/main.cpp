// Measures segstep beside its peers, and holds each ratio against its target. Arguments choose groups of rows.
#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <string_view>
#include <vector>

#include "tests/bench/measure.hpp"
#include "tests/bench/rows.hpp"

int main(int argc, char** argv) try {
    using namespace segstep::bench;
    struct Group {
        std::string_view name;
        void (*print)();
    };
    const std::vector<Group> groups{
        {"walk", walk_rows},       {"shapes", shape_rows},   {"files", file_rows},
        {"command", command_rows}, {"scan", scan_rows},      {"expression", expression_rows},
        {"seek", seek_rows},       {"check", check_rows},    {"append", append_rows},
        {"log", log_rows},         {"game", game_rows},      {"growth", growth_rows},
        {"search", search_rows},   {"code", code_rows},      {"mend", mending_rows},
        {"solids", solid_rows},    {"windows", windows_rows}};
    std::vector<Group> chosen;
    for (const std::string_view word : std::vector(argv + 1, argv + argc)) {
        const auto found = std::ranges::find(groups, word, &Group::name);
        if (found == groups.end()) {
            fmt::print(stderr, "usage: segstep_bench");
            for (const Group& group : groups) fmt::print(stderr, " [{}]", group.name);
            fmt::print(stderr, "\n");
            return 2;
        }
        chosen.push_back(*found);
    }
    print_header();
    for (const Group& group : chosen.empty() ? groups : chosen) group.print();
} catch (const std::exception& error) {
    std::fprintf(stderr, "segstep_bench: %s\n", error.what());
    return 1;
}
