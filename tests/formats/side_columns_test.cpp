#include "core/formats/native/segstep_file.hpp"
#include "tests/formats/outcomes.hpp"

namespace segstep::test {
namespace {

std::string presses_of(const Document& document) {
    std::string text;
    for (const auto& [path, time_ms, point] : document.scene->presses())
        text += fmt::format("{}: {} {} @{};", path, point.x, point.y, time_ms);
    return text;
}

std::string trial_cells_of(const Document& document, PathIndex path) {
    std::string text;
    for (std::size_t i = 0; i < document.cell_names.size(); ++i) {
        if (!document.cell_names[i].empty())
            text += document.cell_names[i] + "=" + document.scene->paths()[path].origin.cells[i] + ";";
    }
    return text;
}

}  // namespace

TEST_CASE("a press is an event's word, or a button that goes down") {
    CHECK(presses_of(opened("t,State,x,y\n0,Move,0,0\n10,PRESSED,0,0\n20,Released,1,1\n30,Move,2,0\n")) ==
          "0: 0 0 @10;");
    CHECK(presses_of(opened("t,x,y,buttons\n0,0,0,0\n10,1,2,1\n20,2,2,1\n30,3,0,0\n40,4,4,2\n")) ==
          "0: 1 2 @10;0: 4 4 @40;");
    CHECK(presses_of(opened("mouse.x,mouse.y,mouse.leftButton,mouse.time\n"
                            "\"[0, 1]\",\"[0, 1]\",\"[0, 0]\",\"[0, 0.5]\"\n"
                            "\"[0, 1, 2]\",\"[5, 6, 5]\",\"[0, 1, 1]\",\"[0, 0.25, 0.5]\"\n")) == "1: 1 6 @250;");
    CHECK(presses_of(opened("x,y,buttons\n0,0,0\n1,2,1\n")).empty());
}

TEST_CASE("a trial keeps the cells that do not change within it") {
    const Document rows = opened(
        "trial,subject,pressure,x,y,condition\n1,ann,3,0,0,easy\n1,ann,4,1,1,easy\n2,ann,5,0,0,hard\n2,ann,5,2,2,\n");
    CHECK(trial_cells_of(rows, 0) == "subject=ann;condition=easy;");
    CHECK(trial_cells_of(rows, 1) == "subject=ann;condition=hard;");
    const Document lists =
        opened("word,x,y\nred,\"[0, 1]\",\"[0, 1]\"\nstill,\"[3]\",\"[3]\"\nblue,\"[0, 2]\",\"[0, 2]\"\n");
    CHECK(trial_cells_of(lists, 1) == "word=blue;");
}

TEST_CASE("a search, its cell and the presses are saved") {
    const Document document = opened("trial,t,x,y,down\n1,0,0,0,0\n1,10,1,2,0\n2,0,5,5,0\n2,16.5,6,7,1\n");
    Document searched = document;
    searched.settings = {.search = Search::grid, .cell = 0.1};
    std::string text;
    write_segstep(searched, [&](std::string_view piece) { text += piece; });
    CHECK(opened(text).settings == searched.settings);
    CHECK(presses_of(opened(text)) == "1: 6 7 @16.5;");
    CHECK(outcome(text + "press 1 2 soon\n") == Saying{"must be a finite number"});
}

}  // namespace segstep::test
