// What the canvas writes must leave what it draws to be seen.
#include "core/shape_methods/shape_method.hpp"
#include "tests/ui/driver.hpp"
#include "ui/shell/canvas_picture.hpp"
#include "ui/shell/navigation.hpp"

using namespace segstep;
using namespace test;

namespace {

// Narrows the share of the stroke that lies within the rectangle, an axis at a time.
bool passes_through(const Stroke& stroke, const Rect& rect) {
    float from = 0, to = 1;
    for (const auto axis : {&Px::x, &Px::y}) {
        const float start = stroke.from.*axis, run = stroke.to.*axis - start;
        if (run == 0 && (start < rect.min.*axis || start > rect.max.*axis)) return false;
        if (run == 0) continue;
        const float a = (rect.min.*axis - start) / run, b = (rect.max.*axis - start) / run;
        from = std::max(from, std::min(a, b));
        to = std::min(to, std::max(a, b));
    }
    return from <= to;
}

bool lies_under(const ui::Drawn& shape, const Rect& rect) {
    if (const auto* lines = std::get_if<Lines>(&shape))
        return std::ranges::any_of(lines->strokes, [&](const Stroke& stroke) { return passes_through(stroke, rect); });
    if (const auto* disc = std::get_if<Disc>(&shape)) {
        // A label may stand within a large circle, as it may within a polygon.
        const Px farthest{std::max(disc->centre.x - rect.min.x, rect.max.x - disc->centre.x),
                          std::max(disc->centre.y - rect.min.y, rect.max.y - disc->centre.y)};
        if ((disc->outline > 0 || disc->colour.a < 255) && length(farthest) < disc->radius) return false;
        const Px nearest{std::clamp(disc->centre.x, rect.min.x, rect.max.x),
                         std::clamp(disc->centre.y, rect.min.y, rect.max.y)};
        return length(nearest - disc->centre) < disc->radius;
    }
    const auto* label = std::get_if<Label>(&shape);
    return label != nullptr && rect.overlaps({label->corner, label->corner + label->size()});
}

// Returns how many labels there are. The inset's shapes follow its frame, and hide all that came before.
int check_labels(const Picture& picture, bool inset_has_room) {
    const auto shapes = std::span(picture.shapes).subspan(picture.paper);
    const auto is_frame = [&](const ui::Drawn& shape) {
        const auto* polygon = std::get_if<Polygon>(&shape);
        return picture.inset && polygon != nullptr && polygon->corners.front() == picture.inset->min;
    };
    const auto frame = std::ranges::find_if(shapes, is_frame);
    int labels = 0;
    for (auto shape = shapes.begin(); shape != shapes.end(); ++shape) {
        if (picture.inset && shape < frame && inset_has_room && lies_under(*shape, picture.inset->grown({-1, -1})))
            FAIL_CHECK("the inset covers geometry");
        const auto* label = std::get_if<Label>(&*shape);
        if (label == nullptr) continue;
        ++labels;
        const Rect rect{label->corner, label->corner + label->size()};
        const auto first = picture.inset && picture.inset->contains(rect.centre()) ? frame : shapes.begin();
        if (std::any_of(first, shapes.end(),
                        [&](const ui::Drawn& other) { return &other != &*shape && lies_under(other, rect); }))
            FAIL_CHECK("something lies under the label ", label->text);
    }
    return labels;
}

bool has_label(const Picture& picture, std::string_view start) {
    return std::ranges::any_of(picture.shapes, [&](const ui::Drawn& shape) {
        const auto* label = std::get_if<Label>(&shape);
        return label != nullptr && label->text.starts_with(start);
    });
}

}  // namespace

TEST_CASE("no label covers geometry or another label, at any step of any sample") {
    Driver app;
    int pictures = 0, labels = 0, unnamed = 0;
    for (const Px size : {Px{1280, 720}, Px{390, 720}}) {
        app.size = size;
        for (const Sample& sample : samples()) {
            open_sample(app.debugger, sample);
            app.rest();
            // A map shows no steps, so each of its thousands would be the same picture.
            const bool is_map = app.workspace().document().geographic;
            for (StepIndex step = 0; step < (is_map ? 1 : app.trace().size()); ++step) {
                INFO(sample.name, ", step ", step + 1, ", width ", size.x);
                if (!is_map) go_to(app.debugger, at_step(app.trace(), step));
                const Picture picture = picture_for_window(app.debugger, 1);
                labels += check_labels(picture, size.x > 1000);
                ++pictures;
                if (!is_map && app.trace().schedule().search() == nullptr && !app.trace().subject().has_shapes())
                    unnamed += has_label(picture, "A") && has_label(picture, "C") ? 0 : 1;
            }
        }
    }
    CHECK(pictures > 1500);
    CHECK(labels > 8 * pictures);  // leaving them all out would be no solution
    CHECK(unnamed * 100 < pictures);
}

TEST_CASE("nor does one at any line of any method") {
    Driver app;
    for (const Sample& sample : samples()) {
        open_sample(app.debugger, sample);
        if (app.workspace().origin() != Origin::pair) continue;
        for (const Method method : methods_that_take(app.workspace().only_shapes())) {
            Settings settings = app.trace().settings();
            settings.method = method;
            app.workspace().set_settings(settings);
            app.frame();
            while (app.workspace().tracing().running()) app.workspace().collect(a_moment);
            for (std::size_t line = 0; line < app.workspace().playhead().run().lines.size(); ++line) {
                INFO(sample.name, ", ", name(settings.method), ", line ", line + 1);
                app.workspace().steer().go_to_line(line);
                CHECK(check_labels(picture_for_window(app.debugger, 1), true) > 4);
            }
        }
    }
}

TEST_CASE("a pair that is a dot, or out of view, is shown in an inset, with a key to its marks") {
    Driver app;
    CHECK_FALSE(picture_for_window(app.debugger, 1).inset);
    app.keys({"-", "-", "-", "-"});
    CHECK(app.canvas_shows("close-up"));
    for (const char* mark : {"AB", "CD", "computed point", "loop"}) CHECK(app.key_shows(mark));
    CHECK_FALSE(app.key_shows("wrong answer"));
    check_labels(picture_for_window(app.debugger, 1), true);
    app.workspace().view.pan({5000, 0});
    app.rest();
    CHECK(app.canvas_shows("this pair"));
    CHECK(app.canvas_shows("xi, yi"));
}
