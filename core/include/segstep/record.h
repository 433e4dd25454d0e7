/* Records what your own intersection code decides, as a log that segstep can step through and check.
 *
 * This file stands alone: copy it into your project. It is C99 and C++11, and there is nothing to link.
 *
 *     FILE* log = SEGSTEP_OPEN("lasso.jsonl");
 *
 *     SEGSTEP_RECORD(log, x1, y1, x2, y2, u1, v1, u2, v2, hit);
 *     SEGSTEP_RECORD(log, x1, y1, x2, y2, u1, v1, u2, v2, hit,
 *                    SEGSTEP_POINT(xi, yi), SEGSTEP_FRAME(frame), SEGSTEP_VALUE("t", t));
 *     SEGSTEP_RECORD_PATH(log, points, count, SEGSTEP_FRAME(frame));
 *
 *     SEGSTEP_RECORD_PAIR(log, SEGSTEP_CIRCLE(x, y, r), SEGSTEP_BOX(left, top, right, bottom), hit);
 *     SEGSTEP_RECORD_SHAPE(log, SEGSTEP_POLYGON(points, count), SEGSTEP_NAME("rock"));
 *
 *     SEGSTEP_CLOSE(log);
 *
 * `log` is any stream; with a null one nothing is recorded or evaluated. Each call writes one whole line and flushes
 * it, so threads may share a log, the window can follow it, and a crash loses nothing. A failed write shows in
 * ferror(log).
 *
 * Define SEGSTEP_RECORD_OFF and the calls compile to nothing: no file is opened and no argument is evaluated.
 */
#ifndef SEGSTEP_RECORD_H
#define SEGSTEP_RECORD_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Starts a log afresh. Null if the file cannot be written. */
#define SEGSTEP_OPEN(file_name) (SEGSTEP_ON_ ? fopen(file_name, "wb") : (FILE*)NULL)
#define SEGSTEP_CLOSE(log) (SEGSTEP_ON_ ? segstep_close(log) : (void)0)

/* One comparison: line 1, line 2, your verdict, then any details. Its file and line are recorded too. If all eight
 * coordinates have the type float, the comparison is marked as made in f32. */
#define SEGSTEP_RECORD(log, x1, y1, x2, y2, u1, v1, u2, v2, /* hit, */...) \
    SEGSTEP_EXPAND_(SEGSTEP_RECORD_(log, x1, y1, x2, y2, u1, v1, u2, v2, __VA_ARGS__, SEGSTEP_END_))

/* Geometry that should have been tested in this frame: segstep reports its segments that meet and were never compared.
 * With no frame it stands in all of them, so a wall is recorded once. */
#define SEGSTEP_RECORD_PATH(log, points, /* count, */...) \
    SEGSTEP_EXPAND_(SEGSTEP_RECORD_PATH_(log, points, __VA_ARGS__, SEGSTEP_END_))

/* The same two rows for any shapes: a comparison of two, and one that should have been tested. */
#define SEGSTEP_RECORD_PAIR(log, a, b, /* hit, */...) \
    SEGSTEP_EXPAND_(SEGSTEP_RECORD_PAIR_(log, a, b, __VA_ARGS__, SEGSTEP_END_))
#define SEGSTEP_RECORD_SHAPE(log, /* shape, */...) \
    SEGSTEP_EXPAND_(SEGSTEP_RECORD_SHAPE_(log, __VA_ARGS__, SEGSTEP_END_))

/* The shapes. Each is a struct SegstepShape, which a function of yours may return. A box has its least x and y and then
 * its greatest. A point is a DOT, since SEGSTEP_POINT is a detail. */
#define SEGSTEP_DOT(x, y) SEGSTEP_SHAPE_("point", 2, x, y, 0.0f, 0.0f, 0.0f, 0.0f)
#define SEGSTEP_SEGMENT(x1, y1, x2, y2) SEGSTEP_SHAPE_("segment", 4, x1, y1, x2, y2, 0.0f, 0.0f)
#define SEGSTEP_RAY(x1, y1, x2, y2) SEGSTEP_SHAPE_("ray", 4, x1, y1, x2, y2, 0.0f, 0.0f)
#define SEGSTEP_LINE(x1, y1, x2, y2) SEGSTEP_SHAPE_("line", 4, x1, y1, x2, y2, 0.0f, 0.0f)
#define SEGSTEP_CIRCLE(x, y, r) SEGSTEP_SHAPE_("circle", 3, x, y, r, 0.0f, 0.0f, 0.0f)
#define SEGSTEP_CAPSULE(x1, y1, x2, y2, r) SEGSTEP_SHAPE_("capsule", 5, x1, y1, x2, y2, r, 0.0f)
#define SEGSTEP_BOX(x1, y1, x2, y2) SEGSTEP_SHAPE_("box", 4, x1, y1, x2, y2, 0.0f, 0.0f)
#define SEGSTEP_TRIANGLE(x1, y1, x2, y2, x3, y3) SEGSTEP_SHAPE_("triangle", 6, x1, y1, x2, y2, x3, y3)

