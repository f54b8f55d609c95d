package dev.cairn.format.secrets;

import static org.assertj.core.api.Assertions.assertThat;

/** Texts that carry their own expectations. */
final class Marked {
    private Marked() {}

    /** What stands between « and » must be masked, and nothing else. */
    static void check(String path, String marked) {
        String expected = marked.replaceAll("«[^»]*»", "[masked]");
        assertThat(Secrets.mask(path, marked.replaceAll("[«»]", ""))).as(path).isEqualTo(expected);
        assertThat(Secrets.mask(path, expected)).as(path).isEqualTo(expected);
    }
}
