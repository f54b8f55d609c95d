package dev.cairn.catalog;

import dev.cairn.core.Hashes;
import dev.cairn.core.Lines;
import dev.cairn.core.Texts;
import dev.cairn.format.Extraction;
import dev.cairn.format.LinkKeys;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** A file that was read and taken apart. Making one does the costly encoding, so that the writer need not. */
public final class FileContent {
    private static final Pattern GENERATED = Pattern.compile(
            "@generated|DO NOT EDIT|^\\W*(this (file|code) (is|was|has been) )?(auto-?|automatically )?generated (by|from|file|code)|^\\W*auto-?generated",
            Pattern.CASE_INSENSITIVE | Pattern.MULTILINE);

    final Extraction extraction;
    final Lines text;
    final boolean generated;
    final byte[] packedText;
    final byte[] packedFacts;
    final byte[] packedContracts;
    final long[] keys;

    final boolean binary;

    public FileContent(String path, Lines text, Extraction extraction, boolean binary) {
        this.extraction = extraction;
        this.text = text;
        this.packedText = Blobs.pack(text.text().getBytes(StandardCharsets.UTF_8));
        this.packedFacts = Blobs.pack(extraction.facts().bytes());
        this.packedContracts = Blobs.packContracts(extraction.passages());
        this.keys = LinkKeys.of(path, extraction).stream()
                .mapToLong(Hashes::key)
                .sorted()
                .distinct()
                .toArray();

        this.binary = binary;
        this.generated = GENERATED.matcher(Texts.head(text.slice(1, 5), 400)).find();
    }
}
