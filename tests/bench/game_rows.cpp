// A game's log: walls that stand, and in each frame one bullet that is compared with the wall of its cell.
#include <fmt/os.h>

#include <random>

#include "tests/bench/measure.hpp"
#include "tests/bench/rows.hpp"

namespace segstep::bench {

void game_rows() {
    constexpr int side = 100, frames = 100'000;
    const std::string with = program_beside_this("game.jsonl"), without = program_beside_this("bare.jsonl");
    auto full = fmt::output_file(with), bare = fmt::output_file(without);
    for (int i = 0; i < side * side; ++i) {
        const int x = i % side * 10 + 5, y = i / side * 10;
        full.print("{{\"path\":[[{0},{1}],[{0},{2}]],\"name\":\"wall {3}\",\"layer\":\"walls\"}}\n", x, y + 1, y + 9,
                   i);
    }
    std::mt19937 random(1);
    for (int frame = 0; frame < frames; ++frame) {
        const auto left = static_cast<double>(random() % side * 10), top = static_cast<double>(random() % side * 10);
        const auto within = [&](double corner) { return corner + 1.5 + static_cast<double>(random()) / 0x1p32 * 7; };
        const double x1 = within(left), y1 = within(top), x2 = within(left), y2 = within(top), wall = left + 5;
        full.print(
            "{{\"path\":[[{},{}],[{},{}]],\"frame\":{},\"name\":\"bullet "
            "{}\",\"layer\":\"bullets\",\"against\":\"walls\",\"want\":\"nearest\"}}\n",
            x1, y1, x2, y2, frame, frame / 100);
        const std::string row =
            fmt::format("{{\"a\":[{},{},{},{}],\"b\":[{},{},{},{}],\"hit\":{},\"frame\":{}}}\n", x1, y1, x2, y2, wall,
                        top + 1, wall, top + 9, (x1 < wall) != (x2 < wall), frame);
        full.print("{}", row);
        bare.print("{}", row);
    }
    full.close();
    bare.close();
    const auto check = [](const std::string& file) {
        output_of({program_beside_this("segstep"), "check", file});
    };  // throws unless it passes
    const std::vector<double> seconds = best_seconds({[&] { check(with); }, [&] { check(without); }});
    std::filesystem::remove(with);
    std::filesystem::remove(without);
    print_row("`check` of a log of 10,000 walls and 100,000 frames", as_time(seconds[0]),
              "without paths " + as_time(seconds[1]), seconds[0] / seconds[1], at_most(3));
}

}  // namespace segstep::bench
