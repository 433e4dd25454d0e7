// Rewrites each function, on the same lines, so that it tells segstep_lines.cjs where it is and what its variables hold.
// A variable is handed over as a function that reads it, since reading it too early would throw.
'use strict';
const { childrenOf, isFunction, namesIn, nodesAt, withEdits } = require('./segstep_syntax.cjs');

/** @typedef {import('./segstep_syntax.cjs').Node} Node */
/** @typedef {string[] | null} Visible The variables of the blocks around a place, or null outside any function. */

const CALL = 'segstepCall';
const STEPS = /^(Expression|Return|Throw|Break|Continue)Statement$/;
const LOOPS = /^For(In|Of)?Statement$/;

/** @param {string[]} names */
const readersOf = (names) => `{${[...new Set(names)].map((name) => `${name}: () => ${name}`)}}`;

/** @param {Node} pattern @returns {string[]} */
const variablesIn = (pattern) => [...namesIn(pattern), ...nodesAt(pattern, 'argument').flatMap(namesIn)];

/** @param {Node[]} statements */
const blockVariablesOf = (statements) => statements.filter(({ kind }) => kind === 'let' || kind === 'const').flatMap(namesIn);

/** @param {Node} node @returns {string[]} */
const hoistedVariablesOf = (node) => (isFunction(node) || node.type === 'ClassBody' || node.type.endsWith('Expression') ? []
  : node.kind === 'var' ? namesIn(node) : childrenOf(node).flatMap(hoistedVariablesOf));

/** Gives the name that a function has, or gets from where it stands. @param {Node} node @param {Node} parent */
function nameOf(node, parent) {
  const [holder] = [...nodesAt(node, 'id'), ...['id', 'key', 'left'].flatMap((key) => nodesAt(parent, key))];
  return String((holder?.type === 'MemberExpression' ? nodesAt(holder, 'property')[0] : holder)?.name ?? '');
}

/** Says whether it reads a member of `this`, other than to call that. @param {Node} node @returns {boolean} */
function readsItsObject(node) {
  if (node.type === 'MemberExpression' && nodesAt(node, 'object')[0].type === 'ThisExpression') return true;
  const [callee] = nodesAt(node, 'callee');
  return childrenOf(node).flatMap((child) => (child === callee ? childrenOf(child) : [child])).some(readsItsObject);
}

/** @param {Node} node @param {Node} parent */
const isMethod = (node, parent) =>
  node.type === 'FunctionExpression' && parent.kind !== 'constructor' && /^(MethodDefinition|Property|AssignmentExpression)$/.test(parent.type);

class Instrumenter {
  /** @param {string} path @param {string} source */
  constructor(path, source) {
    this.path = JSON.stringify(path);
    this.lineEnds = Array.from(source.matchAll(/\n/g), ({ index }) => index);
    /** @type {import('./segstep_syntax.cjs').Edit[]} */
    this.insertions = [];
  }

  /** @param {number} at */
  lineAt(at) {
    let low = 0;
    for (let high = this.lineEnds.length; low < high;) {
      const middle = (low + high) >> 1;
      if (this.lineEnds[middle] < at) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  }

  /** Gives the expression that reports this place. @param {Node} node @param {string[]} visible */
  stepAt(node, visible) {
    return `${CALL}.step(${this.lineAt(node.start)}, ${readersOf(visible)})`;
  }

  /** @param {Node} node @param {string} before @param {string} after @param {() => void} visitWithin */
  wrap(node, before, after, visitWithin) {
    this.insertions.push([node.start, before]);
    visitWithin();
    this.insertions.push([node.end, after]);
  }

  /** @param {Node} node @param {Node} parent @param {Visible} visible */
  visit(node, parent, visible) {
    if (isFunction(node)) return this.visitFunction(node, parent);
    if (visible === null || node.type === 'ClassBody') return childrenOf(node).forEach((child) => this.visit(child, node, null));
    const statements = node.type === 'SwitchStatement' ? nodesAt(node, 'cases').flatMap((each) => nodesAt(each, 'consequent'))
      : node.type === 'BlockStatement' ? nodesAt(node, 'body') : LOOPS.test(node.type) ? ['init', 'left'].flatMap((key) => nodesAt(node, key)) : [];
    const within = [...visible, ...blockVariablesOf(statements)];
    const visitParts = () => {
      if (node.type === 'ReturnStatement' && !node.argument)
        this.insertions.push([node.start + 'return'.length, ` ${CALL}.leave(undefined, ${readersOf(visible)})`]);
      for (const key of Object.keys(node)) nodesAt(node, key).forEach((child) => this.visitPart(node, key, child, visible, within));
    };
    return STEPS.test(node.type) ? this.wrap(node, `{${this.stepAt(node, visible)};`, '}', visitParts) : visitParts();
  }

  /** @param {Node} node @param {string} key @param {Node} part @param {string[]} visible @param {string[]} within With its own. */
  visitPart(node, key, part, visible, within) {
    const visitWithin = () => this.visit(part, node, within);
    const isValue = key === 'init' && !isFunction(part) && !/^(ClassExpression|VariableDeclaration)$/.test(part.type);
    if (node.type === 'ReturnStatement') {
      this.wrap(part, ` ${CALL}.leave((`, `), ${readersOf(visible)})`, visitWithin);
    } else if (isValue || (node.type.endsWith('Statement') && /^(test|update|right|discriminant)$/.test(key))) {
      const place = node.type === 'VariableDeclarator' || node.type === 'IfStatement' ? node : part;
      this.wrap(part, `(${this.stepAt(place, key === 'right' ? visible : within)}, `, ')', visitWithin);
    } else if (key === 'body' && LOOPS.test(node.type) && !node.test) {
      // Each turn begins at the head of the loop, which is what sets its variable.
      this.wrap(part, `{${this.stepAt(node, visible)};`, '}', visitWithin);
    } else {
      visitWithin();
    }
  }

  /** @param {Node} node @param {Node} parent */
  visitFunction(node, parent) {
    const [body] = nodesAt(node, 'body'), parameters = nodesAt(node, 'params');
    for (const parameter of parameters) this.visit(parameter, node, null);
    const statements = body.type === 'BlockStatement' ? nodesAt(body, 'body').filter(({ directive }) => directive === undefined) : [];
    const own = [...parameters.flatMap(variablesIn), ...statements.flatMap((each) => [...blockVariablesOf([each]), ...hoistedVariablesOf(each)])];
    if (isMethod(node, parent) && readsItsObject(body)) own.unshift('this');
    const isNew = node.type === 'ArrowFunctionExpression' ? 'false' : 'new.target';
    const entry = `segstepEnter(${this.path}, ${JSON.stringify(nameOf(node, parent))}, ${readersOf(own)}, ${isNew})`;
    if (body.type === 'BlockStatement') {
      this.insertions.push([statements[0]?.start ?? body.end - 1, `;const ${CALL} = ${entry};`]);
      for (const statement of statements) this.visit(statement, body, []);
      this.insertions.push([body.end - 1, `;${CALL}.leave(undefined, {});`]);
    } else if (node.async) {
      this.visit(body, node, null);
    } else {
      this.wrap(body, `((${CALL}) => ${CALL}.leave((${this.stepAt(body, [])}, `, `), {}))(${entry})`, () => this.visit(body, node, []));
    }
  }
}

/** @param {string} path @param {string} source @param {Node} program */
function instrumented(path, source, program) {
  const instrumenter = new Instrumenter(path, source);
  instrumenter.visit(program, program, null);
  return withEdits(source, instrumenter.insertions);
}

module.exports = { instrumented };
