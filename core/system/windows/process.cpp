#include "core/system/process.hpp"

#include "core/system/desktop/pipes.hpp"
#include "core/system/windows/command_line.hpp"
#include "core/system/windows/pipe_end.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace segstep {
namespace {

// The C library of the child makes more than three descriptors from this: their count, a byte of flags for each, and
// the handles.
std::string table_of_descriptors(const std::vector<HANDLE>& ends, HANDLE nothing) {
    constexpr char is_open = 0x01, is_pipe = 0x08, is_device = 0x40;
    const int count = static_cast<int>(ends.size());
    std::string table(reinterpret_cast<const char*>(&count), sizeof count);
    for (const HANDLE end : ends) table += static_cast<char>(is_open | (end == nothing ? is_device : is_pipe));
    return table.append(reinterpret_cast<const char*>(ends.data()), ends.size() * sizeof(HANDLE));
}

std::wstring environment_with(const Process::Settings& settings) {
    const std::unique_ptr<wchar_t, decltype(&::FreeEnvironmentStringsW)> all(::GetEnvironmentStringsW(),
                                                                             ::FreeEnvironmentStringsW);
    std::vector<std::string> own;
    for (std::wstring_view each = all.get(); !each.empty(); each = each.end() + 1) own.push_back(narrow(each));
    std::wstring block;
    for (const std::string& each : with_settings(std::move(own), settings)) block += wide(each) + L'\0';
    return block;
}

// `ends` are the child's descriptors from 0. It inherits no other handle, and is in the job from its first moment.
Handle spawn(const std::vector<std::string>& command, const Process::Settings& settings, std::vector<HANDLE> ends,
             HANDLE nothing, HANDLE job) {
    const std::filesystem::path program = find_program(command[0]);
    if (program.empty()) throw ProgramMissing(command[0] + " is not installed");
    std::string table = ends.size() > 3 ? table_of_descriptors(ends, nothing) : "";
    STARTUPINFOEXW start{{.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .cbReserved2 = static_cast<WORD>(table.size()),
                          .lpReserved2 = table.empty() ? nullptr : reinterpret_cast<BYTE*>(table.data()),
                          .hStdInput = ends[0],
                          .hStdOutput = ends[1],
                          .hStdError = ends[2]}};
    ends.erase(std::unique(ends.begin(), ends.end()), ends.end());

    SIZE_T size = 0;
    ::InitializeProcThreadAttributeList(nullptr, 2, 0, &size);
    std::vector<std::max_align_t> attributes(size / sizeof(std::max_align_t) + 1);
    auto* const list = start.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
    constexpr DWORD_PTR list_of_jobs = 0x2000d;  // PROC_THREAD_ATTRIBUTE_JOB_LIST, which MinGW does not name
    ::InitializeProcThreadAttributeList(list, 2, 0, &size);
    ::UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, static_cast<void*>(ends.data()),
                                ends.size() * sizeof(HANDLE), nullptr, nullptr);
    ::UpdateProcThreadAttribute(list, 0, list_of_jobs, static_cast<void*>(&job), sizeof job, nullptr, nullptr);

    std::wstring line = command_line_of(command), environment = environment_with(settings);
    PROCESS_INFORMATION child{};
    const BOOL has_started =
        ::CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE,
                         CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT,
                         environment.data(), nullptr, &start.StartupInfo, &child);
    const std::string reason = has_started != 0 ? "" : last_system_error();
    ::DeleteProcThreadAttributeList(list);
    if (has_started == 0) throw Error(fmt::format("cannot run {}: {}", command[0], reason));
    ::CloseHandle(child.hThread);
    return owned(child.hProcess);
}

// However we end, its handle closes, and the system kills all that is in it. One that crashes shows no dialog.
Handle new_job() {
    Handle job = owned(::CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if (!job || ::SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits) == 0)
        fail_to("make a job for a child");
    return job;
}

// A process that crashes has the code of its exception for a status.
bool is_a_crash(DWORD status) {
    return status >> 28 == 0xc;
}

}  // namespace

struct Process::State {
    PipeEnd input{PipeEnd::Direction::to_child};
    PipeEnd output{PipeEnd::Direction::from_child}, errors{PipeEnd::Direction::from_child};
    Handle job = new_job(), child;
    std::optional<DWORD> status;
    std::string unsent, error_output;
    ReceivedLines received;
    bool closing_input = false;

    // Its files can be removed only once it has gone.
    ~State() {
        ::TerminateJobObject(job.get(), 1);
        if (child) ::WaitForSingleObject(child.get(), 2000);
    }

    // Waits a few milliseconds at most. The child counts as ended only once all that it wrote has been read.
    void exchange() {
        const bool exited = ::WaitForSingleObject(child.get(), 0) == WAIT_OBJECT_0;
        input.write_from(unsent, closing_input);
        const bool has_output = output.read_into(received.text()), has_errors = errors.read_into(error_output);
        keep_end_of_errors(error_output);
        if (has_output || has_errors) return;
        if (exited) {
            ::GetExitCodeProcess(child.get(), &status.emplace());
            return;
        }
        std::vector<HANDLE> events{child.get()};
        for (const PipeEnd* pipe : {&input, &output, &errors}) pipe->add_event_if_busy(events);
        ::WaitForMultipleObjects(static_cast<DWORD>(events.size()), events.data(), FALSE, 4);
    }
};

Process::Process(const std::vector<std::string>& command, Channel channel, const Settings& settings)
    : state_(std::make_unique<State>()) {
    State& s = *state_;
    const Handle in = std::move(s.input.theirs), out = std::move(s.output.theirs), err = std::move(s.errors.theirs);
    const Handle nothing = open_for_child(L"NUL", GENERIC_READ | GENERIC_WRITE);
    s.child = spawn(command, settings, ends_for(channel, nothing.get(), in.get(), out.get(), err.get()), nothing.get(),
                    s.job.get());
}

Process::~Process() = default;

void Process::send(std::string_view bytes) {
    state_->unsent += bytes;
}

void Process::close_input() {
    state_->closing_input = true;
}

std::optional<std::string> Process::receive(Clock::time_point deadline, const Progress* progress) {
    return await_line(*state_, deadline, progress);
}

bool Process::ended() const {
    return state_->status.has_value();
}

std::optional<int> Process::exit_status() const {
    const std::optional<DWORD>& status = state_->status;
    return status && !is_a_crash(*status) ? std::optional(static_cast<int>(*status)) : std::nullopt;
}

std::string Process::ending() const {
    switch (const DWORD status = state_->status.value()) {
        case STATUS_ACCESS_VIOLATION: return "died of \"Access violation\"";
        case STATUS_STACK_OVERFLOW: return "died of \"Stack overflow\"";
        case STATUS_INTEGER_DIVIDE_BY_ZERO: return "died of \"Integer division by zero\"";
        default:
            return is_a_crash(status) ? fmt::format("died of exception {:#x}", status)
                                      : fmt::format("exited with status {}", status);
    }
}

const std::string& Process::error_output() const {
    return state_->error_output;
}

}  // namespace segstep
