package dev.cairn.catalog;

import dev.cairn.core.Hashes;
import dev.cairn.core.Lines;
import dev.cairn.core.Texts;
import dev.cairn.format.Extraction;
import dev.cairn.format.LinkKeys;
import dev.cairn.format.Passage;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** A file that was read and taken apart. Making one does the costly encoding, so that the writer need not. */
public final class FileContent {
    private static final Pattern GENERATED = Pattern.compile(
            "@generated|DO NOT EDIT|^\\W*(this (file|code) (is|was|has been) )?(auto-?|automatically )?generated (by|from|file|code)|^\\W*auto-?generated",
            Pattern.CASE_INSENSITIVE | Pattern.MULTILINE);

    /** See {@link #hasCrowdedLines}. */
    private static final int MAX_REPEATS = 20;

    private static final int FEW_CHARS = 1_000_000;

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

    /** Whether so many passages share long lines that their texts together are many times the file, as in a bundle. */
    public boolean hasCrowdedLines() {
        long left = Math.max(FEW_CHARS, (long) MAX_REPEATS * text.text().length());
        for (Passage passage : extraction.passages()) {
            left -= text.slice(passage.startLine(), passage.endLine()).length();
            if (left < 0) {
                return true;
            }
        }
        return false;
    }
}
