package dev.cairn.query.settings;

import static dev.cairn.query.settings.Site.Match.EXACT;
import static dev.cairn.query.settings.Site.Match.GUESS;
import static dev.cairn.query.settings.Site.Match.RELAXED;
import static dev.cairn.query.settings.Site.Role.READ;
import static dev.cairn.query.settings.Site.Role.SET;

import dev.cairn.core.Texts;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The calls and expressions with which code reads and sets a key that it names in full. */
final class CodeSites {
    /** @param pattern its first group is the key, or an argument that gives it */
    private record Rule(Set<String> languages, Site.Role role, Site.Match match, Pattern pattern, boolean isArgument) {}

    private static final String JVM = "java kotlin scala";
    private static final String NODE = "javascript typescript vue svelte html";
    private static final String ANY = "*";
    private static final String TYPE_ARGUMENTS = "(?:<[^()\\n]{0,120}>)?";

    /** Of two that find one key, the earlier counts. */
    private static final List<Rule> RULES = List.of(
            rule(
                    ANY,
                    SET,
                    EXACT,
                    "(?:\\b[sS]et_?[eE]nv|\\bstubEnv|\\bset_var|SetEnvironmentVariable|WithEnvironment|environ\\.setdefault)\\(ARG"),
            rule(
                    ANY,
                    READ,
                    EXACT,
                    "(?:\\b[gG]etenv|LookupEnv|GetEnvironmentVariable|\\benv::var(?:_os)?|\\b(?:option_)?env!|\\benviron\\.(?:get|pop)|\\bENV\\.(?:fetch|key\\?)|Deno\\.env\\.get)\\(ARG"),
            rule(ANY, READ, EXACT, "(?:\\benviron|\\bENV|\\$_ENV|\\$_SERVER|\\benv\\??\\.?)\\[ARG"),
            rule(ANY, READ, EXACT, "(?<![\\w.>])env\\(ARG"),
            rule(JVM, SET, RELAXED, "\\b(?:System\\.setProperty|withProperty|registry\\.add)\\(ARG"),
            rule(JVM, READ, RELAXED, "\\b(?:get(?:Required)?|contains)Property\\(ARG"),
            rule(JVM, READ, RELAXED, "@ConfigProperty\\(\\s*+name\\s*+=ARG"),
            rule(JVM, READ, EXACT, "(?i:conf(?:ig)?)(?:\\(\\))?\\.(?:get\\w*+|property|hasPath)\\(ARG"),
            rule("java scala", READ, RELAXED, "\\$\\{([\\w.\\[\\]-]++)[:}]"),
            rule("kotlin", READ, RELAXED, "\\\\\\$\\{([\\w.\\[\\]-]++)[:}]"),
            rule(NODE, READ, EXACT, "\\b(?:process|import\\.meta|Bun)\\.env\\??\\.(\\w++)"),
            rule(NODE, READ, EXACT, "\\benv\\??\\.([A-Z][A-Z\\d_]++)\\b"),
            rule(
                    NODE,
                    READ,
                    EXACT,
                    "(?i:config(?:service)?)\\s*+\\.(?:get|getOrThrow|has)" + TYPE_ARGUMENTS + "\\(ARG"),
            rule("python", READ, EXACT, "settings(?:\\(\\))?\\.([A-Z][A-Z\\d_]++)\\b"),
            rule(
                    "python",
                    READ,
                    EXACT,
                    "\\b(?:(?:get|has)attr\\(settings,|env\\.\\w++\\(|config(?:\\(|\\[|\\.get\\())ARG"),
            rule("python", READ, EXACT, "[\"'](\\w++)[\"'] (?:not )?in os\\.environ"),
            rule("python", READ, EXACT, "(?i:config|cfg|ini)\\w{0,20}+\\[[\"'][\\w.-]++[\"']]\\[ARG"),
            rule("go", SET, RELAXED, "\\b(?:viper|v)\\.Set(?:Default)?\\(ARG"),
            rule(
                    "go",
                    READ,
                    RELAXED,
                    "\\b(?:viper\\.Get|v\\.Get(?=\\w)|(?:viper|v)\\.(?:IsSet|BindEnv|Sub|UnmarshalKey))\\w*+\\(ARG"),
            rule(
                    "php",
                    READ,
                    EXACT,
                    "(?:(?<![\\w>])config|(?:Config::|config\\(\\)->)(?:get|has|string|integer|boolean|array))\\(ARG"),
            rule("php", SET, EXACT, "(?:Config::|config\\(\\)->)set\\(ARG"),
            rule("rust", READ, EXACT, "[(,]\\s*+env\\s*+=ARG"),
            rule(
                    ANY,
                    READ,
                    GUESS,
                    "\\b(?!(?i:set|unset|put|with|stub|del|clear|remove))\\w{0,30}?(?:(?<![A-Za-z])env|Env)\\w{0,30}+\\(ARG"));

