package dev.cairn.query.unused;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Table;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Json;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.TestPaths;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells a folder's libraries, whose users are elsewhere, from its applications. For one query. */
final class Packages {
    private enum Use {
        APPLICATION,
        PUBLISHED,
        /** A library that may be no more than a part of an application in the same folder. */
        UNSURE
    }

    private record Manifest(String ecosystem, String folder, String text) {
        boolean says(String regex) {
            return Pattern.compile(regex).matcher(text).find();
        }
    }

    private static final Map<String, Pattern> MANIFESTS = Map.of(
            "jvm", Pattern.compile("pom\\.xml|build\\.(gradle(\\.kts)?|sbt)"),
            "dotnet", Pattern.compile(".*\\.csproj"),
            "node", Pattern.compile("package\\.json|(jsr|deno)\\.json"),
            "python", Pattern.compile("pyproject\\.toml|setup\\.(py|cfg)"),
            "go", Pattern.compile("go\\.mod"),
            "rust", Pattern.compile("Cargo\\.toml"),
            "ruby", Pattern.compile(".*\\.gemspec"),
            "php", Pattern.compile("composer\\.json"),
            "swift", Pattern.compile("Package\\.swift"));

    private static final Pattern SAMPLE = Pattern.compile(
            "(?i)(^|[/._-])(samples?|examples?|demos?|docs?|bench\\w*|playground|tools|templates?)([/._-]|$)");
    private static final Pattern PACKAGE_MAIN = Pattern.compile("(?m)^package main\\b");

    private final CatalogReader catalog;
    private final NavigableMap<String, StoredFile> files = new TreeMap<>();
    private final Table<String, String, Manifest> manifests = HashBasedTable.create();
    private final Map<Manifest, Use> uses = new HashMap<>();
    private final Map<String, Set<Manifest>> partsOfApplications = new HashMap<>();

    Packages(CatalogReader catalog, List<StoredFile> all) {
        this.catalog = catalog;
        for (StoredFile file : all) {
            files.put(file.path(), file);
            String folder = RelativePaths.parent(file.path());
            MANIFESTS.forEach((ecosystem, name) -> {
                if (name.matcher(RelativePaths.name(file.path())).matches()) {
                    Manifest other = manifests.get(ecosystem, folder);
                    String text = (other == null ? "" : other.text()) + catalog.text(file.id());
                    manifests.put(ecosystem, folder, new Manifest(ecosystem, folder, text));
                }
            });
        }
    }

    /** Whether what a file makes public is there for code outside the folder. Without a manifest, it is not. */
    boolean isLibrary(StoredFile file) {
        String ecosystem = ecosystemOf(file.language());
        if (ecosystem.equals("c") || ecosystem.equals("cpp")) {
            return true;
        }
        Manifest manifest = above(ecosystem, file.path()).findFirst().orElse(null);
        if (manifest == null || (ecosystem.equals("go") && cannotBeImported(file))) {
            return false;
        }
        return switch (useOf(manifest)) {
            case APPLICATION -> ecosystem.equals("go") && ("/" + file.path()).matches(".*/(pkg|client|sdk)/.*");
            case PUBLISHED -> true;
            case UNSURE ->
                !partsOfApplications.computeIfAbsent(ecosystem, this::findParts).contains(manifest);
        };
    }

    static String ecosystemOf(String language) {
        return switch (language) {
            case "java", "kotlin", "scala" -> "jvm";
            case "csharp", "razor" -> "dotnet";
            case "javascript", "typescript", "vue", "svelte" -> "node";
            default -> language;
        };
    }

    private boolean cannotBeImported(StoredFile goFile) {
        return ("/" + goFile.path()).contains("/internal/")
                || PACKAGE_MAIN.matcher(catalog.text(goFile.id())).find();
    }

    private Use useOf(Manifest manifest) {
        return uses.computeIfAbsent(manifest, unused -> switch (manifest.ecosystem()) {
            case "jvm" -> ofJvm(manifest);
            case "dotnet" -> ofDotnet(manifest);
            case "node" -> ofNode(manifest);
            case "python" -> ofPython(manifest);
            case "go" -> ofGo(manifest);
            case "rust" -> ofRust(manifest);
            case "php" -> applicationIf(manifest.says("\"type\"\\s*:\\s*\"project\""));
            default -> Use.PUBLISHED;
        });
    }

    private Use ofJvm(Manifest manifest) {
        if (manifest.says("<packaging>war<|com\\.android\\.application|quarkus-maven-plugin")
                || holds(manifest, ".*App(lication)?\\.(java|kt)", "@SpringBootApplication")) {
            return Use.APPLICATION;
        }
        if (above("jvm", manifest.folder() + "/-")
                .anyMatch(each -> each.says("distributionManagement|maven[-.]publish|publishing|maven-gpg-plugin"))) {
            return Use.PUBLISHED;
        }
        return manifest.says("mainClass")
                        || holds(manifest, ".*(Main|App|Application)\\.(java|kt|scala)", "(void|fun|def) main\\(")
                ? Use.APPLICATION
                : Use.UNSURE;
    }

