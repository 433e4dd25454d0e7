// Chooses the function that the user means, and the way to call it, for every language.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/code/loaded_file.hpp"

namespace segstep {
namespace {

auto rank_of(const Call& call) {
    const Fit& fit = call.fit;
    return std::tuple(fit.notices_arguments, fit.is_readable(), fit.says_yes_and_no, fit.answered, fit.right,
                      fit.gives_point);
}

// Of equals, the first wins.
std::optional<Call> best_call(const FileFunction& function) {
    const std::vector<Call> calls = function.try_calls();
    return calls.empty() ? std::nullopt : std::optional(*std::ranges::max_element(calls, {}, rank_of));
}

struct TriedFunction {
    const FileFunction* function;
    Call call;
};

bool is_helper(const TriedFunction& tried, const std::vector<TriedFunction>& all) {
    const std::string& name = tried.function->name;
    return std::ranges::any_of(all, [&](const TriedFunction& other) {
        return other.function != tried.function &&
               std::ranges::count(other.function->mentions, name.substr(name.rfind('.') + 1)) > 0;
    });
}

// Keeps those that pass a test, unless none does.
template <class Test>
bool narrow_to(std::vector<TriedFunction>& functions, const Test& test) {
    std::vector<TriedFunction> kept;
    std::ranges::copy_if(functions, std::back_inserter(kept), test);
    if (kept.empty()) return false;
    functions = std::move(kept);
    return true;
}

std::optional<ChosenCall> choose_in(const FunctionGroup& group) {
    std::vector<TriedFunction> tried;
    for (const FileFunction& function : group.functions) {
        if (auto call = best_call(function)) tried.push_back({&function, std::move(*call)});
    }
    const auto is_readable = [](const TriedFunction& each) { return each.call.fit.is_readable(); };
    const auto works = [&](const TriedFunction& each) { return is_readable(each) && each.call.fit.says_yes_and_no; };
    // A lone function that fails is chosen too, so that the refusal can say how it fails.
    if (!narrow_to(tried, works) && !(group.signature_is_rare && (narrow_to(tried, is_readable) || tried.size() == 1)))
        return std::nullopt;
    narrow_to(tried, [&](const TriedFunction& each) { return !is_helper(each, tried); });
    if (tried.size() == 1) return ChosenCall{tried[0].function->name, tried[0].call};
    std::vector<std::string> names(tried.size());
    std::ranges::transform(tried, names.begin(), [](const TriedFunction& each) { return each.function->name; });
    refuse_as_several(names);
}

ChosenCall find_call(LoadedFile& file, const CodeRequest& request) {
    if (!request.call.empty()) return {request.name, file.try_call(request.call)};
    if (!request.name.empty()) {
        const FileFunction function = file.function_named(request.name);
        if (auto call = best_call(function)) return {function.name, std::move(*call)};
        throw UnclearCall(
            fmt::format("{} is not one that takes eight numbers, four points or two segments and gives a truth value "
                        "or a point; {}",
                        function.name, file.advice_on_writing_a_call()));
    }
    for (std::size_t index = 0; const auto group = file.function_group(index); ++index) {
        if (auto chosen = choose_in(*group)) return std::move(*chosen);
    }
    throw UnclearCall(fmt::format(
        "no function takes eight numbers, four points or two segments and gives a truth value or a point; {}",
        file.advice_on_writing_a_call()));
}

}  // namespace

void refuse_as_several(const std::vector<std::string>& names) {
    throw UnclearCall(fmt::format("more than one function fits; name one of {}", fmt::join(names, ", ")));
}

ChosenCall choose_call(LoadedFile& file, const CodeRequest& request) {
    ChosenCall chosen = find_call(file, request);
    const Call& call = chosen.call;
    if (call.fit.answered == 0) {
        throw UnclearCall(fmt::format("{} throws {}{}", call.shown, call.fit.error,
                                      request.call.empty() ? ", and no other way to call it does better" : ""));
    }
    if (call.fit.odd_result) {
        throw UnclearCall(fmt::format(
            "{} gives {}, which is neither a truth value nor a point; write a call that compares it with something",
            call.shown, *call.fit.odd_result));
    }
    if (call.may_misread_arguments && !call.fit.says_yes_and_no) {
        throw UnclearCall(call.shown +
                          " says the same of segments that cross and that do not, so it may want other arguments; "
                          "write the call yourself");
    }
    return chosen;
}

}  // namespace segstep
