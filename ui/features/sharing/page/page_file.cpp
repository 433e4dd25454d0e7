#include "ui/features/sharing/page/page_file.hpp"

#include <fmt/format.h>

#include <cereal/external/base64.hpp>
#include <cstdlib>
#include <fstream>
#include <pugixml.hpp>
#include <sstream>

#include "core/system/platform.hpp"
#include "core/text/escapes.hpp"
#include "core/text/numbers.hpp"
#include "ui/canvas/words.hpp"
#include "ui/features/sharing/page/packing.hpp"

namespace segstep::ui {
namespace {

constexpr std::size_t largest_packed = 96U << 20;

struct Stretch {
    std::size_t start = 0;
    std::size_t size = 0;
};

// The text of the element that begins with `tag`.
Stretch content_of(std::string_view page, std::string_view tag) {
    const std::size_t found = page.find(tag), start = found + tag.size();
    if (found == std::string_view::npos || page.find('<', start) == std::string_view::npos)
        throw Error("the page was not built from this version of segstep; build it again with ./run web");
    return {start, page.find('<', start) - start};
}

std::string document_tag() {
    return fmt::format(R"(<script id="document" type="text/plain" data-packing="{}">)", packing_version);
}

void replace_content(std::string& page, std::string_view tag, std::string_view text) {
    const auto [start, size] = content_of(page, tag);
    page.replace(start, size, text);
}

std::string as_html(std::string_view text) {
    pugi::xml_document document;
    document.append_child(pugi::node_pcdata).set_value(printable(text).c_str());
    std::ostringstream html;
    document.print(html, "", pugi::format_raw);
    return html.str();
}

}  // namespace

std::string built_page() {
    const auto read = [](const std::filesystem::path& file) {
        std::ostringstream text;
        text << std::ifstream(file, std::ios::binary).rdbuf();
        return text.str();
    };
    if (const char* named = std::getenv("SEGSTEP_PAGE"); named != nullptr && *named != 0) {
        if (std::string page = read(named); !page.empty()) return page;
        throw Error(fmt::format("cannot read {}, which SEGSTEP_PAGE names as the page", named));
    }
    for (const char* place : {"segstep.html", "../share/segstep/segstep.html", "../build-web/segstep.html"}) {
        if (std::string page = read(program_folder() / place); !page.empty()) return page;
    }
    throw Error(
        "sharing needs the page, which has not been built. In segstep's source, ./run web builds it, and an install "
        "made after that includes it. Or set SEGSTEP_PAGE to any page of this version.");
}

std::string page_with(std::string page, const Shared& shared, Progress* progress) {
    const Document& document = shared.document;
    const Trace trace(document, progress);
    if (document.step >= trace.size())
        throw Error(
            fmt::format("there is no step {}: the trace has {}", *document.step + 1, counted(trace.size(), "step")));
    const std::string bytes = packed(shared);
    if (bytes.size() > largest_packed) {
        throw Error(fmt::format("this would take {} MiB, and a page's limit is {}; share one path, or a shorter log",
                                (bytes.size() >> 20) + 1, largest_packed >> 20));
    }
    replace_content(page, "<title>",
                    as_html(title_at(document.name, trace, at_step(trace, document.step.value_or(0)))));
    replace_content(page, document_tag(),
                    cereal::base64::encode(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()));
    return page;
}

bool holds_document(std::string_view page) {
    return content_of(page, document_tag()).size > 0;
}

Shared shared_in(std::string_view page) {
    const auto [start, size] = content_of(page, document_tag());
    return unpacked(cereal::base64::decode(std::string(page.substr(start, size))));
}

}  // namespace segstep::ui
