/* With record_thread.c, one program that is compiled both as C99 and as C++11. Its argument picks what it records. */
#include <float.h>
#include <locale.h>
#include <pthread.h>
#include <segstep/record.h>

void* record_many(void* log);

struct Corner {
    float x, y;
};

/* Made from bits, since -ffast-math may do anything with the literals. */
static double from_bits(uint64_t pattern) {
    volatile uint64_t hidden = pattern;
    const uint64_t bits = hidden;
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static void record_awkward_numbers(FILE* log) {
    const float tenth = 0.1f;
    const struct Corner bow_tie[] = {{0, 0}, {0.1f, 0.1f}, {0.1f, 0}, {0, 0.1f}};
    const uint64_t wide_flag = UINT64_C(1) << 40; /* true, though it is 0 as an int */
    int evaluated = 0;
    SEGSTEP_RECORD(log, 0.1, 1.0 / 3, from_bits(UINT64_C(1) << 63), from_bits(1), DBL_MAX, -DBL_MIN, 975.327337, 1e22,
                   0);
    SEGSTEP_RECORD(log, tenth, 1.0f / 3, FLT_MAX, -FLT_MIN, 1.0f, 2.0f, 3.0f, 4.0f, wide_flag,
                   SEGSTEP_VALUE("say \"t\"\\\n", tenth),
                   SEGSTEP_POINT(from_bits(UINT64_C(0xfff) << 52), from_bits(UINT64_C(0xfff) << 51)), SEGSTEP_FRAME(7),
                   SEGSTEP_VALUE("m", from_bits(UINT64_C(0x7ff) << 52)));
    SEGSTEP_RECORD(log, 16777217, 0, ++evaluated, 0, 0, 0, 0, 1, 1);
    SEGSTEP_RECORD_PATH(log, bow_tie, 4, SEGSTEP_FRAME(8));
    SEGSTEP_RECORD_PATH(log, bow_tie, 2);
    SEGSTEP_RECORD((FILE*)NULL, 0, 0, ++evaluated, 0, 0, 0, 0, 1, 1);
    printf("%d %.1f\n", evaluated, 0.5);
}

static void record_a_game(FILE* log) {
    const struct Corner wall[] = {{1, -1}, {1, 1}}, shot[] = {{0, 0}, {2, 0}};
    SEGSTEP_RECORD_PATH(log, wall, 2, SEGSTEP_NAME("J\xf6rg \xc3\xb6 \xed\xa0\x80"), SEGSTEP_LAYER("walls"));
    SEGSTEP_RECORD_PATH(log, shot, 2, SEGSTEP_AGAINST("ships"), SEGSTEP_FRAME(1), SEGSTEP_AGAINST("walls"),
                        SEGSTEP_WANT("any"));
    SEGSTEP_RECORD(log, 0, 0, 2, 0, 5, 5, 6, 6, 0, SEGSTEP_FRAME(1), SEGSTEP_TEXT("state", "a \"b\""),
                   SEGSTEP_VALUE("t", 1));
}

static void record_from_threads(FILE* log) {
    pthread_t threads[4];
    for (int i = 0; i < 4; ++i) pthread_create(&threads[i], NULL, record_many, log);
    for (int i = 0; i < 4; ++i) pthread_join(threads[i], NULL);
}

int main(int argc, char** argv) {
    FILE* log = SEGSTEP_OPEN("log.jsonl");
    setlocale(LC_ALL, "");
    if (argc > 1 && strcmp(argv[1], "threads") == 0) {
        record_from_threads(log);
    } else if (argc > 1 && strcmp(argv[1], "game") == 0) {
        record_a_game(log);
    } else {
        record_awkward_numbers(log);
    }
    if (argc > 1 && strcmp(argv[1], "crash") == 0) _Exit(0); /* flushes nothing */
    SEGSTEP_CLOSE(log);
    return 0;
}
