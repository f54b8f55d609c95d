package dev.cairn.format;

import dev.cairn.core.Hashes;
import java.util.Set;

/**
 * What linkers need of a file, so that they need not parse it again.
 *
 * @param bytes in the format's own encoding
 * @param keys under which other files can look this one up, such as "java-package:com.acme", beside those of {@link LinkKeys}
 * @param shape a hash of all that the links of <em>other</em> files may depend on, lines and bodies left out: they
 *     are resolved again only when it, the keys or the list of symbols changes
 */
public record LinkFacts(byte[] bytes, Set<String> keys, long shape) {
    /** For a file whose whole text may matter to others, as a tsconfig.json's does. */
    public static LinkFacts ofText(String text) {
        return new LinkFacts(new byte[0], Set.of(), Hashes.key(text));
    }
}
