#include <cfloat>
#include <cmath>

#include "segstep/segstep.hpp"
#include "tests/csharp.hpp"
#include "tests/shell.hpp"

using namespace segstep;
using namespace segstep::test;

namespace {

const char* const as_c = SEGSTEP_CC " -std=c99";
const char* const as_cpp = SEGSTEP_CXX " -x c++ -std=c++11";

void compile(const Shell& shell, const std::string& compiler) {
    const std::string programs = shell_word(SEGSTEP_SOURCE_DIR "/tests/toolchain/programs");
    shell.out(compiler + " -pedantic -Wall -Wextra -Wshadow -Wconversion -Werror -pthread -I core/include " + programs +
              "/record_*.c -o record");
}

void check_awkward_numbers(const Shell& shell, const std::string& source = "record_main.c") {
    const Document document = read_file(shell.folder() / "log.jsonl");
    const Log& log = *document.log;
    REQUIRE(log.rows.size() == 3);

    const Pair doubles = log.pair_of(log.rows[0]);
    CHECK(doubles == Pair{{{0.1, 1.0 / 3}, {0, DBL_TRUE_MIN}}, {{DBL_MAX, -DBL_MIN}, {975.327337, 1e22}}});
    CHECK(std::signbit(doubles.line1.end.x));
    CHECK(log.rows[0].precision == Precision::f64);
    CHECK_FALSE(log.rows[0].hit);
    CHECK(log.sources[log.rows[0].at] == Containing{source + ':'});

    const LogRow& floats = log.rows[1];
    CHECK(log.pair_of(floats).line1 == Segment{{0.1F, 1.0F / 3}, {FLT_MAX, -FLT_MIN}});
    CHECK(floats.precision == Precision::f32);
    CHECK(floats.hit);
    CHECK(floats.point.x == -infinity);
    CHECK(std::isnan(floats.point.y));
    CHECK(log.frames[floats.frame].number == 7);
    REQUIRE(floats.value_count == 2);
    CHECK(log.value_names == std::vector<std::string>{"say \"t\"\\\n", "m"});
    CHECK(log.values_of(floats)[0].value == 0.1F);
    CHECK(log.values_of(floats)[1].value == infinity);

    // An int is no float, though it has the same size.
    CHECK(log.pair_of(log.rows[2]).line1 == Segment{{16777217, 0}, {1, 0}});
    CHECK(find_untested(log).size() == 1);
}

}  // namespace

TEST_CASE("record.h keeps every bit, from several files and threads, in C99 and C++11") {
    for (const std::string& compiler : {std::string(as_c), as_cpp + std::string(" -O2 -ffast-math")}) {
        INFO(compiler);
        const Shell shell;
        compile(shell, compiler);
        CHECK(shell.out("LC_ALL=C ./record") == "1 0.5\n");
        check_awkward_numbers(shell);

        shell.out("./record crash");
        check_awkward_numbers(shell);

        shell.out("./record threads");
        const Counts counts = check(Trace(read_file(shell.folder() / "log.jsonl")));
        CHECK(counts.steps == 2000);
        CHECK(counts.hits == 2000);
        CHECK(counts.phantom == 0);
        CHECK(lines_of(shell.read("log.jsonl")).size() == 2040);
    }
}

TEST_CASE("record.h writes the same log where the decimal point is a comma, or two bytes") {
    const Shell shell;
    compile(shell, as_c);
    for (const auto& [locale, half] : {std::pair{"de_DE", "0,5"}, std::pair{"ps_AF", "0\u066b5"}}) {
        shell.out(std::string("mkdir -p locales && localedef -i ") + locale + " -f UTF-8 locales/" + locale);
        CHECK(shell.out(std::string("LOCPATH=locales LC_ALL=") + locale + " ./record") == Containing{half});
        check_awkward_numbers(shell);
    }
}

TEST_CASE("switched off, record.h opens no file, evaluates nothing and leaves no code") {
    for (const std::string& compiler : std::vector<std::string>{as_c, as_cpp}) {
        const Shell shell;
        compile(shell, compiler + " -DSEGSTEP_RECORD_OFF");
        CHECK(shell.out("LC_ALL=C ./record") == "0 0.5\n");
        CHECK_FALSE(std::filesystem::exists(shell.folder() / "log.jsonl"));
        CHECK(shell.out("nm record | grep -c -e segstep -e fopen", 1) == "0\n");
    }
}

TEST_CASE("record.h writes names, layers and text as JSON, whatever their bytes") {
    const Shell shell;
    compile(shell, as_c);
    shell.out("./record game && python3 -m json.tool --json-lines log.jsonl");
    CHECK(shell.out("segstep untested log.jsonl --allow empty-layer --format json") ==
          Containing{"\"name2\":\"Jörg ö í"});
    CHECK(shell.out("segstep trace log.jsonl --fields state,t --format json") ==
          Containing{R"({"state":"a \"b\"","t":1)"});
}

TEST_CASE("record.h marks a pair as skipped only if the condition holds") {
    const Shell shell;
    shell.write("skip.c", R"(#include <segstep/record.h>
int main(void) {
    int i;
    for (i = 0; i < 2; ++i) SEGSTEP_RECORD(stdout, 0, 0, 4, 4, i, 4, 4, 0, i == 0, SEGSTEP_SKIPPED(i == 1));
    return 0;
}
)");
    shell.out(std::string(as_c) +
              " -pedantic -Wall -Wextra -Werror -I core/include skip.c -o skip && ./skip >log.jsonl");
    const Document document = read_file(shell.folder() / "log.jsonl");
    CHECK(document.log->rows.size() == 1);
    CHECK(document.log->skipped.size() == 1);
}

TEST_CASE("Record.cs writes the same log, in any language of the system, and can be switched off" *
          doctest::skip(!is_installed("dotnet"))) {
    const Shell shell;
    const std::string building = csharp_compiler +
                                 " -langversion:7.3 -warnaserror -out:record.dll core/include/segstep/Record.cs " +
                                 shell_word(SEGSTEP_SOURCE_DIR "/tests/toolchain/programs/RecordMain.cs");
    shell.out(building + " -define:SEGSTEP_RECORD_OFF && " + csharp_runner +
              " record.dll threads && test ! -e log.jsonl");
    shell.out(building + " && " + csharp_runner + " record.dll", 137);  // it kills itself
    check_awkward_numbers(shell, "RecordMain.cs");

    shell.out(csharp_runner + " record.dll threads");
    CHECK(check(Trace(read_file(shell.folder() / "log.jsonl"))).hits == 2000);
    shell.out(csharp_runner + " record.dll shapes");
    CHECK(shell.out("segstep trace log.jsonl --format csv --fields verdict,state") ==
          "verdict,state\nmissed,falling\n");
    CHECK(shell.read("log.jsonl") == Containing{R"("hit":"skipped")"});
}
