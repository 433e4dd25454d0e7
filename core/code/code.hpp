// Loads the user's own function, to be run by their own interpreter or compiler in a child process.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "core/code/request.hpp"
#include "core/predicates/predicate.hpp"

namespace segstep {

inline constexpr std::string_view running_a_function = "running your function";

// The request has to say more: which function, or how to call it.
class UnclearCall : public Error {
public:
    using Error::Error;
};

// Throws Error with the language's own message if the file does not load.
std::shared_ptr<const Function> load_function(const CodeRequest& request, const Progress* progress);
// The same for each collision test in the file that no other one calls, unless the request names one. Never empty.
std::vector<std::shared_ptr<const Function>> load_functions(const CodeRequest& request, const Progress* progress);

}  // namespace segstep
