package dev.cairn.format.secrets;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the secrets that have a known prefix and pattern, under any name. */
final class TokenShapes {
    /** Prefixes, then the pattern of what follows them. Its group, if it has one, is the secret. */
    private static final String TABLE = """
            AKIA = [A-Z0-9]{16}\\b
            ASIA = (?=[A-Z]{0,15}\\d)[A-Z0-9]{16}\\b
            AIza ya29. github_pat_ sk-ant- sk-proj- lin_api_ ATATT3 dckr_pat_ sntrys_ sntryu_ pscale_pw_ pscale_tkn_ pypi-AgE = [\\w-]{24,}+
            GOCSPX- glpat- glrt- gldt- glptt- hvs. hvb. tskey- sq0atp- sq0csp- figd_ glsa_ xkeysib- sb_secret_ NRAK- PMAK- = [\\w-]{20,}+
            ghp_ gho_ ghu_ ghs_ ghr_ whsec_ = [A-Za-z0-9]{20,}+
            xoxa- xoxb- xoxe- xoxp- xoxr- xoxs- xapp- = \\d[A-Za-z0-9-]{10,}+
            sk- = (?=[\\w-]{0,60}\\d)(?=[\\w-]{0,60}[A-Za-z0-9]{12})[\\w-]{20,}+
            sk_live_ sk_test_ rk_live_ rk_test_ = (?=[a-z_]*+[A-Z\\d])[\\w-]{12,}+
            npm_ hf_ gsk_ r8_ xai- pplx- ntn_ nfp_ sbp_ dp.pt. dp.st. = [A-Za-z0-9]{34,}+
            shpat_ shpss_ shpca_ dapi dop_v1_ doo_v1_ rubygems_ pul- key- = [a-f0-9]{32,}+
            SG. = [\\w-]{22}\\.[\\w-]{43}
            AGE-SECRET-KEY-1 = [A-Z0-9]{50,}+
            eyJ = [\\w-]{10,}+\\.eyJ[\\w-]{4,}+\\.[\\w-]{10,}+
            django-insecure- = [a-z\\d!@#$%^&*(_=+)-]{50}
            hooks.slack.com/services/ = T\\w++/B\\w++/(\\w{20,}+)
            discord.com/api/webhooks/ discordapp.com/api/webhooks/ = \\d++/([\\w-]{30,}+)
            api.telegram.org/bot = (\\d++:[\\w-]{30,}+)
            LS0tLS1CRUdJTi = [A-Za-z0-9+/]{60,}+=*+
            """;

    private static final Map<String, Pattern> SHAPES =
            Vocabulary.table(TABLE, (prefix, rest) -> Pattern.compile(Pattern.quote(prefix) + rest));

    static {
        SHAPES.put("Bearer ", Pattern.compile("Bearer ([\\w.~+/-]{12,}+=*+)(?![!@#$%^&*:])"));
        SHAPES.put(
                "Basic ",
                Pattern.compile("Basic (?=[A-Za-z+/]{0,60}[\\d=])(?=\\w{0,60}[a-z][A-Z])([A-Za-z0-9+/]{14,}+=*+)"));
    }

    static final Keywords.Finder FINDER = new Keywords.Finder(
            SHAPES.keySet(),
            scan -> (prefix, at) -> scan.has(at, prefix) && startsWord(scan, at) ? match(scan, prefix, at) : at);

    private TokenShapes() {}

    /** Returns where to search on. */
    private static int match(TextScan scan, String prefix, int at) {
        String text = scan.text();
        Pattern shape = SHAPES.get(prefix);
        Matcher token = shape == null ? null : shape.matcher(text).region(at, text.length());
        if (token == null || !token.lookingAt()) {
            return at;
        }
        int start = token.start(token.groupCount());
        int end = token.end(token.groupCount());
        String head = scan.head(start, end);
        boolean secret = switch (prefix) {
            case "LS0tLS1CRUdJTi" -> isEncodedPrivateKey(head);
            case "django-insecure-" -> true;
            case "Bearer " ->
                Strength.of(head).isAtLeast(Strength.RANDOM) && !(head.length() < 24 && Labels.isPronounceable(head));
            default -> !Placeholders.isPlaceholder(head);
        };
        if (secret) {
            scan.secrets().add(start, end);
        }
        return end;
    }

    /** A PEM file in base64, as a kubeconfig holds it. */
    private static boolean isEncodedPrivateKey(String token) {
        return new String(Base64.getDecoder().decode(token.substring(0, 60)), StandardCharsets.ISO_8859_1)
                .contains("PRIVATE KEY");
    }

    private static boolean startsWord(TextScan scan, int at) {
        char before = scan.at(at - 1);
        return scan.at(at - 2) == '\\'
                || !(Vocabulary.isAlphanumeric(before) || before == '_' || (before == '-' && scan.at(at - 2) != ':'));
    }
}
