package dev.cairn.link.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathPatternTest {
    private static final List<String> SEGMENTS =
            List.of("a", "b", "c.json", "{x}", "{y?}", "{n}.json", "{*rest}", "{?}");

    @Test
    void aWrittenPathFitsExactlyWhenARegularExpressionSaysSo() {
        Random random = new Random(15);
        int fits = 0;
        for (int i = 0; i < 5_000; i++) {
            List<String> pattern = draw(random, SEGMENTS);
            String path = "/" + String.join("/", draw(random, SEGMENTS.subList(0, 3)));
            String regex = pattern.stream()
                    .map(segment -> switch (segment) {
                        case "{x}" -> "/[^/]+";
                        case "{y?}" -> "(/[^/]+)?";
                        case "{n}.json" -> "/[^/]*\\.json";
                        case "{*rest}", "{?}" -> "(/[^/]+)*";
                        default -> Pattern.quote("/" + segment);
                    })
                    .collect(Collectors.joining());
            boolean expected = (path.equals("/") ? "" : path).matches(regex);
            fits += expected ? 1 : 0;
            assertThat(new PathPattern(String.join("/", pattern)).fit(Address.of(path)) != null)
                    .as("%s on %s", path, pattern)
                    .isEqualTo(expected);
        }
        assertThat(fits).isGreaterThan(500);
    }

    @Test
    void anyTextIsAnAddress() {
        Random random = new Random(15);
        List<String> parts = List.of("/", "//", ":", "@", "?", "#", "{", "}", "{?}", "{*", "a", ".", "http", " ", "é");
        for (int i = 0; i < 5_000; i++) {
            String text = String.join("", draw(random, parts)) + String.join("", draw(random, parts));
            Address address = Address.of(text);
            assertThat(address.segments()).as(text).noneMatch(segment -> segment.isEmpty() || segment.contains("/"));
            new PathPattern(text).fit(address);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "/owners/new, /owners/new, /owners/{id}",
        "/owners/42, /owners/{id}, /owners/{*rest}",
        "/owners/{?}, /owners/{id}, /owners/new",
        "/owners, /owners, /owners/{id?}",
        "/a/b, /a/{x}, /{x}/b",
        "/a/1.json, /a/{n}.json, /a/{x}",
        "{?}/owners, /owners, /api/owners",
        "{?}/owners/1, /api/owners/{id}, /{a}/{b}"
    })
    void theCloserPatternWins(String address, String closer, String other) {
        assertThat(new PathPattern(closer).fit(Address.of(address)))
                .isGreaterThan(new PathPattern(other).fit(Address.of(address)));
    }

    @ParameterizedTest
    @CsvSource({
        "http://user@orders:8080/a/b?x=/c#d, orders, true, a/b",
        "{?}/a/{?}?q={?}, '', false, a/{?}",
        "http://{?}/a, '', false, a",
        "./a/, '', false, a",
        "/, '', true, ''"
    })
    void anAddressHasAHostAndSegments(String text, String host, boolean rooted, String path) {
        assertThat(Address.of(text)).isEqualTo(new Address(host, rooted, Address.split(path)));
    }

    private static List<String> draw(Random random, List<String> from) {
        return random.ints(random.nextInt(5), 0, from.size())
                .mapToObj(from::get)
                .toList();
    }
}
