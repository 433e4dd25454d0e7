// A method for shapes is written once, as a template over a calculator. A silent one only computes the verdict. A
// recording one also keeps each line that runs, since these methods have loops and branches, and so no fixed listing.
#pragma once

#include <initializer_list>
#include <map>
#include <string_view>
#include <type_traits>

#include "core/exact/number.hpp"
#include "core/judge/diagram.hpp"
#include "core/judge/run.hpp"

namespace segstep::shape_tests {

template <class T>
struct NumberPair {
    T x, y;
    operator Point() const { return {x, y}; }
};

template <class T>
struct NamedNumber {
    std::string_view name;
    const T& value;
};

template <class T>
struct SilentCalculator {
    using Number = T;

    static T input(std::string_view /*name*/, double value) { return static_cast<T>(value); }
    static T let(std::string_view /*name*/, std::string_view /*formula*/, T value) { return value; }
    static void let_several(std::string_view /*text*/, std::initializer_list<NamedNumber<T>> /*values*/) {}
    static bool test(std::string_view /*condition*/, bool passed) { return passed; }
    static void stage(std::string_view /*title*/, std::size_t /*number*/ = 0) {}
    template <class... Arguments>
    static void explain(const Arguments&... /*function_and_arguments*/) {}
};

class LineRecorder {
public:
    explicit LineRecorder(Precision precision) : precision_(precision) {}

    // The lines that follow stand under this heading. Its {} is replaced by the number.
    void stage(std::string_view title, std::size_t number = 0);
    bool test(std::string_view condition, bool passed);
    Run run() &&;

protected:
    void remember(std::string_view name, double value) { variables_[name] = value; }
    void add_line(std::string text, std::string_view formula);
    void add_value(std::string_view name, double value);
    void add_diagram(Diagram diagram);

private:
    [[nodiscard]] std::string filled(std::string_view formula) const;

    Precision precision_;
    std::map<std::string_view, double> variables_;
    std::string stage_;
    Run run_;
    std::size_t tests_ = 0;
};

template <class T>
class RecordingCalculator : public LineRecorder {
public:
    using Number = T;

    RecordingCalculator() : LineRecorder(std::is_same_v<T, float> ? Precision::f32 : Precision::f64) {}

    T input(std::string_view name, double value) {
        remember(name, value);
        return static_cast<T>(value);
    }

    T let(std::string_view name, std::string_view formula, T value) {
        add_line(std::string(name).append(" = ").append(formula), formula);
        add_value(name, as_double(value));
        return value;
    }

    void let_several(std::string_view text, std::initializer_list<NamedNumber<T>> values) {
        add_line(std::string(text), {});
        for (const NamedNumber<T>& each : values) add_value(each.name, as_double(each.value));
    }

    // Gives the latest line the diagram that `describe` makes. An exact run is only held against another, and needs
    // none.
    template <class Describe, class... Arguments>
    void explain(const Describe& describe, const Arguments&... arguments) {
        if constexpr (std::is_floating_point_v<T>) add_diagram(describe(arguments...));
    }

private:
    static double as_double(const T& value) {
        if constexpr (std::is_floating_point_v<T>) {
            return value;
        } else {
            return value.nearest().value_or(std::numeric_limits<double>::quiet_NaN());
        }
    }
};

template <class T>
NumberPair<T> numbers_at(Point point) {
    return {static_cast<T>(point.x), static_cast<T>(point.y)};
}

template <class Calculator>
NumberPair<typename Calculator::Number> input_point(Calculator& calc, std::string_view x, std::string_view y,
                                                    Point point) {
    return {calc.input(x, point.x), calc.input(y, point.y)};
}

// As it is usually written. It lets a NaN through.
template <class T>
T clamped(const T& value, const T& low, const T& high) {
    return value < low ? low : value > high ? high : value;
}

inline Shape point_shape(Point point) {
    return Shape::from_points(ShapeKind::point, std::array{point});
}

inline Shape segment_shape(Point from, Point to) {
    return Shape(Segment{from, to});
}

}  // namespace segstep::shape_tests
