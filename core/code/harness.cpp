#include "core/code/harness.hpp"

#include <fmt/format.h>
#include <simdjson.h>

#include "core/code/code.hpp"
#include "core/text/ascii.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

constexpr std::uint32_t stop_at_hit_flag = 1, each_at_once_flag = 2, lines_flag = 4, order_flag = 8, describe_flag = 16,
                        harmless_flag = 32, switches_flag = 64, tokens_flag = 128, lists_flag = 256;

template <class Item>
std::string packed(std::span<const Item> items, std::uint32_t flags) {
    const std::array header{static_cast<std::uint32_t>(items.size()), flags};
    std::string bytes(reinterpret_cast<const char*>(header.data()), sizeof header);
    return bytes.append(reinterpret_cast<const char*>(items.data()), items.size_bytes());
}

std::string packed(std::span<const NumberLists> pairs, std::uint32_t flags) {
    std::vector<double> numbers;
    for (const auto& [a, b] : pairs) {
        numbers.insert(numbers.end(), {static_cast<double>(a.size()), static_cast<double>(b.size())});
        numbers.insert(numbers.end(), a.begin(), a.end());
        numbers.insert(numbers.end(), b.begin(), b.end());
    }
    return packed<double>(numbers, flags | lists_flag);
}

// One function is asked about pairs of one sort only.
std::string packed(std::span<const ShapePair> pairs, std::uint32_t flags) {
    if (!pairs.empty() && !pairs[0].segments()) return packed(std::span<const NumberLists>(lists_of(pairs)), flags);
    std::vector<Pair> segments(pairs.size());
    std::ranges::transform(pairs, segments.begin(), [](const ShapePair& pair) { return *pair.segments(); });
    return packed<Pair>(segments, flags);
}

std::string_view next_word(std::string_view& line) {
    const std::string_view word = line.substr(0, line.find(' '));
    line.remove_prefix(std::min(word.size() + 1, line.size()));
    return word;
}

}  // namespace

std::vector<NumberLists> lists_of(std::span<const ShapePair> pairs) {
    std::vector<NumberLists> lists(pairs.size());
    for (std::size_t i = 0; i < pairs.size(); ++i) lists[i] = {pairs[i].first.numbers(), pairs[i].second.numbers()};
    return lists;
}

std::string packed_text(std::string_view text) {
    return packed<char>(text, 0);
}

std::optional<SourceToken::Kind> token_kind_named(std::string_view word) {
    constexpr std::array<std::string_view, 6> in_order{"name", "keyword", "number", "symbol", "text", "break"};
    const auto found = std::ranges::find(in_order, word);
    return found != in_order.end() ? std::optional(static_cast<SourceToken::Kind>(found - in_order.begin()))
                                   : std::nullopt;
}

std::string Harness::await_ready(Process& child, const Progress* progress) const {
    const auto line = child.receive(Process::Clock::now() + time_to_start, progress);
    if (!line && child.ended())
        throw Error(
            fmt::format("while loading, {} {}\n{}", command_.words[0], child.ending(), trimmed(child.error_output())));
    if (!line) {
        throw Error(
            fmt::format("the file was still loading after {} s: does it run a loop of its own, with no test "
                        "whether it is the main program?",
                        time_to_start.count()));
    }
    std::string_view rest = *line;
    const std::string_view word = next_word(rest);
    if (word == "ready") return std::string(rest);
    simdjson::dom::parser parser;
    const auto reason = parser.parse(std::string(rest));
    std::uint64_t number = 0, column = 0;
    if (std::string_view fact; word == "misread" && reason["line"].get(number) == simdjson::SUCCESS &&
                               reason["column"].get(column) == simdjson::SUCCESS &&
                               reason["reason"].get(fact) == simdjson::SUCCESS &&
                               reason["message"].get(rest) == simdjson::SUCCESS)
        throw SyntaxError(std::string(rest), {number, column, std::string(fact)});
    std::ignore = reason.get(rest);
    throw Error(std::string(rest));
}

std::unique_ptr<Process> Harness::start(const Progress* progress) {
    if (command_.words.empty()) command_ = make_program_(progress);
    auto child = start_tool(command_.words, command_.channel, command_.settings);
    description_ = await_ready(*child, progress);
    if (!order_.empty()) child->send(packed<char>(order_, order_flag));
    return child;
}

std::string Harness::describe(const Progress* progress) {
    process = start(progress);
    return description_;
}

void Harness::order(const std::string& text) {
    order_ = text;
    if (process) process->send(packed<char>(text, order_flag));
}

