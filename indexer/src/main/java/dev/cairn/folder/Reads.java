package dev.cairn.folder;

import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.FileRef;
import dev.cairn.api.ReadOutcome;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.ReadResult;
import dev.cairn.api.Reply;
import dev.cairn.core.RelativePaths;
import dev.cairn.folder.FolderSelector.Route;
import dev.cairn.folder.QueryContext.Need;
import dev.cairn.media.VideoLibraries;
import dev.cairn.query.FolderScope;
import dev.cairn.query.cite.Citation;
import dev.cairn.query.read.ChunkReader;
import dev.cairn.query.routes.UrlTarget;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Runs one call of read_chunk, with the files that it names brought up to date first. */
record Reads(FolderSelector selector, Dependencies dependencies, VideoLibraries videos, TextHints hints, Call call) {
    Reply<ReadResult> one(ReadRequest given) {
        ReadRequest request = routed(given);
        CheckedQuery query = open(List.of(request));
        return query.reply(read(request, query));
    }

    /** Requests with one root share a query, so that they wait for a scan only once. */
    Reply<List<ReadOutcome>> all(List<ReadRequest> given) {
        if (given.isEmpty() || given.size() > ReadRequest.MAX_TARGETS) {
            throw ErrorCode.LIMIT_EXCEEDED.failure(
                    "`targets` has %d entries, but one call reads from 1 to %d. Split them over several calls.",
                    given.size(), ReadRequest.MAX_TARGETS);
        }
        List<ReadRequest> requests = given.stream().map(this::routed).toList();
        Map<Optional<String>, CheckedQuery> queries = new LinkedHashMap<>();
        requests.stream()
                .collect(Collectors.groupingBy(
                        request -> Optional.ofNullable(request.root()), LinkedHashMap::new, Collectors.toList()))
                .forEach((root, group) -> queries.put(root, open(group)));
        List<ReadOutcome> outcomes = new ArrayList<>();
        for (int i = 0; i < given.size(); i++) {
            ReadRequest request = requests.get(i);
            String target = given.get(i).target();
            try {
                CheckedQuery query = Objects.requireNonNull(queries.get(Optional.ofNullable(request.root())));
                outcomes.add(new ReadOutcome(target, read(request, query), null));
            } catch (CairnException e) {
                outcomes.add(new ReadOutcome(target, null, e.getMessage()));
            }
            call.cancellation().check();
        }
        List<Reply<List<ReadOutcome>>> replies =
                queries.values().stream().map(query -> query.reply(outcomes)).toList();
        return new Reply<>(
                outcomes,
                replies.stream()
                        .flatMap(reply -> reply.notes().stream())
                        .distinct()
                        .toList(),
                replies.stream().anyMatch(Reply::severalRoots),
                replies.get(0).commit());
    }

    private ReadRequest routed(ReadRequest asked) {
        ReadRequest given = dependencies.outOfPackage(asked, new QueryContext(Need.WORDS, call));
        Route route = selector.route(given.root(), given.target());
        return given.at(route.root(), given.id() == null ? route.argument() : given.path());
    }

    /** The requests have one root. */
    private CheckedQuery open(List<ReadRequest> requests) {
        // Routes come with the edges.
        boolean hasUrl = requests.stream().map(ReadRequest::target).anyMatch(UrlTarget::looksLikeUrl);
        boolean allMedia = requests.stream()
                .allMatch(request -> videos.isMedia(
                        RelativePaths.name(Citation.of(request.target()).path())));
        Need need = allMedia ? Need.MEDIA : hasUrl ? Need.EDGES : Need.WORDS;
        CheckedQuery query = new CheckedQuery(selector, requests.get(0).root(), need, call);
        if (query.isLive()) {
            List<FileRef> files = query.onSnapshots(snapshots -> requests.stream()
                    .flatMap(request -> ChunkReader.filesOf(request, snapshots.scopes()).stream())
                    .toList());
            query.refresh(files.stream()
                    .filter(file -> !Files.isDirectory(file.root().resolve(file.path())))
                    .toList());
        }
        return query;
    }

    private ReadResult read(ReadRequest request, CheckedQuery query) {
        Supplier<Optional<ReadResult>> inPackage = () -> dependencies.read(request, query.folders(), query.context);
        // The project may have a file whose path such a citation ends with.
        boolean isLabelled = request.target().contains("@")
                && query.onSnapshots(snapshots -> Dependencies.isLabelled(request.target(), snapshots.scopes()));
        Optional<ReadResult> labelled = isLabelled ? inPackage.get() : Optional.empty();
        try {
            return labelled.orElseGet(
                    () -> query.run(snapshots -> read(request, snapshots.scopes(), query), ReadResult::cited));
        } catch (CairnException e) {
            if (e.code() != ErrorCode.NOT_FOUND && e.code() != ErrorCode.OUTSIDE_ALLOWED_FOLDERS) {
                throw e;
            }
            // A symbol's name may look like a hash.
            return HistoryQueries.read(request, query)
                    .or(inPackage)
                    .or(() -> dependencies.readSymbol(request, query.folders(), query.context))
                    .orElseThrow(() -> hints.explain(e, request.target(), request.root()));
        }
    }

    private static ReadResult read(ReadRequest request, List<FolderScope> scopes, CheckedQuery query) {
        try {
            return new ChunkReader(
                            request, scopes, file -> query.folderOf(file).whyAbsent(file.path()), query.context::note)
                    .read();
        } catch (CairnException e) {
            // The error for a path or an id already says why.
            boolean isName = !request.target().contains("/")
                    && Citation.idIn(request.target()).isEmpty();
            throw e.code() == ErrorCode.NOT_FOUND && isName ? Coverage.explain(e, scopes, query.folders()) : e;
        }
    }
}
