package dev.cairn.folder;

import dev.cairn.api.AskResult;
import dev.cairn.api.Call;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphResult;
import dev.cairn.api.MomentsRequest;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.ReadResult;
import dev.cairn.api.Reply;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.api.Session;
import dev.cairn.query.ask.Asker;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives ask its passages through a session's own tools, so that they are checked like any other result. */
final class SessionSources implements Asker.Sources {
    private final Session session;
    private final Call call;
    private final Set<String> notes = new LinkedHashSet<>();
    private boolean severalRoots;
    private @Nullable String commit;

    SessionSources(Session session, Call call) {
        this.session = session;
        this.call = call;
    }

    @Override
    public SearchResult search(SearchRequest request) {
        return unwrap(session.search(request, call));
    }

    @Override
    public ReadResult read(ReadRequest request) {
        return unwrap(session.read(request, call));
    }

    @Override
    public MomentsResult moments(MomentsRequest request) {
        return unwrap(session.moments(request, call));
    }

    @Override
    public GraphResult graph(GraphRequest request) {
        return unwrap(session.graph(request, call));
    }

    /** With all that the retrieval had to say. */
    Reply<AskResult> reply(AskResult result) {
        return new Reply<>(result, List.copyOf(notes), severalRoots, commit);
    }

    private <T> T unwrap(Reply<T> reply) {
        notes.addAll(reply.notes());
        severalRoots = reply.severalRoots();
        commit = reply.commit();
        return reply.result();
    }
}
