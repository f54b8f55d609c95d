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
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.io.function.Uncheck;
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

    /** As in {@code bin/cairn}. */
    private static final double USUAL_SECONDS = 0.44;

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
                    new Caller(channel, variables),
                    new Call(cancellation, step -> {}));
        } catch (IOException | RuntimeException e) {
            // A parser's message may quote the input, which is not masked.
            LOG.debug("A hook got no answer: {}", e.getClass().getSimpleName());
        }
    }

    private final class Caller implements Hooks.Caller {
        private final SocketChannel channel;
        private final Map<String, String> variables;

        Caller(SocketChannel channel, Map<String, String> variables) {
            this.channel = channel;
            this.variables = variables;
        }

        @Override
        public void withSession(Path project, Consumer<Session> use) {
            Optional<Session> server = servers.apply(project);
            if (server.isPresent()) {
                use.accept(server.get());
            } else if (Files.exists(data.storesOf(project))) {
                // Unlike a server's session, this one must first compare the folder with the disk.
                try (Session session = connect.apply(new Access(List.of(project), List.of(), variables, true))) {
                    use.accept(session);
                }
            }
        }

        @Override
        public void reply(String reply) {
            Uncheck.run(() -> {
                Channels.newOutputStream(channel).write((reply + "\n").getBytes(StandardCharsets.UTF_8));
                channel.shutdownOutput();
            });
        }

        /** The rest of a hook's time goes to starting and ending its JVM. */
        @Override
        public Duration patience() {
            String seconds = variables.getOrDefault("CAIRN_HOOK_SECONDS", "");
            return Duration.ofMillis(
                    (long) (1000 * (seconds.isEmpty() ? USUAL_SECONDS : Double.parseDouble(seconds)) / 2));
        }
    }
}
