package dev.cairn.query.unused;

import com.google.common.base.Suppliers;
import dev.cairn.api.LinkType;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Edge;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.projection.words.Terms;
import dev.cairn.query.FolderScope;
import dev.cairn.query.routes.EndpointIndex;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Says whether something that no edge shows may use a symbol of one file. */
final class Roles {
    /** What the files of one folder share during a query. */
    record Folder(
            CatalogReader catalog,
            EndpointIndex endpoints,
            Packages packages,
            Ancestry ancestry,
            WholeModules modules,
            DuckTypes duckTypes) {
        static Folder of(FolderScope scope, List<StoredFile> files) {
            CatalogReader catalog = scope.catalog();
            return new Folder(
                    catalog,
                    EndpointIndex.of(scope),
                    new Packages(catalog, files),
                    new Ancestry(catalog),
                    new WholeModules(catalog),
                    new DuckTypes(catalog));
        }
    }

    private static final Set<Endpoint.Role> OFFERS =
            EnumSet.of(Endpoint.Role.ROUTE, Endpoint.Role.CONSUME, Endpoint.Role.PROVIDE);
    private static final Pattern ACCESSOR = Pattern.compile("(?:get|is|set)\\p{Lu}.*");
    private static final Pattern CONSTANT = Pattern.compile("_?\\p{Lu}[\\p{Lu}\\d_]+");
    private static final Pattern DIRECTIVE = Pattern.compile("(?m)^\\s*//(?:export |go:(?!generate))");
    private static final Pattern CALL = Pattern.compile("([\\w.]+)\\s*(?:<[^()]*>)?\\(");

    /** A script's function or class that stands where a value does. Its name is only for itself and for stack traces. */
    private static final Pattern NAMED_EXPRESSION = Pattern.compile("""
            (?x)(?: [(,=:?!|&+\\[] | => | \\b(?:return|void|new) ) \\s*+ (?: (?://.*+ | /\\*.{0,200}?\\*/) \\s*+ ){0,4}+
            (?:async\\s++)? (?: function\\b[\\s*]*+ | class\\s++ ) [\\w$]""");

    /** Calls that only make a value. */
    private static final Pattern PURE = Pattern.compile("""
            (?x)(.*\\.)?( memo | forwardRef | createContext | freeze | Map | Set | RegExp | set | frozenset | dict | tuple | timedelta
            | of\\w* | From\\p{Lu}\\w+ | compile | MustCompile | getLogger | Path | BigDecimal | Errorf ) | errors\\.New | z?\\.[\\w.]+""");

    private final Folder folder;
    private final Set<Long> overriding = new HashSet<>();
    private final Set<Integer> expressionLines = new HashSet<>();
    private final Lines text;
    private final Supplier<Boolean> isLibrary;
    private final Supplier<Boolean> usesReflection;

    Roles(Folder folder, StoredFile file, Lines text) {
        this.folder = folder;
        this.text = text;
        this.isLibrary = Suppliers.memoize(() -> folder.packages().isLibrary(file));
        this.usesReflection = Suppliers.memoize(() -> Conventions.usesReflection(file.language(), text.text()));
        if (Symbol.isScript(file.language())) {
            NAMED_EXPRESSION
                    .matcher(text.text())
                    .results()
                    .forEach(match -> expressionLines.add(text.lineAt(match.end() - 1)));
        }
        for (Edge edge : Reach.outOf(file, folder.catalog())) {
            if (edge.type() == LinkType.OVERRIDES) {
                overriding.add(edge.from());
            }
        }
    }

    /** Whether a framework or the runtime starts here, which keeps its owners alive too. */
    boolean isEntry(Symbol symbol) {
        return OFFERS.stream()
                        .anyMatch(role ->
                                !folder.endpoints().at(symbol.id(), role).isEmpty())
                || ((symbol.isCallable() || symbol.isType())
                        && Conventions.isAnnotated(symbol)
                        && !symbol.decorators().equals(List.of("Override")))
                || (symbol.isCallable()
                        && symbol.name().matches("[mM]ain|premain|agentmain|(Invoke|Handle|Consume)(Async)?"));
    }

    boolean hasRole(Symbol symbol) {
        if (!canBeJudged(symbol)
                || Conventions.isAnnotated(symbol)
                || Conventions.isFoundByName(symbol)
                || overriding.contains(symbol.id())
                || expressionLines.contains(symbol.passage().nameLine())
                || symbol.has(
                        "override",
                        "partial",
                        "extern",
                        "external",
                        "native",
                        "operator",
                        "implicit",
                        "actual",
                        "expect",
                        "declare")
                || (symbol.isVisibleOutside() && isLibrary.get())
                || isPickedByReflection(symbol)
                || (symbol.isIn("go") && hasDirective(symbol))) {
            return true;
        }
        if (symbol.isType()) {
            return isTakenWithModule(symbol) || typeHasRole(symbol);
        }
        if (!symbol.isCallable() && valueHasRole(symbol)) {
            return true;
        }
        return symbol.isMember() ? memberHasRole(symbol) : isTakenWithModule(symbol);
    }

