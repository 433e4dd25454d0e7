/* Asks a compiled function about pairs. See README.md. With an argument it only calls it for ever, for gdb. */
#ifndef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */
#endif
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { stop_at_hit = 1, each_at_once = 2 };

/* Gives 1 for a hit and 0 for none; or -1, with a message, if the function threw. */
int segstep_call(const double* pair, double* point, char* message);

double segstep_pair[8]; /* gdb writes here */

static double seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static int answer(const double* pair, uint32_t index, FILE* out) {
    double point[2] = {NAN, NAN};
    char message[201] = "";
    const int said = segstep_call(pair, point, message);
    if (said < 0) fprintf(out, "threw %u %.*s\n", index, (int)strcspn(message, "\n"), message);
    if (said > 0 && isnan(point[1])) fprintf(out, "hit %u\n", index);
    if (said > 0 && !isnan(point[1])) fprintf(out, "hit %u %.17g %.17g\n", index, point[0], point[1]);
    return said > 0;
}

static int serve(FILE* in, FILE* out) {
    uint32_t header[2];
    if (fread(header, sizeof header, 1, in) != 1) return 0;
    double(*pairs)[8] = malloc(header[0] * sizeof *pairs);
    const int whole = pairs != NULL && fread(pairs, sizeof *pairs, header[0], in) == header[0];
    double flushed = seconds();
    uint32_t done = 0;
    for (int stopped = !whole; !stopped && done < header[0];) {
        stopped = answer(pairs[done], done, out) && (header[1] & stop_at_hit);
        ++done;
        if (!(header[1] & each_at_once) && seconds() < flushed + 0.1) continue;
        fprintf(out, "done %u\n", done);
        fflush(out);
        flushed = seconds();
    }
    fprintf(out, "end %u\n", done);
    fflush(out);
    free(pairs);
    return whole;
}

int main(int argc, char** argv) {
    (void)argv;
    if (argc > 1) {
        for (;;) answer(segstep_pair, 0, stdout);
    }
    FILE *in = fdopen(3, "rb"), *out = fdopen(4, "w");
    fputs("ready\n", out);
    fflush(out);
    while (serve(in, out)) continue;
    return 0;
}
