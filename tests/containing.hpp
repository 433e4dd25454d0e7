#pragma once

#include <ostream>
#include <string>

namespace segstep::test {

// Text that shows itself when a check on it fails: CHECK(result.out == Containing{"word"}).
struct Containing {
    std::string part;
    friend bool operator==(const std::string& text, const Containing& c) {
        return text.find(c.part) != std::string::npos;
    }
    friend std::ostream& operator<<(std::ostream& out, const Containing& c) { return out << "..." << c.part << "..."; }
};

}  // namespace segstep::test
