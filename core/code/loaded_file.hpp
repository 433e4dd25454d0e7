// The user's source file, loaded or compiled. It describes its functions and tries calls to them. Which call is made is
// decided in choose_call.cpp, in one way for every language.
#pragma once

#include <array>

#include "core/code/code.hpp"
#include "core/code/harness.hpp"

namespace segstep {

// The file as it was read. A later change to it must not reach a child that is started again.
struct Source {
    const CodeRequest& request;
    std::string path;  // absolute
    std::string text;
    const WorkFolder& folder;
};

// How a call fared on a few plain pairs.
struct Fit {
    std::size_t answered = 0;
    std::size_t right = 0;
    bool says_yes_and_no = false;
    bool notices_arguments = false;  // its results are not all the same
    bool gives_point = false;
    std::optional<std::string> odd_result;  // one that is neither a truth value nor a point
    std::string error;                      // the last that it threw

    [[nodiscard]] bool is_readable() const { return answered > 0 && !odd_result; }
};

// A way to call a function and to read its result, as source text in the function's language.
struct Call {
    std::vector<std::string> declarations;  // of its arguments
    std::string expression;                 // over x1 to v2
    std::string shown;                      // the same for people, with the arguments written in
    std::string is_hit;                     // over `result`
    std::array<std::string, 2> point;       // empty if it gives none
    NumberType numbers;
    Fit fit;
    bool may_misread_arguments = false;  // if they are of the wrong kind, it would not throw
};

struct FileFunction {
    std::string name;
    std::vector<std::string> mentions;             // the names that its body uses
    std::function<std::vector<Call>()> try_calls;  // the likeliest first
};

// Functions that are looked at together, in the search for the one that the user means.
struct FunctionGroup {
    std::vector<FileFunction> functions;
    bool signature_is_rare = false;  // so that a function here is probably a collision test, even if it is a broken one
};

// What is needed to ask about pairs, once the call has been chosen.
struct RunningCode {
    std::unique_ptr<Harness> harness;
    std::unique_ptr<Harness> debugger;  // another process that gives the lines, if the harness does not
    TestFile tests;
    std::vector<std::string> files;  // of the user's own
};

class LoadedFile {
public:
    LoadedFile() = default;
    LoadedFile(const LoadedFile&) = delete;
    LoadedFile& operator=(const LoadedFile&) = delete;
    virtual ~LoadedFile() = default;

    // Each group costs more than the one before, or holds less likely functions. There is none after the last.
    virtual std::optional<FunctionGroup> function_group(std::size_t index) = 0;
    virtual FileFunction function_named(const std::string& name) = 0;  // throws UnclearCall
    virtual Call try_call(const std::string& expression) = 0;
    [[nodiscard]] virtual std::string_view advice_on_writing_a_call() const { return "write the call yourself"; }

    virtual RunningCode start(const Call& call) = 0;
};

struct ChosenCall {
    std::string function;  // its name, or empty
    Call call;
};

// Throws UnclearCall if the choice would be a guess.
ChosenCall choose_call(LoadedFile& file, const CodeRequest& request);
[[noreturn]] void refuse_as_several(const std::vector<std::string>& names);

}  // namespace segstep
