package dev.cairn.server.hook;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.GraphResult;
import dev.cairn.api.Overview;
import dev.cairn.api.Session;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.core.Json;
import dev.cairn.core.Threads;
import dev.cairn.server.render.DefinitionLines;
import dev.cairn.server.render.Envelope;
import dev.cairn.server.render.GraphReply;
import dev.cairn.server.render.OverviewText;
import dev.cairn.source.git.Repository;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Answers the hooks of all clients of one engine. Thread-safe. */
public final class Hooks {
    private static final Envelope SHORT = Envelope.plain(false, 1_800);
    private static final int MOST_NAMES = 3;
    private static final int CONVERSATIONS = 1_000;
    private static final int FOLDERS = 100;

    private static final String MAP_HEAD =
            "Cairn's map of this project. Its tools search_code_intent, expand_graph and read_chunk find the rest.\n";

    private final Set<String> mapped = Collections.newSetFromMap(CacheBuilder.newBuilder()
            .maximumSize(CONVERSATIONS)
            .<String, Boolean>build()
            .asMap());

    /** By folder. An overview tells whether the folder has changed since. */
    private final Cache<Path, KeptMap> maps =
            CacheBuilder.newBuilder().maximumSize(FOLDERS).build();

    private record KeptMap(Overview of, String text) {}

    /** One run of a hook. */
    public interface Caller {
        /** Lends a session on a project, unless that has no index. */
        void withSession(Path project, Consumer<Session> use);

        /** Throws if the hook has given up. */
        void reply(String reply);

        /** How long the engine may take. */
        Duration patience();
    }

    /** Does not reply if there is nothing to add. With no {@code root}, the project is where the agent works. */
    public void answer(byte[] input, @Nullable Path root, Path directory, Caller caller, Call call) throws IOException {
        boolean isElsewhere = root != null && !AbsolutePaths.real(directory).startsWith(AbsolutePaths.real(root));
        HookEvent event = new HookEvent(Json.MAPPER.readTree(input), root != null && isElsewhere ? root : directory);
        Path project = AbsolutePaths.real(root == null ? event.folder() : root);
        // A client that starts Cairn with the conversation finds no engine yet, so its first prompt asks again.
        if (event.is("SessionStart") || (event.is("UserPromptSubmit") && !mapped.contains(event.conversation()))) {
            caller.withSession(
                    project, session -> atStart(event, session, folder(event.folder(), project), caller, call));
        } else if (event.is("PostToolUse") || event.is("PreToolUse")) {
            afterGreps(event, project, caller, call);
        }
    }

    /** A new map needs Kuzu, and may come too late. Then the overview stands in, and the map is kept for the next hook. */
    private void atStart(HookEvent event, Session session, Path folder, Caller caller, Call call) {
        long deadline = System.nanoTime() + caller.patience().toNanos();
        Overview overview = session.overview(folder.toString(), call).result().get(0);
        if (overview.files() == 0) {
            return;
        }
        KeptMap kept = maps.getIfPresent(folder);
        CompletableFuture<String> map = kept != null && kept.of().equals(overview)
                ? CompletableFuture.completedFuture(kept.text())
                : CompletableFuture.supplyAsync(
                                () -> map(session, folder, call),
                                task -> Threads.named("cairn-map")
                                        .newThread(task)
                                        .start())
                        .exceptionally(failure -> "");
        try {
            String ready = map.copy()
                    .completeOnTimeout("", deadline - System.nanoTime(), TimeUnit.NANOSECONDS)
                    .join();
            caller.reply(event.reply(MAP_HEAD + (ready.isEmpty() ? OverviewText.write(overview, SHORT) : ready)));
            if (!ready.isEmpty() || event.is("UserPromptSubmit")) {
                mapped.add(event.conversation());
            }
        } finally {
            if (!map.join().isEmpty()) {
                maps.put(folder, new KeptMap(overview, map.join()));
            }
        }
    }

    private static String map(Session session, Path folder, Call call) {
        GraphRequest request =
                new GraphRequest(null, folder.toString(), Relation.OUTLINE, null, null, GraphRequest.DEFAULT_LIMIT, 0);
        return GraphReply.write(request, session.graph(request, call).result(), SHORT);
    }

    private static void afterGreps(HookEvent event, Path project, Caller caller, Call call) {
        List<Grep> greps = event.greps().stream()
                .filter(grep -> within(project, grep).isPresent())
                .toList();
        List<String> names =
                greps.stream().flatMap(Grep::names).distinct().limit(MOST_NAMES).toList();
        if (names.isEmpty()) {
            return;
        }
        Path folder = folder(within(project, greps.get(0)).orElseThrow(), project);
        caller.withSession(project, session -> {
            String found = names.stream()
                    .map(name -> definitions(session, folder, name, call))
                    .distinct()
                    .collect(Collectors.joining());
            if (!found.isEmpty()) {
                caller.reply(event.reply("From Cairn's index:\n" + found
                        + "expand_graph with relation references, callers or impact lists the uses."));
            }
        });
    }

    private static Optional<Path> within(Path project, Grep grep) {
        return grep.paths().stream()
                .map(AbsolutePaths::real)
                .filter(path -> path.startsWith(project) || project.startsWith(path))
                .findFirst();
    }

    /** The nested worktree that holds a path, or else the project. */
    private static Path folder(Path path, Path project) {
        return Repository.worktreeBetween(project, AbsolutePaths.real(path)).orElse(project);
    }

    private static String definitions(Session session, Path folder, String name, Call call) {
        GraphRequest request =
                new GraphRequest(name, folder.toString(), Relation.REFERENCES, null, null, DefinitionLines.MOST, 0);
        try {
            GraphResult references = session.graph(request, call).result();
            return DefinitionLines.write(name, folder, references);
        } catch (CairnException e) {
            if (e.code() != ErrorCode.NOT_FOUND) {
                throw e;
            }
            // What stands before the dot may be a variable.
            return name.contains(".") ? definitions(session, folder, name.substring(name.indexOf('.') + 1), call) : "";
        }
    }
}
