package dev.cairn.secrets;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the secrets that their own shape gives away, under any name: issued tokens, and passwords in URLs. */
final class TokenShapes {
    /** The pattern is tried only where its prefix stands. Its group, if it has one, is the secret. */
    private record Shape(String prefix, Pattern pattern) {
        Shape(String prefix, String rest) {
            this(prefix, Pattern.compile(Pattern.quote(prefix) + rest));
        }
    }

    private static final List<Shape> SHAPES = List.of(
            new Shape("AKIA", "[A-Z0-9]{16}\\b"),
            new Shape("ASIA", "(?=[A-Z]{0,15}\\d)[A-Z0-9]{16}\\b"),
            new Shape("AIza", "[\\w-]{30,}+"),
            new Shape("GOCSPX-", "[\\w-]{20,}+"),
            new Shape("ya29.", "[\\w-]{30,}+"),
            new Shape("gh", "[pousr]_[A-Za-z0-9]{20,}+"),
            new Shape("github_pat_", "\\w{30,}+"),
            new Shape("glpat-", "[\\w-]{20,}+"),
            new Shape("xox", "[abeprs]-\\d[A-Za-z0-9-]{10,}+"),
            new Shape("xapp-", "\\d[A-Za-z0-9-]{20,}+"),
            new Shape("sk-", "(?=[\\w-]{0,60}\\d)(?=[\\w-]{0,60}[A-Za-z0-9]{12})[\\w-]{20,}+"),
            new Shape("sk_", "(?:live|test)_[A-Za-z0-9]{12,}+"),
            new Shape("rk_", "(?:live|test)_[A-Za-z0-9]{12,}+"),
            new Shape("whsec_", "[A-Za-z0-9]{20,}+"),
            new Shape("npm_", "[A-Za-z0-9]{36,}+"),
            new Shape("pypi-AgE", "[\\w-]{40,}+"),
            new Shape("hf_", "[A-Za-z0-9]{34,}+"),
            new Shape("hvs.", "[\\w-]{24,}+"),
            new Shape("shpat_", "[a-f0-9]{32}"),
            new Shape("dop_v1_", "[a-f0-9]{64}"),
            new Shape("SG.", "[\\w-]{22}\\.[\\w-]{43}"),
            new Shape("AGE-SECRET-KEY-1", "[A-Z0-9]{50,}+"),
            new Shape("eyJ", "[\\w-]{10,}+\\.eyJ[\\w-]{4,}+\\.[\\w-]{10,}+"),
            new Shape("Bearer ", "(?=[\\w.~+/-]{0,60}\\d)([\\w.~+/-]{16,}+=*+)"),
            new Shape("Basic ", "(?=[A-Za-z+/]{0,60}[\\d=])(?=\\w{0,60}[a-z][A-Z])([A-Za-z0-9+/]{14,}+=*+)"),
            new Shape("hooks.slack.com/services/", "T\\w++/B\\w++/(\\w{20,}+)"));
    private static final Pattern URL_PASSWORD =
            Pattern.compile("://[^\\s:/?#\"'`<>\\[\\]\\\\]{0,100}+:([^\\s/\"'`<>\\\\]{1,200})@(?=[\\w\\[$%{])");
    private static final Pattern SAMPLE_PASSWORD = Pattern.compile("(?i)pass(?:word|wd)?|pwd?");

    private TokenShapes() {}

    static void find(String text, Spans secrets) {
        for (Shape shape : SHAPES) {
            int at = text.indexOf(shape.prefix());
            while (at >= 0) {
                at = text.indexOf(shape.prefix(), startsWord(text, at) ? match(shape, text, at, secrets) : at + 1);
            }
        }
        for (int at = text.indexOf("://"); at >= 0; at = text.indexOf("://", at + 1)) {
            Matcher url = URL_PASSWORD.matcher(text).region(at, text.length());
            if (url.lookingAt()
                    && !Values.isPlaceholder(url.group(1))
                    && !SAMPLE_PASSWORD.matcher(url.group(1)).matches()) {
                secrets.add(url.start(1), url.end(1));
            }
        }
    }

    /** Returns where to search on. */
    private static int match(Shape shape, String text, int at, Spans secrets) {
        Matcher token = shape.pattern().matcher(text).region(at, text.length());
        if (!token.lookingAt()) {
            return at + 1;
        }
        int group = token.groupCount();
        if (!Values.isPlaceholder(token.group(group))) {
            secrets.add(token.start(group), token.end(group));
        }
        return token.end();
    }

    private static boolean startsWord(String text, int at) {
        if (at == 0 || (at > 1 && text.charAt(at - 2) == '\\')) {
            return true;
        }
        char before = text.charAt(at - 1);
        return before > 127
                || !(Character.isLetterOrDigit(before)
                        || before == '_'
                        || (before == '-' && at > 1 && text.charAt(at - 2) != ':'));
    }
}
