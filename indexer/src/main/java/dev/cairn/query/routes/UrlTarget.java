package dev.cairn.query.routes;

import dev.cairn.api.ErrorCode;
import dev.cairn.core.Texts;
import dev.cairn.query.FolderScope;
import dev.cairn.query.PathArgument;
import dev.cairn.query.cite.Citation;
import dev.cairn.query.cite.CitedFile;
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
                .filter(url -> !citesFile(target))
                .isPresent();
    }

    /** The best routes, one for each handler; none if the target is no URL. Throws if it is one that matches nothing. */
    public static List<HandledRoute> resolve(String target, List<FolderScope> scopes) {
        UrlQuery url = UrlQuery.parse(target).orElse(null);
        if (url == null || citesFile(target)) {
            return List.of();
        }
        boolean mayBeFile = !url.isCertain() && ENDS_AS_FILE.matcher(target).find();
        List<PathArgument.Located> inside = url.isCertain() ? List.of() : PathArgument.inside(target, scopes);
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
        if (mayBeFile
                || !inside.isEmpty()
                || url.nearest(scopes).isEmpty()
                || !CitedFile.find(target, scopes, note -> {}).isEmpty()) {
            return List.of();
        }
        throw ErrorCode.OUTSIDE_ALLOWED_FOLDERS.failure(
                "`%s`: %s As a path, it is outside this server's indexed folders; add `--root` or `--allow` with its folder to the server's arguments.",
                Texts.abbreviate(target, 200), url.noMatch(scopes));
    }

    /** A frame of a browser's stack trace and a code host's link are URLs too, but have no method before them. */
    private static boolean citesFile(String target) {
        return !target.strip().contains(" ") && Citation.of(target).isSurelyFile();
    }

    private static boolean exists(PathArgument.Located located) {
        return !located.scope().catalog().filesWithin(located.path()).isEmpty();
    }
}