template <class Item>
std::vector<Outcome> Harness::outcomes_of(std::span<const Item> pairs, bool must_be_harmless,
                                          const Progress* progress) {
    constexpr int most_deaths = 6;  // each costs a new process
    std::vector<Outcome> all;
    for (int deaths = 0; deaths < most_deaths && all.size() < pairs.size(); ++deaths) {
        std::unique_ptr<Process> child = take_process(progress);
        child->send(packed(pairs.subspan(all.size()), describe_flag | (must_be_harmless ? harmless_flag : 0)));
        while (const auto line = child->receive(Process::Clock::now() + time_for_an_answer, progress)) {
            std::string_view rest = *line;
            const std::string_view word = next_word(rest);
            next_word(rest);
            if (word == "gave") all.push_back(outcome_from(rest));
            if (word == "threw") all.push_back({.error = "throws " + std::string(rest)});
            if (word != "end") continue;
            process = std::move(child);
            return all;
        }
        if (!child->ended()) {
            all.push_back({.error = fmt::format("gives no answer in {} s", time_for_an_answer.count()), .hung = true});
            ++hangs_;
            break;
        }
        all.push_back({.error = child->ending() + last_complaint_of(*child)});
    }
    all.resize(std::min(all.size(), pairs.size()));
    return all;
}

std::vector<Outcome> Harness::outcomes(std::span<const Pair> pairs, bool must_be_harmless, const Progress* progress) {
    return outcomes_of(pairs, must_be_harmless, progress);
}

std::vector<Outcome> Harness::outcomes(std::span<const NumberLists> pairs, bool must_be_harmless,
                                       const Progress* progress) {
    return outcomes_of(pairs, must_be_harmless, progress);
}

std::string Harness::request(std::span<const ShapePair> pairs, RequestFlags flags) const {
    return packed(pairs, (flags.stop_at_hit ? stop_at_hit_flag : 0) | (flags.each_at_once ? each_at_once_flag : 0));
}

bool Harness::read_line(std::string_view line, std::size_t asked, std::vector<Answer>& answers) const {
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

// The requests go out together, and each is answered as a whole. So whichever is not answered has killed the process.
std::vector<std::vector<Answer>> Harness::ask_each(std::span<const Switches> settings, std::span<const ShapePair> pairs,
                                                   const Progress* progress) {
    constexpr std::size_t settings_at_once = 64;  // all that follow a death are sent again
    // A call that looks at more switches than this is taken for an endless loop. That is quicker than a wait, and does
    // not depend on the clock.
    constexpr std::uint32_t looks_for_a_request = 20'000, looks_for_a_pair = 1000;
    const auto most_looks = static_cast<std::uint32_t>(looks_for_a_request + looks_for_a_pair * pairs.size());
    const std::string questions = packed(pairs, harmless_flag);
    std::vector<std::vector<Answer>> all;
    while (all.size() < settings.size()) {
        std::unique_ptr<Process> child = take_process(progress);
        const std::size_t last = std::min(all.size() + settings_at_once, settings.size());
        for (Switches words : settings.subspan(all.size(), last - all.size())) {
            words.insert(words.begin(), most_looks);
            child->send(packed<std::uint32_t>(words, switches_flag) + questions);
        }
        std::vector<Answer> answers;
        while (all.size() < last) {
            const auto line = child->receive(Process::Clock::now() + time_for_an_answer, progress);
            if (!line) break;
            if (read_line(*line, pairs.size(), answers)) all.push_back(std::exchange(answers, {}));
        }
        if (all.size() == last) {
            process = std::move(child);
        } else {
            constexpr int all_patience = 2000, for_a_slow_start = 100, for_a_hang = 500;
            patience_spent_ += !child->ended() ? for_a_hang : command_.starts_slowly ? for_a_slow_start : 1;
            if (patience_spent_ > all_patience) throw Error("the function ends its process too often");
            const auto how = std::make_shared<const std::string>("died" + last_complaint_of(*child));
            answers.resize(pairs.size(), {.crash = how, .fatal = true});
            all.push_back(std::move(answers));
        }
    }
    return all;
}

std::vector<SourceToken> Harness::tokens_of(const std::string& path, const std::string& text,
                                            const Progress* progress) {
    const auto lock = process_lock.take(progress);
    std::unique_ptr<Process> child = take_process(progress);
    child->send(packed<char>(path + '\0' + text, tokens_flag));
    std::vector<SourceToken> tokens;
    while (const auto line = child->receive(Process::Clock::now() + time_to_start, progress)) {
        std::string_view rest = *line;
        const std::string_view word = next_word(rest);
        if (word == "end") {
            process = std::move(child);
            break;
        }
        const auto kind = token_kind_named(word);
        const double begin = parse_number(next_word(rest)).value_or(-1), end = parse_number(rest).value_or(-1);
        if (kind && 0 <= begin && begin <= end && end <= static_cast<double>(text.size()))
            tokens.push_back({*kind, {static_cast<std::size_t>(begin), static_cast<std::size_t>(end)}});
    }
    return tokens;
}

std::vector<std::string> Harness::events_for(const ShapePair& pair, const Progress* progress) {
    const auto lock = process_lock.take(progress);
    std::unique_ptr<Process> child = take_process(progress);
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