    private Use ofDotnet(Manifest manifest) {
        if (manifest.says("Sdk\\.(Web|Worker|BlazorWebAssembly)|AppHost\\.Sdk|<OutputType[^>]*>(Win)?Exe")) {
            return Use.APPLICATION;
        }
        Pattern packs = Pattern.compile(
                "<(PackageId|PackageTags|PackageLicense\\w+)>|<(IsPackable|GeneratePackageOnBuild)>true");
        return packs.matcher(manifest.text()).find()
                        || foldersAbove(manifest.folder() + "/-")
                                .flatMap(folder ->
                                        Stream.ofNullable(files.get(inFolder(folder, "Directory.Build.props"))))
                                .anyMatch(props ->
                                        packs.matcher(catalog.text(props.id())).find())
                ? Use.PUBLISHED
                : Use.UNSURE;
    }

    /** `npm init` gives every package a "main". */
    private static Use ofNode(Manifest manifest) {
        JsonNode fields;
        try {
            fields = Json.MAPPER.readTree(manifest.text());
        } catch (JsonProcessingException e) {
            return Use.PUBLISHED;
        }
        boolean isRun =
                fields.path("private").asBoolean() || fields.path("scripts").has("start");
        return applicationIf(
                Stream.of("exports", "types", "typings", "module", "files", "publishConfig", "peerDependencies")
                                .noneMatch(fields::has)
                        && (isRun || !fields.has("main")));
    }

    private Use ofPython(Manifest manifest) {
        return applicationIf(!manifest.says("\\[(project|tool\\.poetry|metadata|build-system)]|\\bsetup\\(")
                || manifest.says("package(-mode)?\\s*=\\s*false|Private ::")
                || files.containsKey(inFolder(manifest.folder(), "manage.py"))
                || holds(
                        manifest,
                        "([^/]+/){0,2}(main|app|server|wsgi|asgi)\\.py",
                        "(?m)^\\w+ = (FastAPI|Flask|Starlette|Litestar|Quart|Sanic|create_app)\\("));
    }

    /** A module that has an "internal" folder left the others open on purpose. */
    private Use ofGo(Manifest manifest) {
        boolean canBeFetched = manifest.says("(?m)^module\\s+\"?[\\w-]+\\.[\\w.-]+/");
        return applicationIf(holds(manifest, canBeFetched ? "main\\.go" : "(.*/)?main\\.go", "package main")
                && under(inFolder(manifest.folder(), "internal")).isEmpty());
    }

    private Use ofRust(Manifest manifest) {
        if (!manifest.says("\\[lib]") && !files.containsKey(inFolder(manifest.folder(), "src/lib.rs"))) {
            return Use.APPLICATION;
        }
        return manifest.says("publish\\s*=\\s*false") ? Use.UNSURE : Use.PUBLISHED;
    }

    private static Use applicationIf(boolean holds) {
        return holds ? Use.APPLICATION : Use.PUBLISHED;
    }

    /** The applications, and what their manifests name by its folder, directly or not. */
    private Set<Manifest> findParts(String ecosystem) {
        Map<String, Manifest> byName = new HashMap<>();
        Deque<Manifest> waiting = new ArrayDeque<>();
        for (Manifest manifest : manifests.row(ecosystem).values()) {
            byName.put(RelativePaths.name(manifest.folder()), manifest);
            if (!isAside(manifest.folder() + "/") && useOf(manifest) == Use.APPLICATION) {
                waiting.add(manifest);
            }
        }
        Set<Manifest> parts = new HashSet<>(waiting);
        while (!waiting.isEmpty()) {
            for (String word : waiting.remove().text().split("[^\\w.-]+", -1)) {
                Manifest named = word.isEmpty() ? null : byName.get(word);
                if (named != null && parts.add(named)) {
                    waiting.add(named);
                }
            }
        }
        return parts;
    }

    /** Whether one of a package's own files has a path and a text. */
    private boolean holds(Manifest manifest, String path, String text) {
        Pattern paths = Pattern.compile(path);
        Pattern texts = Pattern.compile(text);
        int start = inFolder(manifest.folder(), "").length();
        return under(manifest.folder()).stream()
                .filter(file -> paths.matcher(file.path().substring(start)).matches())
                // A Java package may well be called "example".
                .filter(file -> !isAside(file.path().substring(start).replaceFirst("src/main/.*", "")))
                .filter(file ->
                        above(manifest.ecosystem(), file.path()).limit(1).anyMatch(manifest::equals))
                .anyMatch(file -> texts.matcher(catalog.text(file.id())).find());
    }

    private static boolean isAside(String path) {
        return TestPaths.isTest(path) || SAMPLE.matcher(path).find();
    }

    private Collection<StoredFile> under(String folder) {
        return folder.isEmpty()
                ? files.values()
                : files.subMap(folder + "/", folder + "0").values();
    }

    /** The nearest first. */
    private Stream<Manifest> above(String ecosystem, String path) {
        return foldersAbove(path).flatMap(folder -> Stream.ofNullable(manifests.get(ecosystem, folder)));
    }

    private static Stream<String> foldersAbove(String path) {
        return Stream.concat(
                Stream.iterate(RelativePaths.parent(path), folder -> !folder.isEmpty(), RelativePaths::parent),
                Stream.of(""));
    }

    private static String inFolder(String folder, String name) {
        return folder.isEmpty() ? name : folder + "/" + name;
    }
}
