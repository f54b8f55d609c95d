package dev.cairn.source.packages.jvm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What one Gradle project asks for, as far as its statements spell that out. */
final class GradleProject {
    /** @param path as in ":a:b", or "a.b" for an accessor */
    record Sibling(String path, boolean passedOn) {}

    /** @param enforced whether its versions overrule higher ones */
    record Platform(Artifact bom, boolean enforced) {}

    private static final String VALUE = "(" + GradleVariables.STRING + "|[a-zA-Z][\\w.]*+)";
    private static final Pattern CONFIGURATION = Pattern.compile("(?:add\\W++|\")?+(\\w++)\"?+[\\s(,]++");
    private static final Pattern CLASS_PATH = Pattern.compile(
            "(?i)\\w*(?:implementation|api|compile|runtime)(?:Only|OnlyApi)?|developmentOnly|optional|provided|shadow");
    private static final Pattern NAMED_ARGUMENT =
            Pattern.compile("\\b(group|name|module|version)\\s*+[:=]\\s*+" + VALUE);
    private static final Pattern NOTATION =
            Pattern.compile("(project|kotlin|findLibrary|findBundle)\\W++(?:path\\W++)?([\\w:.-]++)|" + VALUE
                    + "(?:\\s*+\\+\\s*+" + VALUE + ")?");
    private static final Pattern PLUGIN =
            Pattern.compile("(?:(?:id|apply\\W++plugin)\\W++([\\w.-]++)[\"') ]*+(?:\\.?version[\\s(]*+" + VALUE
                    + ")?|alias\\W++([\\w.]++))");
    private static final Pattern LOCKED = Pattern.compile("(?m)^([^#:\\s]++):([^:\\s]++):([^=\\s]++)=(.*+)");
    private static final String BOOT = "org.springframework.boot";

    final List<Requirement> dependencies = new ArrayList<>();
    final List<Sibling> siblings = new ArrayList<>();
    final List<Platform> platforms = new ArrayList<>();

    /** Lower bounds, for artifacts that something else asks for. */
    final List<Artifact> constraints = new ArrayList<>();

    /** Versions that nothing overrules, by name. */
    final Map<String, String> forced = new HashMap<>();

    /** By name. */
    final Map<String, Artifact> locked = new LinkedHashMap<>();

    /** What is left out of every configuration. */
    final Set<String> exclusions = new HashSet<>();

    final GradleVariables variables;
    private final VersionCatalog catalog;
    private final Map<String, String> pluginVersions = new HashMap<>();
    private final Set<String> plugins = new HashSet<>();

    /** What the latest declaration names, which is what a block after it is about. */
    private List<Artifact> declared = List.of();

    /** @param inherited statements about other projects, which may still define variables and plugins' versions */
    GradleProject(
            List<GradleStatement> own,
            List<GradleStatement> inherited,
            GradleVariables variables,
            VersionCatalog catalog,
            String lockFile) {
        this.variables = variables;
        this.catalog = catalog;
        for (List<GradleStatement> statements : List.of(inherited, own)) {
            statements.stream().filter(each -> !each.isIn("dependencies")).forEach(variables::read);
        }
        inherited.forEach(this::readPlugin);
        plugins.clear();
        own.forEach(this::readPlugin);
        own.stream().filter(each -> !each.isIn("buildscript")).forEach(this::read);
        if (plugins.contains(BOOT) && plugins.contains("io.spring.dependency-management")) {
            platforms.add(0, new Platform(bootBom(), true));
        }
        LOCKED.matcher(lockFile)
                .results()
                .filter(line -> line.group(4).contains("Classpath"))
                .map(line -> new Artifact(line.group(1), line.group(2), line.group(3)))
                .forEach(artifact -> locked.merge(
                        artifact.name(),
                        artifact,
                        (first, second) -> isCompiledWith(lockFile, second) ? second : first));
    }

    /** Tests may be locked to another version than the main code. */
    private static boolean isCompiledWith(String lockFile, Artifact artifact) {
        String start = artifact.name() + ":" + artifact.version() + "=";
        return lockFile.lines().anyMatch(line -> line.startsWith(start) && line.contains("compileClasspath"));
    }

    private void readPlugin(GradleStatement statement) {
        Matcher plugin = PLUGIN.matcher(statement.text());
        if (statement.text().startsWith("classpath")) {
            artifacts(statement.text()).forEach(each -> pluginVersions.put(each.group(), each.version()));
        } else if (plugin.lookingAt()) {
            Artifact named = plugin.group(1) == null
                    ? catalog.plugins.get(plugin.group(3))
                    : new Artifact(
                            plugin.group(1), "", plugin.group(2) == null ? "" : variables.evaluate(plugin.group(2)));
            if (named != null && !named.version().isEmpty()) {
                pluginVersions.put(named.group(), named.version());
            }
            if (named != null && !statement.text().contains("false")) {
                plugins.add(named.group());
            }
        }
    }

