#include "core/code/managed/build_server.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/code/json_reading.hpp"
#include "core/text/ascii.hpp"

namespace segstep {

std::shared_ptr<BuildServer> BuildServer::of(const ManagedDialect& dialect, const Progress* progress) {
    static ProcessLock lock;
    static std::map<const ManagedDialect*, std::weak_ptr<BuildServer>> servers;
    const auto turn = lock.take(progress);
    std::shared_ptr<BuildServer> server = servers[&dialect].lock();
    if (!server) servers[&dialect] = server = std::make_shared<BuildServer>(dialect.prepare_harness(progress));
    return server;
}

std::string BuildServer::ask(const Request& request, const Progress* progress) {
    std::string words;
    for (auto [key, value] : request) {
        std::ranges::replace(value, '\0', ' ');
        words += fmt::format("{}{}{}{}", key, '\0', value, '\0');
    }
    const auto turn = lock_.take(progress);
    std::unique_ptr<Process> builder = std::move(process_);  // so that an exception kills it
    if (!builder) builder = start_tool(command_.words, command_.channel, command_.settings);
    builder->send(packed_text(words));
    const auto reply = builder->receive(Process::Clock::now() + time_to_compile, progress);
    if (!reply && !builder->ended())
        throw Error(fmt::format("the compiler had not finished after {} minutes", time_to_compile.count()));
    if (!reply) throw Error(fmt::format("the compiler {}\n{}", builder->ending(), trimmed(builder->error_output())));
    simdjson::dom::parser parser;
    Json json;
    if (parser.parse(*reply).get(json) != simdjson::SUCCESS) throw Error("the compiler's process wrote: " + *reply);
    process_ = std::move(builder);
    if (json["refused"].is_string()) throw Error(text_in(json["refused"]));
    return *reply;
}

HarnessCommand BuildServer::command_to_run(const std::vector<std::string>& program) const {
    HarnessCommand command = command_;
    command.words.insert(command.words.end(), program.begin(), program.end());
    return command;
}

// The builder counts characters. With a letter in the place of each byte beyond ASCII, those are bytes.
std::vector<SourceToken> BuildServer::tokens_of(std::string text, const Progress* progress) {
    std::fill_n(text.begin(), text.size() - without_byte_order_mark(text).size(), ' ');
    std::ranges::replace_if(text, [](unsigned char byte) { return byte >= 0x80; }, 'z');
    simdjson::dom::parser parser;
    std::vector<SourceToken> tokens;
    for (const Json token : items_in(parser.parse(ask({{"tokens", text}}, progress))["tokens"]))
        tokens.push_back({*token_kind_named(text_in(token.at(0))), {count_in(token.at(1)), count_in(token.at(2))}});
    return tokens;
}

// It is made under another name, so that no other segstep finds it half done.
std::string folder_of_harness(std::string_view ending, std::string_view toolchain, const CompileHarness& compile) {
    namespace fs = std::filesystem;
    std::string all(toolchain);
    for (const auto& [name, text] : harness_files()) all += name.ends_with(ending) ? text : "";
    const fs::path kept = cache_folder() / fmt::format("{}-{:016x}", ending.substr(1), std::hash<std::string>()(all));
    if (fs::exists(kept)) return kept.string();

    const WorkFolder work(cache_folder());
    const std::string folder = work / "harness";
    make_private_folder(folder);
    std::vector<std::string> files;
    for (const auto& [name, text] : harness_files()) {
        if (name.ends_with(ending)) write_scratch_file(files.emplace_back((fs::path(folder) / name).string()), text);
    }
    const ToolReport report = compile(folder, files);
    if (!report.succeeded)
        throw Error(fmt::format("{} cannot compile segstep's harness:\n{}", toolchain, trimmed(report.text)));
    std::error_code another_was_first;
    fs::rename(folder, kept, another_was_first);
    return kept.string();
}

}  // namespace segstep