/* It refers to the points, which must lie in an array and have floating-point or signed coordinates. Both arguments are
 * evaluated more than once. */
#define SEGSTEP_POLYGON(points, count)                                                                                \
    segstep_polygon((size_t)(count), (count) > 1 ? &SEGSTEP_PATH_X(points, 0) : NULL,                                 \
                    (count) > 1 ? &SEGSTEP_PATH_Y(points, 0) : NULL, (count) > 1 ? &SEGSTEP_PATH_X(points, 1) : NULL, \
                    sizeof(SEGSTEP_PATH_X(points, 0)), (0 ? SEGSTEP_PATH_X(points, 0) : 1) / 2 > 0)

/* The details, in any order. Values are shown beside the step, and work in expressions by their names. */
#define SEGSTEP_POINT(x, y) segstep_detail('p', "", (double)(x), (double)(y))
#define SEGSTEP_FRAME(number) segstep_detail('f', "", (double)(number), 0)
#define SEGSTEP_VALUE(name, value) segstep_detail('v', name, (double)(value), 0)
#define SEGSTEP_TEXT(name, text) segstep_text('t', name, text)

/* If the condition holds, your code has passed over this pair on purpose. The verdict is then not recorded, and the
 * pair is neither wrong nor untested. */
#define SEGSTEP_SKIPPED(condition) segstep_detail('s', "", (condition) ? 1 : 0, 0)

/* Details of a path or a shape. Once paths have layers, a pair is due only if one is AGAINST the other's layer; give
 * that once for each layer. WANT is "all", "any" (one hit is enough) or "nearest" (to the start of a segment or
 * capsule). */
#define SEGSTEP_NAME(text) segstep_text('k', "name", text)
#define SEGSTEP_LAYER(text) segstep_text('k', "layer", text)
#define SEGSTEP_AGAINST(layer) segstep_text('a', "", layer)
#define SEGSTEP_WANT(word) segstep_text('k', "want", word)

/* Define both before including this file if your points have no members x and y. */
#ifndef SEGSTEP_PATH_X
#define SEGSTEP_PATH_X(points, i) ((points)[i].x)
#define SEGSTEP_PATH_Y(points, i) ((points)[i].y)
#endif

/* ---- All that follows is private. ---- */

#ifdef SEGSTEP_RECORD_OFF
#define SEGSTEP_ON_ 0
#else
#define SEGSTEP_ON_ 1
#endif

/* Visual C++'s traditional preprocessor would otherwise pass __VA_ARGS__ on as one argument. */
#define SEGSTEP_EXPAND_(text) text
#define SEGSTEP_END_ segstep_detail(0, "", 0, 0)

/* An int has the size of a float, but half of its 1 is 0. The argument is not evaluated. */
#define SEGSTEP_IS_FLOAT_(x) (sizeof(0 ? (x) : 1) == sizeof(float) && (0 ? (x) : 1) / 2 > 0)

#define SEGSTEP_RECORD_(log, x1, y1, x2, y2, u1, v1, u2, v2, hit, ...)                                                \
    do {                                                                                                              \
        FILE* const segstep_local_log = SEGSTEP_ON_ ? (log) : (FILE*)NULL;                                            \
        if (SEGSTEP_ON_ && segstep_local_log) {                                                                       \
            const double segstep_local_ends[8] = {(double)(x1), (double)(y1), (double)(x2), (double)(y2),             \
                                                  (double)(u1), (double)(v1), (double)(u2), (double)(v2)};            \
            const int segstep_local_hit = (hit) ? 1 : 0;                                                              \
            const struct SegstepDetail segstep_local_details[] = {__VA_ARGS__};                                       \
            segstep_write_comparison(segstep_local_log, segstep_local_ends, segstep_local_hit, segstep_local_details, \
                                     SEGSTEP_ARE_FLOAT_(x1, y1, x2, y2) && SEGSTEP_ARE_FLOAT_(u1, v1, u2, v2),        \
                                     __FILE__, __LINE__);                                                             \
        }                                                                                                             \
    } while (0)

