package dev.cairn.link.framework.dotnet;

import com.google.common.collect.Sets;
import dev.cairn.catalog.Endpoint;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A template that gives paths to all actions without a route of their own.
 *
 * @param defaults for "area", "controller" and "action"
 */
record ConventionalRoute(String template, Map<String, String> defaults) {
    static final List<String> TOKENS = List.of("area", "controller", "action");

    private static final Set<String> DEFAULT = Set.of("MapDefaultControllerRoute", "UseMvcWithDefaultRoute");
    private static final Set<String> WITH_AREA = Set.of("MapAreaControllerRoute", "MapAreaRoute");
    private static final Set<String> ALL =
            Sets.union(Sets.union(DEFAULT, WITH_AREA), Set.of("MapControllerRoute", "MapRoute"));
    private static final Pattern TOKEN = Pattern.compile("(?i)\\{(area|controller|action)(:[^=}]*)?(?:=([^}]*))?\\??}");

    /** Those of the project of a file. */
    static List<ConventionalRoute> of(SourceFile file) {
        return Startup.calls(file, ALL).stream()
                .map(ConventionalRoute::of)
                .filter(route -> !route.template().equals(Endpoint.UNKNOWN))
                .toList();
    }

    private static ConventionalRoute of(Code call) {
        int first = WITH_AREA.contains(call.name()) ? 2 : 1;
        Code written = call.argument(first, "pattern", "template", "url");
        String template = DEFAULT.contains(call.name())
                ? "{controller=Home}/{action=Index}/{id?}"
                : written == null ? Endpoint.UNKNOWN : written.text();
        Map<String, String> defaults = new HashMap<>();
        Code given = call.argument(first + 1, "defaults");
        for (String token : given == null ? List.<String>of() : TOKENS) {
            CSharp.assignedTo(token, Objects.requireNonNull(given)).forEach(value -> defaults.put(token, value.text()));
        }
        Code area = first == 2 ? call.argument(1, "areaName") : null;
        if (area != null) {
            defaults.put("area", area.text());
        }
        TOKEN.matcher(template)
                .results()
                .filter(found -> found.group(3) != null)
                .forEach(found -> defaults.put(found.group(1).toLowerCase(Locale.ROOT), found.group(3)));
        return new ConventionalRoute(template, defaults);
    }

    /**
     * The paths of one action: the whole one, then those that leave defaults out.
     *
     * @param values of the {@link #TOKENS}; "" for no area
     */
    List<String> pathsOf(Map<String, String> values) {
        Set<String> named = TOKEN.matcher(template)
                .results()
                .map(found -> found.group(1).toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        if (!TOKENS.stream()
                .allMatch(token -> named.contains(token) ? !"".equals(values.get(token)) : isDefault(token, values))) {
            return List.of();
        }
        List<String> segments = Templates.segments(template);
        List<String> paths = new ArrayList<>(List.of(fill(segments, values)));
        for (int end = segments.size() - 1; end >= 0; end--) {
            Matcher token = TOKEN.matcher(segments.get(end));
            if (token.matches() && isDefault(token.group(1).toLowerCase(Locale.ROOT), values)) {
                paths.add(fill(segments.subList(0, end), values));
            } else if (!Templates.pattern(segments.get(end)).endsWith("?}") || token.matches()) {
                break;
            }
        }
        return paths;
    }

    private boolean isDefault(String token, Map<String, String> values) {
        return defaults.getOrDefault(token, "").equalsIgnoreCase(values.get(token));
    }

    private static String fill(List<String> segments, Map<String, String> values) {
        return TOKEN.matcher(String.join("/", segments)).replaceAll(found -> {
            String value = values.getOrDefault(found.group(1).toLowerCase(Locale.ROOT), "");
            return Matcher.quoteReplacement(Templates.transform(value, Objects.requireNonNullElse(found.group(2), "")));
        });
    }
}
