package dev.cairn.link.framework.ruby;

import com.google.common.base.CharMatcher;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Spells Rails's paths, in which any part may be optional. */
final class RailsPaths {
    private static final Pattern FORMAT = Pattern.compile("\\(\\.:format\\)");
    private static final Pattern OPTIONAL_SEGMENT = Pattern.compile("(?:/?\\(/|/\\()([:*]\\w+)\\)(?=$|/|\\(/|\\))");
    private static final Pattern OPTIONAL = Pattern.compile("\\(([^()]*)\\)");
    private static final Pattern PARAMETER = Pattern.compile("([:*])([A-Za-z_]\\w*)(\\??)");
    private static final int MOST_FORMS = 16;

    private RailsPaths() {}

    /** An optional part that is more than one parameter gives a pattern with it and one without. */
    static List<String> patterns(String path) {
        Set<String> found = new LinkedHashSet<>();
        String plain =
                OPTIONAL_SEGMENT.matcher(FORMAT.matcher(path).replaceAll("")).replaceAll("/$1?");
        Deque<String> open = new ArrayDeque<>(List.of(plain));
        for (int forms = 0; forms < MOST_FORMS && !open.isEmpty(); ) {
            String form = open.pop();
            Matcher optional = OPTIONAL.matcher(form);
            if (optional.find()) {
                open.push(optional.replaceFirst(""));
                open.push(optional.replaceFirst("$1"));
            } else {
                found.add(spell(form));
                forms++;
            }
        }
        return List.copyOf(found);
    }

    private static String spell(String form) {
        String spelled =
                PARAMETER.matcher(form).replaceAll(found -> found.group(1).equals("*") ? "{*$2}" : "{$2$3}");
        return "/" + CharMatcher.is('/').trimAndCollapseFrom(spelled, '/');
    }
}
