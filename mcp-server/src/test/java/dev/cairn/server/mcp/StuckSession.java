package dev.cairn.server.mcp;

import dev.cairn.api.Call;
import dev.cairn.api.Cancellation;
import dev.cairn.api.Progress;
import dev.cairn.api.Session;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.model.prompts.Prompts;
import dev.cairn.server.CairnProcesses;
import dev.cairn.server.LineClient;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A session that injects faults: a search reports progress and runs until cancelled, and anything else crashes. */
final class StuckSession {
    private final BlockingQueue<Cancellation> searches = new LinkedBlockingQueue<>();

    McpService service(Path home, Duration timeLimit) {
        Session session = (Session) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Session.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("search") && arguments[1] instanceof Call call) {
                        call.progress().accept(new Progress("files", 3, 9));
                        searches.add(call.cancellation());
                        call.cancellation().pause(CairnProcesses.PATIENCE);
                    }
                    throw new StackOverflowError();
                });
        return new McpService(session, new Prompts(DataDirectory.at(home)), timeLimit);
    }

    /** Waits for a search to begin. */
    Cancellation nextSearch() throws InterruptedException {
        return Objects.requireNonNull(searches.poll(CairnProcesses.PATIENCE.toSeconds(), TimeUnit.SECONDS));
    }

    /** The params of a request, in either generation. */
    static Map<String, Object> params(boolean modern, Map<String, ?> fields, Map<String, ?> meta) {
        Map<String, Object> allMeta = new HashMap<>(meta);
        allMeta.putAll(modern ? LineClient.MODERN_META : Map.of());
        Map<String, Object> params = new HashMap<>(fields);
        params.put("_meta", allMeta);
        return params;
    }

    static Map<String, Object> search(boolean modern, Map<String, ?> meta) {
        return params(modern, Map.of("name", "search_code_intent", "arguments", Map.of("query", "x")), meta);
    }
}
