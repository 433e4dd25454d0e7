// The page as a file, with a document inside.
//
// A page carries the program that reads it, so the document goes in as it lies in memory, and no other version ever
// has to understand it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/code/request.hpp"
#include "segstep/document.hpp"

namespace segstep::ui {

struct Shared {
    Document document;  // with no function
    bool is_playground = false;
    std::optional<std::uint8_t> line;        // of the step's run
    std::optional<std::uint8_t> mapped_end;  // of the verdict map
    std::optional<SourceForPage> source;     // only if the sender chose so
};

// The built page: the file that SEGSTEP_PAGE names, or the one that came with this program. Throws Error, saying how
// to get one.
std::string built_page();

// `page` with this in place of any document that it held. Only what the window shows goes in: no folder's name, and
// not the text of a map's file. Throws Error if it is too large, or has no such step.
std::string page_with(std::string page, const Shared& shared, Progress* progress);

bool holds_document(std::string_view page);
Shared shared_in(std::string_view page);

}  // namespace segstep::ui
