package dev.cairn.query.moments;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import dev.cairn.api.ContentKind;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Position;
import dev.cairn.catalog.StoredFile;
import dev.cairn.projection.words.Terms;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A folder's videos and recordings at one position of the catalog, kept so that no query reads them all. Immutable. */
public final class MediaTable {
    public static final MediaTable EMPTY = new MediaTable(Position.NOWHERE, List.of());

    /** In order of path. */
    final List<StoredFile> files;

    final List<String> paths;
    final Set<Integer> ids;
    final long cues;

    private final Position position;
    private final SetMultimap<String, Integer> byTermOfPath = HashMultimap.create();

    private MediaTable(Position position, List<StoredFile> files) {
        this.position = position;
        this.files = files;
        this.paths = files.stream().map(StoredFile::path).toList();
        this.ids = files.stream().map(StoredFile::id).collect(Collectors.toSet());
        this.cues = files.stream().mapToLong(StoredFile::chunks).sum();
        files.forEach(file -> Terms.forEach(file.path(), term -> byTermOfPath.put(term, file.id())));
    }

    /** This table, brought to a snapshot's position. */
    public MediaTable at(CatalogReader catalog) {
        return catalog.position().equals(position)
                ? this
                : new MediaTable(catalog.position(), catalog.filesOf(ContentKind.MEDIA));
    }

    /** The ids of the files whose paths have all of these stems; none if there are no stems. */
    Set<Integer> named(List<String> stems) {
        return stems.stream().map(byTermOfPath::get).reduce(Sets::intersection).orElse(Set.of());
    }
}
