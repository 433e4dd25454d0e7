// What the harness uses of sucrase, which the build puts beside it. third_party/javascript/sucrase.js selects it.
export interface Token {
  type: number;
  start: number;
  end: number;
  isType: boolean;
}
export const nonNullAssertion: number;
export function parse(source: string, hasJsx: boolean, hasTypeScript: boolean, hasFlow: boolean): { tokens: Token[] };
export function transform(source: string, options: object): { code: string };
