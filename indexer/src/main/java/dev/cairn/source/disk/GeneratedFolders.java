package dev.cairn.source.disk;

import dev.cairn.core.Texts;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Recognises environments, caches and builds' output. A name that source folders have too, such as "build", counts
 * only beside the manifest of a tool that writes there.
 */
record GeneratedFolders(Path folder, String name) {
    /** A folder beside one of these may be judged otherwise when it comes or goes. */
    static final Pattern MANIFEST = Pattern.compile(
            "go\\.(mod|work)|composer\\.json|pom\\.xml|Cargo\\.(toml|lock)|build\\.(sbt|gradle(\\.kts)?)|project\\.clj|pubspec\\.yaml|package\\.json|tsconfig\\.json|setup\\.(py|cfg)|pyproject\\.toml|mix\\.exs|dune-project|Package\\.swift|_config\\.yml|.*\\.(cs|fs|vb)proj");

    private static final String OUTPUT = "a build's output";
    private static final Set<String> TOOLS_OWN = Set.of(
            ".angular",
            ".astro",
            ".dart_tool",
            ".docusaurus",
            ".eggs",
            ".gradle",
            ".ipynb_checkpoints",
            ".mypy_cache",
            ".next",
            ".nox",
            ".nuxt",
            ".parcel-cache",
            ".pytest_cache",
            ".ruff_cache",
            ".stack-work",
            ".svelte-kit",
            ".terraform",
            ".tox",
            ".turbo",
            ".zig-cache",
            "bower_components",
            "dist-newstyle",
            "htmlcov");
    private static final String[] PYTHON = {"pyproject.toml", "setup.py", "setup.cfg"};
    private static final String[] GRADLE = {"build.gradle", "build.gradle.kts"};
    private static final Pattern OUT_DIR = Pattern.compile("\"outDir\"\\s*:\\s*\"(?:\\./)?([^\"/]+)/?\"");
    private static final int MAX_MANIFEST_BYTES = 1 << 20;

    /** The rule that leaves a folder out, with the evidence for it. */
    static Optional<String> ruleFor(Path folder) {
        GeneratedFolders judged = new GeneratedFolders(folder, String.valueOf(folder.getFileName()));
        return judged.byContent().or(judged::byName).map(what -> "Cairn's built-in rule for %s".formatted(what));
    }

    /** The rule for a folder that a package manager filled. Those who use one often commit it. */
    static Optional<String> vendorRuleFor(Path folder) {
        return new GeneratedFolders(folder, String.valueOf(folder.getFileName()))
                .vendored()
                .map("Cairn's built-in rule for installed packages, which `kind: dependency` searches (%s)"::formatted);
    }

    private Optional<String> vendored() {
        if (name.equals("bundle") && folder.endsWith("vendor/bundle")) {
            return beside("../Gemfile.lock").flatMap(found -> holds("ruby"));
        }
        if (!name.equals("vendor")) {
            return Optional.empty();
        }
        return beside("go.mod", "go.work")
                .flatMap(found -> holds("modules.txt"))
                .or(() -> beside("composer.json").flatMap(found -> holds("composer/installed.json")))
                .or(() -> beside("Cargo.lock").filter(found -> holdsOnlyCrates()));
    }

    private boolean holdsOnlyCrates() {
        File[] crates = folder.toFile().listFiles(File::isDirectory);
        return crates != null
                && crates.length > 0
                && Stream.of(crates).allMatch(crate -> new File(crate, ".cargo-checksum.json").exists());
    }

    private Optional<String> byContent() {
        return holds("pyvenv.cfg", "conda-meta")
                .map(found -> "a virtual environment (%s)".formatted(found))
                .or(() -> holds("CACHEDIR.TAG", "meson-private", "CMakeCache.txt")
                        // CMake can also build among the sources.
                        .filter(found -> holds("CMakeLists.txt").isEmpty())
                        .map(found -> "%s (%s)".formatted(OUTPUT, found)));
    }

    private Optional<String> byName() {
        if (TOOLS_OWN.contains(name) || name.endsWith(".egg-info")) {
            return Optional.of("a tool's own folder (%s)".formatted(name));
        }
        Optional<String> evidence = switch (name) {
            case "target" ->
                beside("pom.xml", "Cargo.toml", "build.sbt", "project.clj").or(() -> holds("maven-status"));
            case "build" ->
                beside(GRADLE)
                        .filter(found -> holds(GRADLE).isEmpty())
                        .or(() -> beside("pubspec.yaml"))
                        .or(() -> beside(PYTHON)
                                .filter(found -> anyIn(folder, "lib|(lib|bdist|temp)\\..*")
                                        && holds("__init__.py").isEmpty()))
                        .or(this::bundled);
            case "dist" ->
                beside(PYTHON)
                        .filter(found -> holds("__init__.py").isEmpty())
                        .or(() -> beside("package.json").filter(found -> hasOtherSource()))
                        .or(this::bundled);
            case "out" -> bundled();
            case "lib" -> compiled();
            case ".output" -> beside("package.json");
            case "bin", "obj" ->
                holds("Debug", "Release", "project.assets.json").filter(found -> besideMatch(".*\\.(cs|fs|vb)proj"));
            case "_build" -> beside("mix.exs", "dune-project", "conf.py").or(() -> holds("doctrees"));
            case ".build" -> beside("Package.swift");
            case "_site" -> beside("_config.yml");
            case "coverage" -> holds("lcov.info", "lcov-report", "coverage-final.json");
            default -> Optional.empty();
        };
        return evidence.map(found -> "%s (%s)".formatted(OUTPUT, found));
    }

    /** Web projects also keep their build's scripts under such names. */
    private Optional<String> bundled() {
        String bundlerOutput = "index\\.html|asset-manifest\\.json|static|_next|.*\\.js\\.map|.*bundle.*\\.js";
        return compiled()
                .or(() -> beside("package.json").filter(found -> hasOtherSource() && anyIn(folder, bundlerOutput)));
    }

    private Optional<String> compiled() {
        Path config = folder.resolveSibling("tsconfig.json");
        if (!Files.isRegularFile(config, LinkOption.NOFOLLOW_LINKS) || !hasOtherSource()) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(config)) {
            return OUT_DIR.matcher(Texts.decode(in.readNBytes(MAX_MANIFEST_BYTES)))
                    .results()
                    .filter(outDir -> outDir.group(1).equals(name))
                    .map(outDir -> "`outDir` in tsconfig.json")
                    .findFirst();
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /** A published package may have no code but what was built. */
    private boolean hasOtherSource() {
        return besideMatch(
                "(?!" + Pattern.quote(name) + "$)(src|source|app|lib|pages|packages|index\\.html|.*(?<!\\.d)\\.tsx?)");
    }

    private Optional<String> holds(String... names) {
        return Stream.of(names)
                .filter(entry -> Files.exists(folder.resolve(entry)))
                .findFirst()
                .map("it has "::concat);
    }

    private Optional<String> beside(String... names) {
        return Stream.of(names)
                .filter(entry -> Files.exists(folder.resolveSibling(entry)))
                .findFirst()
                .map("beside "::concat);
    }

    private boolean besideMatch(String pattern) {
        return anyIn(folder.resolve("..").normalize(), pattern);
    }

    private static boolean anyIn(Path parent, String pattern) {
        return Stream.ofNullable(parent.toFile().list())
                .flatMap(Stream::of)
                .anyMatch(Pattern.compile(pattern).asMatchPredicate());
    }
}