    /** Locals, the entries of object literals, enums and interfaces, constructors and modules cannot. */
    private static boolean canBeJudged(Symbol symbol) {
        List<String> words = new ArrayList<>();
        Terms.forEachWord(symbol.name(), words::add);
        if (!words.equals(List.of(symbol.name()))
                || Set.of("constructor", "module", "macro").contains(symbol.kind())) {
            return false;
        }
        Symbol owner = symbol.owner();
        if (owner == null) {
            return symbol.isIn("go") || (!symbol.isMember() && !symbol.kind().equals("method"));
        }
        return symbol.andOwners().skip(1).allMatch(outer -> switch (outer.kind()) {
            case "class", "struct" -> true;
            case "type" -> symbol.isIn("go");
            case "module" -> symbol.isIn("rust", "csharp", "php", "cpp");
            default -> false;
        });
    }

    /** A module's own names are not members of the global object. */
    private boolean isPickedByReflection(Symbol symbol) {
        return !symbol.isType()
                && !(symbol.isScript() && !symbol.isMember() && symbol.has("export"))
                && usesReflection.get();
    }

    private boolean hasDirective(Symbol symbol) {
        int line = symbol.passage().nameLine();
        return DIRECTIVE.matcher(text.slice(line - 2, line)).find();
    }

    private boolean isTakenWithModule(Symbol symbol) {
        if (symbol.isIn("vue", "svelte")
                && symbol.name()
                        .equalsIgnoreCase(RelativePaths.stem(symbol.file().path()))) {
            return true;
        }
        // Hosts look for hooks in a package's first file.
        if (RelativePaths.name(symbol.file().path()).equals("__init__.py") && symbol.isCallable()) {
            return true;
        }
        // Whoever loads a file gives its default export a name of their own.
        if (symbol.isScript() && symbol.has("default") && !("/" + symbol.file().path()).contains("/components/")) {
            return true;
        }
        return (symbol.isScript() || symbol.isIn("python"))
                && symbol.isVisibleOutside()
                && folder.modules().isTakenWhole(symbol.file());
    }

    private boolean typeHasRole(Symbol type) {
        if (type.isScript() && !type.kind().equals("class")) {
            return false;
        }
        // Rails finds classes from symbols and table names, and Python's frameworks read nested ones as options.
        return type.isIn("ruby", "cpp")
                || (type.isMember() && type.isDynamic())
                || folder.ancestry().isDiscoverable(type);
    }

    private boolean valueHasRole(Symbol value) {
        String signature = value.contract().signature();
        String initial = signature.substring(signature.indexOf('=') + 1);
        if (signature.contains("=")
                && CALL.matcher(initial)
                        .results()
                        .anyMatch(call -> !PURE.matcher(call.group(1)).matches())) {
            return true;
        }
        if (value.isIn("go")) {
            return value.isMember()
                    || (value.kind().equals("constant") && (!signature.contains("=") || initial.contains("iota")));
        }
        if (value.isIn("python", "ruby")) {
            return value.isMember() || !CONSTANT.matcher(value.name()).matches();
        }
        Symbol owner = value.owner();
        if (owner == null || !value.isMember()) {
            return value.isIn("bash", "php", "c", "cpp");
        }
        // An instance's data may be serialised or mapped by reflection, on the JVM even if it is private.
        boolean isConstant = value.has("const") || (value.has("static") && value.has("final", "readonly"));
        return !isConstant
                && !(value.isPrivate()
                        && (Conventions.isService(owner) || (value.isIn("csharp") && isPlainClass(owner))));
    }

    private static boolean isPlainClass(Symbol type) {
        return type.kind().equals("class") && !Conventions.isAnnotated(type);
    }

    private boolean memberHasRole(Symbol member) {
        Symbol owner = member.owner();
        if (member.isIn("go")) {
            return member.isVisibleOutside() && folder.duckTypes().mayFitLibrary(member);
        }
        if (owner == null || member.isPrivate()) {
            return owner == null;
        }
        // The header does not say which trait or protocol an "impl" or an extension is for.
        if (member.isIn("swift", "cpp") || (member.isIn("rust") && !member.has("pub"))) {
            return true;
        }
        boolean isAccessor = member.isIn("java", "kotlin", "scala", "php")
                && ACCESSOR.matcher(member.name()).matches()
                && member.contract().parameters().size() == (member.name().startsWith("set") ? 1 : 0)
                && !member.has("static");
        return (isAccessor && !Conventions.isService(owner))
                || (member.isScript() && member.has("get", "set"))
                || Conventions.exposesMethods(owner)
                || folder.ancestry().meetsLibrary(owner)
                || (member.isDynamic()
                        && member.isCallable()
                        && member.isVisibleOutside()
                        && folder.duckTypes().mayFitLibrary(member));
    }
}
