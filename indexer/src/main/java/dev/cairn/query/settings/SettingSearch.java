package dev.cairn.query.settings;

import dev.cairn.api.Cancellation;
import dev.cairn.api.ContentKind;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.Edge;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.TestPaths;
import dev.cairn.core.Texts;
import dev.cairn.projection.words.Terms;
import dev.cairn.query.FolderScope;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds one key's sites in one folder. */
public final class SettingSearch {
    /** Of the files that the word index offers, so many are read. */
    public static final int MAX_FILES = 3_000;

    /**
     * @param sites one for each line and role, the product's before its tests', code's reads before config's
     * @param filesLeft how many files that may hold the key were not read
     */
    public record Found(List<Site> sites, int filesLeft) {}

    private static final Set<String> TEMPLATES = Texts.wordSet("erb html prisma gradle");

    private final SettingKey key;
    private final CatalogReader catalog;
    private final Pattern sectionName;

    /** In any spelling of the key, or within its section. */
    private final List<Site> sites = new ArrayList<>();

    /** Reads of a whole section that the key lies in. */
    private final List<Site> sections = new ArrayList<>();

    private final Set<Integer> offered = new HashSet<>();
    private final Set<Chunk> bound = new LinkedHashSet<>();

    private SettingSearch(SettingKey key, CatalogReader catalog) {
        this.key = key;
        this.catalog = catalog;
        this.sectionName =
                Pattern.compile("(?i)[\"']" + Pattern.quote(key.segments().get(0)) + "[\"'.:]");
    }

    /** In all of the folder, whatever the scope's sub-folder. */
    public static Found find(SettingKey key, FolderScope scope, Cancellation cancellation) {
        SettingSearch search = new SettingSearch(key, scope.catalog());
        search.readAll(CandidateFiles.of(key, scope), cancellation);
        // "RETRYCOUNT" has other words than the "retry-count" that it led to.
        search.sites.stream()
                .map(Site::key)
                .filter(key::isRelaxed)
                .max(Comparator.comparingInt(other -> Terms.parts(other.text()).size()))
                .filter(other -> !Terms.parts(other.text()).equals(Terms.parts(key.text())))
                .ifPresent(other -> search.readAll(CandidateFiles.of(other, scope), cancellation));
        return new Found(search.result(), Math.max(0, search.offered.size() - MAX_FILES));
    }

    private void readAll(List<StoredFile> files, Cancellation cancellation) {
        Set<StoredFile> users = new LinkedHashSet<>();
        for (StoredFile file : files) {
            cancellation.check();
            if (offered.add(file.id()) && offered.size() <= MAX_FILES && read(file, false)) {
                users.addAll(usersOfConstants(file));
            }
        }
        for (StoredFile user : users) {
            cancellation.check();
            read(user, true);
        }
    }

    /** Returns whether the file spells out the key, or its first segment as a string. */
    private boolean read(StoredFile file, boolean usesConstant) {
        boolean isConfig = ConfigSites.reads(file);
        if (!isConfig && file.kind() != ContentKind.CODE && !TEMPLATES.contains(RelativePaths.extension(file.path()))) {
            return false;
        }
        SourceText source = new SourceText(file, catalog);
        String squeezed = SettingKey.squeeze(source.text());
        boolean spellsIt = squeezed.contains(key.squeezed())
                || sectionName.matcher(source.text()).find();
        if (isConfig && (spellsIt || mayNest(file, squeezed))) {
            ConfigSites.find(source, this::add);
        }
        if (spellsIt || usesConstant || source.text().contains("@ConditionalOn")) {
            CodeSites.find(source, this::add);
        }
        LiteralKeys.find(source, this::add);
        Consumer<Binding> bind = binding -> bound.addAll(binding.members(key, catalog));
        SettingsClasses.find(source, bind);
        if (source.isIn("csharp", "razor")) {
            DotnetConfiguration.find(source, this::add, bind);
        }
        return spellsIt;
    }

