#include "core/meanings/conditions.hpp"

#include <fmt/format.h>

#include "core/source/evaluation.hpp"
#include "core/text/ascii.hpp"

namespace segstep {
namespace {

using StatementRole = SourceStatement::Role;

// A later statement of the line may see other values than the debugger showed before it.
const SourceStatement* first_statement_on(const SourceFile* file, std::uint32_t line) {
    if (file == nullptr) return nullptr;
    const auto found = std::ranges::lower_bound(file->statements(), line, {}, &SourceStatement::last_line);
    return found != file->statements().end() && found->first_line <= line ? &*found : nullptr;
}

std::string on_one_line(std::string_view text) {
    std::string line;
    for (const char c : text) {
        if (!is_space(c) || !line.ends_with(' ')) line += is_space(c) ? ' ' : c;
    }
    return line;
}

class ConditionExplainer {
public:
    ConditionExplainer(Run& run, const FileAtPath& file_at) : lines_(run.lines), file_at_(file_at) {}

    // Goes through the call that begins at the next line, and gives its result under its function's name.
    Datum read_call() {
        const RunLine& first = lines_[next_];
        Datum result;
        while (next_ < lines_.size() && lines_[next_].call == first.call) result = read_statement();
        const std::string_view name = std::string_view(first.function).substr(0, first.function.find_first_of("<("));
        result.name = name.substr(name.find_last_of(".:") + 1);
        return result;
    }

    [[nodiscard]] bool is_done() const { return next_ == lines_.size(); }

private:
    // It may take several lines, with calls between them. Gives what it returns, as far as that is known.
    Datum read_statement() {
        const RunLine& first = lines_[next_];
        const SourceFile* file = file_at_(first.file);
        const SourceStatement* statement = first_statement_on(file, first.number);
        std::vector<Datum> results;
        RunLine* last = &lines_[next_++];
        while (next_ < lines_.size()) {
            if (lines_[next_].depth > first.depth) {
                results.push_back(read_call());
            } else if (statement != nullptr && lines_[next_].call == first.call &&
                       lines_[next_].number != last->number &&
                       first_statement_on(file, lines_[next_].number) == statement) {
                last = &lines_[next_++];
            } else {
                break;
            }
        }
        const Datum* returned = last->after->part("return");
        if (statement == nullptr || statement->terms.size() != 1) return returned != nullptr ? *returned : Datum{};
        const SourceTerm& term = statement->terms[0];
        const bool is_result = statement->role == StatementRole::result;
        explain(*last, *file, *statement, Evaluator(*file, *first.before, results).decision_of(term),
                is_result ? returned : nullptr);
        if (returned != nullptr) return *returned;
        return is_result ? Evaluator(*file, *first.before, results).value_of(term).value_or(Datum{}) : Datum{};
    }

    static void explain(RunLine& line, const SourceFile& file, const SourceStatement& statement,
                        std::optional<Evaluator::Decision> decision, const Datum* returned) {
        const SourceTerm& whole = statement.terms[0].without_brackets();
        if (statement.role != StatementRole::condition && !file.is_logical(whole) && !file.is_comparison(whole)) return;
        if (decision && returned != nullptr && returned->kind == Datum::Kind::truth &&
            (returned->number != 0) != decision->is_true)
            decision.reset();
        const SourceTerm& part = decision ? *decision->part : whole;
        if (decision) {
            line.decision = file.is_logical(part) && &part == &whole
                                ? fmt::format("every part is {}", decision->is_true)
                                : fmt::format("{} is {}", on_one_line(file.at(part.range)), decision->is_true);
        }
        if (!line.drawn.empty()) return;
        part.for_each([&](const SourceTerm& term, const SourceTerm*) {
            const auto meant = std::ranges::find(line.meant, file.at(term.range), &Variable::name);
            if (meant != line.meant.end() && std::ranges::count(line.drawn, meant->name, &Variable::name) == 0)
                line.drawn.push_back(*meant);
        });
    }

    std::vector<RunLine>& lines_;
    const FileAtPath& file_at_;
    std::size_t next_ = 0;
};

}  // namespace

void explain_conditions(Run& run, const FileAtPath& file_at) {
    for (ConditionExplainer explainer(run, file_at); !explainer.is_done();) explainer.read_call();
}

}  // namespace segstep
