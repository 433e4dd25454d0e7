// The share test. Run as a program, it is the plain loop: it counts the hits in a file of doubles.
function meet(x1, y1, x2, y2, u1, v1, u2, v2) {
  const d = (x2 - x1) * (v2 - v1) - (y2 - y1) * (u2 - u1);
  if (d === 0) return false;
  const t = ((u1 - x1) * (v2 - v1) - (v1 - y1) * (u2 - u1)) / d;
  const u = ((u1 - x1) * (y2 - y1) - (v1 - y1) * (x2 - x1)) / d;
  return t >= 0 && t <= 1 && u >= 0 && u <= 1;
}

if (require.main === module) {
  const n = new Float64Array(require('node:fs').readFileSync(process.argv[2]).buffer);
  let hits = 0;
  for (let i = 0; i < n.length; i += 8) hits += meet(n[i], n[i + 1], n[i + 2], n[i + 3], n[i + 4], n[i + 5], n[i + 6], n[i + 7]);
  console.log(String(hits));
}
