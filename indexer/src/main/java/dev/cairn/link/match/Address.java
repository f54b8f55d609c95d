package dev.cairn.link.match;

import com.google.common.base.Splitter;
import dev.cairn.catalog.Endpoint;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where a request goes, as far as the code says.
 *
 * @param host in lower case; "" if none is named
 * @param rooted whether the segments start at the root of the server, and not at a base that is not known
 */
public record Address(String host, boolean rooted, List<String> segments) {
    private static final Pattern ORIGIN = Pattern.compile("^(?:[\\w+.-]+:|\\{\\?}:?)?//(?:[^/@]*@)?([^/:]*)[^/]*");
    private static final Pattern QUERY = Pattern.compile("\\?(?!})|#");
    private static final Pattern UNKNOWNS = Pattern.compile("(\\{\\?}){2,}");
    private static final Pattern PRIVATE_HOST =
            Pattern.compile("[^.]*|[\\d.]+|.*\\.(local|localhost|test|internal|svc)|(.*\\.)?example\\.(com|org|net)");
    private static final Splitter SEGMENTS = Splitter.on('/').omitEmptyStrings();

    /** @param text a URL or a path, with {@link Endpoint#UNKNOWN} for each part that is only known at run time */
    public static Address of(String text) {
        String path = UNKNOWNS.matcher(QUERY.split(text.strip(), 2)[0]).replaceAll(Endpoint.UNKNOWN);
        Matcher origin = ORIGIN.matcher(path);
        if (origin.find()) {
            String host = origin.group(1).toLowerCase(Locale.ROOT);
            boolean open = origin.group().endsWith(Endpoint.UNKNOWN);
            return new Address(host.contains(Endpoint.UNKNOWN) ? "" : host, !open, split(path.substring(origin.end())));
        }
        String rest = path;
        while (rest.startsWith(Endpoint.UNKNOWN)) {
            rest = rest.substring(Endpoint.UNKNOWN.length());
        }
        return new Address("", path.startsWith("/"), split(rest.startsWith("./") ? rest.substring(1) : rest));
    }

    static List<String> split(String path) {
        return SEGMENTS.splitToList(path);
    }

    /** Whether it names a host on the internet, which is taken to be someone else's. */
    public boolean isPublic() {
        return !PRIVATE_HOST.matcher(host).matches();
    }

    /** The segments that are written out whole, in lower case. */
    public List<String> literals() {
        return segments.stream()
                .filter(segment -> segment.indexOf('{') < 0)
                .map(segment -> segment.toLowerCase(Locale.ROOT))
                .toList();
    }

    boolean hasUnknowns() {
        return segments.stream().anyMatch(segment -> segment.contains(Endpoint.UNKNOWN));
    }
}
