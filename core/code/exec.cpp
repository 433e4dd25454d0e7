#include "core/code/exec.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <sstream>

#include "core/code/child.hpp"
#include "core/code/test_case.hpp"
#include "core/generator/shape_generator.hpp"
#include "core/model/pair_geometry.hpp"
#include "core/model/shape_text.hpp"
#include "core/system/programs.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

constexpr int most_lines_at_start = 100'000;

std::optional<Answer> answer_in(std::string_view line) {
    std::istringstream words{std::string(line)};
    std::string verdict, x, y, more;
    words >> verdict >> x >> y >> more;
    if ((verdict != "0" && verdict != "1") || !more.empty()) return std::nullopt;
    if (x.empty()) return Answer{verdict == "1"};
    const auto px = parse_number(x), py = parse_number(y);
    if (!px || !py) return std::nullopt;
    return verdict == "1" ? Answer{true, Point{*px, *py}} : Answer{};
}

std::string in_single_quotes(std::string_view text) {
    std::string word;
    for (const char c : text) word += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return '\'' + word + '\'';
}

std::string line_for(const ShapePair& pair) {
    const auto segments = pair.segments();
    return segments ? fmt::to_string(fmt::join(numbers_of(*segments), " "))
                    : shape_text(pair.first) + ' ' + shape_text(pair.second);
}

class Adapter final : public Child {
public:
    Adapter(std::string command, ShapeKinds kinds, const Progress* progress)
        : command_(std::move(command)), kinds_(kinds) {
        answers_each_at_once = true;
        process = Adapter::start(progress);
    }

private:
    // A first pair shows that it is ready. One that does not flush answers only once its input ends, and then at once.
    std::unique_ptr<Process> start(const Progress* progress) override {
        auto child = launch();
        if (await_answer(*child, is_slow_to_start_ ? time_to_start : time_for_an_answer, progress)) return child;
        if (!child->ended() && !is_slow_to_start_) {
            child->close_input();
            if (await_answer(*child, std::chrono::milliseconds(100), progress) && !starts_in_time(progress))
                throw Error(fmt::format("{} answers only when its input ends: it must flush its output after each line",
                                        command_));
            is_slow_to_start_ = true;
            return start(progress);
        }
        throw Error(fmt::format("{} {} before it answered a first pair with 0, 1 or 1 X Y{}", command_,
                                child->ended() ? child->ending() : fmt::format("let {} s pass", time_to_start.count()),
                                other_output_.empty() ? last_complaint_of(*child) : "; it printed: " + other_output_));
    }

    // For a program that takes just about as long to start as we wait.
    bool starts_in_time(const Progress* progress) {
        return await_answer(*launch(), time_for_an_answer * 3 / 2.0, progress);
    }

    [[nodiscard]] std::unique_ptr<Process> launch() const {
        auto child = std::make_unique<Process>(in_shell(command_), Process::Channel::standard);
        const ShapePair plain =
            kinds_ == two_segments ? Pair{{{1, 2}, {9, 7}}, {{2, 8}, {7, 1}}} : ShapeGenerator(kinds_, 1).plain(true);
        child->send(request({&plain, 1}, {}));
        return child;
    }

    bool await_answer(Process& child, std::chrono::duration<double> patience, const Progress* progress) {
        const auto deadline = Process::Clock::now() + std::chrono::duration_cast<Process::Clock::duration>(patience);
        for (int others = 0; const auto line = child.receive(deadline, progress);) {
            if (answer_in(*line)) return true;
            other_output_ = line->substr(0, 200);
            if (++others == most_lines_at_start)
                throw Error(fmt::format("{} prints on and on, and never 0, 1 or 1 X Y: {}", command_, other_output_));
            if (Process::Clock::now() > deadline) break;
        }
        return false;
    }

    [[nodiscard]] std::string request(std::span<const ShapePair> pairs, RequestFlags) const override {
        std::string text;
        for (const ShapePair& pair : pairs) text += line_for(pair) + '\n';
        return text;
    }

    bool read_line(std::string_view line, std::size_t asked, std::vector<Answer>& answers) const override {
        if (const auto answer = answer_in(line)) answers.push_back(*answer);
        return answers.size() == asked;
    }

    std::string command_;
    ShapeKinds kinds_;
    std::string other_output_;
    bool is_slow_to_start_ = false;
};

// Slides an end across the other segment until the answer turns. If the program reads floats, it turns just halfway
// between two of them, whatever its formula or its tolerance. With doubles that is a chance in a million.
bool reads_floats(Child& program, const Progress* progress) {
    bool crashed = false;
    const auto hits_with = [&](double y) {
        const ShapePair pair = Pair{{{1.3, 2.1}, {9.7, 7.9}}, {{2.2, 8.6}, {6.1, y}}};
        const Answer answer = crashed ? Answer{} : program.ask({&pair, 1}, Until::end, progress).front();
        crashed = crashed || answer.crash;
        return answer.hit;
    };
    float across = 4, short_of_it = 7;
    if (!hits_with(across) || hits_with(short_of_it)) return false;
    while (std::nextafter(across, short_of_it) != short_of_it) {
        const float middle = std::midpoint(across, short_of_it);
        (hits_with(middle) ? across : short_of_it) = middle;
    }
    const double halfway = std::midpoint<double>(across, short_of_it), hair = (short_of_it - across) * 0x1p-21;
    return hits_with(halfway - hair) && !hits_with(halfway + hair) && !crashed;
}

class ProgramFunction final : public Function {
public:
    ProgramFunction(const std::string& command, ShapeKinds kinds, const Progress* progress)
        : command_(command), facts_{"your program", "asking " + command}, adapter_(command, kinds, progress) {
        facts_.kinds = kinds;
        if (kinds != two_segments || !reads_floats(adapter_, progress)) return;
        facts_.numbers = {"float", Precision::f32};
        facts_.note += ", which reads floats";
    }

    [[nodiscard]] const Facts& facts() const override { return facts_; }
    [[nodiscard]] std::vector<Answer> ask(std::span<const ShapePair> pairs, Until until,
                                          const Progress* progress) const override {
        return adapter_.ask(pairs, until, progress);
    }
    [[nodiscard]] Run run_on(const ShapePair&, const Progress*) const override {
        throw Error("there are no lines: a program gives only its answers");
    }
    [[nodiscard]] TestFile test_file() const override {
        const std::string opening =
            fmt::format("#!/bin/sh\nanswer() {{ echo \"$1\" | sh -c {} | grep -o '^[01]'; }}\nstatus=0\n",
                        in_single_quotes(command_));
        const auto test = [](const Step& step, std::size_t) {
            TestCase expected(step, {});
            std::erase(expected.arguments, ',');
            if (step.shapes) expected.arguments = line_for(*step.shapes);
            return fmt::format("[ \"$(answer '{}')\" = {:d} ] || {{ echo 'wrong: {}'; status=1; }}\n",
                               expected.arguments, expected.hit, expected.title);
        };
        return {opening, test, "exit $status\n", opening + "exit $status\n"};
    }

private:
    std::string command_;  // it may hold a secret, so it is not the name, which goes into pictures and pages
    Facts facts_;
    mutable Adapter adapter_;
};

}  // namespace

std::shared_ptr<const Function> load_program(const CodeRequest& request, const Progress* progress) {
    return std::make_shared<ProgramFunction>(
        request.command, request.shapes.value_or(request.geometry.value_or(two_segments)), progress);
}

}  // namespace segstep
