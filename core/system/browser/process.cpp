// A child of a page is a Worker that runs the page's harness, whatever program the command names.
#include "core/system/process.hpp"

#include <cstdlib>

#include "core/system/browser/turns.hpp"
#include "core/system/cancellation.hpp"
#include "core/system/programs.hpp"
#include "core/system/received_lines.hpp"

// In workers.js. Each text that they give is ours to free, and null if there is none.
extern "C" int browser_start_worker(const char* words, std::size_t size);  // 0 in a browser that cannot wait for one
extern "C" void browser_stop_worker(int worker);
extern "C" void browser_send_to_worker(int worker, const char* bytes, std::size_t size);
extern "C" void browser_await_worker(int worker);  // a few milliseconds at most, during which no frame is made
extern "C" char* browser_take_from_worker(int worker);
extern "C" char* browser_ending_of_worker(int worker);

namespace segstep {
namespace {

std::optional<std::string> text_from_browser(char* text) {
    const std::unique_ptr<char, decltype(&std::free)> owned(text, std::free);
    return text != nullptr ? std::optional<std::string>(text) : std::nullopt;
}

}  // namespace

struct Process::State {
    int worker = 0;
    ReceivedLines received;
};

Process::Process(const std::vector<std::string>& command, Channel /*channel*/, const Settings& /*settings*/)
    : state_(std::make_unique<State>()) {
    std::string words;
    for (const std::string& word : command) words += word + '\0';
    state_->worker = browser_start_worker(words.data(), words.size());
    if (state_->worker == 0) {
        throw Error(
            "this browser cannot run your function, since it lacks WebAssembly's promise integration. A current "
            "Chrome, Edge or Firefox can");
    }
}

Process::~Process() {
    browser_stop_worker(state_->worker);
}

void Process::send(std::string_view bytes) {
    browser_send_to_worker(state_->worker, bytes.data(), bytes.size());
}

std::optional<std::string> Process::receive(Clock::time_point deadline, const Progress* progress) {
    State& s = *state_;
    for (bool late = false;;) {
        if (auto line = s.received.take()) return line;
        if (late) return std::nullopt;
        stop_if_cancelled(progress);
        end_slice_if_due();
        late = Clock::now() > deadline || ended();  // and one more look, in case it was we who were held up
        browser_await_worker(s.worker);
        s.received.forget_taken();
        s.received.text() += text_from_browser(browser_take_from_worker(s.worker)).value_or("");
    }
}

bool Process::ended() const {
    return text_from_browser(browser_ending_of_worker(state_->worker)).has_value();
}

std::string Process::ending() const {
    return text_from_browser(browser_ending_of_worker(state_->worker)).value();
}

// Its one program is always there.
std::string command_for_program(std::string_view program) {
    return std::string(program);
}

std::string how_to_install(std::string_view /*program*/) {
    return "a page can run none";
}

// A Worker has no standard streams, and no status.
void Process::close_input() {}

std::optional<int> Process::exit_status() const {
    return std::nullopt;
}

const std::string& Process::error_output() const {
    static const std::string nothing;
    return nothing;
}

}  // namespace segstep
