package dev.cairn.query.graph;

import com.google.common.collect.Lists;
import dev.cairn.api.Cancellation;
import dev.cairn.api.GraphResult;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.core.Texts;
import dev.cairn.query.FolderScope;
import dev.cairn.query.graph.MentionFinder.Site;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Adds to one answer the mentions of its targets' names, in every folder that the request covers. */
record MentionQuery(
        MentionFinder finder,
        SkippedMentions skipped,
        List<FolderScope> scopes,
        VisibleGraph visible,
        Cancellation cancellation) {
    /** A large uncommitted change has more. */
    private static final int MAX_NAMES = 30;

    /** A name with more mentions in the index is not worth reading other files for. */
    private static final int COMMON = 50;

    private record Located(FolderScope scope, Site site) {}

    /** Leaves the result as it is if no target has a name that can be sought. */
    GraphResult addTo(GraphResult result, List<GraphTarget> targets, ResultPage page, Consumer<String> notes) {
        Map<String, List<GraphTarget>> byName = new LinkedHashMap<>();
        for (GraphTarget target : targets) {
            SoughtName.of(target)
                    .ifPresent(name -> byName.computeIfAbsent(name.text(), unused -> new ArrayList<>())
                            .add(target));
        }
        List<String> sought = byName.keySet().stream()
                .filter(name -> SoughtName.term(name).isPresent())
                .limit(MAX_NAMES)
                .toList();
        List<String> unsought =
                byName.keySet().stream().filter(name -> !sought.contains(name)).toList();
        if (!unsought.isEmpty()) {
            notes.accept(
                    "Mentions were not sought for %s; an exact search finds them.".formatted(Texts.listing(unsought)));
        }
        if (sought.isEmpty()) {
            return result;
        }
        List<Located> all = new ArrayList<>();
        for (FolderScope scope : scopes) {
            List<Site> sites = new ArrayList<>();
            sought.forEach(name -> sites.addAll(find(byName.getOrDefault(name, List.of()), scope, notes)));
            inside(sought.size() > 1 ? oncePerLine(sites) : sites, scope, notes)
                    .forEach(site -> all.add(new Located(scope, site)));
        }
        if (scopes.size() > 1) {
            all.sort(Comparator.comparing(Located::site, Site.LIKELIEST_FIRST));
        }
        List<GraphResult.Mention> mentions = Lists.transform(all, MentionQuery::show);
        if (sought.size() == 1 && all.size() <= COMMON) {
            mentions = new ArrayList<>(mentions);
            for (FolderScope scope : scopes) {
                mentions.addAll(skipped.of(sought.get(0), scope, cancellation));
            }
        }
        return result.withMentions(List.copyOf(page.of(mentions)), mentions.size());
    }

    private List<Site> find(List<GraphTarget> namesakes, FolderScope scope, Consumer<String> notes) {
        SoughtName name = SoughtName.of(namesakes.get(0)).orElseThrow();
        Set<Long> ids = new HashSet<>();
        namesakes.stream()
                .filter(target -> target.scope().equals(scope))
                .forEach(target -> ids.addAll(GraphTarget.ids(target.withConstructors())));
        MentionFinder.Found found = finder.find(name, ids, scope, cancellation);
        if (found.filesLeft() > 0) {
            notes.accept(
                    "`%s` is so common that its mentions were counted in the likeliest %d files, and not in %d more."
                            .formatted(name.text(), MentionFinder.MAX_FILES, found.filesLeft()));
        }
        return found.sites().stream().filter(visible.unexplainedFor(namesakes)).toList();
    }

    private static List<Site> oncePerLine(List<Site> sites) {
        Set<List<Integer>> seen = new HashSet<>();
        return sites.stream()
                .sorted(Site.LIKELIEST_FIRST)
                .filter(site -> seen.add(List.of(site.file().id(), site.line())))
                .toList();
    }

    private static List<Site> inside(List<Site> sites, FolderScope scope, Consumer<String> notes) {
        if (scope.within().isEmpty()) {
            return sites;
        }
        List<String> outside = sites.stream()
                .map(site -> site.file().path())
                .filter(path -> !scope.contains(path))
                .toList();
        if (!outside.isEmpty()) {
            notes.accept("Mentions outside %s/ are left out: %d, in %s. Give %s as the root to see them."
                    .formatted(
                            scope.within(),
                            outside.size(),
                            Texts.listing(outside.stream().distinct().toList()),
                            scope.root()));
        }
        return sites.stream().filter(site -> scope.contains(site.file().path())).toList();
    }

    private static GraphResult.Mention show(Located located) {
        StoredFile file = located.site().file();
        return show(
                located.scope(),
                file,
                located.scope().catalog().lines(file.id()),
                located.site().offset());
    }

    /** A long line is cut around the name. */
    static GraphResult.Mention show(FolderScope scope, StoredFile file, Lines lines, int offset) {
        int number = lines.lineAt(offset);
        String line = lines.line(number);
        int from = offset - lines.start(number) - EdgeView.LINE_CHARS / 2;
        String text = line.strip();
        if (text.length() > EdgeView.LINE_CHARS && from > 0) {
            text = "…"
                    + line.substring(from + (Character.isLowSurrogate(line.charAt(from)) ? 1 : 0))
                            .strip();
        }
        return new GraphResult.Mention(scope.root(), file.path(), number, Texts.abbreviate(text, EdgeView.LINE_CHARS));
    }
}
