package dev.cairn.query.routes;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.cairn.catalog.Endpoint;
import dev.cairn.core.TestPaths;
import dev.cairn.link.match.Address;
import dev.cairn.link.match.PathPattern;
import dev.cairn.link.match.Route;
import dev.cairn.query.FolderScope;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A URL that a caller wrote, such as "GET /owners/42". An absolute path of a file reads as one too, so the caller tries
 * files first.
 *
 * @param method in upper case, or {@link Route#ANY_METHOD} if none is named
 * @param isCertain whether a method or a scheme shows that it is no file's path
 */
public record UrlQuery(String method, Address address, boolean isCertain) {
    private static final int MAX_CHARS = 2_000;
    private static final int MAX_QUESTION_WORDS = 14;
    private static final int NEAREST = 5;

    private static final String METHODS = "GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|TRACE|CONNECT";
    private static final Pattern METHOD = Pattern.compile(METHODS, Pattern.CASE_INSENSITIVE);
    private static final Pattern WRITTEN = Pattern.compile(
            "(?:(" + METHODS
                    + "|ANY|\\*)\\s+)?(https?://|localhost(?=[:/])|[\\w.-]+:\\d+(?=/))?(\\S*)(?:\\s+HTTP/[\\d.]+)?",
            Pattern.CASE_INSENSITIVE);

    /** A whole segment that is a parameter, as Express, Flask, Next.js or a template string writes it. */
    private static final Pattern PARAMETER =
            Pattern.compile("(?<=/)(?::\\w+|<[^<>/]+>|\\[{1,2}[^\\[\\]/]+]{1,2}|\\$?\\{(?!\\?})[^/]+})(?=[/?#]|$)");

    private static final CharMatcher QUOTES = CharMatcher.anyOf("`'\"(),;");
    private static final CharMatcher SENTENCE_END = QUOTES.or(CharMatcher.anyOf(".?!:"));

    private record Fitted(HandledRoute route, PathPattern.Fit fit) {}

    /** Empty unless the whole text is a URL or a rooted path, perhaps after a method. */
    public static Optional<UrlQuery> parse(String text) {
        Matcher parts = WRITTEN.matcher(text.length() > MAX_CHARS ? "" : text.strip());
        if (!parts.matches()) {
            return Optional.empty();
        }
        String method = parts.group(1);
        String origin = parts.group(2);
        String rest = parts.group(3);
        // "delete src/old.py" is a sentence, but "GET owners/42" is not.
        boolean isPath = rest.startsWith("/")
                ? !rest.startsWith("//")
                : method != null && method.equals(method.toUpperCase(Locale.ROOT)) && rest.contains("/");
        if (origin == null && !isPath) {
            return Optional.empty();
        }
        String url = origin == null ? rest : (origin.endsWith("//") ? "" : "//") + origin + rest;
        return Optional.of(new UrlQuery(
                method != null && METHOD.matcher(method).matches() ? method.toUpperCase(Locale.ROOT) : Route.ANY_METHOD,
                Address.of(PARAMETER.matcher(url).replaceAll("{}")),
                method != null || origin != null));
    }

    /** The one URL in a short question, such as "what handles POST /login?". */
    public static Optional<UrlQuery> inQuestion(String text) {
        if (text.length() > MAX_CHARS || text.indexOf('/') < 0) {
            return Optional.empty();
        }
        Optional<UrlQuery> whole = parse(text);
        List<String> words =
                Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().splitToList(text);
        if (whole.isPresent() || words.size() > MAX_QUESTION_WORDS) {
            return whole;
        }
        // A method in capitals may stand anywhere, as in "a POST to /login".
        List<String> methods = words.stream()
                .map(SENTENCE_END::trimFrom)
                .filter(word -> METHOD.matcher(word).matches() && word.equals(word.toUpperCase(Locale.ROOT)))
                .toList();
        List<UrlQuery> found = new ArrayList<>();
        for (int i = 0; i < words.size(); i++) {
            String word = SENTENCE_END.trimTrailingFrom(QUOTES.trimLeadingFrom(words.get(i)));
            String before = i == 0 ? "" : QUOTES.trimFrom(words.get(i - 1));
            boolean follows = METHOD.matcher(before).matches();
            if (parse(word).isPresent() && (word.length() > 1 || methods.contains(before))) {
                parse((follows ? before : methods.size() == 1 ? methods.get(0) : "") + " " + word)
                        .ifPresent(found::add);
            }
        }
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    /** Every route that it fits, the best first. */
    public List<HandledRoute> matching(List<FolderScope> scopes) {
        return fitting(scopes).stream().map(Fitted::route).toList();
    }

    /** The routes that fit best, one for each handler: several where the method is open, or services share the path. */
    public List<HandledRoute> best(List<FolderScope> scopes) {
        return best(scopes, route -> true);
    }

    /** The same, without those that a filter leaves out. A worse fit never takes their place. */
    public List<HandledRoute> best(List<FolderScope> scopes, Predicate<HandledRoute> filter) {
        List<Fitted> all = fitting(scopes);
        Set<List<Object>> handlers = new HashSet<>();
        return all.stream()
                .filter(each -> order().compare(each, all.get(0)) == 0 && isMeant(each))
                .map(Fitted::route)
                .filter(each -> filter.test(each)
                        && handlers.add(
                                List.of(each.scope().root(), each.handler().id())))
                .toList();
    }

    /** A few routes that are written most like it, whatever their method. Empty only if there is no route. */
    public List<HandledRoute> nearest(List<FolderScope> scopes) {
        return NearestRoutes.to(this, scopes, NEAREST);
    }

    /** What to say where nothing fits. */
    public String noMatch(List<FolderScope> scopes) {
        List<HandledRoute> nearest = nearest(scopes);
        return nearest.isEmpty()
                ? "No route was found in this folder. If its framework is not one that Cairn reads, search for a part of the path with `exact`."
                : nearest.stream()
                        .map(HandledRoute::label)
                        .distinct()
                        .collect(Collectors.joining(", ", "No route matches this URL. The nearest are: ", "."));
    }

    /** A route of nothing but parameters also fits a file's path, and a link to any site. */
    private boolean isMeant(Fitted fitted) {
        return fitted.fit().literals() > 0
                || !method.equals(Route.ANY_METHOD)
                || ((isCertain || address.literals().isEmpty()) && !address.isPublic());
    }

    private List<Fitted> fitting(List<FolderScope> scopes) {
        List<Fitted> found = fitting(scopes, address);
        // People leave a prefix such as "/api/v1" out.
        if (found.stream().allMatch(each -> each.fit().literals() == 0) && address.rooted()) {
            List<Fitted> underPrefix = fitting(scopes, new Address(address.host(), false, address.segments())).stream()
                    .filter(each -> each.fit().skipped() > 0 && startsAtLiteral(each))
                    .toList();
            found = underPrefix.isEmpty() ? found : underPrefix;
        }
        return found;
    }

    private static boolean startsAtLiteral(Fitted fitted) {
        List<String> segments = Address.of(fitted.route().route().pattern()).segments();
        int first = fitted.fit().skipped();
        return first < segments.size()
                && segments.subList(0, first + 1).stream()
                        .allMatch(segment -> segment.indexOf('{') < 0 || segment.equals(Endpoint.UNKNOWN));
    }

    private List<Fitted> fitting(List<FolderScope> scopes, Address where) {
        return scopes.stream()
                .flatMap(scope -> EndpointIndex.of(scope).table().matching(method, where).stream()
                        .filter(match -> match.fit().proven())
                        .flatMap(match -> HandledRoute.of(scope, match.route()).stream()
                                .map(route -> new Fitted(route, match.fit()))))
                .sorted(order())
                .toList();
    }

    /** A test's own server comes after the application's. */
    private Comparator<Fitted> order() {
        return Comparator.comparing(Fitted::fit)
                .thenComparing(each -> !TestPaths.isTest(each.route().route().path()))
                .thenComparing(each ->
                        each.route().route().hosts().contains(address.host().replaceAll("[^a-z0-9]", "")))
                .thenComparing(each -> method.equals(Route.ANY_METHOD)
                        || each.route().route().method().equals(method))
                .reversed();
    }
}
