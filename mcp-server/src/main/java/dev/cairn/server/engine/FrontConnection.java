package dev.cairn.server.engine;

import dev.cairn.api.Access;
import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Session;
import dev.cairn.server.runtime.Build;
import dev.cairn.server.runtime.Failures;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The engine's end of one front's connection: one session, and the calls that are running in it. */
final class FrontConnection {
    private static final Logger LOG = LoggerFactory.getLogger(FrontConnection.class);
    private static final Map<String, Method> METHODS = Stream.of(Session.class.getMethods())
            .filter(method -> !method.getName().equals("close"))
            .collect(Collectors.toMap(Method::getName, method -> method));

    private final Wire wire;
    private final Function<Access, Optional<Session>> sessions;
    private final Runnable stopEngine;
    private final ExecutorService workers;
    private final Map<Long, Cancellation> running = new ConcurrentHashMap<>();

    FrontConnection(
            Wire wire, Function<Access, Optional<Session>> sessions, Runnable stopEngine, ExecutorService workers) {
        this.wire = wire;
        this.sessions = sessions;
        this.stopEngine = stopEngine;
        this.workers = workers;
    }

    /** Returns when the front has left. */
    void run() {
        try (wire) {
            wire.send(Frame.of(0, Frame.HELLO, Build.CURRENT));
            Frame first = wire.receive();
            if (first.kind().equals(Frame.STOP)) {
                stopEngine.run();
            } else {
                serve(first);
            }
        } catch (IOException e) {
            LOG.debug("A front left: {}", e.toString());
        }
    }

    private void serve(Frame connect) throws IOException {
        Optional<Session> opened;
        try {
            opened = sessions.apply(connect.body(Access.class));
        } catch (RuntimeException | LinkageError | OutOfMemoryError e) {
            wire.send(Frame.failure(0, Failures.explain(e)));
            return;
        }
        if (opened.isEmpty()) {
            return;
        }
        try (Session session = opened.get()) {
            wire.send(Frame.of(0, Frame.RESULT, null));
            try {
                while (true) {
                    accept(session, wire.receive());
                }
            } finally {
                running.values().forEach(Cancellation::cancel);
            }
        }
    }

    private void accept(Session session, Frame request) {
        if (request.kind().equals(Frame.CANCEL)) {
            Optional.ofNullable(running.get(request.id())).ifPresent(Cancellation::cancel);
            return;
        }
        Cancellation cancellation = new Cancellation();
        running.put(request.id(), cancellation);
        workers.execute(() -> {
            try {
                Frame reply = answer(session, request, cancellation);
                running.remove(request.id());
                wire.offer(reply);
            } catch (RuntimeException | Error e) {
                // With no memory even for a reply, a closed connection is all that ends the front's wait.
                wire.close();
                throw e;
            }
        });
    }

    private Frame answer(Session session, Frame request, Cancellation cancellation) {
        try {
            Method method = METHODS.get(request.kind());
            if (method == null) {
                throw ErrorCode.UNSUPPORTED.failure(
                        "The running engine has no `%s`. Run `cairn stop` and try again.", request.kind());
            }
            return Frame.of(
                    request.id(), Frame.RESULT, method.invoke(session, arguments(method, request, cancellation)));
        } catch (InvocationTargetException e) {
            CairnException failure = Failures.explain(Objects.requireNonNullElse(e.getCause(), e));
            if (failure.code() == ErrorCode.CANCELLED) {
                LOG.info("Stopped a cancelled call of {}", request.kind());
            }
            return Frame.failure(request.id(), failure);
        } catch (IllegalAccessException | RuntimeException | OutOfMemoryError e) {
            return Frame.failure(request.id(), Failures.explain(e));
        }
    }

    private @Nullable Object[] arguments(Method method, Frame request, Cancellation cancellation) {
        Class<?>[] parameters = method.getParameterTypes();
        @Nullable Object[] arguments = request.values(List.of(method.getGenericParameterTypes()));
        for (int i = 0; i < parameters.length; i++) {
            if (parameters[i] == Call.class) {
                arguments[i] = new Call(cancellation, step -> wire.offer(Frame.of(request.id(), Frame.PROGRESS, step)));
            } else if (parameters[i] == Consumer.class) {
                arguments[i] = (Consumer<String>) piece -> wire.offer(Frame.of(request.id(), Frame.PIECE, piece));
            }
        }
        return arguments;
    }
}
