package dev.cairn.query.settings;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The keys of config that is written as nested literals in code: Laravel's config files and NestJS's factories. */
final class LiteralKeys {
    private static final int DEEPEST = 32;
    private static final Pattern LARAVEL_FILE = Pattern.compile("(?:^|/)[cC]onfig/([\\w/-]+)\\.php$");
    private static final Pattern LARAVEL_START = Pattern.compile("(?m)^return\\s*+(?=\\[)");
    private static final Pattern NEST_START = Pattern.compile(
            "(?:registerAs(?:<\\w++>)?\\(\\s*+['\"]([\\w.-]++)['\"],|export default)\\s*+\\(\\)[^=;]{0,80}+=>\\s*+(?:\\(|\\{[^{}]{0,2000}?\\breturn)\\s*+(?=\\{)");

    /** A key, or a string, a bracket or a comma. */
    private static final Pattern TOKEN = Pattern.compile(
            "(?<![\\w.$])(\\w++)\\s*+:(?!:)|['\"`]([^'\"`\\n]*+)['\"`](\\s*+(?:=>|:(?!:)))?|[\\[\\]{}(),]");

    private LiteralKeys() {}

    /** Whether the file's name is the first segment of its keys. */
    static boolean isNamedAsSection(String path) {
        return LARAVEL_FILE.matcher(path).find();
    }

    static void find(SourceText source, Consumer<Site> sites) {
        Matcher laravel = LARAVEL_FILE.matcher(source.file.path());
        if (laravel.find()) {
            source.matches(LARAVEL_START).stream()
                    .limit(1)
                    .forEach(start -> read(source, start.end(), laravel.group(1).replace('/', '.'), sites));
        } else if (source.isIn("typescript", "javascript")) {
            int end = 0;
            for (MatchResult start : source.matches(NEST_START)) {
                if (start.start() >= end
                        && (start.group(1) != null || source.file.path().contains("config"))) {
                    end = read(source, start.end(), Objects.requireNonNullElse(start.group(1), ""), sites);
                }
            }
        }
    }

    /** Reads the literal that opens at an offset, and returns where it ends. */
    private static int read(SourceText source, int from, String prefix, Consumer<Site> sites) {
        Deque<String> open = new ArrayDeque<>();
        String current = prefix;
        boolean expectsKey = false;
        Matcher token = TOKEN.matcher(source.text()).region(from, source.text().length());
        while (token.find() && open.size() < DEEPEST) {
            if (source.isComment(token.start())) {
                continue;
            }
            char first = token.group().charAt(0);
            String key = token.group(3) != null ? token.group(2) : token.group(1);
            if ("[{(".indexOf(first) >= 0) {
                open.push(current);
            } else if ("]})".indexOf(first) >= 0) {
                current = open.pop();
                if (open.isEmpty()) {
                    return token.end();
                }
            } else if (key != null && expectsKey) {
                current = open.element().isEmpty() ? key : open.element() + "." + key;
                sites.accept(source.site(Site.Role.SET, token.start(), current, Site.Match.EXACT));
            }
            expectsKey = "[{,".indexOf(first) >= 0;
        }
        return source.text().length();
    }
}
