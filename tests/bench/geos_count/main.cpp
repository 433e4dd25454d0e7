// What one would write in place of `segstep crossings FILE --count`, for a file of x,y rows under a header.
#include <charconv>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "tests/bench/peers/peers.hpp"

int main(int argc, char** argv) try {
    if (argc != 2) return 2;
    std::string text(std::filesystem::file_size(argv[1]), '\0');
    std::ifstream(argv[1], std::ios::binary).read(text.data(), static_cast<std::streamsize>(text.size()));

    std::vector<segstep::Point> points;
    const char* const end = text.data() + text.size();
    for (const char* at = text.data() + text.find('\n') + 1; at < end;) {
        segstep::Point point;
        at = std::from_chars(at, end, point.x).ptr + 1;
        at = std::from_chars(at, end, point.y).ptr + 1;
        if (points.empty() || point != points.back()) points.push_back(point);
    }
    std::cout << segstep::bench::geos_crossings({points})().size() << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
