#include "core/code/loaded_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/system/surroundings.hpp"
#include "core/text/escapes.hpp"
#include "core/text/numbers.hpp"

namespace segstep {

Spelling Spelling::filled(const Layout& layout) const {
    Spelling copy = *this;
    for (std::string& declaration : copy.declarations) declaration = layout.filled(declaration);
    copy.expression = layout.filled(expression);
    copy.shown = layout.filled(shown);
    return copy;
}

std::string Call::parameters() const {
    return kinds == two_segments ? fmt::to_string(fmt::join(number_names, ", ")) : "a, b";
}

std::string LoadedFile::spelled(const PartTest& test) const {
    const ResultPart& part = test.part;
    return fmt::format(fmt::runtime(test_forms().tests[static_cast<std::size_t>(test.kind)]), part.path,
                       part.kind == ResultPart::Kind::text ? json_string(part.text) : exact_text(part.number));
}

std::string path_for_a_test(const std::string& path) {
    if (in_browser) return std::filesystem::path(path).filename().string();  // as it would be downloaded
    const std::filesystem::path file = std::filesystem::path(path).relative_path();
    const std::filesystem::path here = std::filesystem::current_path().relative_path();
    const bool share_a_folder =
        std::filesystem::path(path).root_name() == std::filesystem::current_path().root_name() && !file.empty() &&
        !here.empty() && *file.begin() == *here.begin();
    return share_a_folder ? file.lexically_relative(here).generic_string()
                          : std::filesystem::path(path).generic_string();
}

}  // namespace segstep
