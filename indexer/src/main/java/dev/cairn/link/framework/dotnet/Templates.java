package dev.cairn.link.framework.dotnet;

import com.google.common.base.Splitter;
import dev.cairn.catalog.Endpoint;
import dev.cairn.link.framework.Patterns;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** ASP.NET Core's route templates. */
final class Templates {
    /** A constraint's arguments, in which braces are doubled. */
    private static final Pattern ARGUMENTS = Pattern.compile("(:\\w++)\\((?:[^{}]|\\{\\{|}}(?=[^/]*\\)))*\\)");

    private static final Pattern DASHING = Pattern.compile("(?i)slug|kebab|dash|hyphen");
    private static final Pattern WORD_START = Pattern.compile("(?<=[a-z])(?=[A-Z])");
    private static final int LONGEST = 500;

    private Templates() {}

    static boolean isAbsolute(String template) {
        return template.startsWith("/") || template.startsWith("~/");
    }

    /** An absolute template leaves the prefix out. */
    static String combine(String prefix, String template) {
        return isAbsolute(template) ? template : prefix + "/" + template;
    }

    /** As {@link Route#pattern} spells it. A slash at the end means nothing to the framework. */
    static String pattern(String template) {
        if (template.length() > LONGEST) {
            return "/" + Endpoint.UNKNOWN;
        }
        String path = ARGUMENTS.matcher(template.replaceFirst("^~/", "")).replaceAll("$1");
        return "/" + String.join("/", segments(Patterns.ofBraces(path)));
    }

    /** A controller's or an action's name, as a parameter transformer of this name spells it. */
    static String transform(String name, String transformer) {
        return DASHING.matcher(transformer).find()
                ? WORD_START.matcher(name).replaceAll("-").toLowerCase(Locale.ROOT)
                : name;
    }

    static List<String> segments(String template) {
        return Splitter.on('/').omitEmptyStrings().splitToList(template);
    }
}
