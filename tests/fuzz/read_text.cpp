// Any bytes give an error that names the file, or a sound document.
#include <algorithm>
#include <cstdint>
#include <string>

#include "core/formats/segstep_file.hpp"
#include "tests/fuzz/require.hpp"

using namespace segstep;
using test::require;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Document document;
    try {
        document = read_text(std::string(data, data + size), "input");
    } catch (const Error& error) {
        require(std::string_view(error.what()).starts_with("input"), "an error names its file");
        return 0;
    }
    require(!document.scene != !document.log, "a document is a scene or a log");
    if (document.log) {
        for (const LogRow& row : document.log->rows) {
            const Pair pair = document.log->pair_of(row);
            require(is_finite(pair.line1.start) && is_finite(pair.line2.end), "coordinates are finite");
            for (const LogValue& value : document.log->values_of(row)) {
                require(value.name < document.log->value_names.size(), "a value has a name");
            }
        }
        return 0;
    }
    std::string saved;
    write_segstep(document, [&](std::string_view piece) { saved += piece; });
    const Document again = read_text(saved, "saved");
    require(std::ranges::equal(again.scene->points(), document.scene->points()) && again.settings == document.settings,
            "what was read can be saved and opened");
    return 0;
}
