#include "tests/real_data.hpp"

#include "tests/shell.hpp"

using namespace segstep::test;

TEST_WITH_SHARED("a real minute of mouse movement gives its known steps, loops and crossings") {
    const auto recording = real_data("sapimouse.csv");
    const Shell shell;
    const std::string file = shell_word(recording);
    CHECK(shell.out("segstep trace " + file + " --format json | wc -l") == "56938\n");
    CHECK(shell.out("segstep loops " + file + " --format json | wc -l") == "37\n");
    CHECK(shell.out("segstep trace " + file + " --method slope --format json | wc -l") == "60151\n");
    CHECK(shell.out("segstep loops " + file + " --method slope --format json | wc -l") == "32\n");
    CHECK(shell.out("segstep loops " + file + " --format csv | awk -F, 'NR > 1 && $7 < 1' | wc -l") == "18\n");
    CHECK(shell.out("segstep crossings " + file + " --format csv | sed 1d | cut -d, -f5 | sort | uniq -c | xargs") ==
          "364 cross 36 overlap 17 spike 93 touch\n");
    CHECK(shell.out("segstep check " + file + " --mode pairs --method slope --format json", 1) ==
          Containing{R"("missed":104,)"});
    CHECK(shell.out("segstep check " + file + " --mode pairs --format json", 1) == Containing{R"("missed":44,)"});
}

TEST_WITH_SHARED("every real file gives its expected counts with no flags") {
    const auto expected = real_data("expected.json");
    const Shell shell;
    shell.write("expected.py", R"(import collections, json, os, subprocess, sys
def rows(*arguments):
    done = subprocess.run(["segstep", *arguments, "--format", "json"], stdout=subprocess.PIPE)
    assert done.returncode in (0, 1), arguments
    return [json.loads(line) for line in done.stdout.splitlines()]
def compare(found, expected):
    assert found == expected, (file, found, expected)
for entry in json.load(open(sys.argv[1])):
    file = os.path.join(os.path.dirname(sys.argv[1]), entry["file"])
    [counts] = rows("check", file)
    compare((counts["paths"], counts["segments"]), (entry["paths"], entry["segments"]))
    for key, flags in (("crossings_self", ["--self"]), ("crossings", [])):
        if key in entry:
            compare(dict(collections.Counter(row["relation"] for row in rows("crossings", file, *flags))), entry[key])
    for method, expected in entry.get("check_trail", {}).items():
        [counts] = rows("check", file, "--method", method)
        compare({key: counts[key] for key in expected}, expected)
    print(entry["file"])
)");
    CHECK(lines_of(shell.out("python3 expected.py " + shell_word(expected))).size() >= 10);
}
