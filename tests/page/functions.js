// Functions to paste, and what the desktop makes of them.
import {spawnSync} from 'node:child_process';
import {in_project, json_rows, scratch_file} from './tab.js';

// Line 6 has ry twice.
export const slipped = `function meets(a, b, c, d) {
  const rx = b.x - a.x, ry = b.y - a.y, sx = d.x - c.x, sy = d.y - c.y;
  const det = rx * sy - ry * sx;
  if (det === 0) return false;
  const t = ((c.x - a.x) * sy - (c.y - a.y) * sx) / det;
  const u = ((c.x - a.x) * ry - (c.y - a.y) * ry) / det;
  if (t < 0 || t > 1) return false;
  return u >= 0 && u <= 1;
}
`;
export const mended = slipped.replace('* ry) / det', '* rx) / det');
export const with_first_line = (line) => mended.replace('{\n', `{ ${line}\n`);

export const serious = (rows) => rows.filter((row) => row.severity === 'serious');

export const desktop_rows = (name, text) =>
    json_rows(spawnSync(in_project('build/segstep'), ['hunt', '--code', scratch_file(name, text), '--format', 'json'], {encoding: 'utf8'}).stdout);

// The command looks for less of a fix than the window does, and the two name their files differently.
export const findings_of = (rows) => rows.map((row) => Object.entries(row).filter(([key]) => !['code', 'file', 'fix'].includes(key)));
