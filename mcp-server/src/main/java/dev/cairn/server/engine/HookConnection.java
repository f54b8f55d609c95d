package dev.cairn.server.engine;

import dev.cairn.api.Access;
import dev.cairn.api.Call;
import dev.cairn.api.Cancellation;
import dev.cairn.api.Session;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.server.hook.Hooks;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The engine's end of {@link HookFront}'s connections.
 *
 * @param servers gives the session of a connected server that has a root
 */
record HookConnection(
        Hooks hooks, DataDirectory data, Function<Path, Optional<Session>> servers, Function<Access, Session> connect) {
    private static final Logger LOG = LoggerFactory.getLogger(HookConnection.class);

    /** Longer than a hook waits, so that the work which made one late is done for the next. */
    private static final int LONGEST_SECONDS = 15;

    void serve(SocketChannel channel) {
        Cancellation cancellation = new Cancellation();
        CompletableFuture.delayedExecutor(LONGEST_SECONDS, TimeUnit.SECONDS).execute(cancellation::cancel);
        try (channel) {
            DataInputStream in = new DataInputStream(Channels.newInputStream(channel));
            String root = in.readUTF();
            Path directory = Path.of(in.readUTF());
            Map<String, String> variables = new HashMap<>();
            for (int left = in.readInt(); left > 0; left--) {
                variables.put(in.readUTF(), in.readUTF());
            }
            hooks.answer(
                    in.readNBytes(HookFront.LARGEST_INPUT),
                    root.isEmpty() ? null : directory.resolve(root),
                    directory,
                    (project, use) ->
                            servers.apply(project).map(use).orElseGet(() -> asCommand(project, variables, use)),
                    new Call(cancellation, step -> {}),
                    reply -> Channels.newOutputStream(channel).write((reply + "\n").getBytes(StandardCharsets.UTF_8)));
        } catch (IOException | RuntimeException e) {
            // A parser's message may quote the input, which is not masked.
            LOG.debug("A hook got no answer: {}", e.getClass().getSimpleName());
        }
    }

    /** Unlike a server's session, this one must first compare the folder with the disk. */
    private String asCommand(Path project, Map<String, String> variables, Function<Session, String> use) {
        if (Files.notExists(data.storesOf(project))) {
            return "";
        }
        try (Session session = connect.apply(new Access(List.of(project), List.of(), variables, true))) {
            return use.apply(session);
        }
    }
}
