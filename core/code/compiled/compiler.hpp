// Runs the user's own compiler on their file, with some code of ours after it.
#pragma once

#include "core/code/loaded_file.hpp"

namespace segstep {

class Compiler {
public:
    // Our code comes in pieces. Each is a list of alternatives, and the first that compiles is taken, if any does.
    using Pieces = std::vector<std::vector<std::string>>;
    using Ending = std::function<std::string(const Pieces& left)>;

    Compiler(const Source& source, bool is_c, const Progress* progress);

    [[nodiscard]] bool is_c() const { return is_c_; }
    [[nodiscard]] std::string including(const std::string& path) const;  // the lines that bring the file in

    // Each gives the path of a program, or throws Error with the compiler's complaints. In the first two, what the
    // file calls need not be defined. The first is never run: it has every function, to be described.
    std::string build_for_survey(Pieces pieces, const std::string& ending);
    std::string build_for_trials(Pieces& pieces, const Ending& ending);
    std::string build_for_use(const std::string& ending);
    std::string complaint_of_linker(const std::string& ending);  // or nothing, if all that is called is defined

private:
    using Words = std::vector<std::string>;

    [[nodiscard]] Words with_users_flags(const Words& ours, std::string_view last) const;
    [[nodiscard]] ToolReport run(const Words& words) const;
    [[nodiscard]] bool is_clang() const;
    std::string including_copies(Words& flags) const;
    std::string build(Pieces& pieces, const Ending& ending, Words flags, std::string_view last_flags = "");
    const std::string& harness_object();

    const Source& source_;
    bool is_c_;
    const Progress* progress_;
    Words users_flags_;
    std::string harness_object_;
    int programs_ = 0;
};

}  // namespace segstep
