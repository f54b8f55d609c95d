package dev.cairn.query.settings;

import static dev.cairn.query.settings.Site.Match.EXACT;
import static dev.cairn.query.settings.Site.Match.RELAXED;
import static dev.cairn.query.settings.Site.Role.READ;
import static dev.cairn.query.settings.Site.Role.SET;

import dev.cairn.api.ContentKind;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Texts;
import dev.cairn.format.config.KeyPaths;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The keys that config files and shell scripts set, and the placeholders that they read. */
final class ConfigSites {
    /** Keys whose children are variables, or the properties of a ConfigMap. */
    private static final Set<String> VARIABLE_LISTS =
            Texts.wordSet("environment env variables environmentVariables args data stringData");

    private static final Pattern RELAXED_FILE =
            Pattern.compile("(^|/)((application|bootstrap)[\\w-]*\\.(ya?ml|properties)|appsettings[\\w.-]*\\.json)$");
    private static final Pattern SHELL_FILE = Pattern.compile(
            "(?i)(^|[/.])(dockerfile|containerfile|makefile|procfile|justfile|env)(\\.\\w+)?$|(^|/)env[._-](example|sample|template)[\\w.-]*$|\\.(service|container|conf|mk|envrc)$");
    private static final Pattern DOCKER_FILE = Pattern.compile("(?i)(^|[/.])(docker|container)file(\\.\\w+)?$");
    private static final Pattern LOCK_FILE = Pattern.compile("(?i)(?:[-.]lock|shrinkwrap)(\\.\\w++)?$");

    private static final Pattern PLACEHOLDER = Pattern.compile(
            "\\$(?:\\{\\{[^{}\\n]{0,80}?\\b(?:env|secrets|vars)\\.(\\w++)|\\{(\\w[\\w.]*+(?:-[a-z][\\w.]*+)*+)|\\(?([A-Z][A-Z\\d_]++)\\b)|%env\\((?:\\w++:)*+(\\w++)\\)");
    private static final Pattern ASSIGNMENT = Pattern.compile(
            "(?:^|[\\s\"'=;(])(?:(?:-D|--(?=[\\w-]++\\.))([\\w.-]++)|([A-Z]\\w++) ?[:?]?)=(?!=)", Pattern.MULTILINE);
    private static final Pattern DOCKER_VARIABLE = Pattern.compile("(?m)^[ \\t]*+(?:ENV|ARG)[ \\t]++(\\w++)");
    private static final Pattern ITEM = Pattern.compile("([\\w.:-]++)(?:=|$)");

    private ConfigSites() {}

    static boolean reads(StoredFile file) {
        return (file.kind() == ContentKind.CONFIG
                        || file.language().equals("bash")
                        || (file.kind() != ContentKind.CODE
                                && SHELL_FILE.matcher(file.path()).find()))
                && !LOCK_FILE.matcher(file.path()).find();
    }

    static void find(SourceText source, Consumer<Site> sites) {
        Site.Match match = RELAXED_FILE.matcher(source.file.path()).find() ? RELAXED : EXACT;
        KeyPaths.read(source.file.language(), source.lines, entry -> {
            if (entry.line() <= source.lines.count()) {
                keysOf(entry)
                        .forEach(key ->
                                sites.accept(new Site(SET, source.file, entry.line(), new SettingKey(key), match)));
            }
        });
        for (MatchResult placeholder : source.matches(PLACEHOLDER)) {
            String key = firstGroup(placeholder);
            sites.accept(source.site(READ, placeholder.start(), key, key.contains(".") ? RELAXED : EXACT));
        }
        // A variable's value, such as a connection string, has names of its own.
        if (!source.isIn("env", "properties", "xml")) {
            for (MatchResult assignment : source.matches(ASSIGNMENT)) {
                String key = firstGroup(assignment);
                if (assignment.group(1) != null || new SettingKey(key).isVariable()) {
                    sites.accept(source.site(SET, assignment.end() - 1, key, EXACT));
                }
            }
        }
        if (DOCKER_FILE.matcher(source.file.path()).find()) {
            source.matches(DOCKER_VARIABLE)
                    .forEach(line -> sites.accept(source.site(SET, line.start(1), line.group(1), EXACT)));
        }
    }

    /** Its whole path, and the variable that it may stand for. */
    private static List<String> keysOf(KeyPaths.Entry entry) {
        List<String> path = entry.segments();
        List<String> keys = new ArrayList<>(List.of(String.join(".", path)));
        String last = fromEnd(path, 1);
        boolean isListed = VARIABLE_LISTS.contains(fromEnd(path, 2));
        Matcher item = ITEM.matcher(entry.value());
        if (isListed && last.matches("\\d+")) {
            if (item.lookingAt() && fromEnd(path, 2).startsWith("env")) {
                keys.add(item.group(1));
            }
        } else if (new SettingKey(last).isVariable()
                || (isListed && (last.contains(".") || fromEnd(path, 2).startsWith("env")))) {
            keys.add(last);
        } else if (last.equals("name") && fromEnd(path, 3).matches("env|extraEnv\\w*") && item.matches()) {
            keys.add(entry.value());
        }
        return keys;
    }

    private static String fromEnd(List<String> path, int count) {
        return path.size() < count ? "" : path.get(path.size() - count);
    }

    private static String firstGroup(MatchResult match) {
        return IntStream.rangeClosed(1, match.groupCount())
                .mapToObj(match::group)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow();
    }
}
