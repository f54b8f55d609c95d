package dev.cairn.format.secrets;

import dev.cairn.core.DocumentNames;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** How a file writes its values, which decides whether an unquoted word is a literal or an identifier. */
enum FileStyle {
    ENV,
    /** YAML, properties, INI and servers' directives, where a value runs to the end of its line. */
    SETTINGS,
    /** JSON, TOML and HCL, where only a number goes without quotes. */
    TYPED,
    XML,
    SHELL,
    /** Documents and logs, which quote all the others among their sentences. */
    PROSE,
    CODE;

    private static final int SAMPLE_CHARS = 4_000;
    private static final Pattern ENV_NAME =
            Pattern.compile("\\.env(?:[._-].*)?|.*\\.env(?:\\.[^.]+)?|\\.flaskenv|\\.dev\\.vars");
    private static final Pattern BACKUP = Pattern.compile(
            "(?:[~#]|[._-](?:bak|backup|bk|orig|old|save|tmp|copy|rej|disabled|rpmsave|rpmnew|dpkg-\\w++)\\d*+|\\.~?\\d[\\d-]*+| copy){1,4}$");
    private static final Pattern TEMPLATE = Pattern.compile(
            "(?:\\.(?:example|sample|template|dist|default|local|in|j2|jinja2?|tmpl|tpl|tftpl|erb)){1,4}$");
    private static final Set<String> SOURCE = Texts.wordSet("""
            js mjs cjs jsx ts mts cts tsx vue svelte astro py pyi rb rake gemspec php go rs java kt kts scala sc sbt groovy gradle cs fs vb
            razor cshtml swift m mm c h cc cpp cxx hpp hh ino dart ex exs erl lua pl pm r jl hs clj zig sql css scss less proto graphql""");
    private static final Set<String> DOCUMENTS =
            Texts.wordSet("md mdx markdown rst adoc asciidoc html htm xhtml ipynb po pot");
    private static final Set<String> SCRIPTS =
            Texts.wordSet("sh bash zsh ksh fish envrc bashrc zshrc profile bat cmd ps1 mk dockerfile");
    private static final Pattern VARIABLE_LINE = Pattern.compile("(?:export )?[A-Z][A-Z\\d_]*+=.*");
    private static final Pattern SETTING_LINE = Pattern.compile(
            "(?:- )?[\\w.\"/@-]++ ?[:=](?:.*[^;,({.])?|\\[[^]]++]|- \\S++|---|[a-z][\\w.-]*+(?:[ \\t]++\\S++){1,2}(?<![.,:])");

    /** The name, in lower case, of the file that this one is a backup of, or else its own. */
    static String originalName(String path) {
        String name = RelativePaths.name(path).toLowerCase(Locale.ROOT);
        return BACKUP.matcher(name.startsWith("#") ? name.substring(1) : name).replaceFirst("");
    }

    static boolean isEnvName(String path) {
        String name = originalName(path);
        String extension = RelativePaths.extension(name);
        return ENV_NAME.matcher(name).matches()
                && !SOURCE.contains(extension)
                && !DOCUMENTS.contains(extension)
                && !DocumentNames.isExtracted(name);
    }

    static FileStyle of(String path, String text) {
        if (isEnvName(path)) {
            return ENV;
        }
        String name = TEMPLATE.matcher(originalName(path)).replaceFirst("");
        String extension = RelativePaths.extension(name);
        if (SOURCE.contains(extension)) {
            return CODE;
        }
        if (DOCUMENTS.contains(extension) || DocumentNames.isExtracted(name)) {
            return PROSE;
        }
        if (name.startsWith("dockerfile")
                || name.equals("containerfile")
                || name.endsWith("makefile")
                || SCRIPTS.contains(extension)) {
            return SHELL;
        }
        return switch (extension) {
            case "yml", "yaml", "properties", "ini", "cfg", "conf", "cnf", "npmrc", "gitconfig", "service" -> SETTINGS;
            case "json", "jsonc", "json5", "jsonl", "toml", "tf", "tfvars", "hcl" -> TYPED;
            case "xml", "plist", "csproj", "props", "pubxml" -> XML;

            default ->
                ofContent(
                        text.substring(0, Math.min(text.length(), SAMPLE_CHARS)).strip());
        };
    }

    private static FileStyle ofContent(String sample) {
        if (sample.startsWith("#!")) {
            return sample.substring(0, Spans.lineEnd(sample, 0)).contains("sh") ? SHELL : CODE;
        }
        if (sample.startsWith("<")) {
            return sample.startsWith("<?php") ? CODE : XML;
        }
        if (sample.startsWith("{")) {
            return TYPED;
        }
        List<String> lines = sample.replace("\\\n", "")
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && "#;".indexOf(line.charAt(0)) < 0)
                .toList();
        if (lines.size() > 1 && lines.stream().allMatch(VARIABLE_LINE.asMatchPredicate())) {
            return ENV;
        }
        long settings = lines.stream().filter(SETTING_LINE.asMatchPredicate()).count();
        return settings * 4 > lines.size() * 3L ? SETTINGS : PROSE;
    }

    /** Whether a value under a secret's name is a secret even if it is a plain word. */
    boolean isConfig() {
        return this != CODE && this != PROSE;
    }
}
