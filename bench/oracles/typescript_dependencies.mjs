// Prints the calls, constructions and JSX elements that the TypeScript compiler resolves into node_modules, in the rows
// of dependencies.py. What the compiler's own library declares is left out, and so are calls of parameters and of local
// values other than those that rename or destructure something.
//
// The code behind a declaration file is right too: what the same name resolves to when declaration files are ignored,
// and what the JavaScript file beside the declaration file exports under the same name.
//
// Usage: NODE_PATH=<a node_modules with typescript> node typescript_dependencies.mjs FOLDER ROOT
import path from "node:path";
import { checker, files, nameOf, program, ts } from "./typescript_project.mjs";

const root = path.resolve(process.argv[3]);

function resolved(types, symbol) {
  return symbol && symbol.flags & ts.SymbolFlags.Alias ? types.getAliasedSymbol(symbol) : symbol;
}

/** A symbol's declarations, and those of what it only renames: `const b = a`, `const { a } = b`, `a: typeof b`. */
function declarationsOf(types, start, seen = new Set()) {
  const symbol = resolved(types, start);
  if (!symbol || seen.has(symbol)) {
    return [];
  }
  seen.add(symbol);
  return (symbol.declarations ?? []).flatMap((each) => [each, ...declarationsOf(types, renamedBy(types, each), seen)]);
}

function renamedBy(types, declaration) {
  if (ts.isBindingElement(declaration) && ts.isObjectBindingPattern(declaration.parent)) {
    const key = declaration.propertyName ?? declaration.name;
    return types.getTypeAtLocation(declaration.parent).getProperty(key.text ?? "");
  }
  if (ts.isShorthandPropertyAssignment(declaration)) {
    return types.getShorthandAssignmentValueSymbol(declaration);
  }
  if (declaration.type) {
    return ts.isTypeQueryNode(declaration.type) ? types.getSymbolAtLocation(declaration.type.exprName) : undefined;
  }
  const value = declaration.initializer;
  const isName = value && (ts.isIdentifier(value) || ts.isPropertyAccessExpression(value));
  return isName && !ts.isParameter(declaration) ? types.getSymbolAtLocation(value) : undefined;
}

function isInstalled(declaration) {
  const file = declaration.getSourceFile();
  return file.fileName.includes("/node_modules/") && !program.isSourceFileDefaultLibrary(file);
}

function calleeName(node) {
  const isCall = ts.isCallExpression(node) || ts.isNewExpression(node);
  let callee = isCall ? node.expression : ts.isJsxOpeningLikeElement(node) ? node.tagName : undefined;
  while (callee && (ts.isParenthesizedExpression(callee) || ts.isNonNullExpression(callee))) {
    callee = callee.expression;
  }
  if (callee && ts.isPropertyAccessExpression(callee)) {
    return callee.name;
  }
  // A tag in lower case is the browser's.
  return callee && ts.isIdentifier(callee) && (isCall || !/^[a-z]/.test(callee.text)) ? callee : undefined;
}

function calleesIn(node, found = []) {
  const name = calleeName(node);
  if (name) {
    found.push(name);
  }
  ts.forEachChild(node, (child) => void calleesIn(child, found));
  return found;
}

function twinsOf(file) {
  const endings = { ".d.ts": [".js", ".jsx", ".mjs"], ".d.mts": [".mjs"], ".d.cts": [".cjs"] };
  const [, stem, ending] = /^(.*)(\.d\.[cm]?ts)$/.exec(file.fileName) ?? [];
  return (endings[ending] ?? []).map((each) => stem + each).filter(ts.sys.fileExists);
}

function lineOf(node) {
  return node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;
}

function targetsOf(declaration) {
  const name = nameOf(declaration) ?? declaration;
  const own = { file: declaration.getSourceFile().fileName, line: lineOf(name), name: name.text };
  const constructors = ts.isClassLike(declaration) ? declaration.members.filter(ts.isConstructorDeclaration) : [];
  return [own, ...constructors.flatMap(targetsOf)];
}

const sites = files.flatMap((file) =>
  calleesIn(file).flatMap((name, index) => {
    const all = declarationsOf(checker, checker.getSymbolAtLocation(name));
    const isStandard = all.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));
    const declarations = all.filter((each) => isInstalled(each) && !ts.isSourceFile(each));
    return isStandard || declarations.length === 0 ? [] : [{ file, name, index, declarations }];
  }),
);

const twins = new Set(sites.flatMap((site) => site.declarations.flatMap((each) => twinsOf(each.getSourceFile()))));
const code = ts.createProgram([...files.map((file) => file.fileName), ...twins], {
  ...program.getCompilerOptions(),
  noDtsResolution: true,
  maxNodeModuleJsDepth: 4,
  types: [],
});
const codeTypes = code.getTypeChecker();

function exportsOf(types, file) {
  const module = types.getSymbolAtLocation(file) ?? file.symbol;
  return module ? types.getExportsOfModule(module) : [];
}

const cached = new Map();
function remembered(key, compute) {
  return cached.get(key) ?? cached.set(key, compute()).get(key);
}

function inTwins(declaration) {
  const outer = ts.isClassLike(declaration.parent) ? declaration.parent : declaration;
  const names = exportsOf(checker, outer.getSourceFile())
    .filter((each) => resolved(checker, each).declarations?.includes(outer))
    .map((each) => each.name);
  const same = twinsOf(outer.getSourceFile())
    .flatMap((twin) => exportsOf(codeTypes, code.getSourceFile(twin)))
    .filter((each) => names.includes(each.name))
    .flatMap((each) => declarationsOf(codeTypes, each))
    .flatMap((each) => (each.initializer && ts.isClassLike(each.initializer) ? [each, each.initializer] : [each]));
  if (outer === declaration) {
    return same;
  }
  return same.filter(ts.isClassLike).flatMap((type) => type.members.filter((each) => each.name?.text === declaration.name?.text));
}

/** Only names and members of modules: for any other member, inferring types in bundled code may never end. */
function inCode(name) {
  const receiver = ts.isPropertyAccessExpression(name.parent) ? name.parent.expression : undefined;
  const holder = receiver && ts.isIdentifier(receiver) ? codeTypes.getSymbolAtLocation(receiver) : undefined;
  const isImported = !receiver || holder?.declarations?.some(ts.isNamespaceImport);
  return isImported ? declarationsOf(codeTypes, codeTypes.getSymbolAtLocation(name)).filter(isInstalled) : [];
}

for (const { file, name, index, declarations } of sites) {
  const again = remembered(file, () => calleesIn(code.getSourceFile(file.fileName)))[index];
  const implementations = [
    ...inCode(again),
    ...declarations.flatMap((each) => remembered(each, () => inTwins(each))),
  ];
  const targets = [...new Set([...declarations, ...implementations])].flatMap(targetsOf);
  const relative = path.relative(root, file.fileName).split(path.sep).join("/");
  console.log(JSON.stringify({ path: relative, line: lineOf(name), name: name.text, targets }));
}
