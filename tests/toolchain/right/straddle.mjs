const side = (a, b, p) => Math.sign((b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0]));

export function crosses(a, b, c, d) {
  for (let k = 0; k < 2; k++) {
    if (Math.max(a[k], b[k]) < Math.min(c[k], d[k])) return false;
    if (Math.max(c[k], d[k]) < Math.min(a[k], b[k])) return false;
  }
  const first = side(a, b, c) * side(a, b, d);
  const second = side(c, d, a) * side(c, d, b);
  return first <= 0 && second <= 0;
}
