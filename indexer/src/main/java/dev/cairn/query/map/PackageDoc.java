package dev.cairn.query.map;

import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the comment in which a file of code describes its package, or itself. */
final class PackageDoc {
    private static final int MAX_CHARS = 6_000;
    private static final Pattern JAVA = Pattern.compile("(?s)/\\*\\*((?:(?!\\*/).)*+)\\*/\\s*+(?:@|package )");
    private static final Pattern NODE =
            Pattern.compile("(?s)/\\*\\*(?=(?:(?!\\*/|@(?:packageDocumentation|module|file)).)*+@)(.*?)\\*/");
    private static final Map<String, Pattern> BY_EXTENSION = Map.of(
            "java",
            JAVA,
            "js",
            NODE,
            "ts",
            NODE,
            "py",
            Pattern.compile("(?s)\\A(?:\\s|#[^\\n]*+)*+[ru]?(?:\"\"\"|''')(.*?)(?:\"\"\"|''')"),
            "rs",
            Pattern.compile("(?m)((?:^//!.*+\\n)++)"),
            "go",
            Pattern.compile("(?ms)^(?://|/\\*)\\s*+((?:Package|Command) \\w.*?)(?:\\*/\\s*+)?^package "));

    private static final Pattern MARKERS = Pattern.compile(
            "(?m)^[ \\t]*+(?://!?|\\*)?[ \\t]*+(?:#.*+$)?|@(?:packageDocumentation|module.*+|file(?:overview)?)");
    private static final Pattern INLINE_TAG = Pattern.compile("\\{@\\w++ (?:(?:[a-z]\\w*+\\.)++(?=[A-Z]))?([^{}]*+)}");
    private static final Pattern LICENCE = Pattern.compile("(?i)copyright|licen[sc]e|SPDX");

    private PackageDoc() {}

    /** Its first paragraph; "" if there is none. */
    static String of(String path, String text) {
        Pattern pattern = BY_EXTENSION.get(RelativePaths.extension(path));
        if (pattern == null) {
            return "";
        }
        Matcher comment = pattern.matcher(Texts.head(text, MAX_CHARS));
        if (!comment.find()) {
            return "";
        }
        String prose = MARKERS.matcher(comment.group(1)).replaceAll("").strip().split("\\R\\R|<p>", 2)[0];
        return LICENCE.matcher(prose).lookingAt()
                ? ""
                : INLINE_TAG.matcher(prose).replaceAll("$1");
    }
}
