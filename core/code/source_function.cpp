#include "core/code/source_function.hpp"

#include <fmt/format.h>

#include "core/code/languages/language_table.hpp"
#include "core/code/source_run.hpp"
#include "core/text/ascii.hpp"

namespace segstep {
namespace {

std::string text_of_source(const std::filesystem::path& file) {
    if (!is_source_file(file)) {
        throw Error(fmt::format("{} is not named as a {} file; for another language, run a small adapter with --exec",
                                file.string(), language_names()));
    }
    return bytes_of_file(file);
}

class SourceFunction final : public Function, EditableCode {
public:
    // An edited copy is given the texts of its original, and so need not read those files again.
    SourceFunction(OpenFile& file, const ChosenCall& chosen, FileTexts texts = {})
        : request_(file.source.request),
          path_(file.source.path),
          chosen_(chosen),
          folder_(file.folder),
          code_(file.loaded->start(chosen.call, chosen.function)),
          texts_(std::move(texts)) {
        facts_.name = request_.file.filename().string() + (chosen.function.empty() ? "" : ':' + chosen.function);
        facts_.short_name = chosen.function;
        facts_.numbers = chosen.call.spelling.numbers;
        facts_.note = chosen.note + code_.remark;
        facts_.left_out = chosen.left_out;
        facts_.kinds = chosen.call.kinds;
        facts_.tests_outlines = chosen.call.tests_outlines;
        facts_.call = chosen.call.spelling.shown;
        texts_[path_] = file.bytes;
        for (const auto& [path, text] : file.source.edited) texts_[path] = text;
        for (const std::string& path : code_.files) {
            if (!texts_.contains(path) && std::filesystem::is_regular_file(path)) texts_[path] = bytes_of_file(path);
        }
        for (const auto& [path, text] : texts_) facts_.sources[path] = lines_in(without_byte_order_mark(text));
    }

    [[nodiscard]] const Facts& facts() const override { return facts_; }
    [[nodiscard]] TestFile test_file() const override { return code_.tests; }
    [[nodiscard]] const EditableCode* editable() const override { return this; }
    [[nodiscard]] std::vector<Answer> ask(std::span<const ShapePair> pairs, Until until,
                                          const Progress* progress) const override {
        return code_.harness->ask(pairs, until, progress);
    }
    [[nodiscard]] Run run_on(const ShapePair& pair, const Progress* progress) const override try {
        return run_from((code_.debugger ? code_.debugger : code_.harness)->events_for(pair, progress), facts_);
    } catch (const Error& error) {
        throw Error(std::string("there are no lines: ") + error.what());
    }

private:
    [[nodiscard]] const SourceFile* file(const std::string& path, const Progress* progress) const override {
        const auto text = texts_.find(path);
        if (text == texts_.end()) return nullptr;
        const auto lock = files_lock_.take(progress);
        if (!files_.contains(path))
            files_.try_emplace(path, path, text->second, code_.tokens_of(path, text->second, progress), code_.grammar);
        return &files_.at(path);
    }

    [[nodiscard]] OpenFile copy_with(const CodeRequest& request, const FileTexts& texts,
                                     const Progress* progress) const {
        return {request, path_, (texts.contains(path_) ? texts : texts_).at(path_), texts, progress};
    }

    // A badly broken function may never have shown the point that it gives, so its mended copy is looked at afresh.
    [[nodiscard]] std::shared_ptr<const Function> edited(const FileTexts& texts,
                                                         const Progress* progress) const override {
        CodeRequest request = request_;
        request.name = chosen_.function;
        OpenFile copy = copy_with(request, texts, progress);
        const bool is_known =
            chosen_.is_confirmed || chosen_.call.kinds != two_segments || !chosen_.call.point[0].empty();
        return std::make_shared<SourceFunction>(copy, is_known ? chosen_ : choose_calls(*copy.loaded, request)[0],
                                                texts_);
    }

    [[nodiscard]] AskSwitchedCopy switched(const FileTexts& texts, const Progress* progress) const override {
        OpenFile copy = copy_with(request_, texts, progress);
        const std::shared_ptr<Harness> harness = copy.loaded->start(chosen_.call, chosen_.function).harness;
        return [folder = copy.folder, harness, progress](std::span<const Switches> settings,
                                                         std::span<const ShapePair> pairs) {
            return harness->ask_each(settings, pairs, progress);
        };
    }

    CodeRequest request_;
    std::string path_;
    ChosenCall chosen_;
    std::shared_ptr<const WorkFolder> folder_;
    RunningCode code_;
    Facts facts_;
    FileTexts texts_;  // of the user's files, as they were loaded
    mutable ProcessLock files_lock_;
    mutable std::map<std::string, SourceFile> files_;
};

}  // namespace

OpenFile::OpenFile(const CodeRequest& request, const Progress* progress)
    : OpenFile(request, std::filesystem::weakly_canonical(std::filesystem::absolute(request.file)).string(),
               text_of_source(request.file), {}, progress) {}

OpenFile::OpenFile(const CodeRequest& request, const std::string& path, std::string text, FileTexts edited,
                   const Progress* progress)
    : bytes(std::move(text)),
      source{request, path, std::string(without_byte_order_mark(bytes)), *folder, std::move(edited)},
      loaded(languages[*language_row_of(request.file)].load(source, progress)) {}

std::shared_ptr<const Function> start_function(OpenFile& file, const ChosenCall& chosen) {
    return std::make_shared<SourceFunction>(file, chosen);
}

}  // namespace segstep
