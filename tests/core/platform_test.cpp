#include "core/system/platform.hpp"

#include <doctest/doctest.h>

#include <ostream>

#include "segstep/error.hpp"
#include "tests/scratch.hpp"

using namespace segstep;

TEST_CASE("a write that fails halfway leaves the old file whole and nothing beside it") {
    const test::Scratch folder;
    write_file(folder / "a", "old");
    CHECK_THROWS_AS(write_file(folder / "a",
                               [](const Sink& sink) {
                                   sink(std::string(100'000, 'x'));
                                   throw Error("no space");
                               }),
                    Error);
    CHECK(test::content_of(folder / "a") == "old");
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("a full disk and a missing folder are errors that give the cause") {
    CHECK_THROWS_WITH(write_file("/dev/full", "text"), "cannot write /dev/full: No space left on device");
    const test::Scratch folder;
    CHECK_THROWS_WITH(write_file(folder / "absent/a", "text"), doctest::Contains("No such file or directory"));
}

TEST_CASE("journals have names of their own, and are in use until closed") {
    const test::Scratch folder;
    std::filesystem::path file;
    {
        Journal first(folder.path(), "same", "txt", "");
        const Journal second(folder.path(), "same", "txt", "");
        first.append("line");
        file = first.file();
        CHECK(file != second.file());
        CHECK(Journal::in_use(file));
    }
    CHECK_FALSE(Journal::in_use(file));
    CHECK(test::content_of(file) == "line");
}
