package dev.cairn.server.cli;

import dev.cairn.Replica;
import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Session;
import dev.cairn.api.StatusRequest;
import dev.cairn.core.Threads;
import dev.cairn.core.config.ConfigFile;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.core.config.Limits;
import dev.cairn.model.prompts.Prompts;
import dev.cairn.server.mcp.HttpOptions;
import dev.cairn.server.mcp.HttpTransport;
import dev.cairn.server.mcp.McpService;
import dev.cairn.server.mcp.StdioTransport;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The front that MCP clients talk to. */
@Command(description = "Serve MCP on standard input and output, or over HTTP.")
final class ServeCommand implements Callable<Integer> {
    private static final Duration PARENT_CHECK_INTERVAL = Duration.ofMillis(500);

    @Option(
            names = "--root",
            paramLabel = "DIR",
            description = "Index this folder and keep it fresh. Default: the working directory.")
    private List<String> roots = new ArrayList<>();

    @Option(
            names = "--allow",
            paramLabel = "DIR",
            description = "Let agents index folders, and read dependencies, under this one.")
    private List<String> allowed = new ArrayList<>();

    @Option(
            names = "--http",
            paramLabel = "PORT",
            description = "Serve Streamable HTTP at /mcp instead; 0 picks a free port.")
    private @Nullable Integer port;

    @Option(
            names = "--bind",
            paramLabel = "ADDRESS",
            description = "Listen on this address (127.0.0.1). Beyond loopback, set CAIRN_HTTP_TOKEN.")
    private @Nullable String bind;

    @Option(
            names = "--public-host",
            paramLabel = "NAME",
            description = "A host name by which clients reach the server.")
    private List<String> publicHosts = new ArrayList<>();

    @Mixin
    private ReplicaOptions from = new ReplicaOptions();

    /**
     * The command, if the arguments are only what clients' configurations usually hold. The JVM cannot keep picocli's
     * classes in its archive, and loading them would take a quarter of the time to the handshake.
     */
    static Optional<ServeCommand> parsePlain(String... args) {
        if (args.length % 2 == 0 || !args[0].equals("serve")) {
            return Optional.empty();
        }
        ServeCommand command = new ServeCommand();
        Map<String, List<String>> options = Map.of("--root", command.roots, "--allow", command.allowed);
        for (int i = 1; i < args.length; i += 2) {
            List<String> values = options.get(args[i]);
            if (values == null || args[i + 1].startsWith("-")) {
                return Optional.empty();
            }
            values.add(args[i + 1]);
        }
        return Optional.of(command);
    }

    @Override
    public Integer call() throws InterruptedException {
        Optional<HttpOptions> http = httpOptions();
        // Whatever else prints, standard output carries only the protocol.
        System.setOut(System.err);
        Replica replica = from.open(!roots.isEmpty() || !allowed.isEmpty()).orElse(null);
        try (Session session = replica == null ? openSession() : replica.session()) {
            McpService service = new McpService(session, new Prompts(Environment.data()));
            if (http.isPresent()) {
                serveHttp(service, http.get(), () -> replica == null || replica.isReady());
            } else {
                inBackground("cairn-parent", ServeCommand::exitWithParent);
                new StdioTransport(service, System.in, new FileOutputStream(FileDescriptor.out), maxRequestBytes())
                        .serve();
            }
        }
        return 0;
    }

    private Session openSession() {
        List<Path> folders = roots.isEmpty() && allowed.isEmpty()
                ? Environment.serverRoot().stream().toList()
                : roots.stream().map(Environment::absolute).toList();
        Session session = Environment.session(
                folders, allowed.stream().map(Environment::absolute).toList(), false);
        inBackground("cairn-connect", () -> connect(session));
        return session;
    }

    /** Indexing starts now, beside the handshake. A failure leaves the front up, and each call then tries again. */
    private static void connect(Session session) {
        try {
            session.status(StatusRequest.ALL);
        } catch (CairnException e) {
            if (e.code() != ErrorCode.CANCELLED) {
                LoggerFactory.getLogger(ServeCommand.class).error("{}", e.getMessage());
            }
        }
    }

    private static void serveHttp(McpService service, HttpOptions options, BooleanSupplier ready)
            throws InterruptedException {
        try (HttpTransport transport = new HttpTransport(service, options, ready)) {
            System.err.println("Listening on " + transport.endpoint());
            transport.join();
        }
    }

    private Optional<HttpOptions> httpOptions() {
        if (port == null) {
            if (bind != null || !publicHosts.isEmpty()) {
                throw ErrorCode.INVALID_ARGUMENT.failure("--bind and --public-host are for HTTP. Add --http PORT.");
            }
            return Optional.empty();
        }
        String token = System.getenv().getOrDefault("CAIRN_HTTP_TOKEN", "").strip();
        try {
            InetAddress address = InetAddress.getByName(Objects.requireNonNullElse(bind, "127.0.0.1"));
            return Optional.of(new HttpOptions(
                    address, port, publicHosts, token.isEmpty() ? null : token, maxRequestBytes(), !from.isReplica()));
        } catch (UnknownHostException e) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    e, "%s is not an address. Give --bind one of this machine's.", bind);
        }
    }

    /** A faulty config.json is the engine's to report, in the reply to every call. */
    private static int maxRequestBytes() {
        DataDirectory data = Environment.data();
        try {
            return (Files.exists(data.configFile()) ? Limits.of(ConfigFile.of(data)) : Limits.DEFAULTS)
                    .maxRequestBytes();
        } catch (CairnException e) {
            return Limits.DEFAULTS.maxRequestBytes();
        }
    }

    /** The input need not end with the client, because another of its children may hold the pipe open. */
    private static void exitWithParent() {
        Optional<ProcessHandle> parent = ProcessHandle.current().parent();
        Cancellation never = new Cancellation();
        while (ProcessHandle.current().parent().map(ProcessHandle::pid).equals(parent.map(ProcessHandle::pid))) {
            never.pause(PARENT_CHECK_INTERVAL);
        }
        System.exit(0);
    }

    private static void inBackground(String name, Runnable work) {
        Threads.named(name).newThread(work).start();
    }
}
