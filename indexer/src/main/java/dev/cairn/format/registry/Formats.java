package dev.cairn.format.registry;

import dev.cairn.core.config.ConfigFile;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.core.config.Limits;
import dev.cairn.format.Format;
import dev.cairn.format.code.CodeFormat;
import dev.cairn.format.config.BuildFileFormat;
import dev.cairn.format.transcript.TranscriptContent;
import dev.cairn.format.transcript.TranscriptFormat;
import dev.cairn.source.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Every format that the indexer knows. */
public final class Formats {
    /** Raised whenever a format or linker gives other results for the same text, so that every file is read again. */
    private static final int VERSION = 6;

    /** Raised whenever more is masked, so that what was stored before is removed at the next start. */
    public static final int MASKING = 2;

    private final List<Format> formats = new ArrayList<>();
    private final Format buildFiles = new BuildFileFormat(this::ofLanguage);

    private final Format transcripts;
    private final String fingerprint;

    public Formats(DataDirectory data, ConfigFile config, Limits limits, Predicate<String> isMedia) {
        transcripts = new TranscriptFormat(isMedia);
        formats.add(transcripts);
        formats.add(new CodeFormat(data, limits));
        formats.addAll(DocumentFormats.all(data, config));
        fingerprint = VERSION + "/" + config.fingerprint("documents", "limits");
    }

    public Format of(String path) {
        return buildFiles.reads(path) ? buildFiles : ofLanguage(path);
    }

    public Format of(Item item) {
        return item.content() instanceof TranscriptContent ? transcripts : of(item.path());
    }

    public Format of(Item item, byte[] bytes) {
        return item.content() instanceof TranscriptContent ? transcripts : of(item.path(), bytes);
    }

    /** Once the content is known. */
    public Format of(String path, byte[] bytes) {
        Format named = of(path);
        return named.accepts(bytes)
                ? named
                : formats.stream()
                        .filter(format -> format.reads(path) && format.accepts(bytes))
                        .findFirst()
                        .orElseThrow();
    }

    private Format ofLanguage(String path) {
        return formats.stream().filter(format -> format.reads(path)).findFirst().orElseThrow();
    }

    /** Changes with anything but a file itself that decides what is made of it. */
    public String fingerprint() {
        return fingerprint;
    }
}
