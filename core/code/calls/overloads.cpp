#include "core/code/calls/overloads.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "core/code/calls/identifiers.hpp"

namespace segstep {

std::vector<FileFunction> told_apart(std::vector<Overload> all, std::string_view wanted) {
    std::map<std::string, int> counts;
    for (const Overload& each : all) ++counts[each.function.name];
    std::string wanted_types(wanted.substr(without_parameters(wanted).size()));
    std::erase(wanted_types, ' ');
    std::vector<FileFunction> functions;
    for (auto& [function, types] : all) {
        std::string listed = fmt::format("({})", fmt::join(types, ","));
        std::erase(listed, ' ');
        if (!wanted_types.empty() && listed != wanted_types) continue;
        if (counts[function.name] > 1) {
            std::erase(function.mentions, last_identifier(function.name));  // the name does not say which is called
            function.name += listed;
        }
        functions.push_back(std::move(function));
    }
    if (functions.empty() && !wanted_types.empty()) throw UnclearCall(fmt::format("there is no function {}", wanted));
    return functions;
}

}  // namespace segstep
