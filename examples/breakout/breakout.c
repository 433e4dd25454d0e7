/* A ball among bricks, in pixels, with y pointing down. The paddle plays by itself. There are two bugs. */
#include <math.h>
#include <stdio.h>

#include "segstep/record.h"

enum { ROWS = 4, COLUMNS = 8, FRAMES = 3000, WIDTH = 400, HEIGHT = 240, TOP = 30, ROW_HEIGHT = 30 };

typedef struct {
    double x, y, r, vx, vy;
} Ball;

typedef struct {
    double x, y, w, h;
    int strength;
} Brick;

static Brick bricks[ROWS][COLUMNS];
static FILE* recording;
static int frame;

static struct SegstepShape ball_shape(const Ball* ball) {
    return SEGSTEP_CIRCLE(ball->x, ball->y, ball->r);
}

static struct SegstepShape brick_shape(const Brick* brick) {
    return SEGSTEP_BOX(brick->x, brick->y, brick->x + brick->w, brick->y + brick->h);
}

/* How far a coordinate is outside a range, with its sign. */
static double beyond(double value, double start, double size) {
    return value - fmax(start, fmin(value, start + size));
}

static int ball_hits(const Ball* ball, const Brick* brick) {
    const double dx = beyond(ball->x, brick->x, brick->w), dy = beyond(ball->y, brick->y, brick->h);
    const int hit = fabs(dx) <= ball->r && fabs(dy) <= ball->r;
    SEGSTEP_RECORD_PAIR(recording, ball_shape(ball), brick_shape(brick), hit, SEGSTEP_FRAME(frame));
    return hit;
}

/* Returns whether the ball was on its way in. */
static int bounce(Ball* ball, const Brick* brick) {
    const double dx = beyond(ball->x, brick->x, brick->w), dy = beyond(ball->y, brick->y, brick->h);
    double* speed = fabs(dx) > fabs(dy) ? &ball->vx : &ball->vy;
    if (*speed * (fabs(dx) > fabs(dy) ? dx : dy) >= 0) return 0;
    *speed = -*speed;
    return 1;
}

static int row_at(double y) {
    return (int)floor((y - TOP) / ROW_HEIGHT);
}

/* Only the bricks in the ball's rows need a test. Returns how many it broke. */
static int hit_bricks(Ball* ball) {
    const int first = row_at(ball->y), last = first;
    int broken = 0;
    for (int row = first < 0 ? 0 : first; row <= last && row < ROWS; ++row) {
        for (Brick* brick = bricks[row]; brick < bricks[row] + COLUMNS; ++brick) {
            if (brick->strength == 0 || fabs(ball->x - brick->x - brick->w / 2) > brick->w + ball->r) continue;
            if (ball_hits(ball, brick) && bounce(ball, brick)) broken += --brick->strength == 0;
        }
    }
    return broken;
}

static void record_objects(const Ball* ball, const Brick* paddle) {
    char name[32];
    SEGSTEP_RECORD_SHAPE(recording, ball_shape(ball), SEGSTEP_FRAME(frame), SEGSTEP_NAME("ball"), SEGSTEP_LAYER("ball"),
                         SEGSTEP_AGAINST("bricks"), SEGSTEP_AGAINST("paddle"));
    SEGSTEP_RECORD_SHAPE(recording, brick_shape(paddle), SEGSTEP_FRAME(frame), SEGSTEP_NAME("paddle"),
                         SEGSTEP_LAYER("paddle"));
    for (int i = 0; i < ROWS * COLUMNS; ++i) {
        const Brick* brick = &bricks[i / COLUMNS][i % COLUMNS];
        if (brick->strength == 0) continue;
        snprintf(name, sizeof name, "brick %d", i + 1);
        SEGSTEP_RECORD_SHAPE(recording, brick_shape(brick), SEGSTEP_FRAME(frame), SEGSTEP_NAME(name),
                             SEGSTEP_LAYER("bricks"));
    }
}

int main(int argc, char** argv) {
    Ball ball = {120, 190, 10, 3.125, -4.375};
    Brick paddle = {0, HEIGHT - 20, 60, 10, 1};
    int broken = 0;
    recording = SEGSTEP_OPEN(argc > 1 ? argv[1] : "breakout.jsonl");

    for (int row = 0; row < ROWS; ++row) {
        for (int column = 0; column < COLUMNS; ++column)
            bricks[row][column] = (Brick){15 + 50 * column, TOP + ROW_HEIGHT * row + 9, 20, 12, 8};
    }
    for (frame = 1; frame <= FRAMES; ++frame) {
        ball.x += ball.vx;
        ball.y += ball.vy;
        if (ball.vx * beyond(ball.x, ball.r, WIDTH - 2 * ball.r) > 0) ball.vx = -ball.vx;
        if (ball.vy * beyond(ball.y, ball.r, HEIGHT - 2 * ball.r) > 0) ball.vy = -ball.vy;
        paddle.x = 20 * floor(ball.x / 20) - 20;
        record_objects(&ball, &paddle);
        if (ball_hits(&ball, &paddle)) bounce(&ball, &paddle);
        broken += hit_bricks(&ball);
    }
    printf("%d of %d bricks broken\n", broken, ROWS * COLUMNS);
    SEGSTEP_CLOSE(recording);
    return 0;
}
