package dev.cairn.link.framework.code;

import com.google.common.base.Suppliers;
import dev.cairn.api.ContentKind;
import dev.cairn.api.LinkType;
import dev.cairn.format.code.ParsedCode;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.facts.Site;
import dev.cairn.link.Lists;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.generic.resolve.ProjectFacts;
import dev.cairn.link.generic.resolve.SymbolResolver;
import dev.cairn.link.generic.rules.RulesTable;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One of the project's files. Ask {@link #imports} or {@link #uses} first: they cost little, while the rest parses it. */
public final class SourceFile {
    private final Sources sources;
    private final ProjectFile file;
    private final Supplier<Optional<Facts>> stored;
    private final Supplier<ParsedCode> parsed;
    private final Supplier<SymbolResolver> resolver;
    private final Supplier<Syntax> syntax;
    private final Supplier<Set<String>> names = Suppliers.memoize(this::readNames);
    private final Supplier<Set<String>> imports = Suppliers.memoize(this::readImports);
    private final Supplier<List<Code>> calls = Suppliers.memoize(() -> root().calls());

    SourceFile(Sources sources, ProjectFile file) {
        this.sources = sources;
        this.file = file;
        stored = Suppliers.memoize(() -> Optional.ofNullable(new ProjectFacts(sources.project()).of(file)));
        parsed = Suppliers.memoize(() -> sources.parse(file));
        syntax = Suppliers.memoize(() -> new Syntax(parsed.get().outline()));
        resolver = Suppliers.memoize(
                () -> new SymbolResolver(parsed.get().facts().facts(), sources.project(), RulesTable::of));
    }

    public Sources sources() {
        return sources;
    }

    public ProjectFile file() {
        return file;
    }

    public String path() {
        return file.path();
    }

    /** That of its language, such as "jvm" or "node". For a file that is no parsed code, its language, such as "yaml". */
    public String family() {
        return stored.get()
                .map(facts -> facts.language().family())
                .orElse(file.kind() == ContentKind.CODE ? "" : file.language());
    }

    /** Whether it imports one of these modules, or anything within one. */
    public boolean imports(String... modules) {
        for (String imported : imports.get()) {
            for (String module : modules) {
                if (imported.startsWith(module)
                        && (imported.length() == module.length()
                                || "./:\\".indexOf(imported.charAt(module.length())) >= 0)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether it calls, uses or derives from anything with one of these simple names. C#'s attributes end in "Attribute". */
    public boolean uses(Set<String> wanted) {
        return wanted.stream().anyMatch(names.get()::contains);
    }

    /** The places where it names something, as they are stored. */
    public List<Site> sites() {
        return stored.get().map(Facts::sites).orElse(List.of());
    }

    /** What its calls and constructions call, as it is stored. */
    public Stream<Expr> callees() {
        return sites().stream()
                .map(Site::expr)
                .filter(Expr::isCall)
                .map(call -> call.target().head());
    }

    /** Whether any of its strings may be the address of one of the project's routes, or a part of one. */
    public boolean writesUrl() {
        return stored.get().filter(Facts::writesUrl).isPresent();
    }

    /** Its types, functions, fields and constants, each before its members. Listing them parses nothing. */
    public List<Symbol> symbols() {
        return Lists.map(stored.get().map(Facts::symbols).orElse(List.of()), each -> new Symbol(this, each));
    }

    public String text() {
        return sources.project().textOf(file);
    }

    public Code root() {
        return new Code(this, parsed().tree().root(), null);
    }

    /** Every call and construction, each before those within it. */
    public List<Code> calls() {
        return calls.get();
    }

    /** What it exports, declares or imports under a name; "default" is what it exports as a whole. */
    public @Nullable Symbol symbol(String name) {
        return symbolOf(resolver().named(name));
    }

    /** The project's file that an import of this text would bring in. */
    public @Nullable SourceFile module(String source) {
        Facts found = resolver().module(source);
        return found == null ? null : sources.of(found);
    }

    @Nullable
    Symbol symbolOf(@Nullable Declared declared) {
        if (declared == null) {
            return null;
        }
        return new Symbol(declared.file().path().equals(path()) ? this : sources.of(declared.file()), declared);
    }

    ParsedCode parsed() {
        return parsed.get();
    }

    Syntax syntax() {
        return syntax.get();
    }

    SymbolResolver resolver() {
        return resolver.get();
    }

    private Set<String> readNames() {
        Set<String> found = new HashSet<>();
        for (Site site : sites()) {
            found.add((site.expr().isCall() ? site.expr().target() : site.expr())
                    .head()
                    .name());
        }
        return found;
    }

    private Set<String> readImports() {
        Set<String> found = new HashSet<>();
        for (Site site : sites()) {
            if (site.type() == LinkType.IMPORTS) {
                found.add(LibraryNames.ofImport(site.expr()));
            }
        }
        return found;
    }
}
