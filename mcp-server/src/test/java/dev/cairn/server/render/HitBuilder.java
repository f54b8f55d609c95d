package dev.cairn.server.render;

import dev.cairn.api.SearchResult.Also;
import dev.cairn.api.SearchResult.Hit;
import dev.cairn.api.SearchResult.Match;
import dev.cairn.api.SearchResult.Preview;
import dev.cairn.core.RelativePaths;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A search result as the engine might give it. Its first line matches, unless told otherwise. */
final class HitBuilder {
    private final String path;
    private final String symbol;
    private final int line;
    private final String snippet;
    private String doc;
    private double score = 0.5;
    private int match;
    private int column;
    private boolean matchesWell = true;
    private String pathEnd;
    private List<String> decorators;
    private List<Also> also = List.of();
    private Double startS;

    HitBuilder(String path, String symbol, int line, String snippet) {
        this.path = path;
        this.symbol = symbol;
        this.line = line;
        this.snippet = snippet;
        this.match = line;
        this.pathEnd = RelativePaths.name(path);
    }

    HitBuilder doc(String text) {
        doc = text;
        return this;
    }

    HitBuilder score(double value) {
        score = value;
        return this;
    }

    HitBuilder match(int number, boolean well) {
        match = number;
        matchesWell = well;
        return this;
    }

    HitBuilder column(int index) {
        column = index;
        return this;
    }

    HitBuilder pathEnd(String end) {
        pathEnd = end;
        return this;
    }

    HitBuilder decorators(String... all) {
        decorators = List.of(all);
        return this;
    }

    HitBuilder also(Also... others) {
        also = List.of(others);
        return this;
    }

    /** In the transcript of a file that is missing. */
    HitBuilder saidAt(double seconds) {
        startS = seconds;
        return this;
    }

    Hit build() {
        List<Match> lines = lines().stream()
                .sorted(Comparator.comparing(other -> other.line() != match))
                .toList();
        return build(null, new Preview(lines, 1, lines.get(0).text().strip(), matchesWell, pathEnd, column));
    }

    /** Of an exact search that every line matches. */
    Hit exact() {
        return build(lines(), null);
    }

    private List<Match> lines() {
        List<String> lines = snippet.lines().toList();
        return IntStream.range(0, lines.size())
                .filter(i -> !lines.get(i).isBlank())
                .mapToObj(i -> new Match(line + i, lines.get(i), startS))
                .toList();
    }

    private Hit build(List<Match> matches, Preview preview) {
        Boolean isSaid = startS == null ? null : Boolean.TRUE;
        return new Hit(
                "id" + line,
                Results.ROOT,
                path,
                line,
                line + (int) snippet.lines().count() - 1,
                symbol,
                "method",
                "java",
                null,
                decorators,
                doc,
                null,
                null,
                score,
                matches == null ? snippet : matches.get(0).text(),
                line,
                match,
                List.of("words"),
                also,
                isSaid,
                matches == null ? null : matches.stream().map(Match::line).toList(),
                matches,
                startS,
                startS == null ? null : startS + 2.5,
                isSaid,
                preview,
                null,
                null,
                null,
                null);
    }
}
