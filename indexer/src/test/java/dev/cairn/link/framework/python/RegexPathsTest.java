package dev.cairn.link.framework.python;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class RegexPathsTest {
    @Test
    void spellsGroupsAsParameters() {
        assertThat(RegexPaths.of("^a/(?P<month>0[1-9]|1[0-2])/latest\\.json$", false))
                .containsExactly("a/{month}/latest.json");
        assertThat(RegexPaths.of("^(\\d+)/(.*)$", false)).containsExactly("{arg}/{*rest}");
        assertThat(RegexPaths.of("^(?!api)(?P<path>[\\w/]+)/?\\Z", false)).containsExactly("{*path}/");
        assertThat(RegexPaths.of("^{?}list/(?:page-(?P<n>[^/]+)/)?$", false))
                .containsExactly("{?}list/page-{n}/", "{?}list/");
        assertThat(RegexPaths.of("^", false)).containsExactly("{*rest}");
        assertThat(RegexPaths.of("^", true)).containsExactly("");
    }

    @Test
    void anyTextGivesAFewPatternsWithWholeParameters() {
        List<String> parts =
                List.of("a", "/", "(", ")", "(?P<x>", "(?:", "[", "]", "\\", "|", "?", "*", ".", "{", "}", "{?}", "^");
        Random random = new Random(15);
        for (int i = 0; i < 2_000; i++) {
            String regex = random.ints(random.nextInt(40), 0, parts.size())
                    .mapToObj(parts::get)
                    .collect(Collectors.joining());
            assertThat(RegexPaths.of(regex, false))
                    .as(regex)
                    .hasSizeBetween(1, 8)
                    .allMatch(path -> path.matches("(?:[^{}]|\\{\\*?\\w+}|\\{\\?})*"));
        }
    }
}
