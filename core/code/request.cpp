#include "core/code/request.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/code/languages/language_table.hpp"
#include "core/text/ascii.hpp"
#include "segstep/settings.hpp"

namespace segstep {

std::string lines_for(std::span<const CallChoice> choices) {
    std::string text;
    for (const CallChoice& choice : choices) {
        if (!choice.call.empty())
            text += "\n  fits " + std::to_string(std::lround(100 * choice.fit)) + "%:  " + choice.call +
                    (choice.kinds == two_segments ? ""
                                                  : "   with --shapes " + std::string(name(choice.kinds[0])) + ',' +
                                                        std::string(name(choice.kinds[1])));
    }
    return text;
}

CodeRequest request_for(const std::string& file_and_name) {
    for (std::size_t colon = file_and_name.find(':'); colon != std::string::npos;
         colon = file_and_name.find(':', colon + 1)) {
        if (is_source_file(file_and_name.substr(0, colon)))
            return {file_and_name.substr(0, colon), file_and_name.substr(colon + 1)};
    }
    return {file_and_name};
}

std::optional<std::size_t> language_row_of(const std::filesystem::path& file) {
    for (std::size_t row = 0; row < std::size(languages) && file.has_extension(); ++row) {
        if (contains(languages[row].endings, lowered(file.extension().string()) + ' ')) return row;
    }
    return std::nullopt;
}

bool runs_in_a_page(const std::filesystem::path& file) {
    const auto row = language_row_of(file);
    return row && languages[*row].load == load_javascript;
}

std::string language_names() {
    std::array<std::string_view, std::size(languages)> names;
    std::ranges::transform(languages, names.begin(), &Language::name);
    return alternatives(names);
}

}  // namespace segstep
