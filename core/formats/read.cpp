#include "core/formats/segstep_file.hpp"
#include "core/formats/tables.hpp"

namespace segstep {
namespace {

Document read(Reading reading) {
    Input& input = reading.input;
    Document& document = reading.document;
    document.name = input.name();
    if (trimmed(input.rest()).empty()) input.fail(0, "the file is empty");
    if (is_segstep(input.rest())) {
        read_segstep(reading);
        return std::move(document);
    }
    const auto layout = find_table(input.rest(), reading.options);
    if (!layout) input.fail(0, "this is no table of points");
    input.pass(layout->body);
    input.stream();
    read_table(reading, *layout);
    if (document.geographic) document.settings.method = Method::exact;
    if (!document.geographic && document.scene->has_times()) document.settings.mode = Mode::trail;
    return std::move(document);
}

}  // namespace

Document read_file(const std::filesystem::path& file, const ReadOptions& options, Progress* progress) {
    return read({Input(file, progress), options});
}

Document read_text(std::string text, const std::string& name, const ReadOptions& options, Progress* progress) {
    return read({Input(std::move(text), name, progress), options});
}

}  // namespace segstep
