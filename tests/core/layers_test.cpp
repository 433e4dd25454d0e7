// The shape of the source, which no compiler checks.
#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <sstream>
#include <vector>

#include "segstep/step.hpp"
#include "tests/scratch.hpp"

namespace {

template <class Visit>
void for_each_source_line(const std::string& top, Visit visit) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(SEGSTEP_SOURCE_DIR "/" + top)) {
        const std::string file = entry.path().lexically_relative(SEGSTEP_SOURCE_DIR).generic_string();
        if (!file.ends_with("pp")) continue;
        std::istringstream text(segstep::test::content_of(entry.path()));
        for (std::string line; std::getline(text, line);) visit(file, line);
    }
}

// Lowest first. The public headers are below them all.
std::vector<std::string> layers() {
    std::vector<std::string> folders{"core/include/"};
    std::istringstream list(SEGSTEP_LAYERS);
    for (std::string folder; list >> folder;) folders.push_back("core/" + folder + '/');
    folders.insert(folders.end(), {"ui/picture/", "ui/canvas/", "ui/workspace/", "ui/shell/", "ui/widgets/",
                                   "ui/panels/", "ui/features/", "app/"});
    return folders;
}

}  // namespace

TEST_CASE("a folder includes only from the layers below it") {
    const std::vector<std::string> order = layers();
    const auto layer_of = [&](const std::string& file) {
        const auto found = std::ranges::find_if(order, [&](const std::string& each) { return file.starts_with(each); });
        REQUIRE_MESSAGE(found != order.end(), file, " is in no layer");
        return found - order.begin();
    };
    int includes = 0;
    for (const char* top : {"core", "ui", "app"}) {
        for_each_source_line(top, [&](const std::string& file, const std::string& line) {
            if (!line.starts_with("#include \"") || line.starts_with("#include \"segstep/")) return;
            ++includes;
            CHECK_MESSAGE(layer_of(line.substr(10)) <= layer_of(file), file, ": ", line);
        });
    }
    CHECK(includes > 300);
}

TEST_CASE("rationals, threads and Dear ImGui each keep to their own place") {
    const std::pair<std::string, std::string> homes[] = {{"<gmp", "core/exact/"},
                                                         {"exact/rational.hpp", "core/exact/"},
                                                         {"std::async", "core/system/threads.hpp"},
                                                         {"std::thread", "core/system/threads.hpp"},
                                                         {"<imgui", "ui/widgets/"}};
    for (const char* top : {"core", "ui"}) {
        for_each_source_line(top, [&](const std::string& file, const std::string& line) {
            for (const auto& [word, home] : homes) {
                if (line.find(word) != std::string::npos) CHECK_MESSAGE(file.starts_with(home), file, ": ", line);
            }
        });
    }
}

TEST_CASE("no folder of the window has more than 25 files") {
    std::map<std::filesystem::path, int> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(SEGSTEP_SOURCE_DIR "/ui"))
        files[entry.path().parent_path()] += entry.is_regular_file() ? 1 : 0;
    for (const auto& [folder, count] : files) CHECK_MESSAGE(count <= 25, folder.string());
}

TEST_CASE("no result comes from a function whose last bit depends on the C library") {
    // These two only pace a replay and place a line on the screen.
    const std::string exempt[] = {"core/model/replay_clock.cpp", "core/exact/distance.cpp"};
    for_each_source_line("core", [&](const std::string& file, const std::string& line) {
        for (const std::string word : {"hypot", "pow", "exp", "exp2", "log", "log2", "log10", "sin", "cos", "tan",
                                       "atan", "atan2", "asin", "acos", "cbrt"}) {
            if (line.find("std::" + word + '(') != std::string::npos)
                CHECK_MESSAGE((word == "hypot" && std::ranges::count(exempt, file) > 0), file, ": ", line);
        }
    });
}

TEST_CASE("each cause and each search has its row at the value of its enumerator") {
    using namespace segstep;
    using enum Cause;
    std::string words;
    for (const Cause cause : {endpoint, zero_length, vertical, nudge, collinear, range, rounding, unexplained, crash,
                              unbounded, order, tolerance, point, logic, parallel, unstable})
        words.append(name(cause)) += ' ';
    for (const Search search : {Search::all, Search::boxes, Search::grid, Search::sweep})
        words.append(name(search)) += ' ';
    CHECK(words ==
          "endpoint zero-length vertical nudge collinear range rounding unexplained crash unbounded order tolerance "
          "point logic parallel unstable all boxes grid sweep ");
}
