#include "core/system/desktop.hpp"

#include "core/system/platform.hpp"
#include "core/system/windows/win32.hpp"

#include <commdlg.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <io.h>
#include <objbase.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cwctype>

// cmd.exe does not expand *.py, so the C library is to.
extern "C" {
int _dowildcard = -1;  // NOLINT(bugprone-reserved-identifier, readability-identifier-naming)
}

namespace segstep {
namespace {

bool is_without_console = false;

// The library of dialogs is loaded only for one, since it would make every command start a third later.
template <class Function>
Function* from_dialog_library(const char* name) {
    static const HMODULE library = ::LoadLibraryExW(L"comdlg32.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
    if (library == nullptr) throw Error("cannot load the dialogs of Windows: " + last_system_error());
    return reinterpret_cast<Function*>(reinterpret_cast<void (*)()>(::GetProcAddress(library, name)));
}

// A name such as "shot v1.2" has no ending, though the dialog takes it to have one.
std::filesystem::path with_ending(const std::filesystem::path& file, const std::wstring& ending) {
    const std::wstring own = file.extension();
    const std::filesystem::path longer = file.native() + L'.' + ending;
    return ending.empty() || (own.size() > 1 && std::iswalpha(own[1]) != 0) || std::filesystem::exists(longer) ? file
                                                                                                               : longer;
}

}  // namespace

// Typed input stays text, so that Ctrl+Z ends it. The code page belongs to the shell's console, and is given back.
void set_up_program() {
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (stream != stdin || !is_terminal(stream)) ::_setmode(::_fileno(stream), _O_BINARY);
    }
    std::setvbuf(stderr, nullptr, _IONBF, 0);  // or in a file it would come after all the output
    for (const DWORD stream : {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
        if (DWORD mode = 0; ::GetConsoleMode(::GetStdHandle(stream), &mode) != 0)
            ::SetConsoleMode(::GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    static const UINT code_page = ::GetConsoleOutputCP();
    ::SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { ::SetConsoleOutputCP(code_page); });
}

void end_if_output_is_unread() {
    constexpr int as_by_broken_pipe = 141;
    if (::GetFileType(::GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_PIPE) std::_Exit(as_by_broken_pipe);
}

// The manifest asks for no such console, but only Windows 11 from 24H2 heeds that. Whoever has redirected the errors
// will read them.
bool leave_own_console() {
    std::array<DWORD, 2> users{};
    if (!is_terminal(stderr) && ::GetFileType(::GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN) return false;
    is_without_console = ::GetConsoleProcessList(users.data(), users.size()) <= 1;
    if (is_without_console) ::FreeConsole();
    return is_without_console;
}

void show_error_without_console(const std::string& message) {
    if (is_without_console) ::MessageBoxW(nullptr, wide(message).c_str(), L"segstep", MB_ICONERROR);
}

SystemDialog kind_of_file_dialog() {
    return SystemDialog::modal;
}

std::optional<std::filesystem::path> ask_for_file(const FileQuestion& question, const Progress* /*progress*/) {
    const std::wstring title = wide(question.title);
    std::wstring name = wide(question.name_to_save.value_or(""));
    const std::wstring ending = name.substr(std::min(name.rfind(L'.'), name.size() - 1) + 1);
    std::wstring kinds = wide(
        fmt::format(fmt::runtime(ending.empty() ? "All files|*.*|" : "*.{0}|*.{0}|All files|*.*|"), narrow(ending)));
    std::ranges::replace(kinds, L'|', L'\0');
    name.resize(UNICODE_STRING_MAX_CHARS);
    OPENFILENAMEW dialog{.lStructSize = sizeof dialog,
                         .hwndOwner = ::GetActiveWindow(),
                         .lpstrFilter = kinds.c_str(),
                         .lpstrFile = name.data(),
                         .nMaxFile = UNICODE_STRING_MAX_CHARS,
                         .lpstrInitialDir = question.folder.c_str(),
                         .lpstrTitle = title.c_str(),
                         .Flags = OFN_NOCHANGEDIR | OFN_HIDEREADONLY | OFN_PATHMUSTEXIST,
                         .lpstrDefExt = ending.empty() ? nullptr : ending.c_str()};
    dialog.Flags |= question.name_to_save ? OFN_OVERWRITEPROMPT : OFN_FILEMUSTEXIST;
    const bool has_com = SUCCEEDED(::CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED));
    const BOOL has_chosen = from_dialog_library<decltype(::GetOpenFileNameW)>(
        question.name_to_save ? "GetSaveFileNameW" : "GetOpenFileNameW")(&dialog);
    const bool has_failed =
        has_chosen == 0 && from_dialog_library<decltype(::CommDlgExtendedError)>("CommDlgExtendedError")() != 0;
    if (has_com) ::CoUninitialize();
    if (has_failed) return std::nullopt;
    return has_chosen != 0 ? with_ending(name.c_str(), ending) : std::filesystem::path();
}

}  // namespace segstep
