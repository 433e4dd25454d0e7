// The options that several commands share, and what they mean.
#pragma once

#include <functional>
#include <vector>

#include "app/command.hpp"
#include "core/code/code.hpp"
#include "core/hunt/hunt.hpp"
#include "core/report/report.hpp"
#include "segstep/document.hpp"
#include "ui/picture/typed_size.hpp"

namespace segstep::app {

Option file_argument();

// --method, --precision, --mode and so on. The result changes only the settings that were given.
Options settings_flags();
std::function<void(Settings&)> settings_overrides(const Arguments& arguments);

// --code, --call, --cflags and --exec, which come with the settings flags.
std::optional<CodeRequest> code_request(const Arguments& arguments);

std::optional<ShapeKinds> chosen_kinds(const Arguments& arguments);  // --shapes

// Adds the flags that would settle it.
std::string with_advice(const UnclearCall& error, const CodeRequest& request);

// What the settings flags ask for. A function is loaded when first needed, and lives as long as this does.
class ChosenSettings {
public:
    ChosenSettings(const Arguments& arguments, Console& console);  // refuses a bad flag
    [[nodiscard]] Settings over(Settings settings);
    [[nodiscard]] const std::shared_ptr<const Function>& function();
    void look_for_test_of(ShapeKinds kinds) {  // among the file's functions
        if (request_) request_->geometry = kinds;
    }
    void introduce(const Function& function);  // says how it is called

private:
    Console& console_;
    std::function<void(Settings&)> overrides_;
    std::optional<CodeRequest> request_;
    bool has_precision_;
    std::shared_ptr<const Function> function_;
};

// --smallest, --largest and --seed.
Options hunt_flags();
HuntOptions hunt_options(const Arguments& arguments);

// --allow: the causes and severities that do not fail a command.
Option allow_flag();
std::vector<std::string> allowed_causes(const Arguments& arguments, const std::vector<std::string_view>& more = {});

// These throw Error if a log would pass for want of anything to check: it has no row, or a path is against a layer that
// no path is in.
void refuse_empty_log(const Document& document);
void refuse_empty_layers(const Document& document);

// --x, --y, --t, --time-unit, --path, --as and --id.
Options read_flags();
ReadOptions read_options(const Arguments& arguments);

std::string text_or_standard_input(const std::string& argument);  // for "-"

// --format: table, csv, json and `more`.
Option format_flag(const std::vector<Format>& more = {});
Format chosen_format(const Arguments& arguments, const std::vector<Format>& more = {});

// The file that an option names to be written. Throws Error if it is FILE, or the source given to --code.
std::optional<std::filesystem::path> chosen_output(const Arguments& arguments, const std::string& option);

std::optional<ui::Px> chosen_size(const Arguments& arguments);  // --size

// Reads FILE by the read flags, shows its note, and applies the settings flags.
struct Opened : Document {
    std::shared_ptr<const Function> function;  // that of the settings
};
Opened open_document(const Arguments& arguments, Console& console, const std::string& argument = "FILE");

}  // namespace segstep::app
