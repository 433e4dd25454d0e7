// What is particular to the program for Windows. These are skipped unless ./run test windows has set Wine up.
#include <algorithm>

#include "tests/shell.hpp"

using namespace segstep::test;

#define TEST_UNDER_WINE(name) TEST_CASE((name) * doctest::skip(!is_under_wine()))

namespace {

const std::string native = shell_word(SEGSTEP_BINARY_DIR "/segstep");

// Gives the folder of the shell as Windows writes it.
std::string on_drive(const Shell& shell) {
    std::string folder = "Z:" + shell.folder().string();
    std::ranges::replace(folder, '/', '\\');
    return folder;
}

}  // namespace

TEST_UNDER_WINE("commands write the same bytes as on Linux") {
    const Shell shell;
    shell.out("segstep cases --format csv > cases.csv");
    shell.out(R"({ printf '\376\377'; iconv -t UTF-16BE examples/trail.csv; } > wide.csv)");
    for (const char* words :
         {"cases --format json",
          "trace cases.csv --method slope --fields step,xi,yi,clearance,error,cause --format csv",
          "hunt --method parametric --all", "hunt --method nudge --precision f32 --format json", "hunt --method clamp",
          "crossings examples/parcel.geojson --format geojson", "loops examples/trail.csv --format json",
          "check wide.csv", "render examples/trail.csv --step 27 --panel -o -", "hunt --code examples/collide.py --all",
          "hunt --code examples/bricks.js --all"}) {
        INFO(std::string(words));
        const Outcome expected = shell.run(native + ' ' + words), found = shell.run(std::string("segstep ") + words);
        CHECK(expected.status < 2);
        CHECK(found.status == expected.status);
        CHECK(found.out == expected.out);
        CHECK(found.err == expected.err);
    }
}

TEST_UNDER_WINE("a function is named by a path with a drive, a space and any letters, and is mended there") {
    const Shell shell;
    const std::string folder = "a b/Жук 🐞";
    shell.out("mkdir -p '" + folder + "' && sed 's/$/\\r/' examples/bullet.py > '" + folder + "/ü.py'");
    const std::string before = shell.read(folder + "/ü.py");
    CHECK(shell.out("segstep mend --write --code " + shell_word(on_drive(shell) + "\\a b\\Жук 🐞\\ü.py:hits_wall")) ==
          Containing{"--- " + folder + "/ü.py"});
    CHECK(shell.read(folder + "/ü.py") ==
          std::string(before).replace(before.find("gap_y * wall_y"), 14, "gap_y * wall_x"));

    shell.write(folder + "/side.ts",
                "export const side = (p: number[], q: number[], r: number[]): number =>\n"
                "  (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[1]);\n");
    shell.write(
        folder + "/meet.ts",
        "import { side } from './side';\nexport function meet(a: number[], b: number[], c: number[], d: number[]) {\n"
        "  return side(a, b, c) * side(a, b, d) <= 0 && side(c, d, a) * side(c, d, b) <= 0;\n}\n");
    shell.out("segstep mend --write --code '" + folder + "/meet.ts'");
    CHECK(shell.read(folder + "/side.ts") == Containing{"(r[0] - p[0]);"});
}

TEST_UNDER_WINE("--exec gives its line to cmd.exe as it is written") {
    const Shell shell;
    shell.write("say no.py", "import sys\nfor line in sys.stdin: print(0, flush=True)\n");
    CHECK(shell.out(R"(segstep check examples/trail.csv --format json --exec 'echo hello&& python "say no.py"')", 1) ==
          Containing{R"("hits":0,)"});
}

TEST_UNDER_WINE("a statement that never ends is left out, and a missing program is named") {
    const Shell shell;
    shell.write("slow.py", "import time\ntime.sleep(1000)\nprint('\\u0416')\n" + shell.read("examples/collide.py"));
    CHECK(shell.out("segstep functions slow.py") == Containing{"intersection("});
    shell.write("A.java", "class A {}");
    CHECK(shell.refusal("segstep hunt --code A.java") == Containing{"java is not installed; install a JDK"});
}

TEST_UNDER_WINE("Python is found behind a batch file, and a pattern stands for the files that match it") {
    const Shell shell;
    shell.write("python.bat", std::string("@\"") + std::getenv("WINEPATH") + "/python.exe\" %*\r\n");
    CHECK(shell.out("WINEPATH=Z:$PWD segstep functions 'examples\\bul*.py'") == Containing{"hits_wall("});
}

TEST_UNDER_WINE("no child is left when segstep is killed, nor any child of a child") {
    const Shell shell;
    const std::string mark = shell.folder().parent_path().filename();
    shell.write("spin.py",
                "import subprocess, sys, time\nsubprocess.Popen([sys.executable, '-c', "
                "'open(\"up\", \"w\"); import time; time.sleep(100)', '" +
                    mark + "'])\ntime.sleep(100)\n");
    const std::string counting = "running() { pgrep -fc 'python.*[s]" + mark.substr(1) + "'; }\n";
    shell.write("script.sh", counting + "segstep hunt --exec 'python spin.py " + mark + R"(' &
        for i in $(seq 400); do [ -e up ] && break; sleep 0.05; done
        running; kill -9 $!
        for i in $(seq 200); do [ $(running) = 0 ] && break; sleep 0.05; done; running; true)");
    CHECK(shell.out("sh script.sh") == "4\n0\n");  // segstep, cmd.exe, Python, and what that started
}

TEST_UNDER_WINE("the zip holds all that is needed, and the program keeps its files in the user's folders") {
    const Shell shell;
    shell.out(R"sh(unzip -q "$(dirname "$SEGSTEP_EXE")"/segstep-*-windows.zip && mv segstep-*-windows unpacked)sh");
    shell.out("wine unpacked/segstep.exe share unpacked/examples/trail.csv -o shared.html");
    CHECK(shell.read("shared.html") == Containing{"<title>trail.csv"});
    shell.out("ls unpacked/docs/windows.md unpacked/notices/gmp.txt unpacked/core/include/segstep/Record.cs");
    CHECK(shell.out("x86_64-w64-mingw32-objdump -p unpacked/segstep.exe | sed -n 's/.*DLL Name: //p' | xargs") ==
          "GDI32.dll KERNEL32.dll msvcrt.dll ole32.dll SHELL32.dll USER32.dll\n");
    shell.out(R"sh(cache=$(echo "$WINEPREFIX"/drive_c/users/*/AppData/Local)/segstep/cache; rm -rf "$cache"
        env -u XDG_CACHE_HOME wine unpacked/segstep.exe functions examples/collide.py && ls -d "$cache")sh");
}
