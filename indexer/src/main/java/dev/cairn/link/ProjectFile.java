package dev.cairn.link;

import dev.cairn.api.ContentKind;
import dev.cairn.format.Passage;
import java.util.List;

/** An indexed file, as a linker sees it. Within one {@link Project} a file is always the same object. */
public interface ProjectFile {
    String path();

    String language();

    ContentKind kind();

    /** Changes whenever the text does. */
    String hash();

    List<Passage> passages();

    /** {@link LinkFacts#bytes}. */
    byte[] facts();

    /** The masked text, read anew on each call. */
    String text();
}
