// The process in which a language's compiler stays warm. All the files of that language share one while any is loaded.
#pragma once

#include "core/code/managed/managed_dialect.hpp"

namespace segstep {

class BuildServer {
public:
    using Request = std::vector<std::pair<std::string_view, std::string>>;  // see harness/README.md

    static std::shared_ptr<BuildServer> of(const ManagedDialect& dialect, const Progress* progress);
    explicit BuildServer(HarnessCommand command) : command_(std::move(command)) {}

    // Gives its reply, which is JSON. Throws Error with the reason if it refuses.
    std::string ask(const Request& request, const Progress* progress);
    [[nodiscard]] HarnessCommand command_to_run(const std::vector<std::string>& program) const;
    std::vector<SourceToken> tokens_of(std::string text, const Progress* progress);

private:
    HarnessCommand command_;
    ProcessLock lock_;
    std::unique_ptr<Process> process_;
};

// Gives a folder of the cache with the harness files that have this ending, and with what `compile` made of them. That
// is done once for each version of the files and of the `toolchain`.
using CompileHarness = std::function<ToolReport(const std::string& folder, std::vector<std::string> files)>;
std::string folder_of_harness(std::string_view ending, std::string_view toolchain, const CompileHarness& compile);

}  // namespace segstep
