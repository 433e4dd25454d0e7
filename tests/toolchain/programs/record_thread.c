/* Points with no members x and y. */
#define SEGSTEP_PATH_X(points, i) ((points)[i][0])
#define SEGSTEP_PATH_Y(points, i) ((points)[i][1])
#include <segstep/record.h>

void* record_many(void* log) {
    double path[500][2]; /* its line is longer than the stream's buffer */
    for (int i = 0; i < 500; ++i) {
        path[i][0] = i / 3.0;
        path[i][1] = i / 7.0;
    }
    for (int i = 0; i < 500; ++i) {
        SEGSTEP_RECORD((FILE*)log, 0, 0, i + 2, i + 2, 0, 2, 2, 0, 1, SEGSTEP_FRAME(i), SEGSTEP_VALUE("i", i));
        if (i % 50 == 0) SEGSTEP_RECORD_PATH((FILE*)log, path, 500, SEGSTEP_FRAME(i));
    }
    return NULL;
}
