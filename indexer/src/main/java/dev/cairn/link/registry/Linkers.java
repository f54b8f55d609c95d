package dev.cairn.link.registry;

import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.StoredFile;
import dev.cairn.format.code.CodeFormat;
import dev.cairn.link.Linker;
import dev.cairn.link.document.DocumentLinker;
import dev.cairn.link.document.TranscriptLinker;
import dev.cairn.link.framework.FrameworkLinker;
import dev.cairn.link.generic.GenericLinker;
import dev.cairn.link.generic.rules.PythonRules;
import dev.cairn.link.java.JavaLinker;
import java.util.List;

/** The list of linkers. */
public final class Linkers {
    private Linkers() {}

    /** In the order in which they run. */
    public static List<Linker> all(CodeFormat code) {
        return List.of(
                new GenericLinker(),
                new JavaLinker(),
                new FrameworkLinker(code, Frameworks.byFamily()),
                new DocumentLinker(),
                new TranscriptLinker());
    }

    /** Whether their edges in a catalog may follow from its folder's own name, which no look-up records. */
    public static boolean useFolderName(CatalogReader catalog) {
        return catalog.file(PythonRules.PACKAGE_FILE)
                .filter(StoredFile::isIndexed)
                .isPresent();
    }
}