    private void read(GradleStatement statement) {
        Matcher call = CONFIGURATION.matcher(statement.text());
        if (statement.text().matches("(?s)(?:[\\w.]*\\.)?force\\b.*+")) {
            artifacts(statement.text()).forEach(each -> forced.put(each.name(), each.version()));
        } else if (statement.text().matches("(?s)(?:[\\w.*]*\\.)?exclude\\b.*+")) {
            readExclusion(statement);
        } else if (call.lookingAt()) {
            String name = call.group(1);
            String arguments = statement.text().substring(call.end());
            if (name.equals("mavenBom")) {
                // The last BOM that is imported counts most.
                artifacts(arguments).forEach(bom -> platforms.add(new Platform(bom, true)));
            } else if (statement.isIn("version") && statement.isIn("dependencies")) {
                readVersion(name, arguments);
            } else if (name.equals("dependency") && statement.isIn("dependencyManagement")) {
                artifacts(arguments).forEach(each -> forced.put(each.name(), each.version()));
            } else if (statement.isIn("dependencies")
                    && CLASS_PATH.matcher(name).matches()) {
                readDependency(name, arguments, statement.isIn("constraints"));
            }
        }
    }

    private void readDependency(String configuration, String arguments, boolean constraint) {
        boolean passedOn = !configuration.matches("(?i).*test.*|compileOnly|developmentOnly|optional|provided");
        for (Matcher each = NOTATION.matcher(arguments); each.find(); ) {
            if ("project".equals(each.group(1))) {
                siblings.add(new Sibling(each.group(2), passedOn));
            } else if (each.group().startsWith("projects.")) {
                siblings.add(new Sibling(each.group().substring("projects.".length()), passedOn));
            }
        }
        declared = artifacts(arguments);
        for (Artifact artifact : declared) {
            if (arguments.matches("(?s)(?:platform|enforcedPlatform)\\b.*+")) {
                platforms.add(new Platform(artifact, arguments.startsWith("enforced")));
            } else if (constraint) {
                constraints.add(artifact);
            } else if (artifact.version().endsWith("!!")) {
                forced.put(artifact.name(), artifact.version().replace("!!", ""));
                dependencies.add(new Requirement(artifact.at(""), passedOn ? "" : "test"));
            } else {
                dependencies.add(new Requirement(artifact, passedOn ? "" : "test"));
            }
        }
    }

    private void readVersion(String rule, String arguments) {
        Matcher value = NOTATION.matcher(arguments);
        String version = value.lookingAt() && value.group(3) != null ? variables.evaluate(value.group(3)) : "$";
        if (version.contains("$")) {
            return;
        }
        for (Artifact artifact : declared) {
            if (rule.equals("strictly")) {
                forced.put(artifact.name(), version);
            } else if (rule.equals("require") || rule.equals("prefer")) {
                constraints.add(artifact.at(version));
            }
        }
    }

    private void readExclusion(GradleStatement statement) {
        Map<String, String> named = namedArguments(statement.text());
        if (named.isEmpty()) {
            return;
        }
        String excluded = named.getOrDefault("group", "*") + ":" + named.getOrDefault("module", "*");
        if (!statement.isIn("dependencies")) {
            exclusions.add(excluded);
        } else {
            dependencies.replaceAll(
                    each -> declared.contains(each.artifact()) ? each.excluding(Set.of(excluded)) : each);
        }
    }

    private List<Artifact> artifacts(String arguments) {
        Map<String, String> named = namedArguments(arguments);
        if (named.containsKey("group") && named.containsKey("name")) {
            return List.of(
                    artifact(named.get("group") + ":" + named.get("name") + ":" + named.getOrDefault("version", "")));
        }
        List<Artifact> found = new ArrayList<>();
        for (Matcher each = NOTATION.matcher(arguments.replace(".find", " find")); each.find(); ) {
            String function = each.group(1);
            if (function == null) {
                found.addAll(valued(each.group(3), each.group(4) == null ? "''" : each.group(4)));
            } else if (function.equals("kotlin")) {
                found.add(new Artifact("org.jetbrains.kotlin", "kotlin-" + each.group(2), ""));
            } else if (function.startsWith("find")) {
                String prefix = function.equals("findBundle") ? "libs.bundles" : "libs";
                found.addAll(catalog.libraries.getOrDefault(VersionCatalog.accessor(prefix, each.group(2)), List.of()));
            }
        }
        return found.stream().filter(Artifact::isNamed).toList();
    }

    private List<Artifact> valued(String expression, String appended) {
        if (expression.endsWith("SpringBootPlugin.BOM_COORDINATES")) {
            return List.of(bootBom());
        }
        List<Artifact> listed =
                catalog.libraries.get(expression.replaceFirst("^(?:rootProject|project)\\.|\\.get$", ""));
        return listed != null
                ? listed
                : List.of(artifact(variables.evaluate(expression) + variables.evaluate(appended)));
    }

    /** A version that is computed is left open. */
    private static Artifact artifact(String coordinates) {
        String[] parts = (coordinates.replaceFirst("@\\w++$", "") + "::").split(":", -1);
        return new Artifact(parts[0], parts[1], parts[2].contains("$") ? "" : parts[2]);
    }

    private Map<String, String> namedArguments(String text) {
        Map<String, String> named = new HashMap<>();
        NAMED_ARGUMENT
                .matcher(text)
                .results()
                .forEach(each -> named.put(each.group(1), variables.evaluate(each.group(2))));
        return named;
    }

    private Artifact bootBom() {
        return artifact(BOOT + ":spring-boot-dependencies:" + pluginVersions.getOrDefault(BOOT, ""));
    }
}
