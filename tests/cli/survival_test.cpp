// Endless output, full disks, little memory and files beyond the limits.
#include "tests/shell.hpp"

using namespace segstep::test;

namespace {

#ifndef __has_feature  // g++ 12 has only the two macros below, and clang 19 only this
#define __has_feature(name) 0
#endif

// A sanitizer reserves terabytes of address space, so it cannot start under a cap.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) || __has_feature(address_sanitizer) || \
    __has_feature(thread_sanitizer)
constexpr bool sanitized = true;
#else
constexpr bool sanitized = false;
#endif

// 200,000 points are twenty billion steps: only a command that streams gets anywhere.
std::string long_zigzag(int points = 200'000) {
    return "awk 'BEGIN { print \"x,y\"; for (i = 0; i < " + std::to_string(points) +
           "; i++) print i \",\" i % 2 }' > long.csv";
}

}  // namespace

TEST_CASE("a trace of billions of steps streams, and ends quietly when its reader does") {
    const Shell shell;
    shell.out(long_zigzag());
    for (const std::string& format : std::vector<std::string>{"table", "csv", "json", "doctest"}) {
        const Outcome outcome = shell.run("trap '' PIPE; segstep trace long.csv --format " + format + " | head -3");
        CHECK(lines_of(outcome.out).size() == 3);
        CHECK(outcome.err == "");
    }
    CHECK(shell.out("segstep trace long.csv --from 19999500003 --fields seg1,seg2 --format csv") ==
          "seg1,seg2\n1,199999\n");
}

TEST_CASE("a failed write to standard output is an error, however little or much is written") {
    const Shell shell;
    shell.out(long_zigzag());
    for (const std::string& command :
         std::vector<std::string>{"--version", "pair 0 0 1 1 0 1 1 0", "check examples/trail.csv --method slope",
                                  "trace long.csv", "cases"}) {
        CHECK(shell.refusal("segstep " + command + " > /dev/full") ==
              Containing{"cannot write to standard output: No space left"});
    }
    CHECK(shell.refusal("segstep cases >&-") == Containing{"cannot write to standard output"});
    if (is_under_wine()) return;  // Windows has no such limit
    CHECK(shell.refusal("ulimit -f 1; segstep cases > cases.txt") == Containing{"File too large"});
}

TEST_CASE("progress shows on a terminal, and nowhere else" * doctest::skip(is_under_wine())) {
    const Shell shell;
    shell.out(long_zigzag(1'000'000));
    shell.write("terminal.py", R"(import os, pty, subprocess, sys
screen, terminal = pty.openpty()
search = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=terminal)
os.close(terminal)
shown = b""
while b"searching" not in shown: shown += os.read(screen, 100)
search.kill()
sys.stdout.buffer.write(shown)
)");
    const std::string search = " segstep trace long.csv --where 'p1 * p2 == 12345.678'";
    CHECK(shell.out("timeout 120 python3 terminal.py" + search) == Containing{"\rsearching "});
    CHECK(shell.run("timeout 2" + search).err == "");
}

TEST_CASE("running out of memory gives a message and exit 2" * doctest::skip(sanitized || is_under_wine())) {
    const Shell shell;
    // 20,000 chords of a circle, nearly all of which cross each other.
    shell.out(
        "awk 'BEGIN { print \"x,y\"; for (i = 0; i < 20000; i++) print cos(i * 3) * 1e5 \",\" sin(i * 3) * 1e5 }' > "
        "star.csv");
    CHECK(shell.refusal("ulimit -v 100000; timeout 20 segstep crossings star.csv") == Containing{"out of memory"});
    // With more room it gives up holding all 190 million, and prints the first at once.
    CHECK(shell.run("ulimit -v 500000; timeout 60 segstep crossings star.csv --format csv | head -n 2").out ==
          Containing{"\n1,3,1,1,cross,"});
}

TEST_CASE("a file beyond the limits is refused, by name of the limit, in 2 GiB of memory" * doctest::skip(sanitized)) {
    const Shell shell;
    const std::string check = "ulimit -v 2097152; segstep check ";
    shell.out("printf 'x,y\\n1,2\\n' > huge.csv && truncate -s 3G huge.csv");
    CHECK(shell.refusal(check + "huge.csv") == Containing{"2 GiB"});

    shell.out("python3 -c 'import sys; sys.stdout.write(\"x,y\\n\" + \"0,0\\n1,1\\n\" * 10_000_001)' > many.csv");
    CHECK(shell.refusal(check + "many.csv") == Containing{"20 million"});

    const auto repeated = [](std::string_view text) {
        std::string result;
        for (int i = 0; i < 200'000; ++i) result += text;
        return result;
    };
    shell.write("deep.json", repeated("[") + "1,2" + repeated("]"));
    shell.write("deep.wkt", repeated("GEOMETRYCOLLECTION (") + "POINT (1 2)" + repeated(")"));
    shell.write("deep.gpx", "<gpx>" + repeated("<trk>") + repeated("</trk>") + "</gpx>");
    for (const std::string& file : std::vector<std::string>{"deep.json", "deep.wkt", "deep.gpx"})
        CHECK(shell.refusal(check + file) == Containing{"64"});
}
