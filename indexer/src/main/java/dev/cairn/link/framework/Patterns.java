package dev.cairn.link.framework;

import java.util.regex.Pattern;

/** Spells the frameworks' paths alike: "{name}", "{name?}" and "{*name}", without constraints or defaults. */
public final class Patterns {
    private static final Pattern BRACED = Pattern.compile("\\{(\\*{0,2})(\\w+)((?:[^{}]|\\{[^{}]*})*)}");
    private static final Pattern COLON = Pattern.compile("(?<!\\w):([A-Za-z_]\\w*)(?:\\([^)]*\\))?([?*+]?)");
    private static final Pattern STAR = Pattern.compile("(?<=^|/)\\*\\*?(\\w*)(?=/?$)");
    private static final Pattern ANGLED = Pattern.compile("<(?:(\\w+)(?:\\([^)]*\\))?:)?(\\w+)>");
    private static final Pattern REST = Pattern.compile("\\.\\.\\.|:\\s*(path|\\.[*+])");

    private Patterns() {}

    /** From "{id:int}", "{id:[0-9]+}", "{page=1}", "{**rest}", "{rest...}", "{rest:path}" and a last "*" or "**". */
    public static String ofBraces(String path) {
        return stars(BRACED.matcher(path).replaceAll(found -> {
            String rest = found.group(3);
            boolean optional =
                    (rest.endsWith("?") && !rest.contains("[") && !rest.contains("(")) || rest.startsWith("=");
            return parameter(
                    found.group(2),
                    !found.group(1).isEmpty() || REST.matcher(rest).matches(),
                    optional);
        }));
    }

    /** From ":id", ":id?", ":id(\\d+)", ":rest*" and a last "*" or "*rest". */
    public static String ofColons(String path) {
        return stars(COLON.matcher(path)
                .replaceAll(found -> parameter(
                        found.group(1),
                        found.group(2).matches("[*+]"),
                        found.group(2).equals("?"))));
    }

    /** From {@code <id>}, {@code <int:id>} and {@code <path:rest>}. */
    public static String ofAngles(String path) {
        return ANGLED.matcher(path)
                .replaceAll(found -> parameter(found.group(2), "path".equals(found.group(1)), false));
    }

    private static String stars(String path) {
        return STAR.matcher(path).replaceAll("{*$1}");
    }

    private static String parameter(String name, boolean rest, boolean optional) {
        return "{" + (rest ? "*" : "") + name + (optional && !rest ? "?" : "") + "}";
    }
}