    private static final Pattern ASSIGNED = Pattern.compile("\\s*+]?\\s*+=(?![=>~])");
    private static final Pattern DESTRUCTURED =
            Pattern.compile("\\{([^{}]{1,4000}+)}\\s*+=\\s*+(?:process|import\\.meta)\\.env\\b(?![.\\[])");
    private static final Pattern TAKEN_NAME = Pattern.compile("(?m)(?:^|,)\\s*+(\\w++)");
    private static final Pattern CONDITION = Pattern.compile("@ConditionalOn(?:Boolean)?Property\\(([^()]{1,600}+)\\)");
    private static final Pattern CONDITION_PREFIX = Pattern.compile("prefix\\s*+=\\s*+\"([^\"]*+)\"");
    private static final Pattern CONDITION_NAMES =
            Pattern.compile("(?:^|\\b(?:name|value)\\s*+=)\\s*+(\"[^\"]*+\"|[{\\[][^}\\]]*+)");
    private static final Pattern STRING = Pattern.compile("\"([^\"]++)\"");
    private static final Pattern SETTINGS_MODULE = Pattern.compile("(^|/)(\\w*settings\\w*|settings/\\w+)\\.py$");
    private static final Pattern PYTHON_SETTING =
            Pattern.compile("(?m)^[ \\t]*+([A-Z][A-Z\\d_]++)(?::[^=\\n]++| *+)=(?!=)");

    private CodeSites() {}

    static void find(SourceText source, Consumer<Site> sites) {
        Set<Integer> taken = new HashSet<>();
        for (Rule rule : RULES) {
            if (rule.languages().contains(ANY) || rule.languages().contains(source.file.language())) {
                for (MatchResult match : source.matches(rule.pattern())) {
                    if (taken.add(match.start(1))) {
                        boolean isAssigned = ASSIGNED.matcher(source.text())
                                .region(match.end(), source.text().length())
                                .lookingAt();
                        (rule.isArgument() ? source.argument(match, 1) : Optional.of(match.group(1)))
                                .ifPresent(key -> sites.accept(source.site(
                                        isAssigned ? SET : rule.role(), match.start(1), key, rule.match())));
                    }
                }
            }
        }
        if (source.isIn("javascript", "typescript", "vue", "svelte")) {
            destructured(source, sites);
        } else if (source.isIn("java", "kotlin")) {
            source.matches(CONDITION).forEach(condition -> conditions(source, condition, sites));
        } else if (SETTINGS_MODULE.matcher(source.file.path()).find()) {
            source.matches(PYTHON_SETTING)
                    .forEach(match -> sites.accept(source.site(SET, match.start(1), match.group(1), EXACT)));
        }
    }

    private static void destructured(SourceText source, Consumer<Site> sites) {
        for (MatchResult names : source.matches(DESTRUCTURED)) {
            TAKEN_NAME
                    .matcher(names.group(1))
                    .results()
                    .forEach(name ->
                            sites.accept(source.site(READ, names.start(1) + name.start(1), name.group(1), EXACT)));
        }
    }

    private static void conditions(SourceText source, MatchResult condition, Consumer<Site> sites) {
        Matcher prefix = CONDITION_PREFIX.matcher(condition.group(1));
        String start = prefix.find() ? prefix.group(1) + "." : "";
        CONDITION_NAMES
                .matcher(condition.group(1))
                .results()
                .forEach(names -> STRING.matcher(names.group(1))
                        .results()
                        .forEach(name -> sites.accept(source.site(
                                READ,
                                condition.start(1) + names.start(1) + name.start(),
                                start + name.group(1),
                                RELAXED))));
    }

    private static Rule rule(String languages, Site.Role role, Site.Match match, String regex) {
        return new Rule(Texts.wordSet(languages), role, match, SourceText.pattern(regex), regex.contains("ARG"));
    }
}
