#include "tests/shell.hpp"

using namespace segstep::test;

TEST_CASE("an installed segstep runs from anywhere, and the library's example builds against it") {
    const Shell shell;
    const std::string cmake = shell_word(SEGSTEP_CMAKE);
    shell.out(cmake + " --install " + shell_word(SEGSTEP_BINARY_DIR) + " --prefix \"$PWD/first\" && mv first prefix");
    CHECK(shell.out("prefix/bin/segstep crossings examples/parcel.geojson --count") == "1\n");
    CHECK(shell.read("prefix/share/man/man1/segstep.1") == Containing{".TH SEGSTEP"});
    shell.out(SEGSTEP_CC " -I prefix/include examples/lasso/lasso.c -o lasso");

    shell.out(cmake + " -S examples/library -B consumer -G " + shell_word(SEGSTEP_GENERATOR) +
              " -DCMAKE_CXX_COMPILER=" SEGSTEP_CXX " -DCMAKE_PREFIX_PATH=\"$PWD/prefix\"");
    shell.out(cmake + " --build consumer");
    const std::string out = shell.out("consumer/first_miss examples/trail.csv");
    CHECK(out == Containing{"cross at 419.026, 310.495\nstep "});
    CHECK(out == Containing{"Missed."});
}

TEST_CASE("the page's libraries are fetched from Ubuntu's archive on Ubuntu") {
    const Shell shell;
    shell.write("apt-get", "#!/bin/sh\ncase $* in *Ubuntu*) echo \"deb-src archive noble ${5#Component: }\";; esac\n");
    CHECK(shell.out("chmod +x apt-get; PATH=$PWD:$PATH " +
                    shell_word(SEGSTEP_SOURCE_DIR "/third_party/cross/source_archives")) ==
          "deb-src archive noble main\ndeb-src archive noble universe\n");
}
