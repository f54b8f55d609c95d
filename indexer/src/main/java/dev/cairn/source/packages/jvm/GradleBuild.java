package dev.cairn.source.packages.jvm;

import dev.cairn.core.RelativePaths;
import dev.cairn.source.packages.Installation;
import dev.cairn.source.packages.InstalledFiles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gathers, for each Gradle project in a folder, the statements that apply to it from all the build's files. */
final class GradleBuild {
    private static final Pattern APPLIED_FILE =
            Pattern.compile("apply\\W++from\\b[^\"']*+[\"'](?:\\$\\{?[\\w.]++}?/)?([^\"']++)[\"']");
    private static final Pattern APPLIED_PLUGIN =
            Pattern.compile("(?:id|apply\\W++plugin)\\W++([\\w.-]++)|`([\\w.-]++)`");
    private static final Pattern ONE_PROJECT = Pattern.compile("project\\W++([\\w:.-]++)\\W++");
    private static final Pattern SCRIPT = Pattern.compile("(.++)(?<=\\.gradle|\\.gradle\\.kts)");
    private static final String CATALOG = ".versions.toml";

    /** Those that have a script. */
    final SortedSet<String> folders = new TreeSet<>();

    private final Installation installation;
    private final InstalledFiles files;
    private final Set<String> paths = new HashSet<>();
    private final Map<String, String> conventionPlugins = new HashMap<>();
    private final Map<String, List<GradleStatement>> scripts = new HashMap<>();
    private final Map<String, VersionCatalog> catalogs = new HashMap<>();
    private final Map<String, GradleProject> projects = new HashMap<>();

    GradleBuild(Installation installation) {
        this.installation = installation;
        this.files = new InstalledFiles(installation);
        for (String path : installation.paths()) {
            if (path.contains("gradle")) {
                paths.add(path);
                String name = RelativePaths.name(path).replaceFirst("\\.gradle(\\.kts)?$", "");
                if (SCRIPT.matcher(path).matches() && path.contains("src/main/")) {
                    conventionPlugins.put(name, path);
                } else if (SCRIPT.matcher(path).matches() && isBuildScript(name, RelativePaths.parent(path))) {
                    folders.add(RelativePaths.parent(path));
                }
            }
        }
    }

    GradleProject project(String folder) {
        return projects.computeIfAbsent(folder, this::read);
    }

    /** The folder of a project, from its path (":a:b") or its accessor ("a.b"), as another project names it. */
    @Nullable
    String folderOf(String project, String from) {
        String wanted = plain(in(root(from), project.replaceFirst("^:", "").replace(':', '/')));
        return folders.stream()
                .filter(folder -> plain(folder).equals(wanted))
                .findFirst()
                .orElse(null);
    }

    /** Some builds name each script after its folder. */
    private static boolean isBuildScript(String name, String folder) {
        return name.equals("build") || (!name.equals("gradle") && name.equals(RelativePaths.name(folder)));
    }

    /** Gradle spells the folder "data-test" as "dataTest". */
    private static String plain(String folder) {
        return folder.toLowerCase(Locale.ROOT).replace('.', '/').replaceAll("[-_]", "");
    }

    private GradleProject read(String folder) {
        String root = root(folder);
        List<String> above = new ArrayList<>();
        for (String each = folder; !each.equals(root); ) {
            each = RelativePaths.parent(each);
            above.add(0, each);
        }
        GradleVariables variables = new GradleVariables();
        VersionCatalog catalog = catalogs.computeIfAbsent(root, this::catalog);
        variables.values.putAll(catalog.versions);
        List<GradleStatement> inherited = new ArrayList<>(script(root, "settings"));
        List<GradleStatement> own = new ArrayList<>();
        for (String outer : above) {
            variables.readProperties(text(in(outer, "gradle.properties")));
            for (GradleStatement statement : withApplied(outer, root)) {
                (reaches(statement, folder, true) ? own : inherited).add(statement);
            }
        }
        variables.readProperties(text(in(folder, "gradle.properties")));
        for (GradleStatement statement : withApplied(folder, root)) {
            (reaches(statement, folder, false) ? own : inherited).add(statement);
        }
        return new GradleProject(own, inherited, variables, catalog, text(in(folder, "gradle.lockfile")));
    }

    /** Whether a statement configures a project, from its own script or from one above it. */
    private boolean reaches(GradleStatement statement, String folder, boolean fromAbove) {
        for (String block : statement.blocks()) {
            Matcher one = ONE_PROJECT.matcher(block);
            if (one.matches()) {
                return folder.equals(folderOf(one.group(1), folder));
            }
            if (block.startsWith("subprojects") || block.startsWith("configure(subprojects")) {
                return fromAbove;
            }
        }
        return !fromAbove || statement.isIn("allprojects");
    }

    /** A project's statements, with those of the scripts and convention plugins that it applies. */
    private List<GradleStatement> withApplied(String folder, String root) {
        List<GradleStatement> all = new ArrayList<>(script(folder, "build"));
        if (all.isEmpty() && folders.contains(folder)) {
            all.addAll(script(folder, RelativePaths.name(folder)));
        }
        Set<String> applied = new HashSet<>();
        for (int index = 0; index < all.size(); index++) {
            GradleStatement statement = all.get(index);
            String path = appliedBy(statement, folder, root);
            if (path != null && applied.add(path)) {
                List<String> outer = statement.blocks().stream()
                        .filter(block -> !block.equals("plugins"))
                        .toList();
                all.addAll(
                        index + 1,
                        statements(path).stream()
                                .map(each -> each.within(outer))
                                .toList());
            }
        }
        return all;
    }

    private @Nullable String appliedBy(GradleStatement statement, String folder, String root) {
        Matcher file = APPLIED_FILE.matcher(statement.text());
        if (file.lookingAt()) {
            String path = RelativePaths.resolve(statement.text().contains("root") ? root : folder, file.group(1));
            return paths.contains(path) ? path : null;
        }
        Matcher plugin = APPLIED_PLUGIN.matcher(statement.text());
        return plugin.lookingAt() ? conventionPlugins.get(plugin.group(plugin.group(1) == null ? 2 : 1)) : null;
    }

    /** The nearest folder with a settings script; a project without one is a build of its own. */
    private String root(String folder) {
        for (String each = folder; ; each = RelativePaths.parent(each)) {
            if (paths.contains(in(each, "settings.gradle")) || paths.contains(in(each, "settings.gradle.kts"))) {
                return each;
            }
            if (each.isEmpty()) {
                return folder;
            }
        }
    }

    private VersionCatalog catalog(String root) {
        VersionCatalog catalog = new VersionCatalog();
        for (String path : paths) {
            if (path.endsWith(CATALOG) && RelativePaths.parent(path).equals(in(root, "gradle"))) {
                catalog.read(RelativePaths.name(path).replace(CATALOG, ""), text(path));
            }
        }
        return catalog;
    }

    private List<GradleStatement> script(String folder, String name) {
        String groovy = in(folder, name + ".gradle");
        return statements(paths.contains(groovy) ? groovy : groovy + ".kts");
    }

    private List<GradleStatement> statements(String path) {
        return scripts.computeIfAbsent(
                path, unused -> paths.contains(path) ? GradleStatement.parse(text(path)) : List.of());
    }

    private String text(String path) {
        // A lock file is read although no index lists it.
        return paths.contains(path) || path.endsWith(".lockfile")
                ? files.text(installation.root().resolve(path))
                : "";
    }

    private static String in(String folder, String name) {
        return folder.isEmpty() ? name : folder + "/" + name;
    }
}
