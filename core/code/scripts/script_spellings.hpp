// The ways in which a script's function might be called. It has no types, so all that are plausible are tried.
#pragma once

#include <map>

#include "core/code/scripts/watched_members.hpp"

namespace segstep {

struct ScriptFunction {
    std::string callee;
    std::string owner;  // its class, if it is called on an object. That object is then its first parameter.
    std::size_t scope = 0;
    Texts parameters;
    std::size_t required = 0;
    bool takes_more = false;
};

// A class or function that might make a point or a segment.
struct Maker {
    std::string name;
    bool is_class = false;
    bool is_own = false;  // the file defines it
    Texts parameters;
    std::size_t required = 0;
    Texts computed;  // the getters and methods of a class of the file
};

class ScriptSpeller {
public:
    // It gives the outcome of an expression in the scope, with the slots holding 3, 5, 11, 17 and so on.
    using Evaluate = std::function<Outcome(const std::string& expression)>;
    static constexpr Pair sample_slots{{{3, 5}, {11, 17}}, {{19, 7}, {2, 23}}};

    ScriptSpeller(const Dialect& dialect, std::vector<Maker> makers, Evaluate evaluate)
        : dialect_(dialect), makers_(std::move(makers)), evaluate_(std::move(evaluate)) {}

    std::vector<Spelling> spellings_of(const ScriptFunction& function, bool is_named);
    std::vector<ShapeSpelling> shape_spellings(const ScriptFunction& function, const std::string& more_reads);

private:
    struct Form : ArgumentForm {
        std::string point;  // the form of the points in it, if it has any
    };
    using Forms = std::vector<Form>;
    using Sizes = std::vector<std::size_t>;  // how many numbers each argument holds
    struct Watching {
        std::string report;  // a line for each member that was read
        bool hung = false;
    };

    // The options are the further arguments of the harness's segstep_watch.
    Watching watch(const std::string& callee, const std::string& options);
    [[nodiscard]] bool is_made_by(const Form& form, const std::string& class_name) const;
    [[nodiscard]] bool is_of_own_class(const Form& form) const;
    const Forms& points();
    const Forms& segments();
    Forms made_by_makers(std::size_t size, const Forms& argument_lists);
    Forms with_each_point(const ArgumentForm& form);
    std::vector<Forms> arguments_for(const Sizes& sizes, const std::string& owner);
    std::vector<Forms> watched_arguments(const Sizes& sizes, std::size_t first, const std::string& report);
    [[nodiscard]] bool reads_each_argument(const std::string& report, const Sizes& sizes) const;
    // Says whether to try no other sizes: the function was seen to read just such arguments and no others, or it hangs.
    bool add_spellings(const ScriptFunction& function, const Sizes& sizes, std::vector<Spelling>& spellings);
    void add_endings(const ScriptFunction& function, const Forms& arguments, std::size_t first,
                     std::vector<Spelling>& spellings) const;

    const Dialect& dialect_;
    std::vector<Maker> makers_;
    Evaluate evaluate_;
    Forms points_, segments_;
};

}  // namespace segstep
