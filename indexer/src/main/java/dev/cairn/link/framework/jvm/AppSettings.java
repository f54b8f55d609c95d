package dev.cairn.link.framework.jvm;

import com.google.common.base.Splitter;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoint.Terms;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.TestPaths;
import dev.cairn.format.LinkKeys;
import dev.cairn.link.Lists;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The settings of the application that a module runs in, from its own files and from a config server's. */
final class AppSettings {
    private static final int DEEPEST_PLACEHOLDER = 8;
    private static final int LONGEST_VALUE = 2_000;
    private static final String RESOURCES = "src/main/resources/";
    private static final List<String> EXTENSIONS = List.of("yaml", "yml", "properties");

    /** One that holds no other. */
    private static final Pattern PLACEHOLDER =
            Pattern.compile("\\$\\{([^${}:]++)(?::((?:[^{}]++|(?<!\\$)\\{[^{}]*+})*+))?}");

    private record Of(String module) {}

    /** By {@link ConfigValues#relaxed} key. */
    private final Map<String, String> values = new HashMap<>();

    private AppSettings() {}

    static AppSettings of(SourceFile file) {
        Project project = file.sources().project();
        String module = Modules.of(file);
        return project.memo(new Of(module), () -> read(project, module));
    }

    /** Fills in "${key}" and "${key:default}". It reads no settings for a text that has none. */
    static String resolve(SourceFile file, String text) {
        String resolved = text.contains("${") ? of(file).resolve(text) : text;
        return resolved.contains("#{") ? Endpoint.UNKNOWN : resolved;
    }

    boolean isEmpty() {
        return values.isEmpty();
    }

    /** The value of the first of these keys that is set; else "". */
    String get(String... keys) {
        String value = Lists.firstOf(Arrays.asList(keys), key -> values.get(ConfigValues.relaxed(key)));
        return value == null ? "" : resolve(value);
    }

    /** Says that a router is served under the application's context path, by its name and at its port. */
    void serve(String router, Symbol declaring, Findings findings) {
        String path = get(
                "server.servlet.context-path",
                "server.context-path",
                "spring.webflux.base-path",
                "quarkus.http.root-path");
        String name = get("spring.application.name", "quarkus.application.name");
        String port = get("server.port", "quarkus.http.port");
        for (String host : port.matches("\\d+") ? List.of(name, "localhost:" + port) : List.of(name)) {
            Terms service = new Terms(Endpoint.Role.SERVICE, path.equals("/") ? "" : path, host, router);
            findings.add(service, declaring.line(), declaring.target(), null);
        }
    }

    private String resolve(String text) {
        String resolved = text;
        for (int i = 0; i < DEEPEST_PLACEHOLDER && resolved.length() <= LONGEST_VALUE; i++) {
            resolved = PLACEHOLDER.matcher(resolved).replaceAll(found -> {
                String otherwise = Objects.requireNonNullElse(found.group(2), Endpoint.UNKNOWN);
                String value = values.getOrDefault(ConfigValues.relaxed(found.group(1)), otherwise);
                return Matcher.quoteReplacement(value.length() > LONGEST_VALUE ? Endpoint.UNKNOWN : value);
            });
        }
        return resolved.contains("${") ? Endpoint.UNKNOWN : resolved;
    }

    private static AppSettings read(Project project, String module) {
        AppSettings settings = new AppSettings();
        String home = local(project, module, "").isEmpty() ? applicationOf(project, module) : module;
        settings.add(project, local(project, home, ""));
        for (String profile : settings.profiles()) {
            settings.add(project, local(project, home, "-" + profile));
        }
        boolean served =
                settings.get("spring.config.import", "spring.config.import[0]").contains("configserver:")
                        || settings.values.keySet().stream().anyMatch(key -> key.startsWith("spring.cloud.config."));
        if (served) {
            settings.add(
                    project, onServer(project, settings.get("spring.cloud.config.name", "spring.application.name")));
        }
        return settings;
    }

    /** A library has the settings of the one application that includes it. */
    private static String applicationOf(Project project, String library) {
        List<String> users = Stream.of("application", "bootstrap")
                .flatMap(stem -> named(project, stem).stream())
                .filter(file -> file.path().contains(RESOURCES))
                .map(file -> Modules.of(project, file.path()))
                .distinct()
                .filter(module -> Modules.includes(project, module, library))
                .toList();
        return users.size() == 1 ? users.get(0) : library;
    }

    /** Later ones win. */
    private static List<ProjectFile> local(Project project, String module, String suffix) {
        List<ProjectFile> found = new ArrayList<>();
        for (String name : List.of("bootstrap", "config/bootstrap", "application", "config/application")) {
            for (String extension : EXTENSIONS) {
                ProjectFile file = project.file(module + RESOURCES + name + suffix + "." + extension);
                if (file != null) {
                    found.add(file);
                }
            }
        }
        return found;
    }

    /** The files named after the application, each after the one beside it that all applications share. */
    private static List<ProjectFile> onServer(Project project, String name) {
        List<ProjectFile> found = new ArrayList<>();
        for (ProjectFile own : name.isEmpty() ? List.<ProjectFile>of() : named(project, name)) {
            String folder = RelativePaths.parent(own.path());
            found.addAll(Lists.filter(
                    named(project, "application"),
                    shared -> RelativePaths.parent(shared.path()).equals(folder)));
            found.add(own);
        }
        return found;
    }

    private static List<ProjectFile> named(Project project, String stem) {
        return Lists.filter(
                project.providing(LinkKeys.stem(stem)),
                file -> EXTENSIONS.contains(RelativePaths.extension(file.path())) && !TestPaths.isTest(file.path()));
    }

    private List<String> profiles() {
        String active = get("spring.profiles.active", "spring.profiles.active[0]");
        return Splitter.on(',').trimResults().splitToList(active.isEmpty() ? "default" : active);
    }

    private void add(Project project, List<ProjectFile> files) {
        for (ProjectFile file : files) {
            for (Map<String, String> document : ConfigValues.of(project, file)) {
                String profile =
                        Lists.firstOf(List.of("spring.config.activate.on-profile", "spring.profiles"), document::get);
                if (profile == null || profiles().contains(profile)) {
                    document.forEach((key, value) -> values.put(ConfigValues.relaxed(key), value));
                }
            }
        }
    }
}
