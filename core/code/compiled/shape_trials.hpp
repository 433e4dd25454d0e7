// The program that tries calls of shapes. It is built only when the first of them is wanted, which a test of two
// segments seldom needs.
#pragma once

#include "core/code/compiled/c_shape_spellings.hpp"
#include "core/code/compiled/compiler.hpp"

namespace segstep {

class CShapeTrials {
public:
    CShapeTrials(Compiler& compiler, const Progress* progress) : compiler_(compiler), progress_(progress) {}

    // Adds calls to those that are tried, and gives a way to get the ones that compile.
    std::function<std::vector<ShapeSpelling>(const std::string&)> offer(std::vector<CShapeSpelling> calls);

    std::vector<Outcome> outcomes(const ShapeSpelling& spelling, const ShapeLayout& layout,
                                  std::span<const ShapePair> pairs, bool is_uninvited);

private:
    void build();

    Compiler& compiler_;
    const Progress* progress_;
    std::vector<CShapeSpelling> calls_;
    Compiler::Pieces pieces_;  // one for each call, which is empty if it does not compile
    std::unique_ptr<Harness> harness_;
};

}  // namespace segstep
