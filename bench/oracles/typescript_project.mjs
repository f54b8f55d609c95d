// The TypeScript project in the folder that the command line names, compiled with its tsconfig.json if it has one.
import { createRequire } from "node:module";
import path from "node:path";

export const ts = createRequire(import.meta.url)("typescript");

const root = path.resolve(process.argv[2]);

function options() {
  const file = path.join(root, "tsconfig.json");
  if (ts.sys.fileExists(file)) {
    return ts.parseJsonConfigFileContent(ts.readConfigFile(file, ts.sys.readFile).config, ts.sys, root).options;
  }
  return {
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    jsx: ts.JsxEmit.Preserve,
    strict: true,
    types: [],
  };
}

const suffixes = [".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs"];
const sources = new Set(ts.sys.readDirectory(root, suffixes, ["**/node_modules"]));
export const program = ts.createProgram([...sources], { ...options(), allowJs: true });

export const checker = program.getTypeChecker();
export const files = program.getSourceFiles().filter(isInProject);

export function isInProject(node) {
  return sources.has(node.getSourceFile().fileName);
}

export function place(node) {
  const file = node.getSourceFile();
  const { line } = file.getLineAndCharacterOfPosition(node.getStart());
  return [path.relative(root, file.fileName).split(path.sep).join("/"), line + 1];
}

export function unaliased(symbol) {
  return symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

export function isFunction(node) {
  return node !== undefined && (ts.isArrowFunction(node) || ts.isFunctionExpression(node));
}

/** Whether a variable is at the top of a module, or is initialised with a function. */
export function isTargetVariable(declaration) {
  const scope = declaration.parent.parent.parent;
  const isTop = ts.isVariableStatement(declaration.parent.parent) && (ts.isSourceFile(scope) || ts.isModuleBlock(scope));
  return isTop || isFunction(declaration.initializer);
}

export function nameOf(declaration) {
  if (ts.isConstructorDeclaration(declaration)) {
    return declaration.getChildren().find((child) => child.kind === ts.SyntaxKind.ConstructorKeyword);
  }
  return declaration.name;
}
