package dev.cairn.link.framework;

import dev.cairn.catalog.Endpoint;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A library that sends HTTP requests. {@link Requests} finds its calls, also behind a project's own wrappers. */
public interface HttpClient {
    /**
     * @param method in any case; with {@link Endpoint#UNKNOWN} in it, it may be any
     * @param addresses those that it may go to, as {@link Code#texts} gives them
     * @param router the one that a test client is given, if the addresses start there; else ""
     */
    record Request(String method, List<String> addresses, Endpoint.Trait trait, String router) {
        public Request(String method, List<String> addresses, Endpoint.Trait trait) {
            this(method, addresses, trait, "");
        }

        public Request(String method, List<String> addresses) {
            this(method, addresses, Endpoint.Trait.NONE);
        }
    }

    /** Whether a file may call it directly. A file that writes a URL is read in any case. It parses nothing. */
    boolean isUsedIn(SourceFile file);

    /** Null unless the call sends a request. This is asked of every call, so look at its name first. */
    @Nullable
    Request request(Code call);
}
