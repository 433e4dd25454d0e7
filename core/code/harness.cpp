#include "core/code/harness.hpp"

#include <fmt/format.h>
#include <simdjson.h>

#include "core/text/ascii.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

constexpr std::uint32_t stop_at_hit_flag = 1, each_at_once_flag = 2, lines_flag = 4;

std::string packed(std::span<const Pair> pairs, std::uint32_t flags) {
    const std::array header{static_cast<std::uint32_t>(pairs.size()), flags};
    std::string bytes(reinterpret_cast<const char*>(header.data()), sizeof header);
    return bytes.append(reinterpret_cast<const char*>(pairs.data()), pairs.size_bytes());
}

std::string_view next_word(std::string_view& line) {
    const std::string_view word = line.substr(0, line.find(' '));
    line.remove_prefix(std::min(word.size() + 1, line.size()));
    return word;
}

}  // namespace

std::unique_ptr<Process> Harness::start(const Progress* progress) try {
    auto child = std::make_unique<Process>(command_, Process::Channel::aside);
    const auto line = child->receive(Process::Clock::now() + time_to_start, progress);
    if (!line && child->ended())
        throw Error(
            fmt::format("while loading, {} {}\n{}", command_[0], child->ending(), trimmed(child->complaints())));
    if (!line) {
        throw Error(
            fmt::format("the file was still loading after {} s: does it run a loop of its own, with no test "
                        "whether it is the main program?",
                        time_to_start.count()));
    }
    std::string_view rest = *line;
    const std::string_view word = next_word(rest);
    greeting_ = rest;
    if (word == "ready") return child;
    simdjson::dom::parser parser;
    std::string_view reason = rest;
    std::ignore = parser.parse(greeting_).get(reason);
    word == "unclear" ? throw UnclearCall(std::string(reason)) : throw Error(std::string(reason));
} catch (const ProgramMissing&) {
    refuse_for_want_of(command_[0]);
}

void Harness::greet(Program& program, const Progress* progress) {
    process = start(progress);
    if (greeting_.empty()) return;
    simdjson::dom::parser parser;
    simdjson::dom::object facts;
    if (parser.parse(greeting_).get(facts) != simdjson::SUCCESS) throw Error("the file's name is not UTF-8");
    program.name = std::string_view(facts["name"]);
    program.call = std::string_view(facts["call"]);
    program.test_preamble = std::string_view(facts["test"]);
    for (const simdjson::dom::element file : simdjson::dom::array(facts["files"]))
        program.files.emplace_back(std::string_view(file));
}

std::string Harness::request(std::span<const Pair> pairs, Manner manner) const {
    return packed(pairs, (manner.stop_at_hit ? stop_at_hit_flag : 0) | (manner.each_at_once ? each_at_once_flag : 0));
}

bool Harness::absorb(std::string_view line, std::size_t asked, std::vector<Answer>& answers) const {
    const std::string_view word = next_word(line);
    const double number = parse_number(next_word(line)).value_or(-1);
    const bool about_a_pair = word == "hit" || word == "threw";
    if (!(number >= static_cast<double>(answers.size()) &&
          number + (about_a_pair ? 1 : 0) <= static_cast<double>(asked)))
        return false;
    answers.resize(static_cast<std::size_t>(number));
    if (word == "threw")
        answers.push_back({.crash = std::make_shared<const std::string>("threw " + std::string(line))});
    if (word == "hit") {
        const auto x = parse_number(next_word(line)), y = parse_number(line);
        answers.push_back({true, x && y ? std::optional(Point{*x, *y}) : std::nullopt});
    }
    return word == "end";
}

std::vector<std::string> Harness::events_for(const Pair& pair, const Progress* progress) {
    const auto turn = turns.take(progress);
    std::unique_ptr<Process> child = process ? std::move(process) : start(progress);
    child->send(packed({&pair, 1}, lines_flag));
    std::vector<std::string> events;
    const auto patience = [&] { return Process::Clock::now() + (events.empty() ? time_to_start : time_for_an_answer); };
    while (const auto line = child->receive(patience(), progress)) {
        std::string_view rest = *line;
        const std::string_view word = next_word(rest);
        if (word == "line") events.emplace_back(rest);
        if (word == "refused") throw Error(std::string(rest));
        if (word != "end") continue;
        process = std::move(child);
        break;
    }
    return events;
}

}  // namespace segstep
