// What the harness uses of acorn, which the build puts beside it.
export interface Token {
  type: { label: string, keyword?: string };
  start: number;
  end: number;
}
export function parse(source: string, options: object): object;
export function tokenizer(source: string, options: object): Iterable<Token>;
