// Work that must cost about ten times as much at ten times the size.
#include <fmt/format.h>
#include <fmt/os.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

#include "tests/bench/measure.hpp"
#include "tests/bench/rows.hpp"

namespace segstep::bench {
namespace {

using WriteInput = void (*)(fmt::ostream&, int);

// Each shot crosses a wall of its own, and is compared only with another.
void one_crowded_frame(fmt::ostream& file, int rows) {
    for (int i = 0; i < rows / 3; ++i) {
        const int x = i % 300 * 10, y = i / 300 * 10;
        file.print(R"({{"frame":1,"path":[[{0},{1}],[{0},{2}]],"name":"wall {3}","layer":"walls"}}{4})", x + 1, y,
                   y + 2, i, '\n');
        file.print(
            R"({{"frame":1,"path":[[{0},{2}],[{1},{2}]],"name":"shot {3}","layer":"shots","against":"walls"}}{4})", x,
            x + 2, y + 1, i, '\n');
        file.print(R"({{"frame":1,"a":[{0},{2},{1},{2}],"b":[-9,0,-9,2],"hit":false}}{3})", x, x + 2, y + 1, '\n');
    }
}

// Each segment of the path crosses two walls, and is compared only with the further one.
void one_long_path(fmt::ostream& file, int segments) {
    std::string points = "[0,0]";
    for (int x = 0; x < 3 * segments; x += 3) {
        points += fmt::format(",[{},0]", x + 3);
        for (const int wall : {x + 1, x + 2})
            file.print(R"({{"path":[[{0},-1],[{0},1]],"layer":"walls"}}{1})", wall, '\n');
        file.print(R"({{"frame":1,"a":[{0},0,{1},0],"b":[{2},-1,{2},1],"hit":true}}{3})", x, x + 3, x + 2, '\n');
    }
    file.print(R"({{"frame":1,"path":[{}],"layer":"shots","against":"walls","want":"nearest"}}{})", points, '\n');
}

// Each hole is filled by an island. The holes come in no order, and one more island lies astray.
void holes_with_islands(fmt::ostream& file, int holes) {
    const auto side = static_cast<int>(std::ceil(std::sqrt(holes)));
    const auto square = [](int x, int y, int size) {
        return fmt::format("({0} {1},{2} {1},{2} {3},{0} {3},{0} {1})", x, y, x + size, y + size);
    };
    std::vector<int> cells(holes);
    std::iota(cells.begin(), cells.end(), 0);
    std::ranges::shuffle(cells, std::mt19937(1));
    file.print("POLYGON({}", square(-9, -9, 4 * side + 9));
    for (const int cell : cells) file.print(",{}", square(cell % side * 4, cell / side * 4, 2));
    file.print(")\nPOLYGON({})\n", square(-5, -5, 1));
    for (const int cell : cells) file.print("POLYGON({})\n", square(cell % side * 4, cell / side * 4, 2));
}

// The same 100,000 paths, spread over so many layers.
void many_layers(fmt::ostream& file, int layers) {
    for (int i = 0; i < 100'000; ++i) {
        file.print(R"({{"frame":{0},"path":[[{1},0],[{1},1]],"layer":"layer {2:04}","against":"layer {3:04}"}}{4})",
                   i / 100, i % 100, i % layers, (i + 1) % layers, '\n');
    }
}

struct Growth {
    std::string work, against;
    WriteInput write;
    int large, small;
    std::vector<std::string> command;
    std::ptrdiff_t rows;  // that the large input gives
    double most = 15;
};

void print_growth(const Growth& growth) {
    std::vector<std::function<void()>> jobs;
    std::vector<std::string> files;
    for (const int size : {growth.large, growth.small}) {
        files.push_back(program_beside_this(fmt::format("growth-{}.txt", size)));
        auto file = fmt::output_file(files.back());
        growth.write(file, size);
        file.close();
        std::vector<std::string> command{program_beside_this("segstep")};
        command.insert(command.end(), growth.command.begin(), growth.command.end());
        command.insert(command.end(), {files.back(), "--format", "json"});
        if (jobs.empty()) require_agreement(std::ranges::count(output_of(command), '\n') == growth.rows, growth.work);
        jobs.emplace_back([command] { output_of(command); });
    }
    const std::vector<double> seconds = best_seconds(jobs);
    for (const std::string& file : files) std::filesystem::remove(file);
    print_row(growth.work, as_time(seconds[0]), growth.against + ' ' + as_time(seconds[1]), seconds[0] / seconds[1],
              at_most(growth.most));
}

}  // namespace

void growth_rows() {
    print_growth({"`untested`, 100,000 rows in one frame",
                  "a tenth of them",
                  one_crowded_frame,
                  100'000,
                  10'000,
                  {"untested"},
                  33'333});
    print_growth({"`untested`, a path of 10,000 segments with `want: nearest`",
                  "a tenth of them",
                  one_long_path,
                  10'000,
                  1'000,
                  {"untested"},
                  10'000});
    print_growth({"`crossings --faults`, a polygon with 10,000 holes that hold islands",
                  "a tenth of them",
                  holes_with_islands,
                  10'000,
                  1'000,
                  {"crossings", "--faults"},
                  1});
    print_growth({"`check`, 100,000 paths in 1,000 layers", "in one layer", many_layers, 1'000, 1, {"check"}, 1, 2});
}

}  // namespace segstep::bench
