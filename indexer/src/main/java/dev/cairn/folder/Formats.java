package dev.cairn.folder;

import dev.cairn.core.config.ConfigFile;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.core.config.Limits;
import dev.cairn.format.Format;
import dev.cairn.format.code.CodeFormat;
import dev.cairn.format.registry.DocumentFormats;
import dev.cairn.link.Linker;
import dev.cairn.link.document.DocumentLinker;
import dev.cairn.link.generic.GenericLinker;
import dev.cairn.link.java.JavaLinker;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Every format and linker that the indexer knows. */
public final class Formats {
    /** Raised whenever a format or linker gives other results for the same text, so that every file is read again. */
    private static final int VERSION = 2;

    /** Raised whenever more is masked, so that what was stored before is removed at the next start. */
    public static final int MASKING = 1;

    private final List<Format> formats = new ArrayList<>();
    private final List<Linker> linkers = List.of(new GenericLinker(), new DocumentLinker());
    private final List<Linker> refiners = List.of(new JavaLinker());
    private final String fingerprint;

    Formats(DataDirectory data, ConfigFile config, Limits limits) {
        formats.add(new CodeFormat(data, limits));
        formats.addAll(DocumentFormats.all(data, config));
        fingerprint = VERSION + "/" + config.fingerprint("documents", "limits");
    }

    public Format of(String path) {
        return formats.stream().filter(format -> format.reads(path)).findFirst().orElseThrow();
    }

    /** The linker that gives a first graph quickly. */
    public Optional<Linker> linker(String language) {
        return linkers.stream().filter(linker -> linker.links(language)).findFirst();
    }

    /** The linker that replaces those edges in the background. */
    public Optional<Linker> refiner(String language) {
        return refiners.stream().filter(linker -> linker.links(language)).findFirst();
    }

    /** Changes with anything but a file itself that decides what is made of it. */
    public String fingerprint() {
        return fingerprint;
    }
}
