package dev.cairn.format.secrets;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the password that stands between a user and a host: in URLs, data source names and password files. */
final class ConnectionStrings {
    static final Keywords.Finder FINDER = new Keywords.Finder(
            List.of("://", "@tcp(", "@unix(", ":thin:", ":5432:", ":*:", ":$2", ":$apr1$", ":$6$", ":$5$", ":$y$"),
            scan -> (mark, at) -> examine(scan, mark, at));

    private static final Pattern URL =
            Pattern.compile("://([^\\s:/?#\"'`<>\\[\\]\\\\]{0,100})(?::(\\S+))?@(?=[\\w\\[$%{/(<])");
    private static final Pattern NO_USER_INFO = Pattern.compile("\\d{1,5}[/?#\"',].*|.*(?:://|\",\"|\":\").*");
    private static final Pattern HOST_THEN_MORE =
            Pattern.compile("@[a-z][a-z\\d.-]{1,80}+(?::\\d++)?(?:[/?][a-z]{2}|[\"'`][,)}\\]:]|<)");
    private static final Pattern ORACLE = Pattern.compile(":thin:\\w++/(\\S+)@");
    private static final Pattern DRIVER = Pattern.compile("(?:^|[\\s\"'`=])[\\w.-]++:(?!//)(\\S++)$");
    private static final Pattern PGPASS = Pattern.compile("[\\w.*-]++:(?:\\d{4,5}+|\\*):[\\w*-]++:[\\w.*@-]++:(.++)");
    private static final Pattern CRYPT = Pattern.compile(":(\\$\\w{1,4}+\\$[\\w./$=]{20,}+)");
    private static final SecretName CERTAIN = SecretName.BY_POSITION;

    private ConnectionStrings() {}

    private static int examine(TextScan scan, String mark, int at) {
        if (scan.has(at, mark)) {
            switch (mark) {
                case "://" -> url(scan, at);
                case "@tcp(", "@unix(" -> driver(scan, at);
                case ":thin:" -> offerGroup(scan, ORACLE, at, CERTAIN);
                case ":5432:", ":*:" -> offerGroup(scan, PGPASS, Math.max(0, scan.lineStart(at)), CERTAIN);
                default -> offerGroup(scan, CRYPT, at, CERTAIN.needing(Strength.RANDOM));
            }
        }
        return at;
    }

    private static void url(TextScan scan, int at) {
        Matcher url = scan.at(scan.until(at + 3, ":@/ \n")) == '/' ? null : scan.match(URL, at);
        if (url == null) {
            return;
        }
        // A token may stand in the user's place.
        scan.offer(
                url.start(1), url.end(1), CERTAIN.needing(url.start(2) < 0 ? Strength.RANDOM : Strength.LONG_RANDOM));
        if (url.start(2) >= 0) {
            Matcher host = HOST_THEN_MORE.matcher(scan.text()).region(url.start(2), url.end(2));
            int end = host.find() ? host.start() : url.end(2);
            String password = scan.text().substring(url.start(2), end);
            if (!NO_USER_INFO.matcher(password).matches()
                    || (Randomness.isRandom(password) && !password.contains(".") && !password.contains("\""))) {
                boolean clean = password.chars().noneMatch(c -> "/\"'`<>".indexOf(c) >= 0);
                scan.offer(url.start(2), end, clean ? CERTAIN : CERTAIN.needing(Strength.RANDOM));
            }
        }
    }

    private static void driver(TextScan scan, int at) {
        Matcher user = DRIVER.matcher(scan.text()).region(Math.max(0, at - TextScan.REACH), at);
        if (user.find()) {
            scan.offer(user.start(1), at, CERTAIN);
        }
    }

    private static void offerGroup(TextScan scan, Pattern pattern, int at, SecretName name) {
        Matcher matcher = scan.match(pattern, at);
        if (matcher != null) {
            scan.offer(matcher.start(1), matcher.end(1), name);
        }
    }
}