#define SEGSTEP_ARE_FLOAT_(a, b, c, d) \
    (SEGSTEP_IS_FLOAT_(a) && SEGSTEP_IS_FLOAT_(b) && SEGSTEP_IS_FLOAT_(c) && SEGSTEP_IS_FLOAT_(d))

#define SEGSTEP_RECORD_PATH_(log, points, count, ...)                                             \
    do {                                                                                          \
        FILE* const segstep_local_log = SEGSTEP_ON_ ? (log) : (FILE*)NULL;                        \
        if (SEGSTEP_ON_ && segstep_local_log) {                                                   \
            const struct SegstepDetail segstep_local_details[] = {__VA_ARGS__};                   \
            const size_t segstep_local_count = (size_t)(count);                                   \
            struct SegstepLine segstep_local_line = {NULL, 0, 0, 0};                              \
            size_t segstep_local_i;                                                               \
            segstep_add(&segstep_local_line, "{\"path\":[");                                      \
            for (segstep_local_i = 0; segstep_local_i < segstep_local_count; ++segstep_local_i) { \
                segstep_add_point(&segstep_local_line, segstep_local_i == 0 ? "[" : ",[",         \
                                  (double)SEGSTEP_PATH_X(points, segstep_local_i),                \
                                  (double)SEGSTEP_PATH_Y(points, segstep_local_i));               \
            }                                                                                     \
            segstep_add(&segstep_local_line, "],\"precision\":\"f64\"");                          \
            segstep_finish(&segstep_local_line, segstep_local_details, segstep_local_log);        \
        }                                                                                         \
    } while (0)

#define SEGSTEP_SHAPE_(kind, count, a, b, c, d, e, f)                                                          \
    segstep_shape(kind, count, SEGSTEP_ARE_FLOAT_(a, b, c, d) && SEGSTEP_IS_FLOAT_(e) && SEGSTEP_IS_FLOAT_(f), \
                  (double)(a), (double)(b), (double)(c), (double)(d), (double)(e), (double)(f))

#define SEGSTEP_RECORD_PAIR_(log, a, b, hit, ...)                                                         \
    do {                                                                                                  \
        FILE* const segstep_local_log = SEGSTEP_ON_ ? (log) : (FILE*)NULL;                                \
        if (SEGSTEP_ON_ && segstep_local_log) {                                                           \
            const struct SegstepShape segstep_local_a = a, segstep_local_b = b;                           \
            const int segstep_local_hit = (hit) ? 1 : 0;                                                  \
            const struct SegstepDetail segstep_local_details[] = {__VA_ARGS__};                           \
            struct SegstepLine segstep_local_line = {NULL, 0, 0, 0};                                      \
            segstep_add_shape(&segstep_local_line, "{\"a\":", &segstep_local_a);                          \
            segstep_add_shape(&segstep_local_line, ",\"b\":", &segstep_local_b);                          \
            segstep_add_verdict(&segstep_local_line, segstep_local_hit, segstep_local_details,            \
                                segstep_local_a.in_float&& segstep_local_b.in_float, __FILE__, __LINE__); \
            segstep_finish(&segstep_local_line, segstep_local_details, segstep_local_log);                \
        }                                                                                                 \
    } while (0)

#define SEGSTEP_RECORD_SHAPE_(log, shape, ...)                                             \
    do {                                                                                   \
        FILE* const segstep_local_log = SEGSTEP_ON_ ? (log) : (FILE*)NULL;                 \
        if (SEGSTEP_ON_ && segstep_local_log) {                                            \
            const struct SegstepShape segstep_local_shape = shape;                         \
            const struct SegstepDetail segstep_local_details[] = {__VA_ARGS__};            \
            struct SegstepLine segstep_local_line = {NULL, 0, 0, 0};                       \
            segstep_add_shape(&segstep_local_line, "{\"shape\":", &segstep_local_shape);   \
            segstep_add(&segstep_local_line, ",\"precision\":\"f64\"");                    \
            segstep_finish(&segstep_local_line, segstep_local_details, segstep_local_log); \
        }                                                                                  \
    } while (0)

struct SegstepShape {
    const char* kind;
    size_t count; /* of numbers */
    int in_float;
    double numbers[6];
    const char *xs, *ys; /* a polygon's numbers stay in the caller's array, and the rest says how to read them */
    size_t stride, number_size;
    int has_fractions;
};

struct SegstepDetail {
    char kind; /* 0 ends a list */
    const char* name;
    double first;
    double second;
    const char* text;
};

struct SegstepLine {
    char* text;
    size_t size;
    size_t capacity;
    int out_of_memory;
};

