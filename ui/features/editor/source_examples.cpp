// A short function for each common fault. A test holds each against the cause that its title begins with.
#include "ui/features/editor/editor.hpp"

namespace segstep::ui {

// clang-format off
std::span<const SourceExample> source_examples() {
    static constexpr SourceExample all[] = {
{"Unbounded", "hits beyond the end of a wall", R"js(// Does the move from a to b hit the wall from c to d?
function hitsWall(a, b, c, d) {
  const rx = b.x - a.x, ry = b.y - a.y;
  const sx = d.x - c.x, sy = d.y - c.y;
  const cross = rx * sy - ry * sx;
  if (cross === 0) return false;
  const t = ((c.x - a.x) * sy - (c.y - a.y) * sx) / cross;
  const u = ((c.x - a.x) * ry - (c.y - a.y) * rx) / cross;
  return t >= 0 && t <= 1 && u >= 0;
}
)js"},
{"Vertical", "a slope divides by zero", R"js(// Each line is y = m * x + b.
function linesCross(x1, y1, x2, y2, x3, y3, x4, y4) {
  const m1 = (y2 - y1) / (x2 - x1);
  const m2 = (y4 - y3) / (x4 - x3);
  const b1 = y1 - m1 * x1;
  const b2 = y3 - m2 * x3;
  const x = (b2 - b1) / (m1 - m2);
  return (x - x1) * (x2 - x) >= 0 && (x - x3) * (x4 - x) >= 0;
}
)js"},
{"Tolerance", "short segments count as parallel", R"js(function intersection(a, b, c, d) {
  const rx = b.x - a.x, ry = b.y - a.y;
  const sx = d.x - c.x, sy = d.y - c.y;
  const cross = rx * sy - ry * sx;
  if (Math.abs(cross) < 0.01) return null;
  const t = ((c.x - a.x) * sy - (c.y - a.y) * sx) / cross;
  const u = ((c.x - a.x) * ry - (c.y - a.y) * rx) / cross;
  if (t < 0 || t > 1 || u < 0 || u > 1) return null;
  return {x: a.x + t * rx, y: a.y + t * ry};
}
)js"},
{"Logic", "one wrong name", R"js(function side(p, q, r) {
  return (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - q.x);
}

function segmentsCross(a, b, c, d) {
  const splitsCD = side(a, b, c) * side(a, b, d) <= 0;
  const splitsAB = side(c, d, a) * side(c, d, b) <= 0;
  return splitsCD && splitsAB;
}
)js"},
{"Order", "works in one direction only (TypeScript)", R"js(type Point = {x: number, y: number};

function blocks(a: Point, b: Point, c: Point, d: Point): boolean {
  const rx = b.x - a.x, ry = b.y - a.y;
  const sx = d.x - c.x, sy = d.y - c.y;
  const cross: number = rx * sy - ry * sx;
  if (cross <= 0) return false;
  const t = ((c.x - a.x) * sy - (c.y - a.y) * sx) / cross;
  const u = ((c.x - a.x) * ry - (c.y - a.y) * rx) / cross;
  return t >= 0 && t <= 1 && u >= 0 && u <= 1;
}
)js"},
{"Truncation", "a share is cut to a whole number", R"js(function pathsMeet(a, b, c, d) {
  const rx = b.x - a.x, ry = b.y - a.y;
  const sx = d.x - c.x, sy = d.y - c.y;
  const cross = rx * sy - ry * sx;
  if (cross === 0) return false;
  const t = Math.trunc(((c.x - a.x) * sy - (c.y - a.y) * sx) / cross);
  const u = ((c.x - a.x) * ry - (c.y - a.y) * rx) / cross;
  return t >= 0 && t <= 1 && u >= 0 && u <= 1;
}
)js"},
{"Point", "the right verdict, in the wrong place", R"js(function crossingPoint(a, b, c, d) {
  const rx = b.x - a.x, ry = b.y - a.y;
  const sx = d.x - c.x, sy = d.y - c.y;
  const cross = rx * sy - ry * sx;
  if (cross === 0) return null;
  const t = ((c.x - a.x) * sy - (c.y - a.y) * sx) / cross;
  const u = ((c.x - a.x) * ry - (c.y - a.y) * rx) / cross;
  if (t < 0 || t > 1 || u < 0 || u > 1) return null;
  return {x: a.x + u * rx, y: a.y + u * ry};
}
)js"},
{"Endpoint", "slips through the joint of two walls", R"js(function crossesWall(a, b, c, d) {
  const rx = b.x - a.x, ry = b.y - a.y;
  const sx = d.x - c.x, sy = d.y - c.y;
  const cross = rx * sy - ry * sx;
  if (cross === 0) return false;
  const t = ((c.x - a.x) * sy - (c.y - a.y) * sx) / cross;
  const u = ((c.x - a.x) * ry - (c.y - a.y) * rx) / cross;
  return t >= 0 && t <= 1 && u > 0 && u < 1;
}
)js"},
{"Logic of circles", "a radius is not squared", R"js(function ballsCollide(a, b) {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const reach = a.radius + b.radius;
  return dx * dx + dy * dy <= reach;
}
)js"},
{"Corner", "a ball hits the air beside a brick", R"js(function ballHitsBrick(ball, brick) {
  return ball.x + ball.radius >= brick.x &&
    ball.x - ball.radius <= brick.x + brick.width &&
    ball.y + ball.radius >= brick.y &&
    ball.y - ball.radius <= brick.y + brick.height;
}
)js"},
{"Vertex", "a corner of a polygon is counted twice", R"js(function isInside(point, polygon) {
  let inside = false;
  for (let i = 0; i < polygon.length; i++) {
    const p = polygon[i], q = polygon[(i + 1) % polygon.length];
    if ((p.y - point.y) * (q.y - point.y) <= 0 && p.y !== q.y) {
      const x = p.x + (point.y - p.y) / (q.y - p.y) * (q.x - p.x);
      if (point.x < x) inside = !inside;
    }
  }
  return inside;
}
)js"},
    };
    return all;
}
// clang-format on

}  // namespace segstep::ui
