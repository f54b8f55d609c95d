package dev.cairn.link.registry;

import dev.cairn.link.Linker;
import dev.cairn.link.document.DocumentLinker;
import dev.cairn.link.document.TranscriptLinker;
import dev.cairn.link.generic.GenericLinker;
import dev.cairn.link.java.JavaLinker;
import java.util.List;

/** The list of linkers. */
public final class Linkers {
    /** In the order in which they run. */
    public static final List<Linker> ALL =
            List.of(new GenericLinker(), new JavaLinker(), new DocumentLinker(), new TranscriptLinker());

    private Linkers() {}
}
