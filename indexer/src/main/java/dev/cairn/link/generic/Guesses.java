package dev.cairn.link.generic;

import dev.cairn.format.LinkKeys;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Language;
import dev.cairn.format.code.language.Language.Modules;
import dev.cairn.link.ProjectFile;
import java.util.ArrayList;
import java.util.List;

/** Finds the few symbols that a call may mean when only its name is known. */
final class Guesses {
    private static final int MOST_GUESSES = 3;
    private static final int MOST_FILES = 12;

    private record Callables(String family, String name) {}

    private Guesses() {}

    /** For a call that could not be resolved; empty if it is known to leave the project, or too many would fit. */
    static List<Declared> of(Expr call, Resolver resolver) {
        Expr callee = call.target().head();
        boolean onUnknown = callee.op() == Expr.Op.MEMBER
                && !StandardNames.COMMON_METHODS.contains(callee.name())
                && resolver.evaluator().value(callee.target()) instanceof Value.Unknown;
        if (!onUnknown && !(callee.op() == Expr.Op.NAME && mayBeGlobal(callee, resolver))) {
            return List.of();
        }
        Language language = resolver.file().language();
        List<Declared> guesses = new ArrayList<>();
        for (Declared candidate : callables(callee.name(), language, resolver.sources())) {
            boolean sort = onUnknown ? candidate.kind() == Kind.METHOD : isFree(candidate);
            if (sort && (language.modules() == Modules.NODE || Calls.accepts(candidate, call))) {
                guesses.add(candidate);
            }
        }
        return guesses.size() <= MOST_GUESSES ? guesses : List.of();
    }

    /** Macros hide namespaces and imports from a parser, and a browser's scripts share their functions. */
    private static boolean mayBeGlobal(Expr callee, Resolver resolver) {
        Facts file = resolver.file();
        for (Declared outer = callee.declared(); outer != null; outer = outer.parent()) {
            if (outer.isNamespace() && !outer.members(callee.name()).isEmpty()) {
                return false;
            }
        }
        return switch (file.language().modules()) {
            case NAMESPACES, RUST -> !file.language().name().equals("java");
            case NODE -> isScript(file);
            case PYTHON, GO -> false;
        };
    }

    private static boolean isFree(Declared function) {
        Declared parent = function.parent();
        boolean reachable = function.file().language().modules() != Modules.NODE || isScript(function.file());
        return function.kind() != Kind.METHOD && parent != null && parent.isNamespace() && reachable;
    }

    private static boolean isScript(Facts file) {
        for (Declared declared : file.top().members()) {
            if (declared.kind().isImport() || declared.is(Declared.Modifier.EXPORTED)) {
                return false;
            }
        }
        return file.exports().members().isEmpty();
    }

    private static List<Declared> callables(String name, Language language, Sources sources) {
        return sources.project().memo(new Callables(language.family(), name), () -> {
            List<ProjectFile> files = sources.project().providing(LinkKeys.symbol(name));
            List<Declared> found = new ArrayList<>();
            for (ProjectFile file : files.size() <= MOST_FILES ? files : List.<ProjectFile>of()) {
                Facts facts = sources.of(file);
                if (facts != null && facts.language().family().equals(language.family())) {
                    facts.symbols().stream()
                            .filter(symbol ->
                                    symbol.name().equals(name) && symbol.kind().isCallable() && symbol.isInShape())
                            .map(FileLinker::implementation)
                            .distinct()
                            .forEach(found::add);
                }
            }
            return found;
        });
    }
}
