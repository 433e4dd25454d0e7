#include "core/formats/native/segstep_file.hpp"

#include <bit>
#include <cmath>
#include <cstring>
#include <iterator>

#include "tests/formats/outcomes.hpp"

namespace segstep::test {
namespace {

std::string written(const Document& document) {
    std::string text;
    write_segstep(document, [&](std::string_view piece) { text += piece; });
    return text;
}

std::string fixture() {
    std::ifstream stream(SEGSTEP_SOURCE_DIR "/tests/formats/version-1.segstep", std::ios::binary);
    return {std::istreambuf_iterator<char>(stream), {}};
}

}  // namespace

TEST_CASE("a file of version 1 opens with everything in it, and is written back the same") {
    const Document document = opened(fixture());
    CHECK(document.kind == FileKind::segstep);
    CHECK(spelled(*document.scene) == "412 303 @0, 427.5 -0 @16.25 | 0.1 5e-324 @100, 1e+300 2 @116");
    CHECK(document.scene->paths()[0].origin.name == "first \\ stroke\n");
    CHECK(document.settings ==
          Settings{Method::slope, Precision::f32, Mode::trail, Touch::either, 0.25, infinity, 1.5});
    CHECK((document.y_up && !document.geographic));
    CHECK(document.step == 2);
    CHECK(document.bookmarks == std::vector<StepIndex>{0, 4'999'999'999});
    CHECK(written(document) == fixture());
}

TEST_CASE("points come back bit for bit") {
    std::mt19937_64 random(4);
    const Document document{.scene = std::make_shared<Scene>()};
    for (int i = 0; i < 2000; ++i) {
        const Point point{std::bit_cast<double>(random()), std::bit_cast<double>(random())};
        if (is_finite(point)) document.scene->add_point(point);
    }
    const Document again = opened(written(document));
    const auto points = document.scene->points();
    REQUIRE(again.scene->points().size() == points.size());
    CHECK(std::ranges::equal(std::as_bytes(again.scene->points()), std::as_bytes(points)));
    CHECK_FALSE(again.scene->has_times());
}

TEST_CASE("an empty recording opens, and grows by appended lines") {
    const std::string empty = written({.scene = std::make_shared<Scene>()});
    CHECK(opened(empty).scene->segment_count() == 0);
    const Settings later{.method = Method::orient, .lifetime_ms = 5};
    const Document grown = opened(empty + segstep_path_line() + segstep_point_line({1, 2}, 0) +
                                  "method orient\nlifetime 5\n" + segstep_point_line({3, 4}, 0.5));
    CHECK(spelled(*grown.scene) == "1 2 @0, 3 4 @0.5");
    CHECK(grown.settings == later);
}

TEST_CASE("a file cut off at any byte opens with the whole lines before the cut") {
    const std::string text = fixture();
    for (std::size_t length = text.find('\n') + 1; length < text.size(); ++length) {
        const Document cut = opened(text.substr(0, length));
        REQUIRE(written(cut) == written(opened(text.substr(0, text.rfind('\n', length - 1) + 1))));
        REQUIRE(cut.note.empty() == (text[length - 1] == '\n'));
    }
}

TEST_CASE("a newer version is refused by name, and a bad line by number") {
    CHECK(outcome("segstep recording 2\nanything") == Saying{"version 2 of the .segstep format"});
    CHECK(outcome("segstep recording 1\nmethod guess\n") == "f, line 2: method cannot be \"guess\"");
    CHECK(outcome("segstep recording 1\nlifetime -1\n") == Saying{"line 2"});
    CHECK(outcome("segstep recording 1\n1 2\n3 inf\n") == Saying{"line 3: y is \"inf\""});
}

}  // namespace segstep::test
