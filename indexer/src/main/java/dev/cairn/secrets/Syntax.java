package dev.cairn.secrets;

import dev.cairn.core.RelativePaths;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** How a file writes its values, which decides whether an unquoted word is a literal or an identifier. */
enum Syntax {
    ENV,
    YAML,
    /** JSON and TOML, where only a number goes without quotes. */
    TYPED,
    /** Properties and INI, where a value runs to the end of its line. */
    PROPERTIES,
    XML,
    SHELL,
    /** Documents and translations, where "Password: ..." mostly starts a sentence. */
    PROSE,
    CODE;

    private static final Pattern ENV_NAME =
            Pattern.compile("\\.env(?:[._-].*)?|.*\\.env(?:\\.[^.]+)?|\\.flaskenv|\\.dev\\.vars");
    private static final Pattern TEMPLATE_SUFFIX =
            Pattern.compile("\\.(?:example|sample|template|dist|bak|orig|old|local|in|j2|tmpl|tpl)$");
    private static final Pattern TRANSLATION = Pattern.compile(
            "(?:^|/)(?:(?:_?locales?|i18n|l10n|lang|translations?)/|messages[\\w-]*\\.properties$|strings\\.xml$)");
    private static final Set<String> SOURCE_OR_PROSE = Set.of(
            "js", "mjs", "cjs", "jsx", "ts", "mts", "cts", "tsx", "py", "rb", "php", "go", "rs", "java", "kt", "cs",
            "md", "rst", "html");

    static Syntax of(String path) {
        String lower = path.toLowerCase(Locale.ROOT);
        String name = RelativePaths.name(lower);
        if (ENV_NAME.matcher(name).matches() && !SOURCE_OR_PROSE.contains(RelativePaths.extension(name))) {
            return ENV;
        }
        Syntax syntax = ofName(TEMPLATE_SUFFIX.matcher(name).replaceFirst(""));
        return syntax.isConfig() && TRANSLATION.matcher(lower).find() ? PROSE : syntax;
    }

    private static Syntax ofName(String name) {
        if (name.startsWith("dockerfile") || name.equals("containerfile") || name.equals("makefile")) {
            return SHELL;
        }
        return switch (RelativePaths.extension(name)) {
            case "yml", "yaml" -> YAML;
            case "json", "jsonc", "json5", "toml", "tfvars" -> TYPED;
            case "properties", "ini", "cfg", "conf", "cnf", "npmrc", "yarnrc", "gitconfig", "service" -> PROPERTIES;
            case "xml", "config", "plist", "csproj", "props", "pubxml" -> XML;
            case "sh",
                    "bash",
                    "zsh",
                    "ksh",
                    "envrc",
                    "bashrc",
                    "zshrc",
                    "profile",
                    "bash_profile",
                    "bat",
                    "cmd",
                    "mk",
                    "dockerfile" -> SHELL;
            case "", "md", "mdx", "markdown", "rst", "adoc", "asciidoc", "txt", "text", "log", "pdf", "docx", "http" ->
                PROSE;
            default -> CODE;
        };
    }

    /** Whether a value under a secret's name is a secret however it looks. */
    boolean isConfig() {
        return this != CODE && this != PROSE;
    }
}
