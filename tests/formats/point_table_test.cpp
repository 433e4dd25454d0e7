#include "core/formats/input/path_builder.hpp"
#include "core/formats/input/rows.hpp"
#include "tests/formats/outcomes.hpp"

namespace segstep::test {

using namespace std::string_literals;

TEST_CASE("a table gives the same points however it was saved") {
    for (const std::string& text : {
             "x,y,t\n1.5,2,0\n3,-4,16\n"s,
             "x,y,t\r\n1.5,2,0\r\n3,-4,16"s,
             "x,y,t\r1.5,2,0\r3,-4,16\r"s,
             "\xEF\xBB\xBFX\tY\tT\n1.5\t2\t0\n3\t-4\t16\n"s,
             "x;y;t\n1,5;2;0\n3;-4;16\n;;\n"s,
             "sep=;\nx;y;t;\n1,5;2;0;\n3;\u22124;16;\n"s,
             "x,y,t\n\"1,5\",2,0\n3,-4,16\n"s,
             "  x    y  Time (ms)\n 1.5   2   0\n\n  3 \t-4  16\n"s,
             "# x y t\n1.5e0 2 0\n# a pause\n+3 -4 16\n"s,
             "\"t\", \"y\", \"x\"\n\"0\", \"2\", \"1.5\"\n\"16\", \"-4\", \"3\"\n"s,
             ",x,y,t\n0,1.5,2.0,0\n1,3.0,-4.0,16\n"s,
             "\"X\",\"x\",\"y\",\"t\"\n1,1.5,2,0\n2,3,-4,16\n"s,
             "\"x\" \"y\" \"t\"\n\"1\" 1.5 2 0\n\"2\" 3 -4 16\n"s,
             "x,y,t\npx,px,ms\n1.5,2,0\n3,-4,16\n"s,
             "x,y,t,note\n1.5,2,0,\"two\nlines, \"\"quoted\"\"\"\n3,-4,16,5\" disk\0\n"s,
             " x   | y | t\n-----+---+---\n 1.5 | 2 | 0\n 3 | -4 | 16\n(2 rows)\n"s,
             "| x | y | t |\n|---|---|--:|\n| 1.5 | 2 | 0 |\n| 3 | -4 | 16 |\n"s,
             "1.5,2,0\n3,-4,16\n"s,
             "1,5 2 0\n3 -4 16\n"s,
             "(1.5, 2.0, 0)\n(3.0, -4.0, 16)\n"s,
         }) {
        INFO(std::string(text));
        CHECK(outcome(text) == "1.5 2 @0, 3 -4 @16");
    }
}

TEST_CASE("a title changes nothing, whatever its bytes") {
    for (const std::string& title :
         {"Mouse trail\n\n"s, "\"Run 3\n"s, "\xFF\xFD\0\xE9\n"s, "[2024-06-25] run\n"s, "{draft}\n"s, "<b>Run</b>\n"s,
          "Positions x, y\n"s, "Polygon (3 rings)\n"s, "Run 3,,\n,,\n"s, "Exported 2024-06-25; 60 Hz\n"s}) {
        CAPTURE(title);
        CHECK(outcome(title + "t,x,y\n0,1,2\n16,3,4\n") == "1 2 @0, 3 4 @16");
        CHECK(outcome(title + "1,2,0\n3,4,16\n") == "1 2 @0, 3 4 @16");
    }
    CHECK(outcome("screen,1920,1080\nrate,60\nt,x,y\n0,1,2\n16,3,4\n") == "1 2 @0, 3 4 @16");
    CHECK(outcome("screen,1920,1080\nrate,60\na,b\n1,2\n3,4\n", {.x = "b", .y = "a"}) == "2 1, 4 3");
    CHECK(opened("Title\n\nx,y\n1,2\n3,4\n").scene->place_of(0).line == 4);
}

TEST_CASE("columns go by the words of their names") {
    for (const std::string& header :
         std::vector<std::string>{"mouse.x,mouse.y,client timestamp", "clientX,clientY,timeStamp",
                                  "CLIENTX,CLIENTY,TIMESTAMP", "xpos_get_response,ypos_get_response,t_ms",
                                  "X (px),Y (px),Time [ms]", "PosX,PosY,elapsedMs", "XPos,YPos,ms"}) {
        CAPTURE(header);
        CHECK(outcome(header + "\n1,2,0\n3,4,16\n") == "1 2 @0, 3 4 @16");
    }
    CHECK(outcome("movementX,movementY,deltaTime,pageX,pageY\n9,9,9,1,2\n9,9,9,3,4\n") == "1 2, 3 4");
    CHECK(outcome("target_x,target_y,x,y\n9,9,1,2\n9,9,3,4\n") == "1 2, 3 4");
    CHECK(outcome("t,time2,time,x,y\n0,1,5,1,2\n16,1,9,3,4\n") == "1 2 @0, 3 4 @16");
}

TEST_CASE("ambiguous columns come with a preview, and options settle them") {
    const std::string text = "clientX,clientY,screenX,screenY\n1,2,5,6\n3,4,7,8\n";
    CHECK(outcome(text) == R"(f, line 1: x could be any of "clientX", "screenX"; choose with --x and --y)");
    CHECK(outcome(text, {.x = "screenx"}) == "5 6, 7 8");
    CHECK(outcome(text, {.x = "2", .y = "1", .t = "4"}) == "2 1 @6, 4 3 @8");
    CHECK(outcome(text, {.x = "q"}) == Saying{"--x \"q\" is none of the columns"});
    try {
        opened("a,b\n1,2\n3,4\n");
        FAIL("no error");
    } catch (const AmbiguousColumns& error) {
        CHECK(error.preview().columns == std::vector<std::string>{"a", "b"});
        CHECK(error.preview().rows == std::vector<std::vector<std::string>>{{"1", "2"}, {"3", "4"}});
    }
}

TEST_CASE("with no header, a third column is time if it never falls") {
    CHECK(outcome("1 2 5\n3 4 5\n5 6 9\n") == "1 2 @5, 3 4 @5, 5 6 @9");
    CHECK(outcome("1 2 5\n3 4 9\n5 6 7\n") == "1 2, 3 4, 5 6");
    CHECK(outcome("1,2,down\n3,4,up\n") == "1 2, 3 4");
    CHECK(outcome("1 2 5\n3 4 9\n", {.t = "none"}) == "1 2, 3 4");
}

TEST_CASE("a change in the path column, or time running backwards, starts a path") {
    CHECK(outcome("trial,x,y\n1,0,0\n1.0,1,1\n2,2,2\n2,3,3\n") == "0 0, 1 1 | 2 2, 3 3");
    CHECK(outcome("strokeWidth,x,y\n1,0,0\n2,1,1\n") == "0 0, 1 1");
    CHECK(outcome("t,x,y\n5,0,0\n9,1,1\n0,2,2\n4,3,3\n") == "0 0 @5, 1 1 @9 | 2 2 @0, 3 3 @4");
    CHECK(outcome("x,y\n0,0\n1,1\nx,y\n2,2\n3,3\n") == "0 0, 1 1 | 2 2, 3 3");
    const std::string strokes = "stroke_id,x,y\na,0,0\na,1,1\nlone,7,7\nb,2,2\nb,3,3\n";
    CHECK(outcome(strokes, {.path = 1}) == "2 2, 3 3");
    CHECK(opened(strokes, {.path = 1}).scene->paths()[0].origin.name == "b");
    CHECK(outcome(strokes, {.path = 2}) == "f: --path is 3, but the file has 2 paths");
    CHECK(opened(strokes).note == "started a path at each change of \"stroke_id\"; dropped 1 path with no segment");
}

TEST_CASE("a path's name may stand on its first row alone, as in merged cells") {
    CHECK(outcome("trial,x,y\n1,0,0\n,1,1\n,2,0\n2,5,5\n,6,6\n") == "0 0, 1 1, 2 0 | 5 5, 6 6");
    CHECK(outcome("trial,x,y\n1,0,0\n1,1,1\n,2,0\n,5,5\n") == "0 0, 1 1 | 2 0, 5 5");
}

TEST_CASE("QGIS's extracted vertices are split by feature, part and ring") {
    CHECK(outcome("X,Y,vertex_index,vertex_part,vertex_part_index\n"
                  "0,0,0,0,0\n1,1,1,0,1\n2,2,2,1,0\n3,3,3,1,1\n4,4,0,1,0\n5,5,1,1,1\n") ==
          "0 0, 1 1 | 2 2, 3 3 | 4 4, 5 5");
}

TEST_CASE("pandas's numbered header is no point, and where it could be one the note says so") {
    CHECK(outcome(",0,1\n0,5,6\n1,7,8\n") == "5 6, 7 8");
    CHECK(outcome(",0,1,2\n0,5,6,0\n1,7,8,16\n") == "5 6 @0, 7 8 @16");
    CHECK(opened("0,1\n5,6\n7,8\n").note == Saying{"took the first row as a point"});
}

TEST_CASE("thousands separators are refused, whichever mark they are") {
    for (const std::string& text :
         std::vector<std::string>{"x,y\n\"2,600,000\",\"1,200,000\"\n\"2,600,125\",\"1,200,125\"\n",
                                  "x;y\n2 600 000;1 200 000\n2 600 125;1 200 125\n", "x\ty\n900\t5\n1,200\t7\n",
                                  "Time (ms);x;y\n15.585;1;2\n15.601;3;4\n"}) {
        CAPTURE(text);
        CHECK(outcome(text) == Saying{"without thousands separators"});
    }
    CHECK(outcome("x\ty\n0,900\t5\n1,200\t7\n") == "0.9 5, 1.2 7");
    CHECK(outcome("Time (ms);x;y\n0.000;1;2\n16.667;3;4\n") == "1 2 @0, 3 4 @16.667");
}

TEST_CASE("the unit of time is the header's, else the option's, else by the median step") {
    CHECK(outcome("x,y,time_s\n0,0,1\n1,1,3\n", {.time_unit = TimeUnit::ms}) == "0 0 @1000, 1 1 @3000");
    CHECK(outcome("x,y,t_us\n0,0,1500\n1,1,3000\n") == "0 0 @1.5, 1 1 @3");
    CHECK(outcome("x,y,Zeit (\xB5s)\n0,0,1500\n1,1,3000\n") == "0 0 @1.5, 1 1 @3");
    CHECK(outcome("x,y,Time (min)\n0,0,0.1\n1,1,0.2\n") == Saying{"neither seconds nor ms"});
    CHECK(outcome("x,y,t\n0,0,1\n1,1,3\n", {.time_unit = TimeUnit::s}) == "0 0 @1000, 1 1 @3000");
    CHECK(outcome("x,y,t\n0,0,1\n1,1,1\n2,2,1.001\n3,3,1.5\n4,4,60\n") ==
          "0 0 @1000, 1 1 @1000, 2 2 @1001, 3 3 @1500, 4 4 @60000");
    CHECK(opened("x,y,t\n0,0,0\n1,1,0.5\n").note == Saying{"seconds (if not, use --time-unit ms)"});
}

TEST_CASE("seconds become the same milliseconds as if they had been written so") {
    std::mt19937_64 random(1);
    for (int i = 0; i < 20'000; ++i) {
        const std::uint64_t digits = random() % 1'000'000'000'000'000 >> random() % 40;
        const int places = static_cast<int>(random() % 13);
        const auto written = [&](int shift) { return *parse_number(fmt::format("{}e{}", digits, shift - places)); };
        REQUIRE(in_milliseconds(written(0), TimeUnit::s) == written(3));
    }
}

TEST_CASE("dates and times of day are times") {
    const auto elapsed = [](const std::string& first, const std::string& second) {
        const Document document = opened(fmt::format("x;y;time\n0;0;{}\n1;1;{}\n", first, second));
        return document.scene->time_of(1) - document.scene->time_of(0);
    };
    CHECK(elapsed("2024-02-28T23:59:59.990Z", "2024-02-29T00:00:00.006Z") == 16);
    CHECK(elapsed("2024-10-27 02:59:59+02:00", "2024/10/27 02:00:00+01") == 1000);
    CHECK(elapsed("31.12.2023 23:59:59,5", "01.01.2024 00:00:00") == 500);
    CHECK(elapsed("1/2/2024 11:59:59 AM", "1/2/2024 12:00:01 PM") == 2000);
    CHECK(elapsed("0 days 00:00:01.250000", "0 days 00:00:02") == 750);
    CHECK(elapsed("22:59.9", "23:00.1") == 200);
    CHECK(outcome("x,y,t\n0,0,1/2/2024 23:59:59\n1,1,2/2/2024 00:00:01\n") == Saying{"line 3: \"t\" is \"2/2/2024"});
}

TEST_CASE("rows with no position are skipped, and the note says so") {
    const Document document =
        opened("t_ms,button,x,y\n0,NoButton,1,2\n1,Scroll,0,0\n2,Left,65535,65535\n3,,NA,NA\n4,,3,4\n");
    CHECK(spelled(*document.scene) == "1 2 @0, 3 4 @4");
    CHECK(document.note == "skipped 3 samples with no position");
}

TEST_CASE("settings follow the kind of table") {
    CHECK(opened("x,y,t\n0,0,0\n1,1,9\n").settings == Settings{.mode = Mode::trail});
    CHECK(opened("x,y\n0,0\n1,1\n").settings == Settings{});
    const Document map = opened("time,Latitude,Longitude\n0,46,7\n9,47,8\n");
    CHECK(spelled(*map.scene) == "7 46 @0, 8 47 @9");
    CHECK(map.settings == Settings{.method = Method::exact});
    CHECK((map.geographic && map.y_up));
}

TEST_CASE("a broken table is refused with its line and cause") {
    CHECK(outcome("x,y\n1,2\n\n3,four\n") == R"(f, line 4: "y" is "four", which is not a number)");
    CHECK(outcome("x,y\none,2\n3,4\n5,6\n") == Saying{"line 2: \"x\" is \"one\""});
    CHECK(outcome("1,two\n3,4\n5,6\n") == Saying{"line 1: column 2 is \"two\""});
    CHECK(outcome("x,y\n1,2\nNaN,4\n") == Saying{"line 3: \"x\" is \"NaN\", but coordinates must be finite"});
    CHECK(outcome("x,y\n1,2\n1e999,4\n") == Saying{"must be finite"});
    CHECK(outcome("x,y\n1,2\n#N/A,4\n5,6\n") == Saying{"line 3"});
    CHECK(outcome("x,y\n1,2\n,4\n") == Saying{"line 3: \"x\" is empty"});
    CHECK(outcome("x,y\n1,2\n3\n") == Saying{"line 3: the row has 1 cell"});
    CHECK(outcome("x,y\n1,5,2,5\n3,5,4,5\n") == Saying{"line 2: the row has 4 cells"});
    CHECK(outcome("x,y,t\n1,2,0\n3,4,soon\n") == Saying{"--t none"});
    CHECK(outcome("x,y,s\n1,2,\"a\n3,4,b\n") == Saying{"line 2: a quote"});
    CHECK(outcome("x,y,s\n1,2,\"a\n3,4,\"b\n5,6,c\"\n") == Saying{"line 2: a quote"});
    CHECK(outcome("x,y\n\"1,234\",2\n3,4\n") == Saying{"may separate thousands"});
    CHECK(outcome("x;y\n1.234;2,5\n3;4\n") == Saying{"one decimal mark"});
    CHECK(outcome("x,y\n1 234,2 345\n3 456,4 567\n") == Saying{"line 2"});
    CHECK(outcome("x;y\n900;2\n1.050;4\n") == Saying{"line 3: the point in \"1.050\" may be decimal"});
    CHECK(opened("x;y\n900;2\n1.050;4\n2.5;6\n").scene->points()[1] == Point{1.05, 4});
    CHECK(opened("x;y\n900;1.200\n950;1.050\n").scene->points()[1] == Point{950, 1.05});
    CHECK(outcome("x;y\n1.234,5;2\n3;4\n") == Saying{"without thousands separators"});
    CHECK(outcome("x,y,t\n1,2,45355.41666\n3,4,45355.41667\n") == Saying{"spreadsheet's dates"});
    CHECK(outcome("name,x\na,1\nb,2\n") == Saying{"no column is named as y"});
    CHECK(outcome("x,y\n") == Saying{"no line, ring or trail"});
    CHECK(outcome(" \n") == "f: the file is empty");
    CHECK(outcome("Dear reader,\nhello\n") == Saying{"found no coordinates"});
    CHECK(outcome("\xFF\xFEx\0,\0y"s) == Saying{"UTF-16 text, but is damaged"});
}

TEST_CASE("UTF-16 with a byte-order mark is read, in both byte orders") {
    std::string little = "\xFF\xFE", big = "\xFE\xFF";
    for (const char c : "t\tx\ty\r\n0\t0\t0\r\n10\t10\t10\r\n"s) {
        little += {c, '\0'};
        big += {'\0', c};
    }
    CHECK(outcome(little) == "0 0 @0, 10 10 @10");
    CHECK(outcome(big) == "0 0 @0, 10 10 @10");
}

TEST_CASE("a row splits the same in place as through libcsv") {
    std::mt19937 random(2);
    RowSplitter splitter(',');
    const auto cells_of = [&](const std::string& row) {
        splitter.split(row);
        return std::vector<std::string>(splitter.cells().begin(), splitter.cells().end());
    };
    for (int i = 0; i < 2000; ++i) {
        std::string tail;
        for (auto length = random() % 12; length > 0; --length) tail += ",,1a \t\0;\r\n"[random() % 10];
        REQUIRE(cells_of("a," + tail) == cells_of("\"a\"," + tail));
    }
}

}  // namespace segstep::test