static inline struct SegstepDetail segstep_detail(char kind, const char* name, double first, double second) {
    const struct SegstepDetail detail = {kind, name, first, second, ""};
    return detail;
}

static inline struct SegstepDetail segstep_text(char kind, const char* name, const char* text) {
    const struct SegstepDetail detail = {kind, name, 0, 0, text ? text : ""};
    return detail;
}

static inline struct SegstepShape segstep_shape(const char* kind, size_t count, int in_float, double a, double b,
                                                double c, double d, double e, double f) {
    const struct SegstepShape shape = {kind, count, in_float, {a, b, c, d, e, f}, NULL, NULL, 0, 0, 0};
    return shape;
}

static inline struct SegstepShape segstep_polygon(size_t count, const void* x, const void* y, const void* next_x,
                                                  size_t number_size, int has_fractions) {
    struct SegstepShape shape = segstep_shape("polygon", x ? 2 * count : 0, 0, 0, 0, 0, 0, 0, 0);
    shape.in_float = has_fractions && number_size == sizeof(float);
    shape.xs = (const char*)x;
    shape.ys = (const char*)y;
    shape.stride = x ? (size_t)((const char*)next_x - shape.xs) : 0;
    shape.number_size = number_size;
    shape.has_fractions = has_fractions;
    return shape;
}

static inline double segstep_number_of(const struct SegstepShape* shape, size_t i) {
    union {
        float f;
        double d;
        long double ld;
        int8_t i8;
        int16_t i16;
        int32_t i32;
        int64_t i64;
    } number;
    const size_t size = shape->number_size;
    if (!shape->xs) return shape->numbers[i];
    memcpy(&number, (i % 2 == 0 ? shape->xs : shape->ys) + i / 2 * shape->stride, size);
    if (shape->has_fractions)
        return size == sizeof(float) ? (double)number.f : size == sizeof(double) ? number.d : (double)number.ld;
    return (double)(size == 1 ? number.i8 : size == 2 ? number.i16 : size == 4 ? number.i32 : number.i64);
}

static inline void segstep_close(FILE* log) {
    if (log) fclose(log);
}

static inline void segstep_add_char(struct SegstepLine* line, char c) {
    if (line->size == line->capacity) {
        const size_t capacity = 2 * line->capacity + 512;
        char* const text = line->out_of_memory ? line->text : (char*)realloc(line->text, capacity);
        if (!text) line->out_of_memory = 1;
        if (line->out_of_memory) return;
        line->text = text;
        line->capacity = capacity;
    }
    line->text[line->size++] = c;
}

static inline void segstep_add(struct SegstepLine* line, const char* text) {
    for (; *text; ++text) segstep_add_char(line, *text);
}

/* How many bytes of UTF-8 make the first character, or 0 if they make none. */
static inline int segstep_character_size(const unsigned char* c) {
    const int size = *c < 0x80 ? 1 : *c < 0xc2 ? 0 : *c < 0xe0 ? 2 : *c < 0xf0 ? 3 : *c < 0xf5 ? 4 : 0;
    int i;
    for (i = 1; i < size; ++i) {
        if ((c[i] & 0xc0) != 0x80) return 0;
    }
    if ((*c == 0xe0 && c[1] < 0xa0) || (*c == 0xed && c[1] > 0x9f)) return 0;
    return (*c == 0xf0 && c[1] < 0x90) || (*c == 0xf4 && c[1] > 0x8f) ? 0 : size;
}

/* A byte that is not UTF-8 is taken for Latin-1, so that the line is JSON whatever the compiler's character set. */
static inline void segstep_add_escaped(struct SegstepLine* line, const char* text) {
    const unsigned char* c = (const unsigned char*)text;
    while (*c) {
        int size = segstep_character_size(c);
        if (size == 0 || *c == '"' || *c == '\\' || *c < 0x20) {
            segstep_add(line, "\\u00");
            segstep_add_char(line, "0123456789abcdef"[*c >> 4]);
            segstep_add_char(line, "0123456789abcdef"[*c++ & 15]);
        } else {
            while (size-- > 0) segstep_add_char(line, (char)*c++);
        }
    }
}

static inline void segstep_add_text(struct SegstepLine* line, const char* before, const char* text) {
    segstep_add(line, before);
    segstep_add(line, "\"");
    segstep_add_escaped(line, text);
    segstep_add(line, "\"");
}

