package dev.cairn.format.secrets;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the password that stands between a user and a host: in URLs, data source names and password files. */
final class ConnectionStrings {
    static final Keywords.Finder FINDER = new Keywords.Finder(
            List.of("://", "@tcp(", "@unix(", ":thin:", ":5432:", ":*:", ":$2", ":$apr1$", ":$6$", ":$5$", ":$y$"),
            source -> (mark, at) -> examine(source, mark, at));

    private static final Pattern URL =
            Pattern.compile("://([^\\s:/?#\"'`<>\\[\\]\\\\]{0,100})(?::(\\S+))?@(?=[\\w\\[$%{/(<])");
    private static final Pattern NO_USER_INFO = Pattern.compile("\\d{1,5}[/?#\"',].*|.*(?:://|\",\"|\":\").*");
    private static final Pattern HOST_THEN_MORE =
            Pattern.compile("@[a-z][a-z\\d.-]{1,80}+(?::\\d++)?(?:[/?][a-z]{2}|[\"'`][,)}\\]:]|<)");
    private static final Pattern ORACLE = Pattern.compile(":thin:\\w++/(\\S+)@");
    private static final Pattern DRIVER = Pattern.compile("(?:^|[\\s\"'`=])[\\w.-]++:(?!//)(\\S++)$");
    private static final Pattern PGPASS = Pattern.compile("[\\w.*-]++:(?:\\d{4,5}+|\\*):[\\w*-]++:[\\w.*@-]++:(.++)");
    private static final Pattern CRYPT = Pattern.compile(":(\\$\\w{1,4}+\\$[\\w./$=]{20,}+)");
    private static final SecretName SURE = SecretName.BY_POSITION;

    private ConnectionStrings() {}

    private static int examine(Source source, String mark, int at) {
        if (source.has(at, mark)) {
            switch (mark) {
                case "://" -> url(source, at);
                case "@tcp(", "@unix(" -> driver(source, at);
                case ":thin:" -> offerGroup(source, ORACLE, at, SURE);
                case ":5432:", ":*:" -> offerGroup(source, PGPASS, Math.max(0, source.lineStart(at)), SURE);
                default -> offerGroup(source, CRYPT, at, SURE.needing(Look.RANDOM));
            }
        }
        return at;
    }

    private static void url(Source source, int at) {
        Matcher url = source.at(source.until(at + 3, ":@/ \n")) == '/' ? null : source.match(URL, at);
        if (url == null) {
            return;
        }
        // A token may stand in the user's place.
        source.offer(url.start(1), url.end(1), SURE.needing(url.start(2) < 0 ? Look.RANDOM : Look.LONG_RANDOM));
        if (url.start(2) >= 0) {
            Matcher host = HOST_THEN_MORE.matcher(source.text()).region(url.start(2), url.end(2));
            int end = host.find() ? host.start() : url.end(2);
            String password = source.text().substring(url.start(2), end);
            if (!NO_USER_INFO.matcher(password).matches()
                    || (Randomness.isRandom(password) && !password.contains(".") && !password.contains("\""))) {
                boolean clean = password.chars().noneMatch(c -> "/\"'`<>".indexOf(c) >= 0);
                source.offer(url.start(2), end, clean ? SURE : SURE.needing(Look.RANDOM));
            }
        }
    }

    private static void driver(Source source, int at) {
        Matcher user = DRIVER.matcher(source.text()).region(Math.max(0, at - Source.REACH), at);
        if (user.find()) {
            source.offer(user.start(1), at, SURE);
        }
    }

    private static void offerGroup(Source source, Pattern pattern, int at, SecretName name) {
        Matcher matcher = source.match(pattern, at);
        if (matcher != null) {
            source.offer(matcher.start(1), matcher.end(1), name);
        }
    }
}
