// Prints the calls of a TypeScript project as its compiler resolves them, one to a line, separated by tabs:
// path, line of the callee's name, target's path, line of the target's name, target's name.
//
// A target is a named declaration in the project: a function, method, constructor or class, a property of a class or a
// named type, or a variable that is at the top of a module or is initialised with a function. Calls of parameters and
// other local values have no target that could be named. Overloads count as their implementation, if they have one.
//
// Usage: NODE_PATH=<a node_modules with typescript> node typescript_calls.mjs ROOT
import {
  checker,
  files,
  isFunction,
  isInProject,
  isTargetVariable,
  nameOf,
  place,
  ts,
  unaliased,
} from "./typescript_project.mjs";

function isTarget(declaration) {
  if (ts.isVariableDeclaration(declaration)) {
    return isTargetVariable(declaration);
  }
  if (ts.isPropertySignature(declaration)) {
    return ts.isInterfaceDeclaration(declaration.parent) || ts.isTypeAliasDeclaration(declaration.parent.parent);
  }
  if (ts.isPropertyAssignment(declaration)) {
    return isFunction(declaration.initializer);
  }
  return ts.isFunctionLike(declaration) || ts.isClassLike(declaration) || ts.isPropertyDeclaration(declaration);
}

function declarationsOf(name, seen = new Set()) {
  const symbol = unaliased(checker.getSymbolAtLocation(name));
  const variable = symbol?.valueDeclaration;
  // `const b = a` only gives a another name.
  const renamed = variable && ts.isVariableDeclaration(variable) && !variable.type ? variable.initializer : undefined;
  if (renamed && (ts.isIdentifier(renamed) || ts.isPropertyAccessExpression(renamed)) && !seen.has(symbol)) {
    const original = declarationsOf(renamed, seen.add(symbol));
    if (original.length > 0) {
      return original;
    }
  }
  return (symbol?.declarations ?? []).filter((each) => isInProject(each) && isTarget(each));
}

function targetOf(call, name) {
  let declarations = declarationsOf(name);
  const type = declarations.find(ts.isClassLike);
  if (type) {
    const constructors = type.members.filter(ts.isConstructorDeclaration);
    declarations = constructors.length > 0 ? constructors : [type];
  }
  const first = declarations[0];
  const chosen = checker.getResolvedSignature(call)?.declaration;
  const implementation = declarations.find((each) => each.body && each.parent === first.parent);
  return implementation ?? declarations.find((each) => each === chosen) ?? first;
}

function calleeName(expression) {
  if (ts.isParenthesizedExpression(expression) || ts.isNonNullExpression(expression)) {
    return calleeName(expression.expression);
  }
  if (ts.isPropertyAccessExpression(expression)) {
    return expression.name;
  }
  return ts.isIdentifier(expression) || expression.kind === ts.SyntaxKind.SuperKeyword ? expression : undefined;
}

function visit(node) {
  const callee = ts.isCallExpression(node) || ts.isNewExpression(node) ? calleeName(node.expression) : undefined;
  const target = callee && targetOf(node, callee);
  const name = target && nameOf(target);
  if (name) {
    // Cairn calls a constructor by its class's name.
    const called = (ts.isConstructorDeclaration(target) && target.parent.name) || name;
    console.log([...place(callee), ...place(name), called.getText()].join("\t"));
  }
  ts.forEachChild(node, visit);
}

files.forEach(visit);
