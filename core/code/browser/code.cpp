#include "core/code/code.hpp"

#include "core/system/surroundings.hpp"

namespace segstep {

// A page has no interpreter or compiler to start.
std::shared_ptr<const Function> load_function(const CodeRequest& /*request*/, const Progress* /*progress*/) {
    throw needs_desktop(running_a_function);
}

std::vector<std::shared_ptr<const Function>> load_functions(const CodeRequest& /*request*/,
                                                            const Progress* /*progress*/) {
    throw needs_desktop(running_a_function);
}

std::optional<BrokenFunction> load_broken_function(const CodeRequest& /*request*/, const Settings& /*settings*/,
                                                   Progress* /*progress*/) {
    throw needs_desktop(running_a_function);
}

std::vector<CallChoice> list_tests(const CodeRequest& /*request*/, const Progress* /*progress*/) {
    throw needs_desktop(running_a_function);
}

}  // namespace segstep
