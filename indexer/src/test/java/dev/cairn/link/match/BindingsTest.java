package dev.cairn.link.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class BindingsTest {
    @Test
    void aPatternFitsAsItsRegularExpressionDoes() {
        Random random = new Random(15);
        for (int i = 0; i < 2_000; i++) {
            String key = words(random, "ab");
            String pattern = words(random, "ab*#");
            String regex = pattern.replace(".", "").replace("*", ".").replace("#", ".*");
            assertThat(Bindings.fits(key, pattern))
                    .as("%s in %s", key, pattern)
                    .isEqualTo(key.replace(".", "").matches(regex));
        }
    }

    private static String words(Random random, String letters) {
        return random.ints(1 + random.nextInt(4), 0, letters.length())
                .mapToObj(at -> letters.substring(at, at + 1))
                .collect(Collectors.joining("."));
    }
}
