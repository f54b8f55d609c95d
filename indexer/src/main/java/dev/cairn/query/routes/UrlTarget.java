package dev.cairn.query.routes;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Texts;
import dev.cairn.query.FolderScope;
import dev.cairn.query.PathArgument;
import java.util.List;
import java.util.regex.Pattern;

/** Decides whether a target is a URL or the path of a file, where both start with a slash. */
public final class UrlTarget {
    private static final Pattern ENDS_AS_FILE = Pattern.compile("/[^/?]*\\.[A-Za-z]\\w*(?:[:#][^/]*)?$");

    private UrlTarget() {}

    /** Whether it reads as a URL, and not as a file's path. It looks at nothing but the text. */
    public static boolean looksLikeUrl(String target) {
        return UrlQuery.parse(target)
                .filter(url -> url.isCertain() || !ENDS_AS_FILE.matcher(target).find())
                .isPresent();
    }

    /** The best routes, one for each handler; none if the target is no URL. Throws if it is one that matches nothing. */
    public static List<HandledRoute> resolve(String target, List<FolderScope> scopes) {
        UrlQuery url = UrlQuery.parse(target).orElse(null);
        if (url == null) {
            return List.of();
        }
        boolean mayBeFile = !url.isCertain() && ENDS_AS_FILE.matcher(target).find();
        List<PathArgument.Located> inside = url.isCertain() ? List.of() : inside(target, scopes);
        if (inside.stream().anyMatch(located -> mayBeFile || exists(located))) {
            return List.of();
        }
        List<HandledRoute> best = url.best(scopes);
        if (!best.isEmpty()) {
            return best;
        }
        if (url.isCertain()) {
            throw ErrorCode.NOT_FOUND.failure("`%s`: %s", Texts.abbreviate(target, 200), url.noMatch(scopes));
        }
        if (mayBeFile || !inside.isEmpty() || url.nearest(scopes).isEmpty()) {
            return List.of();
        }
        throw ErrorCode.OUTSIDE_ALLOWED_FOLDERS.failure(
                "`%s`: %s As a path, it is outside this server's indexed folders; add `--root` or `--allow` with its folder to the server's arguments.",
                Texts.abbreviate(target, 200), url.noMatch(scopes));
    }

    private static List<PathArgument.Located> inside(String target, List<FolderScope> scopes) {
        try {
            return PathArgument.candidates(target, scopes);
        } catch (CairnException outside) {
            return List.of();
        }
    }

    private static boolean exists(PathArgument.Located located) {
        return !located.scope().catalog().filesWithin(located.path()).isEmpty();
    }
}
