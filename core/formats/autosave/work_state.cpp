// The text is lines of a key and a quoted value, and then a .segstep file with no points.
#include "core/formats/autosave/work_state.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <fstream>
#include <iomanip>
#include <iterator>
#include <map>
#include <sstream>

#include "core/formats/native/segstep_file.hpp"

namespace segstep {

std::string as_text(const WorkState& state) {
    std::ostringstream text;
    const auto line = [&](const char* key, const std::string& value) {
        text << key << ' ' << std::quoted(value) << '\n';
    };
    const auto number = [&](const char* key, auto value) { line(key, std::to_string(static_cast<long long>(value))); };
    Document document = state.document;
    line("name", document.name);
    line("file", state.file.string());
    line("converted-from", state.converted_from.string());
    line("id", state.id);
    line("line1", std::string(name(document.settings.line1)));
    line("line2", std::string(name(document.settings.line2)));
    line("touch-of-areas", std::string(name(document.settings.touch_of_areas)));
    number("file-time", state.file_time.time_since_epoch().count());
    number("converted-time", state.converted_time.time_since_epoch().count());
    number("kind", document.kind);
    number("segments", state.segments);
    number("path", state.chosen_path ? *state.chosen_path + 1 : 0);
    number("outlines", state.has_outlines);
    number("parked", state.is_parked);
    number("may-run", state.may_run);
    line("layers", fmt::to_string(fmt::join(state.layer_starts, " ")));
    document.scene = std::make_shared<Scene>();
    write_segstep(document, [&](std::string_view piece) { text << piece; });
    return text.str();
}

std::optional<WorkState> read_work_state(const std::filesystem::path& file) try {
    std::ifstream text(file, std::ios::binary);
    std::map<std::string, std::string> values;
    std::string key;
    while (text >> key && key != "segstep") text >> std::quoted(values[key]);
    if (key != "segstep") return std::nullopt;
    const auto number = [&](const char* name) { return std::strtoll(values[name].c_str(), nullptr, 10); };

    WorkState state{read_text(key + std::string(std::istreambuf_iterator<char>(text), {}), file.string())};
    state.document.name = values["name"];
    state.document.kind = static_cast<FileKind>(number("kind"));
    state.document.settings.line1 = from_name<Extent>(values["line1"]).value_or(Extent::segment);
    state.document.settings.line2 = from_name<Extent>(values["line2"]).value_or(Extent::segment);
    state.document.settings.touch_of_areas = from_name<Touch>(values["touch-of-areas"]).value_or(Touch::either);
    state.segments = static_cast<SegmentIndex>(number("segments"));
    if (number("path") > 0) state.chosen_path = static_cast<PathIndex>(number("path") - 1);
    state.file = values["file"];
    state.converted_from = values["converted-from"];
    state.file_time += std::filesystem::file_time_type::duration(number("file-time"));
    state.converted_time += std::filesystem::file_time_type::duration(number("converted-time"));
    state.id = values["id"];
    state.has_outlines = number("outlines") != 0;
    state.is_parked = number("parked") != 0;
    state.may_run = number("may-run") != 0;
    std::istringstream layers(values["layers"]);
    state.layer_starts.assign(std::istream_iterator<std::uint32_t>(layers), {});
    return state;
} catch (const Error&) {
    return std::nullopt;
}

}  // namespace segstep
