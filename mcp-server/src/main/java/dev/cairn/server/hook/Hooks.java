package dev.cairn.server.hook;

import com.google.common.cache.CacheBuilder;
import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.GraphResult;
import dev.cairn.api.Session;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.core.Json;
import dev.cairn.server.render.DefinitionLines;
import dev.cairn.server.render.Envelope;
import dev.cairn.server.render.GraphReply;
import dev.cairn.source.git.Repository;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Answers the hooks of all clients of one engine. Thread-safe. */
public final class Hooks {
    private static final int MAP_CHARS = 1_800;
    private static final int MOST_NAMES = 3;
    private static final int CONVERSATIONS = 1_000;

    private static final String MAP_HEAD =
            "Cairn's map of this project. Its tools search_code_intent, expand_graph and read_chunk find the rest.\n";

    private final Set<String> mapped = Collections.newSetFromMap(CacheBuilder.newBuilder()
            .maximumSize(CONVERSATIONS)
            .<String, Boolean>build()
            .asMap());

    /** Lends a session on a project. */
    public interface Sessions {
        /** "" if the project has no index. */
        String with(Path project, Function<Session, String> use);
    }

    /** Where a reply goes. It throws if the hook has given up. */
    public interface Output {
        void write(String reply) throws IOException;
    }

    /** Writes nothing if there is nothing to add. With no {@code root}, the project is where the agent works. */
    public void answer(byte[] input, @Nullable Path root, Path directory, Sessions sessions, Call call, Output out)
            throws IOException {
        HookEvent event = new HookEvent(Json.MAPPER.readTree(input), directory);
        Path project = AbsolutePaths.real(root == null ? event.folder() : root);
        // A client that starts Cairn with the conversation finds no engine yet, so its first prompt asks again.
        if (event.is("SessionStart") || (event.is("UserPromptSubmit") && !mapped.contains(event.conversation()))) {
            String map = sessions.with(project, session -> map(session, folder(event.folder(), project), call));
            if (!map.isEmpty()) {
                out.write(event.reply(MAP_HEAD + map));
                mapped.add(event.conversation());
            }
        } else if (event.is("PostToolUse") || event.is("PreToolUse")) {
            String found = afterGreps(event.greps(), project, sessions, call);
            if (!found.isEmpty()) {
                out.write(event.reply("From Cairn's index:\n" + found
                        + "expand_graph with relation references, callers or impact lists the uses."));
            }
        }
    }

    private static String map(Session session, Path folder, Call call) {
        GraphRequest request =
                new GraphRequest(null, folder.toString(), Relation.OUTLINE, null, null, GraphRequest.DEFAULT_LIMIT, 0);
        GraphResult map = session.graph(request, call).result();
        return map.total() == 0 ? "" : GraphReply.write(request, map, Envelope.plain(false, MAP_CHARS));
    }

    private static String afterGreps(List<Grep> greps, Path project, Sessions sessions, Call call) {
        List<Path> searched =
                greps.stream().flatMap(grep -> within(project, grep).stream()).toList();
        List<String> names = greps.stream()
                .filter(grep -> within(project, grep).isPresent())
                .flatMap(Grep::names)
                .distinct()
                .limit(MOST_NAMES)
                .toList();
        if (names.isEmpty()) {
            return "";
        }
        Path folder = folder(searched.get(0), project);
        return sessions.with(
                project,
                session -> names.stream()
                        .map(name -> definitions(session, folder, name, call))
                        .distinct()
                        .collect(Collectors.joining()));
    }

    private static Optional<Path> within(Path project, Grep grep) {
        return grep.paths().stream()
                .map(AbsolutePaths::real)
                .filter(path -> path.startsWith(project) || project.startsWith(path))
                .findFirst();
    }

    /** The nested worktree that holds a path, or else the project. */
    private static Path folder(Path path, Path project) {
        Path real = AbsolutePaths.real(path);
        return real.startsWith(project)
                ? Repository.worktreeBetween(project, real).orElse(project)
                : project;
    }

    private static String definitions(Session session, Path folder, String name, Call call) {
        GraphRequest request =
                new GraphRequest(name, folder.toString(), Relation.REFERENCES, null, null, DefinitionLines.MOST, 0);
        try {
            return DefinitionLines.write(
                    name, folder, session.graph(request, call).result());
        } catch (CairnException e) {
            if (e.code() != ErrorCode.NOT_FOUND) {
                throw e;
            }
            // What stands before the dot may be a variable.
            return name.contains(".") ? definitions(session, folder, name.substring(name.indexOf('.') + 1), call) : "";
        }
    }
}
