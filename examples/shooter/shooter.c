/* Bullets among walls, in kilometres. A bullet should stop at the nearest wall in its way. There are three bugs. */
#include <math.h>
#include <stdio.h>

#include "segstep/record.h"

enum { WALLS = 60, BULLETS = 400, FRAMES = 60, CELLS = 8 };

typedef struct {
    double x, y;
} Vec;

static const double arena = 0.08;
static Vec walls[WALLS][2];
static FILE* recording;
static int frame;

static double chance(void) {
    static unsigned long state = 7;
    state = (state * 1103515245 + 12345) % 2147483648UL;
    return (double)state / 2147483648.0;
}

static Vec somewhere_near(Vec p, double reach) {
    p.x += reach * (2 * chance() - 1);
    p.y += reach * (2 * chance() - 1);
    return p;
}

static int cell_of(double coordinate) {
    return (int)floor(coordinate / arena * CELLS);
}

static int overlap(double a1, double a2, double b1, double b2) {
    return cell_of(fmin(a1, a2)) <= cell_of(fmax(b1, b2)) && cell_of(fmin(b1, b2)) <= cell_of(fmax(a1, a2));
}

/* Whether the wall is in a cell of the grid that the move from a to b may pass through. */
static int is_near(Vec a, Vec b, const Vec* wall) {
    a = b;
    return overlap(a.x, b.x, wall[0].x, wall[1].x) && overlap(a.y, b.y, wall[0].y, wall[1].y);
}

/* The share of the move at which it meets the wall, or more than 1. */
static double meet(Vec a, Vec b, const Vec* wall) {
    const Vec r = {b.x - a.x, b.y - a.y}, s = {wall[1].x - wall[0].x, wall[1].y - wall[0].y};
    const Vec q = {wall[0].x - a.x, wall[0].y - a.y};
    const double d = r.x * s.y - r.y * s.x, t = (q.x * s.y - q.y * s.x) / d, u = (q.x * r.y - q.y * r.x) / d;
    const int hit = fabs(d) > 1e-5 && t >= 0 && t <= 1 && u >= 0 && u <= 1;
    SEGSTEP_RECORD(recording, a.x, a.y, b.x, b.y, wall[0].x, wall[0].y, wall[1].x, wall[1].y, hit,
                   SEGSTEP_FRAME(frame));
    return hit ? t : 2;
}

static double nearest_wall(Vec a, Vec b) {
    double nearest = 2;
    for (int i = 0; i < WALLS; ++i) {
        if (is_near(a, b, walls[i])) nearest = fmin(nearest, meet(a, b, walls[i]));
        if (nearest <= 1) break;
    }
    return nearest;
}

int main(int argc, char** argv) {
    const Vec centre = {arena / 2, arena / 2};
    Vec places[BULLETS], speeds[BULLETS];
    int gone[BULLETS] = {0}, stopped = 0;
    char name[32];
    recording = SEGSTEP_OPEN(argc > 1 ? argv[1] : "shooter.jsonl");

    for (int i = 0; i < WALLS; ++i) {
        walls[i][0] = somewhere_near(centre, arena / 2);
        walls[i][1] = somewhere_near(walls[i][0], arena / 8);
        snprintf(name, sizeof name, "wall %d", i + 1);
        SEGSTEP_RECORD_PATH(recording, walls[i], 2, SEGSTEP_NAME(name), SEGSTEP_LAYER("walls"));
    }
    for (int i = 0; i < BULLETS; ++i) {
        places[i] = somewhere_near(centre, arena / 2);
        speeds[i] = somewhere_near((Vec){0, 0}, arena / 16);
    }
    for (frame = 1; frame <= FRAMES; ++frame) {
        for (int i = 0; i < BULLETS && i < 8 * frame; ++i) {
            const Vec move[2] = {places[i], {places[i].x + speeds[i].x, places[i].y + speeds[i].y}};
            if (gone[i] || fmax(fabs(move[0].x - centre.x), fabs(move[0].y - centre.y)) > arena / 2) continue;
            snprintf(name, sizeof name, "bullet %d", i + 1);
            SEGSTEP_RECORD_PATH(recording, move, 2, SEGSTEP_FRAME(frame), SEGSTEP_NAME(name), SEGSTEP_LAYER("bullets"),
                                SEGSTEP_AGAINST("walls"), SEGSTEP_WANT("nearest"));
            gone[i] = nearest_wall(move[0], move[1]) <= 1;
            stopped += gone[i];
            places[i] = move[1];
        }
    }
    printf("%d of %d bullets hit a wall\n", stopped, BULLETS);
    SEGSTEP_CLOSE(recording);
    return 0;
}
