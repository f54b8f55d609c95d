package dev.cairn.folder;

import dev.cairn.api.ErrorCode;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.ReadResult;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.catalog.Chunk;
import dev.cairn.query.FolderScope;
import dev.cairn.query.cite.Citation;
import dev.cairn.query.cite.CitedFile;
import dev.cairn.query.graph.LibraryCall;
import java.util.List;
import java.util.Optional;

/** The packages that one front's folders depend on. Thread-safe. */
public interface Dependencies {
    /** For a published snapshot. */
    Dependencies NONE = new Dependencies() {
        @Override
        public SearchResult search(SearchRequest request, List<Folder> folders, QueryContext query) {
            throw ErrorCode.UNSUPPORTED.failure(
                    "A shared snapshot holds no dependencies. For `kind: dependency`, use a server of your own on a checkout that has them installed.");
        }

        @Override
        public List<LibraryCall> calls(Folder folder, FolderScope scope, List<Chunk> callers, QueryContext query) {
            query.note("A shared snapshot holds no dependencies, so calls into libraries are not listed.");
            return List.of();
        }
    };

    SearchResult search(SearchRequest request, List<Folder> folders, QueryContext query);

    /** See {@link LibraryCall.Finder}. */
    List<LibraryCall> calls(Folder folder, FolderScope scope, List<Chunk> callers, QueryContext query);

    /** Empty unless the request is an id or a citation of a file in a dependency of these folders. */
    default Optional<ReadResult> read(ReadRequest request, List<Folder> folders, QueryContext query) {
        return Optional.empty();
    }

    /** For a name that no symbol of the folders has. */
    default Optional<ReadResult> readSymbol(ReadRequest request, List<Folder> folders, QueryContext query) {
        return Optional.empty();
    }

    /** A result's `root` is its package. If a request hands that back, this is the same request without it. */
    default ReadRequest outOfPackage(ReadRequest request, QueryContext query) {
        return request;
    }

    /** Whether a target reads as name@version/path, and is no file of the folders. Its ending may fit one all the same. */
    static boolean isLabelled(String target, List<FolderScope> scopes) {
        return Citation.readings(target).stream().anyMatch(Citation::isLabelled)
                && Citation.readings(target).stream()
                        .allMatch(
                                reading -> CitedFile.at(reading.path(), scopes).isEmpty());
    }
}
