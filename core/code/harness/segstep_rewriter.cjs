// Rewrites a script, on the same lines, so that it gives its definitions even without the page that it was made for.
// A statement that fails is left out, a main loop is not entered, and the scopes that hold functions can be reached.
'use strict';
const { childrenOf, isFunction, namesIn, nodesAt, withEdits } = require('./segstep_syntax.cjs');

/** @typedef {import('./segstep_syntax.cjs').Node} Node */

const DEEPEST_SCOPE = 3;  // a bundle's wrapper, its factory, and a module within that
const HOLDS_STATEMENTS = /^(Expression|If|For|ForIn|ForOf|While|DoWhile|Try|Switch|Block|Throw)Statement$/;

/** Gives the node and all within it that run when it does. @param {Node} node @returns {Node[]} */
function nodesThatRun(node, /** @type {Node[]} */ found = []) {
  found.push(node);
  if (!isFunction(node) && node.type !== 'ClassBody') childrenOf(node).forEach((child) => nodesThatRun(child, found));
  return found;
}

class Rewriter {
  /** @param {string} source @param {Node} program @param {string} handle The text that gives the loader's helper. */
  constructor(source, program, handle) {
    this.source = source;
    this.handle = handle;
    /** @type {[number, string][]} */
    this.insertions = [];
    /** @type {Map<unknown, Node>} */
    this.declared = new Map();
    this.rewriteBody(program, 0);
  }

  get text() {
    return withEdits(this.source, this.insertions);
  }

  /** @param {Node} node @param {string} before @param {string} after @param {() => void} rewriteWithin */
  wrap(node, before, after, rewriteWithin = () => {}) {
    this.insertions.push([node.start, before]);
    rewriteWithin();
    this.insertions.push([node.end, after]);
  }

  /** A main loop runs for ever, or until a flag is changed. @param {Node} node @param {Set<Node>} seen @returns {boolean} */
  startsMainLoop(node, seen = new Set()) {
    return nodesThatRun(node).some((each) => {
      const [test] = nodesAt(each, 'test'), flag = test?.type === 'UnaryExpression' ? nodesAt(test, 'argument')[0] : test;
      if (/^(While|DoWhile|For)Statement$/.test(each.type) && (!flag || this.isFlag(flag))) {
        const ways = nodesThatRun(each).map(({ type }) => type);
        return ways.includes('AwaitExpression') || !ways.some((type) => /^(Break|Return)Statement$/.test(type));
      }
      const called = each.type === 'CallExpression' ? this.declared.get(nodesAt(each, 'callee')[0].name) : undefined;
      return called !== undefined && !seen.has(called) && this.startsMainLoop(nodesAt(called, 'body')[0], seen.add(called));
    });
  }

  /** @param {Node} test */
  isFlag(test) {
    const name = test.type === 'Identifier' ? test.name : nodesAt(test, 'property')[0]?.name;
    return test.type === 'Literal' || new RegExp(`\\b${name}\\s*[=:]\\s*(true|false)\\b`).test(this.source);
  }

  /** @param {Node} block @param {number} depth */
  rewriteBody(block, depth) {
    const statements = nodesAt(block, 'body').filter((statement) => statement.directive === undefined);
    const unwrapped = statements.map((statement) => nodesAt(statement, 'declaration')[0] ?? statement);
    for (const each of unwrapped.filter(isFunction)) this.declared.set(nodesAt(each, 'id')[0]?.name, each);
    const names = JSON.stringify(statements.filter(({ type }) => type.endsWith('Declaration')).flatMap(namesIn));
    const evaluator = `(segstepText${depth === 0 ? ', module' : ''}) => eval(segstepText)`;
    this.insertions.push([statements[0]?.start ?? block.end, `;${this.handle}.addScope(${names}, ${evaluator});`]);
    for (const statement of unwrapped) {
      const rewriteWithin = () => this.rewriteWrappers(statement, depth);
      if (statement.type === 'VariableDeclaration') {
        for (const value of nodesAt(statement, 'declarations').flatMap((each) => nodesAt(each, 'init'))) this.guardValue(value, depth);
      } else if (statement.type === 'ClassDeclaration') {
        for (const base of nodesAt(statement, 'superClass')) this.guardValue(base, depth);
      } else if (!HOLDS_STATEMENTS.test(statement.type)) {
        rewriteWithin();
      } else if (this.startsMainLoop(statement)) {
        this.wrap(statement, `;${this.handle}.leaveOut(${statement.start});if (false) {`, '}');
      } else {
        const handler = `catch (segstepError) { if (!${this.handle}.mayRetry(${statement.start}, segstepError)) break; }`;
        this.wrap(statement, ';for (;;) try {', `; break; } ${handler}`, rewriteWithin);
      }
    }
  }

  /** @param {Node} value @param {number} depth */
  guardValue(value, depth) {
    const types = nodesThatRun(value).map(({ type }) => type);
    if (isFunction(value) || /^(Literal|ClassExpression)$/.test(value.type) || types.includes('YieldExpression')) return;
    const opening = types.includes('AwaitExpression') ? `await ${this.handle}.valueLater(${value.start}, async`
                                                      : `${this.handle}.value(${value.start},`;
    this.wrap(value, `(${opening} () => (`, ')))', () => this.rewriteWrappers(value, depth));
  }

  /**
   * A wrapper is a function that is called at once, or is handed to the page, and that defines functions.
   * @param {Node} node @param {number} depth
   */
  rewriteWrappers(node, depth) {
    if (depth === DEEPEST_SCOPE) return;
    for (const each of nodesThatRun(node)) {
      const [callee] = nodesAt(each, 'callee'), [target] = nodesAt(each, 'left');
      const called = callee ? [callee, ...nodesAt(callee, 'object')] : [];
      const isHandler = each.type === 'AssignmentExpression' && /\bon(load|ready)$/.test(this.source.slice(target.start, target.end));
      const handed = callee ? nodesAt(each, 'arguments') : isHandler ? nodesAt(each, 'right') : [];
      for (const wrapper of [...called, ...handed].filter(isFunction)) {
        const [body] = nodesAt(wrapper, 'body');
        const defines = (/** @type {Node} */ statement) => statement.type.endsWith('Declaration') &&
          nodesThatRun(statement).some((part) => isFunction(part) || part.type === 'ClassBody');
        if (body.type !== 'BlockStatement' || wrapper.generator || !nodesAt(body, 'body').some(defines)) continue;
        const rewriteWithin = () => this.rewriteBody(body, depth + 1);
        const waitsForPage = isHandler || (handed.includes(wrapper) && /load|ready|^\$\(/i.test(this.source.slice(each.start, wrapper.start).slice(-80)) && !isFunction(callee));
        if (waitsForPage) this.wrap(wrapper, `${this.handle}.callSoon(`, ')', rewriteWithin);
        else rewriteWithin();
      }
    }
  }
}

module.exports = { Rewriter };
