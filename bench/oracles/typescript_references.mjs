// Prints the references of a TypeScript project as its compiler resolves them, in the rows of reference_scores.py.
//
// A target is a declaration at the top of a module, a named function or type at any depth, a variable that is
// initialised with a function, or a member of a class, an interface, an enum or a type alias's own object type.
//
// Usage: NODE_PATH=<a node_modules with typescript> node typescript_references.mjs ROOT
import {
  checker,
  files,
  isInProject,
  isTargetVariable,
  nameOf,
  place,
  ts,
  unaliased,
} from "./typescript_project.mjs";

// Stands among a name's symbols for what the compiler could not type.
const UNTYPED = Symbol();

function print(...columns) {
  console.log(columns.flat().join("\t"));
}

function isNamedType(node) {
  if (ts.isTypeLiteralNode(node)) {
    const isPart = (each) =>
      ts.isUnionTypeNode(each) || ts.isIntersectionTypeNode(each) || ts.isParenthesizedTypeNode(each);
    return ts.isTypeAliasDeclaration(ts.findAncestor(node.parent, (each) => !isPart(each)));
  }
  return ts.isClassLike(node) || ts.isInterfaceDeclaration(node) || ts.isEnumDeclaration(node);
}

function isTarget(declaration) {
  const variable = ts.isBindingElement(declaration) ? ts.walkUpBindingElementsAndPatterns(declaration) : declaration;
  if (ts.isVariableDeclaration(variable)) {
    return isTargetVariable(variable);
  }
  return (
    isNamedType(declaration) ||
    (isNamedType(declaration.parent) && !ts.isTypeParameterDeclaration(declaration)) ||
    ts.isParameterPropertyDeclaration(declaration, declaration.parent) ||
    ts.isTypeAliasDeclaration(declaration) ||
    ts.isModuleDeclaration(declaration) ||
    ts.isFunctionDeclaration(declaration) ||
    ts.isFunctionExpression(declaration)
  );
}

/** The first of a declaration's overloads, accessors or merged parts. */
function firstPart(declaration) {
  const isPart = (each) => each.kind === declaration.kind || (ts.isAccessor(each) && ts.isAccessor(declaration));
  return declaration.symbol?.declarations?.find((each) => isPart(each) && isInProject(each)) ?? declaration;
}

/** A property in each alternative of a type. */
function propertiesOf(type, name) {
  if (type.flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown)) {
    return [UNTYPED];
  }
  return (type.isUnion() ? type.types : [type]).map((each) => checker.getApparentType(each).getProperty(name));
}

/** What a key of an object literal, or a JSX attribute, sets or destructures. */
function keySymbols(name, literal) {
  if (ts.isObjectLiteralExpression(literal) && ts.isAssignmentTarget(literal)) {
    return propertiesOf(checker.getTypeOfAssignmentPattern(literal), name.text);
  }
  const type = checker.getContextualType(literal);
  if (type?.isUnion()) {
    // As the language service does for a rename: only the alternatives that the literal's discriminants allow.
    return ts.getPropertySymbolsFromContextualType(name.parent, checker, checker.getNonNullableType(type), false);
  }
  return type ? propertiesOf(type, name.text) : [];
}

function symbolsAt(name) {
  const { parent } = name;
  if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === name) {
    const isKey = ts.isObjectBindingPattern(parent.parent) && !parent.dotDotDotToken;
    return isKey ? propertiesOf(checker.getTypeAtLocation(parent.parent), name.text) : [];
  }
  if (parent.name === name && (ts.isObjectLiteralExpression(parent.parent) || ts.isJsxAttribute(parent))) {
    const value = ts.isShorthandPropertyAssignment(parent) ? [checker.getShorthandAssignmentValueSymbol(parent)] : [];
    return [...keySymbols(name, parent.parent), ...value];
  }
  if (parent.name === name && !ts.isPropertyAccessExpression(parent)) {
    return [];
  }
  const symbol = unaliased(checker.getSymbolAtLocation(name));
  if (symbol?.declarations) {
    return [symbol];
  }
  const isAccess = ts.isAccessExpression(parent) && parent.expression !== name;
  if (isAccess) {
    return propertiesOf(checker.getTypeAtLocation(parent.expression), name.text);
  }
  return ts.isStringLiteralLike(name) ? [] : [UNTYPED];
}

/** A type and a value may share a name, and then a symbol. */
function declarationsMeant(name, symbol) {
  const all = (symbol?.declarations ?? []).filter((each) => isInProject(each) && each.name?.text !== undefined);
  const isOnlyType = (each) => ts.isInterfaceDeclaration(each) || ts.isTypeAliasDeclaration(each);
  const meant = all.filter((each) => isOnlyType(each) === ts.isPartOfTypeNode(name));
  return meant.length > 0 ? meant : all;
}

function printReference(name, declaration, role) {
  const target = firstPart(declaration).name;
  if (declaration.name !== name) {
    print(place(name), place(target), target.text, role);
  }
}

/** What a declaration gives another name to, as `const { a } = b`, `const a = b` and `{ a }` do. */
function printOriginals(name, declaration, seen = new Set()) {
  const isShorthand = ts.isBindingElement(declaration) || ts.isShorthandPropertyAssignment(declaration);
  const value = isShorthand ? (declaration.propertyName ?? declaration.name) : declaration.initializer;
  const original = value && ts.isPropertyAccessExpression(value) ? value.name : value;
  if (original && ts.isMemberName(original) && !seen.has(original)) {
    seen.add(original);
    for (const each of symbolsAt(original).flatMap((symbol) => declarationsMeant(original, unaliased(symbol)))) {
      printReference(name, each, "other");
      printOriginals(name, each, seen);
    }
  }
}

function printName(name) {
  for (const symbol of symbolsAt(name)) {
    if (symbol === UNTYPED) {
      print(place(name), "", "", name.text);
      continue;
    }
    for (const declaration of declarationsMeant(name, unaliased(symbol))) {
      printReference(name, declaration, isTarget(declaration) ? [] : "other");
      printOriginals(name, declaration);
    }
  }
}

function printFolding(node) {
  if (ts.isConstructorDeclaration(node) && node.parent.name) {
    print(place(nameOf(node)), place(node.parent.name), node.parent.name.text, "same");
  } else if (node.name?.text !== undefined && firstPart(node) !== node) {
    print(place(node.name), place(firstPart(node).name), node.name.text, "same");
  }
}

function isName(node) {
  return ts.isMemberName(node) || (ts.isStringLiteralLike(node) && /^[\w$-]+$/.test(node.text));
}

function visit(node) {
  const exportsName = ts.isExportAssignment(node) && ts.isIdentifier(node.expression);
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node) || exportsName) {
    const [path, first] = place(node);
    for (let line = first; line <= place(node.getLastToken())[1]; line++) {
      print(path, line, "", "", "", "import");
    }
    return;
  }
  if (isName(node)) {
    printName(node);
  } else if (node.kind === ts.SyntaxKind.SuperKeyword && ts.isCallExpression(node.parent)) {
    for (const base of declarationsMeant(node, checker.getTypeAtLocation(node).symbol)) {
      printReference(node, base, "other");
    }
  }
  printFolding(node);
  ts.forEachChild(node, visit);
}

files.forEach(visit);
