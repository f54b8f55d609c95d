package dev.cairn.query.graph;

import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.TestPaths;
import dev.cairn.query.FolderScope;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.lucene.util.automaton.CharacterRunAutomaton;
import org.apache.lucene.util.automaton.LevenshteinAutomata;

/** Looks symbols up by whole parts of their names. A substring of a part only gives suggestions. */
final class SymbolLookup {
    private static final int SUGGESTIONS = 6;
    private static final int MAX_NAME_CHARS = 120;
    private static final Pattern CONSTRUCTOR =
            Pattern.compile("(?<![^.])([^.]+)\\.(?:constructor|__init__|__construct)$");
    private static final Pattern SEPARATOR = Pattern.compile("::|->|#|\\\\|\\.prototype\\.");

    private record Match(FolderScope scope, StoredFile file, Chunk chunk) {
        String symbol() {
            return chunk.passage().symbol();
        }

        /** Overloads share this, and so do a C declaration and its definition. */
        List<Object> identity() {
            boolean declaredApart =
                    file.language().equals("c") || file.language().equals("cpp");
            return List.of(scope.root(), declaredApart ? RelativePaths.stem(file.path()) : file.path(), symbol());
        }
    }

    private SymbolLookup() {}

    /** One target for each symbol that the name may mean, with all of its overloads. */
    static List<GraphTarget> find(List<FolderScope> scopes, String written) {
        List<Match> matches = matching(scopes, written);
        if (matches.isEmpty()) {
            matches = withParameters(matching(scopes, plain(written)), written);
        }
        return matches.stream()
                .collect(Collectors.groupingBy(Match::identity, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparing(
                        group -> TestPaths.isTest(group.get(0).file().path())))
                .map(group -> new GraphTarget(
                        group.get(0).scope(), group.stream().map(Match::chunk).toList(), false))
                .toList();
    }

    /** Symbols that are spelt most like an unknown one, each with its place. */
    static List<String> nearest(List<FolderScope> scopes, String written) {
        String wanted = plain(written).toLowerCase(Locale.ROOT);
        String name = lastPart(wanted);
        if (name.isEmpty() || name.length() > MAX_NAME_CHARS) {
            return List.of();
        }
        String owner = lastPart(wanted.substring(0, Math.max(0, wanted.length() - name.length() - 1)));
        Set<List<Object>> seen = new HashSet<>();
        return similarNames(scopes, name).stream()
                .flatMap(similar -> named(scopes, similar).stream())
                .sorted(Comparator.comparing(
                        match -> !match.symbol().toLowerCase(Locale.ROOT).contains(owner)))
                .filter(match -> seen.add(match.identity()))
                .limit(SUGGESTIONS)
                .map(match -> "%s (%s:%d)"
                        .formatted(
                                match.symbol(),
                                match.file().path(),
                                match.chunk().passage().nameLine()))
                .toList();
    }

    private static List<String> similarNames(List<FolderScope> scopes, String name) {
        CharacterRunAutomaton misspelt =
                new CharacterRunAutomaton(new LevenshteinAutomata(name, true).toAutomaton(name.length() < 6 ? 1 : 2));
        Predicate<String> similar = other -> other.contains(name)
                || misspelt.run(other)
                || (other.length() * 2 > name.length() && name.contains(other));
        return scopes.stream()
                .flatMap(scope -> scope.catalog().symbolNames().stream())
                .filter(other -> similar.test(other.toLowerCase(Locale.ROOT)))
                .distinct()
                .sorted(Comparator.<String, Boolean>comparing(
                                other -> !other.toLowerCase(Locale.ROOT).contains(name))
                        .thenComparingInt(other -> Math.abs(other.length() - name.length()))
                        .thenComparing(Comparator.naturalOrder()))
                .limit(SUGGESTIONS * 5)
                .toList();
    }

    private static List<Match> matching(List<FolderScope> scopes, String name) {
        List<Match> namesakes = named(scopes, lastPart(name));
        return Stream.<Predicate<Match>>of(
                        match -> match.symbol().equals(name),
                        match -> match.symbol().endsWith("." + name),
                        match -> isQualifiedByPath(match, name))
                .map(rule ->
                        withoutTheirConstructors(namesakes.stream().filter(rule).toList()))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** Whether the name is the symbol after its package or module, as in {@code com.acme.Auth.login}. */
    private static boolean isQualifiedByPath(Match match, String name) {
        if (!name.endsWith("." + match.symbol())) {
            return false;
        }
        String qualifier = "/"
                + name.substring(0, name.length() - match.symbol().length() - 1).replace('.', '/');
        String folder = "/" + RelativePaths.parent(match.file().path());
        return folder.endsWith(qualifier)
                || (folder + "/" + RelativePaths.stem(match.file().path())).endsWith(qualifier);
    }

    private static List<Match> withoutTheirConstructors(List<Match> matches) {
        Set<String> constructors = matches.stream()
                .map(match -> match.symbol() + "." + match.chunk().passage().name())
                .collect(Collectors.toSet());
        return matches.stream()
                .filter(match -> !constructors.contains(match.symbol()))
                .toList();
    }

    /** Parameter types that fit one overload choose it. */
    private static List<Match> withParameters(List<Match> matches, String written) {
        int open = written.indexOf('(');
        String types = open < 0 ? "" : written.substring(open).replaceAll("[()\\s]", "");
        List<Match> fitting = matches.stream()
                .filter(match -> match.chunk()
                        .passage()
                        .overload()
                        .replaceAll("[()\\s]", "")
                        .equals(types))
                .toList();
        return types.isEmpty() || fitting.isEmpty() ? matches : fitting;
    }

    private static List<Match> named(List<FolderScope> scopes, String name) {
        return scopes.stream()
                .flatMap(scope -> scope.catalog().symbolsNamed(name).stream()
                        .map(chunk -> new Match(scope, scope.catalog().fileOf(chunk), chunk)))
                .filter(match -> match.scope().contains(match.file().path()))
                .toList();
    }

    /** Without parameters, and with dots for each language's own separator. */
    private static String plain(String written) {
        int open = written.indexOf('(');
        String dotted = SEPARATOR
                .matcher(
                        open > 0 && written.endsWith(")")
                                ? written.substring(0, open).strip()
                                : written)
                .replaceAll(".");
        return CONSTRUCTOR.matcher(dotted).replaceFirst("$1.$1");
    }

    private static String lastPart(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }
}
