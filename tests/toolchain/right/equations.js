module.exports = function linesMeet(x1, y1, x2, y2, x3, y3, x4, y4) {
  var a1 = y2 - y1;
  var b1 = x1 - x2;
  var c1 = a1 * x1 + b1 * y1;
  var r3 = a1 * x3 + b1 * y3 - c1;
  var r4 = a1 * x4 + b1 * y4 - c1;
  if (r3 * r4 > 0) {
    return false;
  }
  var a2 = y4 - y3;
  var b2 = x3 - x4;
  var c2 = a2 * x3 + b2 * y3;
  var r1 = a2 * x1 + b2 * y1 - c2;
  var r2 = a2 * x2 + b2 * y2 - c2;
  if (r1 * r2 > 0) {
    return false;
  }
  var den = a1 * b2 - a2 * b1;
  if (den === 0) {
    return false;
  }
  return [(b2 * c1 - b1 * c2) / den, (a1 * c2 - a2 * c1) / den];
};
