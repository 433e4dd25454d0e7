/* Asks a compiled function about pairs. See README.md. With an argument it only calls it for ever, for gdb. */
#ifndef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */
#endif
#define __USE_MINGW_ANSI_STDIO 1 /* NOLINT(bugprone-reserved-identifier): so that a NaN is written as nan */
#include <math.h>
#include <setjmp.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

#include "segstep_guard.h"

enum { stop_at_hit = 1, each_at_once = 2, order = 8, describe = 16, harmless = 32, switches = 64, lists = 256 };

/* Gives 1 for a hit and 0 for none; or -1, with a message, if the function threw. */
int segstep_call(const double* pair, double* point, char* message);

double segstep_pair[40002]; /* gdb writes here, and it has room for two of the largest polygons */
int segstep_entry;          /* which call to make, in a program that holds several */

/* A copy with many edits in it asks which are switched on. The first word is the number of times that it may ask. */
static uint32_t switch_words[256], switch_word_count;
static jmp_buf where_the_call_began;

int segstep_is_on(unsigned number) {
    if (switch_word_count == 0) return 0;
    if (switch_words[0] == 0 || number == 0) longjmp(where_the_call_began, 1);
    --switch_words[0];
    for (uint32_t i = 1; i < switch_word_count; ++i) {
        if (switch_words[i] == number) return 1;
    }
    return 0;
}

static int call_with_limit(const double* pair, double* point, char* message) {
    if (setjmp(where_the_call_began) == 0) return segstep_call(pair, point, message);
    snprintf(message, 200, "stopped by segstep");
    return -1;
}

/* A call that is being tried reports the parts of its result with the three functions below. */
static char parts[8192];

static void add_part(const char* path, const char* value) {
    const size_t used = strlen(parts);
    if (used + strlen(path) + strlen(value) + 8 < sizeof parts)
        snprintf(parts + used, sizeof parts - used, "%s\"%s\":%s", used > 0 ? "," : "", path, value);
}

void segstep_flag(const char* path, int value) {
    add_part(path, value ? "true" : "false");
}

void segstep_number(const char* path, double value) {
    char text[48];
    snprintf(text, sizeof text, isfinite(value) ? "%.17g" : "{\"\":\"%g\"}", isnan(value) ? NAN : value);
    add_part(path, text);
}

/* The word is the source text of the value: an enumerator, or a string, which keeps its quotes. */
void segstep_word(const char* path, const char* word, int is_string) {
    char text[128];
    const char* quote = is_string ? "\\\"" : "";
    snprintf(text, sizeof text, "\"%s%.*s%s\"", quote, (int)strcspn(word, "\"\\\n\t") % 100, word, quote);
    add_part(path, text);
}

/* An output starts as this NaN, so that one which the function leaves alone is told from one that it computes. */
#define UNSET __builtin_nanf("0x2a5e95")

static int is_unset(double value) {
    const double unset = UNSET;
    uint64_t bits[2];
    memcpy(&bits[0], &value, sizeof value);
    memcpy(&bits[1], &unset, sizeof unset);
    return bits[0] == bits[1];
}

static double seconds(void) {
    struct timeval now;
    gettimeofday(&now, NULL);
    return (double)now.tv_sec + 1e-6 * (double)now.tv_usec;
}

static int answer(const double* pair, uint32_t index, uint32_t flags, FILE* out) {
    double point[2] = {UNSET, UNSET};
    char message[201] = "";
    parts[0] = 0;
    const int said = (switch_word_count > 0 ? call_with_limit : segstep_call)(pair, point, message);
    if (said < 0) {
        fprintf(out, "threw %u %.*s\n", index, (int)strcspn(message, "\n"), message);
    } else if (flags & describe) {
        fprintf(out, "gave %u {%s}\n", index, parts);
    } else if (said > 0 && is_unset(point[0]) && is_unset(point[1])) {
        fprintf(out, "hit %u\n", index);
    } else if (said > 0) {
        fprintf(out, "hit %u %.17g %.17g\n", index, point[0], point[1]);
    }
    if (flags & describe) fflush(out);
    return said > 0;
}

static int take_order(FILE* in, uint32_t size) {
    char text[16] = "";
    if (size >= sizeof text || fread(text, 1, size, in) != size) return 0;
    segstep_entry = (int)strtol(text, NULL, 10);
    return 1;
}

static int take_switches(FILE* in, uint32_t count) {
    switch_word_count = count;
    return count <= sizeof switch_words / sizeof *switch_words &&
           fread(switch_words, sizeof *switch_words, count, in) == count;
}

static int serve(FILE* in, FILE* out) {
    uint32_t header[2];
    if (fread(header, sizeof header, 1, in) != 1) return 0;
    if (header[1] & order) return take_order(in, header[0]);
    if (header[1] & switches) return take_switches(in, header[0]);
    if (header[1] & harmless) refuse_harm_from_now_on();
    const size_t count = (header[1] & lists ? 1 : 8) * (size_t)header[0];
    double* numbers = malloc(count * sizeof *numbers);
    const int whole = numbers != NULL && fread(numbers, sizeof *numbers, count, in) == count;
    double flushed = seconds();
    uint32_t done = 0;
    size_t at = 0;
    for (int stopped = !whole; !stopped && at < count;) {
        stopped = answer(numbers + at, done, header[1], out) && (header[1] & stop_at_hit);
        at += header[1] & lists ? 2 + (size_t)numbers[at] + (size_t)numbers[at + 1] : 8;
        ++done;
        if (!(header[1] & each_at_once) && seconds() < flushed + 0.1) continue;
        fprintf(out, "done %u\n", done);
        fflush(out);
        flushed = seconds();
    }
    fprintf(out, "end %u\n", done);
    fflush(out);
    free(numbers);
    return whole;
}

int main(int argc, char** argv) {
    (void)argv;
    if (argc > 1) {
        for (;;) answer(segstep_pair, 0, 0, stdout);
    }
    FILE *in = fdopen(3, "rb"), *out = fdopen(4, "w");
    fputs("ready\n", out);
    fflush(out);
    while (serve(in, out)) continue;
    return 0;
}
