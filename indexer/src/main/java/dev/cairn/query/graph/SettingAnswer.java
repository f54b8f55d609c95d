package dev.cairn.query.graph;

import com.google.common.base.Strings;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.GraphResult;
import dev.cairn.api.LinkType;
import dev.cairn.api.Place;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.TestPaths;
import dev.cairn.core.Texts;
import dev.cairn.query.FolderScope;
import dev.cairn.query.Places;
import dev.cairn.query.settings.SettingKey;
import dev.cairn.query.settings.SettingSearch;
import dev.cairn.query.settings.Site;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Answers for a target that is a setting: its targets are the lines that set it, and its edges those that read it. */
record SettingAnswer(
        GraphRequest request, List<FolderScope> scopes, Cancellation cancellation, Consumer<String> notes) {
    /** The kind of a place that is one line with a setting. Its id is that of the chunk around it. */
    private static final int MAX_TARGETS = 200;

    private record Located(FolderScope scope, Site site) {
        boolean sets() {
            return site.role() == Site.Role.SET;
        }
    }

    private record Line(Path root, String path, int number) {}

    /** Empty if the target is no setting, or a file or a symbol has a better claim to it. */
    Optional<GraphResult> of(String argument, TargetResolver targets) {
        SettingKey key = SettingKey.parse(argument).orElse(null);
        if (key == null || ChunkIds.parse(argument).isPresent()) {
            return Optional.empty();
        }
        List<GraphTarget> others = targets.peek(argument);
        Relation relation = request.relation();
        boolean asksForUses = relation == null || relation == Relation.REFERENCES;
        if (!others.isEmpty()
                && (!asksForUses || !key.isVariable() || others.get(0).wholeFile())) {
            return Optional.empty();
        }
        List<String> limits = new ArrayList<>();
        List<Located> sites = sites(key, limits::add);
        if (!others.isEmpty() && !isSetting(sites)) {
            return Optional.empty();
        }
        List<GraphResult.Mention> mentions = mentions(key, sites);
        if (sites.isEmpty() && !(key.isVariable() && mentions.stream().anyMatch(line -> isQuoted(key, line)))) {
            return Optional.empty();
        }
        if (!asksForUses && relation != Relation.CALLERS && relation != Relation.IMPACT) {
            throw ErrorCode.NOT_FOUND.failure(
                    "`%s` is a setting, not a symbol. Ask for its `references`: where it is set and read.", argument);
        }
        limits.forEach(notes);
        if (relation == Relation.IMPACT) {
            notes.accept("For a setting, these are the lines that read it. Ask for the `impact` of one to go on.");
        }
        noteNamesakes(others, sites);
        return Optional.of(result(key, sites, mentions));
    }

    /** A constant that no line reads as a setting is only a constant. */
    private static boolean isSetting(List<Located> sites) {
        return sites.stream()
                .anyMatch(each -> !each.sets()
                        && each.site().match() != Site.Match.GUESS
                        && !each.site().file().language().equals("bash"));
    }

    private static boolean isQuoted(SettingKey key, GraphResult.Mention line) {
        return line.text().contains('"' + key.text() + '"') || line.text().contains("'" + key.text() + "'");
    }

    private List<Located> sites(SettingKey key, Consumer<String> limits) {
        List<Located> inside = new ArrayList<>();
        for (FolderScope scope : scopes) {
            SettingSearch.Found found = SettingSearch.find(key, scope, cancellation);
            if (found.filesLeft() > 0) {
                limits.accept("The words of `%s` are so common that it was sought in %d files, and not in %d more."
                        .formatted(key.text(), SettingSearch.MAX_FILES, found.filesLeft()));
            }
            Set<String> outside = new LinkedHashSet<>();
            for (Site site : found.sites()) {
                if (scope.contains(site.file().path())) {
                    inside.add(new Located(scope, site));
                } else {
                    outside.add(site.file().path());
                }
            }
            if (!outside.isEmpty()) {
                limits.accept("It is also set or read outside %s/, in %s. Give %s as the root to see them."
                        .formatted(scope.within(), Texts.listing(outside), scope.root()));
            }
        }
        return inside;
    }

    private void noteNamesakes(List<GraphTarget> others, List<Located> sites) {
        List<String> symbols = others.stream()
                .filter(other -> sites.stream()
                        .noneMatch(each -> each.site().isIn(other.chunks().get(0))))
                .map(other -> other.places().get(0))
                .map(place -> place.path() + ":" + place.symbol())
                .toList();
        if (!symbols.isEmpty()) {
            notes.accept("This is the setting. For a symbol of that name, give %s.".formatted(Texts.listing(symbols)));
        }
    }

    private GraphResult result(SettingKey key, List<Located> sites, List<GraphResult.Mention> mentions) {
        List<Located> sets = sites.stream().filter(Located::sets).toList();
        List<Located> reads = sites.stream().filter(each -> !each.sets()).toList();
        List<Place> targets =
                sets.stream().limit(MAX_TARGETS).map(SettingAnswer::place).toList();
        if (sets.isEmpty()) {
            notes.accept("No indexed file sets `%s`. It may come from the environment, or from an ignored file."
                    .formatted(key.text()));
        } else if (reads.isEmpty()) {
            notes.accept("No line is known to read `%s`. %s"
                    .formatted(key.text(), mentions.isEmpty() ? "A library may." : "See the mentions."));
        }
        if (sets.size() > MAX_TARGETS) {
            notes.accept("It is set on %d lines; the first %d are listed.".formatted(sets.size(), MAX_TARGETS));
        }
        ResultPage page = new ResultPage(request.offset(), request.limit());
        List<GraphResult.GraphEdge> edges =
                page.of(reads).stream().map(read -> edge(read, targets)).toList();
        Relation relation = Objects.requireNonNullElse(request.relation(), Relation.REFERENCES);
        return GraphResult.of(targets, reads.size(), page.endsBefore(reads.size()), edges)
                .withCounts(reads.isEmpty() ? Map.of() : Map.of(relation.name().toLowerCase(Locale.ROOT), reads.size()))
                .withMentions(List.copyOf(page.of(mentions)), mentions.size());
    }

    /** To the nearest line that sets it or, if none does, to the line itself. */
    private static GraphResult.GraphEdge edge(Located read, List<Place> targets) {
        Place own = place(read);
        String path = own.root().resolve(own.path()).toString();
        Place to = targets.stream()
                .max(Comparator.comparingInt(target -> Strings.commonPrefix(
                                path, target.root().resolve(target.path()).toString())
                        .lastIndexOf('/')))
                .orElse(own);
        return new GraphResult.GraphEdge(
                LinkType.USES,
                read.site().match() == Site.Match.GUESS ? Resolution.NAME_ONLY : Resolution.RESOLVED,
                read.site().line(),
                Places.of(read.scope(), chunkAt(read)),
                to,
                own.signature(),
                null,
                null);
    }

    private static Place place(Located located) {
        Site site = located.site();
        String line = located.scope()
                .catalog()
                .lines(site.file().id())
                .line(site.line())
                .strip();
        return new Place(
                ChunkIds.format(chunkAt(located).id()),
                located.scope().root(),
                site.file().path(),
                site.key().text(),
                Place.SETTING,
                site.line(),
                site.line(),
                Texts.abbreviate(line, EdgeView.LINE_CHARS),
                null,
                null);
    }

    private static Chunk chunkAt(Located located) {
        CatalogReader catalog = located.scope().catalog();
        List<Chunk> chunks = catalog.chunks(located.site().file().id());
        return GraphTarget.head(
                catalog, Places.innermost(chunks, located.site().line()).orElse(chunks.get(0)));
    }

    /** The other lines that hold one of the key's spellings. */
    private List<GraphResult.Mention> mentions(SettingKey key, List<Located> sites) {
        Set<String> spellings = new LinkedHashSet<>(List.of(key.text()));
        Set<Line> seen = new HashSet<>();
        for (Located each : sites) {
            seen.add(new Line(
                    each.scope().root(), each.site().file().path(), each.site().line()));
            if (each.site().key().isRelaxed(key)) {
                spellings.add(each.site().key().text());
            }
        }
        List<GraphResult.Mention> found = new ArrayList<>();
        for (FolderScope scope : scopes) {
            for (String spelling : spellings) {
                List<StoredFile> files = MentionFinder.candidates(spelling, scope).stream()
                        .filter(file -> scope.contains(file.path()))
                        .sorted(Comparator.comparing(StoredFile::path))
                        .limit(MentionFinder.MAX_FILES)
                        .toList();
                for (StoredFile file : files) {
                    cancellation.check();
                    Occurrences.of(spelling, file, scope.catalog()).stream()
                            .filter(line -> seen.add(new Line(scope.root(), file.path(), line.number())))
                            .forEach(line -> found.add(MentionQuery.show(
                                    scope, file, scope.catalog().lines(file.id()), line.offset())));
                }
            }
        }
        found.sort(Comparator.comparing((GraphResult.Mention line) -> TestPaths.isTest(line.path()))
                .thenComparing(GraphResult.Mention::path)
                .thenComparingInt(GraphResult.Mention::line));
        return found;
    }
}
