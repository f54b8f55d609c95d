package dev.cairn.query.settings;

import com.google.common.base.Suppliers;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.cairn.api.Contract;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.Edge;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.format.Comments;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One file's stored text, for patterns that find keys in it. */
final class SourceText {
    /** In a pattern, an argument that gives a key: a string, `nameof(X)` or a constant. It is one group. */
    static final String ARGUMENT =
            "\\s*+([\"'`][^\"'`\\n]{1,200}+[\"'`]|nameof\\([\\w.]++\\)|[A-Za-z_][\\w.]*+(?:::\\w++)*+)(?=\\s*+[,)\\]])";

    private static final Pattern CONSTANT = Pattern.compile("=\\s*+([\"'`][^\"'`]++[\"'`]|nameof\\([\\w.]++\\))$");

    final StoredFile file;
    final CatalogReader catalog;
    final Lines lines;
    private final Comments comments;
    private final Supplier<ListMultimap<Integer, Edge>> edgesByLine;

    SourceText(StoredFile file, CatalogReader catalog) {
        this.file = file;
        this.catalog = catalog;
        this.lines = catalog.lines(file.id());
        this.comments = catalog.comments(file.id());
        this.edgesByLine = Suppliers.memoize(() ->
                Multimaps.index(catalog.edgesFrom(ChunkIds.first(file.id()), ChunkIds.last(file.id())), Edge::line));
    }

    /** A pattern in which "ARG" stands for an {@link #ARGUMENT}. */
    static Pattern pattern(String regex) {
        return Pattern.compile(regex.replace("ARG", ARGUMENT));
    }

    /** The text that a constant's declaration gives it. */
    static Optional<String> valueOf(Chunk symbol) {
        Contract contract = symbol.passage().contract();
        Matcher value = CONSTANT.matcher(contract == null ? "" : contract.signature());
        return value.find() ? literal(value.group(1)) : Optional.empty();
    }

    String text() {
        return lines.text();
    }

    boolean isIn(String... languages) {
        return Arrays.asList(languages).contains(file.language());
    }

    boolean isComment(int offset) {
        return comments.contains(offset);
    }

    /** Those outside comments. */
    List<MatchResult> matches(Pattern pattern) {
        return pattern.matcher(text())
                .results()
                .filter(match -> !isComment(match.start()))
                .toList();
    }

    /** The key that an {@link #ARGUMENT} group of a match gives. */
    Optional<String> argument(MatchResult match, int group) {
        String written = match.group(group);
        return literal(written).or(() -> symbolAt(written, match.start(group)).flatMap(SourceText::valueOf));
    }

    /** What a name at an offset refers to: by an edge, or else in this file. */
    Optional<Chunk> symbolAt(String written, int offset) {
        String name = written.replaceFirst(".*\\W", "");
        return Stream.concat(
                        edgesByLine.get().get(lines.lineAt(offset)).stream()
                                .flatMap(edge -> catalog.chunk(edge.to()).stream()),
                        catalog.chunks(file.id()).stream())
                .filter(chunk -> chunk.passage().contract() != null
                        && chunk.passage().name().equals(name))
                .findFirst();
    }

    Site site(Site.Role role, int offset, String key, Site.Match match) {
        return new Site(role, file, lines.lineAt(offset), new SettingKey(key), match);
    }

    private static Optional<String> literal(String written) {
        if (written.startsWith("nameof(")) {
            return Optional.of(written.substring(0, written.length() - 1).replaceFirst(".*\\W", ""));
        }
        return "\"'`".indexOf(written.charAt(0)) >= 0
                ? Optional.of(written.substring(1, written.length() - 1))
                : Optional.empty();
    }
}