/* Seventeen digits keep every bit of a double, and a float is a double. */
static inline void segstep_add_number(struct SegstepLine* line, const char* before, double value) {
    char digits[48];
    const char* c;
    uint64_t bits; /* -ffast-math, common in games, removes tests for NaN that look at the value */
    memcpy(&bits, &value, sizeof bits);
    segstep_add(line, before);
    if ((bits >> 52 & 0x7ff) == 0x7ff) {
        segstep_add(line, bits << 12 != 0 ? "\"nan\"" : bits >> 63 != 0 ? "\"-inf\"" : "\"inf\"");
    } else if (bits << 1 == 0) {
        segstep_add(line, bits != 0 ? "-0.0" : "0"); /* many parsers read -0 as the integer 0 */
    } else {
        snprintf(digits, sizeof digits, "%.17g", value);
        /* What else printf wrote is the locale's decimal point, of one byte or several. */
        for (c = digits; *c; ++c) {
            if (strchr("0123456789e+-", *c)) {
                segstep_add_char(line, *c);
            } else if (c[-1] >= '0' && c[-1] <= '9') {
                segstep_add_char(line, '.');
            }
        }
    }
}

static inline void segstep_add_point(struct SegstepLine* line, const char* before, double x, double y) {
    segstep_add_number(line, before, x);
    segstep_add_number(line, ",", y);
    segstep_add(line, "]");
}

static inline void segstep_add_shape(struct SegstepLine* line, const char* before, const struct SegstepShape* shape) {
    size_t i;
    segstep_add(line, before);
    segstep_add_text(line, "{", shape->kind);
    segstep_add(line, ":[");
    for (i = 0; i < shape->count; ++i) segstep_add_number(line, i == 0 ? "" : ",", segstep_number_of(shape, i));
    segstep_add(line, "]}");
}

/* The C library locks a stream for each call, so one fwrite keeps the line whole among threads. */
static inline void segstep_finish(struct SegstepLine* line, const struct SegstepDetail* details, FILE* log) {
    const struct SegstepDetail* detail;
    int layers = 0, values = 0;
    for (detail = details; detail->kind; ++detail) {
        if (detail->kind == 'p') segstep_add_point(line, ",\"point\":[", detail->first, detail->second);
        if (detail->kind == 'f') segstep_add_number(line, ",\"frame\":", detail->first);
        if (detail->kind == 'k') segstep_add_text(line, ",", detail->name);
        if (detail->kind == 'k') segstep_add_text(line, ":", detail->text);
    }
    for (detail = details; detail->kind; ++detail) {
        if (detail->kind == 'a') segstep_add_text(line, layers++ == 0 ? ",\"against\":[" : ",", detail->text);
    }
    if (layers > 0) segstep_add(line, "]");
    for (detail = details; detail->kind; ++detail) {
        if (detail->kind != 'v' && detail->kind != 't') continue;
        segstep_add_text(line, values++ == 0 ? ",\"values\":{" : ",", detail->name);
        if (detail->kind == 'v') segstep_add_number(line, ":", detail->first);
        if (detail->kind == 't') segstep_add_text(line, ":", detail->text);
    }
    segstep_add(line, values > 0 ? "}}\n" : "}\n");
    if (line->out_of_memory) {
        fputs("out of memory\n", log); /* segstep will point at this line, where a gap would pass unseen */
    } else {
        fwrite(line->text, 1, line->size, log);
    }
    fflush(log);
    free(line->text);
}

static inline void segstep_add_verdict(struct SegstepLine* line, int hit, const struct SegstepDetail* details,
                                       int in_float, const char* file, int line_number) {
    const char* verdict = hit ? "true" : "false";
    int i;
    for (i = 0; details[i].kind; ++i) {
        if (details[i].kind == 's' && details[i].first > 0) verdict = "\"skipped\"";
    }
    segstep_add(line, ",\"hit\":");
    segstep_add(line, verdict);
    if (in_float) segstep_add(line, ",\"precision\":\"f32\"");
    segstep_add(line, ",\"at\":\"");
    segstep_add_escaped(line, file);
    segstep_add_number(line, ":", line_number);
    segstep_add(line, "\"");
}

static inline void segstep_write_comparison(FILE* log, const double* ends, int hit, const struct SegstepDetail* details,
                                            int in_float, const char* file, int line_number) {
    struct SegstepLine line = {NULL, 0, 0, 0};
    int i;
    for (i = 0; i < 8; ++i) segstep_add_number(&line, i == 0 ? "{\"a\":[" : i == 4 ? "],\"b\":[" : ",", ends[i]);
    segstep_add(&line, "]");
    segstep_add_verdict(&line, hit, details, in_float, file, line_number);
    segstep_finish(&line, details, log);
}

#endif
