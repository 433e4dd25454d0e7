#include "core/code/compiled/program_format.hpp"

#include <dwarf.h>
#include <elfutils/libdw.h>

#include "core/system/file_calls.hpp"
#include "segstep/error.hpp"

namespace segstep {

std::vector<std::string> flags_for_loose_ends() {
    return {"-no-pie", "-Wl,--unresolved-symbols=ignore-all"};
}

std::vector<std::string> flags_for_unused_loose_ends() {
    return {"-Wl,--gc-sections"};
}

std::string name_for_program(const std::string& stem) {
    return stem;
}

struct DebugEntries::State {
    Descriptor file;
    std::unique_ptr<Dwarf, int (*)(Dwarf*)> dwarf{dwarf_begin(file.get(), DWARF_C_READ), dwarf_end};

    [[nodiscard]] Dwarf_Die at(Entry entry) const {
        Dwarf_Die die{};
        dwarf_offdie(dwarf.get(), entry, &die);
        return die;
    }
};

DebugEntries::DebugEntries(const std::string& program)
    : state_(std::make_unique<State>(State{open_descriptor(program, Opening::to_read)})) {
    if (!state_->dwarf) throw Error(std::string("cannot read what the compiler wrote: ") + dwarf_errmsg(-1));
}

DebugEntries::~DebugEntries() = default;

std::vector<DebugEntries::Entry> DebugEntries::units() const {
    std::vector<Entry> all;
    std::size_t header = 0;
    for (Dwarf_Off at = 0, next = 0;
         dwarf_nextcu(state_->dwarf.get(), at, &next, &header, nullptr, nullptr, nullptr) == 0; at = next)
        all.push_back(at + header);
    return all;
}

std::vector<DebugEntries::Entry> DebugEntries::children(Entry entry) const {
    std::vector<Entry> all;
    Dwarf_Die die = state_->at(entry);
    for (int status = dwarf_child(&die, &die); status == 0; status = dwarf_siblingof(&die, &die))
        all.push_back(dwarf_dieoffset(&die));
    return all;
}

int DebugEntries::tag(Entry entry) const {
    Dwarf_Die die = state_->at(entry);
    return dwarf_tag(&die);
}

bool DebugEntries::has(Entry entry, unsigned attribute) const {
    Dwarf_Die die = state_->at(entry);
    return dwarf_hasattr(&die, attribute) != 0;
}

std::optional<DebugEntries::Entry> DebugEntries::linked(Entry entry, unsigned attribute) const {
    Dwarf_Die die = state_->at(entry), target;
    Dwarf_Attribute found;
    if (dwarf_formref_die(dwarf_attr(&die, attribute, &found), &target) == nullptr) return std::nullopt;
    return dwarf_dieoffset(&target);
}

std::uint64_t DebugEntries::number(Entry entry, unsigned attribute) const {
    Dwarf_Die die = state_->at(entry);
    Dwarf_Attribute found;
    Dwarf_Word value = 0;
    dwarf_formudata(dwarf_attr(&die, attribute, &found), &value);
    return value;
}

std::string DebugEntries::name(Entry entry) const {
    Dwarf_Die die = state_->at(entry);
    const char* text = dwarf_diename(&die);
    return text != nullptr ? text : "";
}

std::string DebugEntries::file(Entry entry) const {
    Dwarf_Die die = state_->at(entry);
    const char* text = dwarf_decl_file(&die);
    return text != nullptr ? text : "";
}

}  // namespace segstep
