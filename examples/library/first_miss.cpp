#include <iostream>
#include <segstep/segstep.hpp>

int main(int argc, char** argv) try {
    using namespace segstep;

    // One comparison.
    const Step step = compare({{{412, 303}, {427, 319}}, {{431, 298}, {408, 322}}}, {.method = Method::slope});
    std::cout << name(step.relation) << " at " << step.point->x << ", " << step.point->y << '\n';

    // A whole file: where does the slope test first miss?
    Document document = read_file(argc > 1 ? argv[1] : "-");
    document.settings.method = Method::slope;
    const Trace trace(document);
    for_each_finding(trace, {0, trace.size()}, Direction::forward, [&](const Finding& finding) {
        if (finding.verdict != Verdict::missed) return true;
        std::cout << "step " << finding.step + 1 << ": " << sentence(trace.step(finding.step)) << '\n';
        return false;
    });
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
