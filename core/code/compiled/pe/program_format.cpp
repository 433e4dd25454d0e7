#include "core/code/compiled/program_format.hpp"

#include <dwarf.h>
#include <libdwarf.h>

#include <map>

#include "segstep/error.hpp"

namespace segstep {

std::vector<std::string> flags_for_loose_ends() {
    return {"-Wl,--noinhibit-exec"};
}

// This linker complains before it drops what is not used.
std::vector<std::string> flags_for_unused_loose_ends() {
    return flags_for_loose_ends();
}

std::string name_for_program(const std::string& stem) {
    return stem + ".exe";
}

// All that libdwarf gives is freed when it finishes.
struct DebugEntries::State {
    Dwarf_Debug dwarf = nullptr;
    Dwarf_Error error = nullptr;
    std::map<Entry, Dwarf_Die> dies;
    std::map<Entry, std::vector<std::string>> files_of_units;

    State() = default;
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() { dwarf_finish(dwarf, &error); }

    Dwarf_Die at(Entry entry) {
        Dwarf_Die& die = dies[entry];
        if (die == nullptr) dwarf_offdie_b(dwarf, entry, 1, &die, &error);
        return die;
    }

    Entry keep(Dwarf_Die die) {
        Dwarf_Off offset = 0;
        dwarf_dieoffset(die, &offset, &error);
        dies[offset] = die;
        return offset;
    }

    Dwarf_Attribute attribute(Entry entry, unsigned which) {
        Dwarf_Attribute found = nullptr;
        dwarf_attr(at(entry), static_cast<Dwarf_Half>(which), &found, &error);
        return found;
    }

    // Before version 5 they are counted from 1.
    const std::vector<std::string>& files_beside(Entry entry) {
        Dwarf_Off unit = 0;
        dwarf_CU_dieoffset_given_die(at(entry), &unit, &error);
        const auto [known, is_new] = files_of_units.try_emplace(unit);
        char** names = nullptr;
        Dwarf_Signed count = 0;
        if (!is_new || dwarf_srcfiles(at(unit), &names, &count, &error) != DW_DLV_OK) return known->second;
        Dwarf_Unsigned version = 0;
        Dwarf_Small tables = 0;
        Dwarf_Line_Context lines = nullptr;
        dwarf_srclines_b(at(unit), &version, &tables, &lines, &error);
        known->second.resize(version < 5 ? 1 : 0);
        known->second.insert(known->second.end(), names, names + count);
        return known->second;
    }
};

DebugEntries::DebugEntries(const std::string& program) : state_(std::make_unique<State>()) {
    State& s = *state_;
    const int status = dwarf_init_path(program.c_str(), nullptr, 0, DW_DLC_READ, DW_GROUPNUMBER_ANY, nullptr, nullptr,
                                       &s.dwarf, nullptr, 0, nullptr, &s.error);
    if (status == DW_DLV_OK) return;
    throw Error(std::string("cannot read what the compiler wrote: ") +
                (status == DW_DLV_ERROR ? dwarf_errmsg(s.error) : "it has no DWARF, as MinGW's compilers write it"));
}

DebugEntries::~DebugEntries() = default;

std::vector<DebugEntries::Entry> DebugEntries::units() const {
    State& s = *state_;
    std::vector<Entry> all;
    Dwarf_Unsigned next = 0;
    while (dwarf_next_cu_header_d(s.dwarf, 1, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr,
                                  &next, nullptr, &s.error) == DW_DLV_OK) {
        if (Dwarf_Die unit = nullptr; dwarf_siblingof_b(s.dwarf, nullptr, 1, &unit, &s.error) == DW_DLV_OK)
            all.push_back(s.keep(unit));
    }
    return all;
}

std::vector<DebugEntries::Entry> DebugEntries::children(Entry entry) const {
    State& s = *state_;
    std::vector<Entry> all;
    Dwarf_Die die = nullptr;
    for (int status = dwarf_child(s.at(entry), &die, &s.error); status == DW_DLV_OK;
         status = dwarf_siblingof_b(s.dwarf, die, 1, &die, &s.error))
        all.push_back(s.keep(die));
    return all;
}

int DebugEntries::tag(Entry entry) const {
    Dwarf_Half value = 0;
    dwarf_tag(state_->at(entry), &value, &state_->error);
    return value;
}

bool DebugEntries::has(Entry entry, unsigned attribute) const {
    Dwarf_Bool is_there = 0;
    dwarf_hasattr(state_->at(entry), static_cast<Dwarf_Half>(attribute), &is_there, &state_->error);
    return is_there != 0;
}

std::optional<DebugEntries::Entry> DebugEntries::linked(Entry entry, unsigned attribute) const {
    Dwarf_Attribute found = state_->attribute(entry, attribute);
    Dwarf_Off target = 0;
    if (found == nullptr || dwarf_global_formref(found, &target, &state_->error) != DW_DLV_OK) return std::nullopt;
    return target;
}

// A constant that an abbreviation holds is given only as a signed number.
std::uint64_t DebugEntries::number(Entry entry, unsigned attribute) const {
    Dwarf_Attribute found = state_->attribute(entry, attribute);
    Dwarf_Unsigned value = 0;
    Dwarf_Signed constant = 0;
    if (found == nullptr || dwarf_formudata(found, &value, &state_->error) == DW_DLV_OK) return value;
    dwarf_formsdata(found, &constant, &state_->error);
    return static_cast<std::uint64_t>(constant);
}

std::string DebugEntries::name(Entry entry) const {
    char* text = nullptr;
    return dwarf_diename(state_->at(entry), &text, &state_->error) == DW_DLV_OK ? text : "";
}

std::string DebugEntries::file(Entry entry) const {
    const std::vector<std::string>& files = state_->files_beside(entry);
    const std::uint64_t index = number(entry, DW_AT_decl_file);
    return has(entry, DW_AT_decl_file) && index < files.size() ? files[index] : "";
}

}  // namespace segstep