    private boolean mayNest(StoredFile file, String squeezed) {
        boolean isData = file.language().equals("json") && !file.path().contains("appsettings");
        return !(isData && key.isVariable())
                && Terms.parts(key.text()).stream()
                        .allMatch(part -> Character.isDigit(part.charAt(0)) || squeezed.contains(part));
    }

    private void add(Site site) {
        boolean isRead = site.role() == Site.Role.READ;
        if (key.isRelaxed(site.key())
                || (isRead && !key.isVariable() && !site.key().isVariable() && key.contains(site.key()))) {
            sites.add(site);
        } else if (isRead
                && !site.key().isVariable()
                && (site.match() == Site.Match.RELAXED || !key.isVariable())
                && site.key().contains(key)) {
            sections.add(site);
        }
    }

    /** A file that takes the key from a constant need not hold its words. */
    private List<StoredFile> usersOfConstants(StoredFile file) {
        return catalog.chunks(file.id()).stream()
                .filter(chunk -> SourceText.valueOf(chunk)
                        .map(SettingKey::new)
                        .filter(value -> key.isRelaxed(value) || value.contains(key))
                        .isPresent())
                .flatMap(constant -> catalog.edgesTo(constant.id()).stream())
                .flatMap(edge -> catalog.file(ChunkIds.fileOf(edge.from())).stream())
                .toList();
    }

    private List<Site> result() {
        bound.forEach(member -> addWithUses(member, Site.Match.RELAXED));
        boolean isRelaxed =
                Stream.concat(sites.stream(), sections.stream()).anyMatch(site -> site.match() == Site.Match.RELAXED);
        sites.removeIf(site -> site.match() != Site.Match.RELAXED
                && !site.key().isSpeltAs(key)
                && !site.key().text().startsWith(key.text() + ".")
                && !(isRelaxed && site.role() == Site.Role.SET));
        namesakes().forEach(symbol -> addWithUses(symbol, Site.Match.EXACT));
        // A section's reader says nothing of a key that is misspelt.
        if (!sites.isEmpty() && sites.stream().noneMatch(site -> site.role() == Site.Role.READ)) {
            sections.forEach(site ->
                    sites.add(new Site(Site.Role.READ, site.file(), site.line(), site.key(), Site.Match.GUESS)));
        }
        Set<List<Object>> seen = new HashSet<>();
        return sites.stream()
                .sorted(Comparator.comparing(
                                (Site site) -> TestPaths.isTest(site.file().path()))
                        .thenComparing(site -> site.role() == Site.Role.READ && ConfigSites.reads(site.file()))
                        .thenComparing(site -> site.file().path())
                        .thenComparingInt(Site::line)
                        .thenComparing(Site::match))
                .filter(site -> seen.add(List.of(site.role(), site.file().id(), site.line())))
                .toList();
    }

    /** The symbols that hold the setting under its own name, as `PORT = os.getenv("PORT")` does. */
    private List<Chunk> namesakes() {
        return catalog.symbolsNamed(key.text()).stream()
                .filter(symbol -> !bound.contains(symbol) && sites.stream().anyMatch(site -> site.isIn(symbol)))
                .toList();
    }

    private void addWithUses(Chunk symbol, Site.Match match) {
        if (bound.contains(symbol)) {
            sites.add(new Site(
                    Site.Role.READ, catalog.fileOf(symbol), symbol.passage().nameLine(), key, match));
        }
        Set<List<Integer>> setting = sites.stream()
                .filter(site -> site.role() == Site.Role.SET)
                .map(site -> List.of(site.file().id(), site.line()))
                .collect(Collectors.toSet());
        for (Edge use : Binding.usesOf(symbol, catalog)) {
            StoredFile file = catalog.file(ChunkIds.fileOf(use.from())).orElseThrow();
            if (!setting.contains(List.of(file.id(), use.line()))) {
                sites.add(new Site(
                        Site.Role.READ,
                        file,
                        use.line(),
                        key,
                        use.resolution() == Resolution.RESOLVED ? match : Site.Match.GUESS));
            }
        }
    }
}
