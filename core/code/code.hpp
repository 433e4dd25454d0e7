// Loads the user's own function, to be run by their own interpreter or compiler in a child process.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "core/code/request.hpp"
#include "core/mend/mend.hpp"
#include "core/predicates/predicate.hpp"

namespace segstep {

struct SourceRemark {
    std::uint64_t line = 0;    // from 1
    std::uint64_t column = 0;  // from 0, in the units of UTF-16
    std::string words;
};

// The file does not parse, and its language says where.
class SyntaxError : public Error {
public:
    SyntaxError(const std::string& message, SourceRemark remark)
        : Error(message), remark_(std::make_shared<const SourceRemark>(std::move(remark))) {}
    [[nodiscard]] const SourceRemark& remark() const { return *remark_; }

private:
    std::shared_ptr<const SourceRemark> remark_;  // so that copying the exception cannot throw
};

// The file loads, but no call was found that can be taken for a collision test.
class NoFittingCall : public Error {
public:
    using Error::Error;
};

// The request has to say more: which function, or how to call it.
class UnclearCall : public NoFittingCall {
public:
    // The message lists the calls among the choices, on lines of their own after the problem.
    explicit UnclearCall(const std::string& problem, const std::vector<CallChoice>& choices = {})
        : NoFittingCall(problem + lines_for(choices)), parts_(std::make_shared<const Parts>(Parts{problem, choices})) {}

    [[nodiscard]] const std::string& problem() const { return parts_->problem; }
    [[nodiscard]] const std::vector<CallChoice>& choices() const { return parts_->choices; }

private:
    struct Parts {
        std::string problem;
        std::vector<CallChoice> choices;
    };
    std::shared_ptr<const Parts> parts_;  // so that copying the exception cannot throw
};

// Throws Error with the language's own message if the file does not load. Unless the request has a geometry, a test
// of two segments comes before any other.
std::shared_ptr<const Function> load_function(const CodeRequest& request, const Progress* progress);
// The same for each collision test in the file that no other one calls, or whose point its callers drop, unless the
// request names one. Never empty.
std::vector<std::shared_ptr<const Function>> load_functions(const CodeRequest& request, const Progress* progress);

// For where there is no need to ask which is meant: the test of that name, or else one that is often wrong, or else one
// of those kinds.
struct OneOfSeveral {
    std::shared_ptr<const Function> function;
    std::vector<std::string> names;  // of all that load_functions() would give
};
OneOfSeveral load_preferred(const CodeRequest& request, std::string_view name, ShapeKinds kinds,
                            const Progress* progress);

// Throws Error unless the function is JavaScript or TypeScript, in one file.
SourceForPage source_for_page(const CodeRequest& request, const Function& function);

// A function can be too broken for its call to be found. This tries the likeliest calls all the same, and takes the
// first under which a small edit makes it right.
struct BrokenFunction {
    std::shared_ptr<const Function> function;
    Fix fix;
};
std::optional<BrokenFunction> load_broken_function(const CodeRequest& request, const Settings& settings,
                                                   Progress* progress);

// Gives every collision test in the file, with each call that is plausible for it.
std::vector<CallChoice> list_tests(const CodeRequest& request, const Progress* progress);

}  // namespace segstep
