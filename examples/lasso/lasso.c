/* A lasso: a stroke closes when its newest segment crosses an older one. It has two bugs, which docs/walkthrough.md
 * finds and fix.patch mends. */
#include <segstep/record.h>
#include <stdio.h>

typedef struct {
    float x, y;
} Vec;

static FILE* recording;
static int frame;

static int between(float a, float value, float b) {
    return (a - value) * (value - b) >= 0;
}

static int segments_meet(Vec a, Vec b, Vec c, Vec d) {
    const float m1 = (b.y - a.y) / (b.x - a.x), b1 = a.y - m1 * a.x;
    const float m2 = (d.y - c.y) / (d.x - c.x), b2 = c.y - m2 * c.x;
    const float x = -(b1 - b2) / (m1 - m2), y = b1 + m1 * x;
    const int hit = between(a.x, x, b.x) && between(a.y, y, b.y) && between(c.x, x, d.x) && between(c.y, y, d.y);
    SEGSTEP_RECORD(recording, a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y, hit, SEGSTEP_FRAME(frame), SEGSTEP_POINT(x, y),
                   SEGSTEP_VALUE("m1", m1), SEGSTEP_VALUE("m2", m2));
    return hit;
}

static int closes(const Vec* points, int count) {
    SEGSTEP_RECORD_PATH(recording, points, count, SEGSTEP_FRAME(frame));
    for (int head = 2; head + 1 < count; ++head) {
        for (int old = head - 2; old > 0; --old) {
            if (segments_meet(points[old], points[old + 1], points[head], points[head + 1])) return 1;
        }
    }
    return 0;
}

int main(void) {
    /* Three made-up strokes, in whole pixels as a mouse gives them. Each crosses itself once. */
    static const Vec strokes[3][7] = {
        {{20, 210}, {60, 200}, {150, 170}, {190, 110}, {140, 60}, {90, 110}, {112, 230}},
        {{220, 210}, {260, 200}, {350, 170}, {390, 110}, {340, 60}, {300, 110}, {300, 230}},
        {{440, 205}, {550, 170}, {590, 110}, {560, 65}, {520, 60}, {490, 110}, {512, 230}},
    };
    recording = SEGSTEP_OPEN("lasso.jsonl");
    for (frame = 1; frame <= 3; ++frame) {
        printf("stroke %d %s\n", frame, closes(strokes[frame - 1], 7) ? "closes" : "stays open");
    }
    SEGSTEP_CLOSE(recording);
    return 0;
}
