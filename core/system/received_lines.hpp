// What a child has written, until it has been taken line by line.
#pragma once

#include <optional>
#include <string>
#include <utility>

namespace segstep {

class ReceivedLines {
public:
    // Gives nothing until the next line has its end, which may be that of Windows.
    std::optional<std::string> take() {
        const std::size_t end = text_.find('\n', taken_);
        if (end == std::string::npos) return std::nullopt;
        const std::size_t start = std::exchange(taken_, end + 1);
        return text_.substr(start, end - start - (end > start && text_[end - 1] == '\r' ? 1 : 0));
    }

    // What has been received is added to this.
    std::string& text() { return text_; }
    void forget_taken() { text_.erase(0, std::exchange(taken_, 0)); }

private:
    std::string text_;
    std::size_t taken_ = 0;
};

}  // namespace segstep
