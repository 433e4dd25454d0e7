function intersect(p, q) {
  const rx = p.x2 - p.x1, ry = p.y2 - p.y1
  const sx = q.x2 - q.x1, sy = q.y2 - q.y1
  const det = rx * sy - ry * sx
  if (det === 0) return null
  const gx = q.x1 - p.x1
  const gy = q.y1 - p.y1
  const t = (gx * sy - gy * sx) / det
  const u = (gx * ry - gy * rx) / det
  if (t < 0 || t > 1 || u < 0 || u > 1) return null
  return {
    x: p.x1 + t * rx,
    y: p.y1 + t * ry,
  }
}
