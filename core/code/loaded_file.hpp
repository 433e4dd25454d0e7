// The user's source file, loaded or compiled. It describes its functions and makes the calls that it is given. Which
// call is the right one is found in calls/, in one way for every language.
#pragma once

#include <array>

#include "core/code/calls/reading.hpp"
#include "core/code/calls/shape_layouts.hpp"
#include "core/code/code.hpp"
#include "core/code/harness.hpp"

namespace segstep {

// The file as it was read. A later change to it must not reach a child that is started again.
struct Source {
    const CodeRequest& request;
    std::string path;  // absolute, and with no links
    std::string text;
    const WorkFolder& folder;
    FileTexts edited;  // what is to be loaded in place of some files, perhaps of this one too
};

// A way to write a function's arguments, as source text with a slot for each of the eight numbers.
struct Spelling {
    std::vector<std::string> declarations;  // of its arguments
    std::string expression;
    std::string shown;  // the same for people, with the arguments written in
    SlotNames names;
    NumberType numbers;
    std::size_t place = 0;            // where the file evaluates it: a scope, or an entry of a compiled program
    bool has_output = false;          // it passes something for the function to fill
    bool is_a_guess = false;          // neither types nor the user say that the function takes such arguments
    bool is_written = false;          // by the user, so its slots are filled already
    bool has_list_of_points = false;  // for a segment, where a polygon might do as well

    [[nodiscard]] Spelling filled(const Layout& layout) const;
};

// The same for two shapes, with a slot for each of their numbers, however many the function takes.
struct ShapeSpelling {
    Spelling spelling;
    std::vector<ShapeArgument> arguments;
    int doubt = 0;
    bool skips_own_code = false;  // it passes what a getter of the file would compute, and so may hide a slip in that
    std::vector<std::string> zeros;  // the parameters beside the shapes that are given 0, such as an angle
    std::string
        finding_lacks;  // a call that gives the members which the function looked for in vain, if it can be told
};

// A spelling with its slots filled, and how to read its result.
struct Call {
    Spelling spelling;
    std::string is_hit;                // over `result`
    std::array<std::string, 2> point;  // empty if it gives none
    ShapeKinds kinds = two_segments;
    std::string description;      // of other shapes than two segments: "a circle {x, y, r} and a box {x, y, w, h}"
    bool tests_outlines = false;  // it gives the points at which two outlines cross

    // Gives what its expression is over, as "a, b".
    [[nodiscard]] std::string parameters() const;
};

struct FileFunction {
    std::string name;
    std::uint32_t line = 0;
    std::vector<std::string> mentions;                 // the names that its body uses
    std::function<std::vector<Spelling>()> spellings;  // the likeliest first

    // It is given the members that earlier spellings turned out to lack.
    std::function<std::vector<ShapeSpelling>(const std::string& more_reads)> shape_spellings;
    std::string own_name;  // that it was defined with, where it may be exported under another
};

// How a language writes the tests of a reading. Each is given a path, and then a value.
struct TestForms {
    std::array<std::string_view, 7> tests;  // in the order of PartTest::Kind
    std::string_view both;
    std::string_view either;
    std::string_view negation;
};

// What is needed to ask about pairs, once the call has been chosen.
struct RunningCode {
    std::unique_ptr<Harness> harness;
    std::unique_ptr<Harness> debugger;  // another process that gives the lines, if the harness does not
    TestFile tests;
    std::vector<std::string> files;  // of the user's own
    Grammar grammar;
    std::function<std::vector<SourceToken>(const std::string& path, const std::string& text, const Progress*)>
        tokens_of;
    std::string remark;  // on how the file was loaded. It goes on from the note on the call.
};

class LoadedFile {
public:
    LoadedFile() = default;
    LoadedFile(const LoadedFile&) = delete;
    LoadedFile& operator=(const LoadedFile&) = delete;
    virtual ~LoadedFile() = default;

    // Gives those that the request's name or call means, or else all. Throws UnclearCall if there is no such name.
    virtual std::vector<FileFunction> functions() = 0;
    // A function that the user did not ask for is called with `is_uninvited`, and is kept from writing files.
    virtual std::vector<Outcome> outcomes(const Spelling& spelling, std::span<const Pair> slots, bool is_uninvited) = 0;

    virtual std::vector<Outcome> outcomes(const ShapeSpelling& spelling, const ShapeLayout& layout,
                                          std::span<const ShapePair> pairs, bool is_uninvited) = 0;

    // Counts the calls that have given no answer, where the file makes some beside those that it is asked for.
    [[nodiscard]] virtual int hangs() const { return 0; }
    [[nodiscard]] virtual ExtremeForms extreme_forms() const { return {}; }
    [[nodiscard]] virtual const TestForms& test_forms() const = 0;
    [[nodiscard]] virtual std::string spelled(const PartTest& test) const;
    // Says which statement failed while the file was loaded, if one did.
    [[nodiscard]] virtual std::string trouble_in_loading() const { return ""; }

    virtual RunningCode start(const Call& call, const std::string& function) = 0;  // which is named as in functions()
};

// Gives a path from the current folder, so that a copied test goes with its project.
std::string path_for_a_test(const std::string& path);

}  // namespace segstep
