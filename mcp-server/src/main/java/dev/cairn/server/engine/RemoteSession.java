package dev.cairn.server.engine;

import dev.cairn.api.Access;
import dev.cairn.api.Call;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Session;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Forwards every method of {@link Session} to the engine, and repeats a call once if the engine dies under it. */
final class RemoteSession implements InvocationHandler {
    private static final Logger LOG = LoggerFactory.getLogger(RemoteSession.class);

    private final Engine engine;
    private final Access access;
    private volatile @Nullable EngineConnection connection;
    private volatile boolean closed;

    RemoteSession(Engine engine, Access access) {
        this.engine = engine;
        this.access = access;
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, @Nullable Object @Nullable [] arguments)
            throws ReflectiveOperationException {
        if (method.getDeclaringClass() == Object.class) {
            return method.invoke(this, arguments);
        }
        if (method.getName().equals("close")) {
            closed = true;
            Optional.ofNullable(connection).ifPresent(EngineConnection::close);
            return null;
        }
        Frame result = forward(method.getName(), arguments == null ? new Object[0] : arguments);
        return method.getReturnType() == void.class ? null : result.value(method.getGenericReturnType());
    }

    @SuppressWarnings("unchecked") // A session's only consumers take text.
    private Frame forward(String method, @Nullable Object[] arguments) {
        Call call = Call.plain();
        Consumer<String> stream = piece -> {};
        List<@Nullable Object> values = new ArrayList<>();
        for (Object argument : arguments) {
            if (argument instanceof Call given) {
                call = given;
            } else if (argument instanceof Consumer<?> given) {
                stream = (Consumer<String>) given;
            }
            values.add(argument instanceof Call || argument instanceof Consumer ? null : argument);
        }
        try {
            return connected().call(method, values, call, stream);
        } catch (IOException first) {
            LOG.info("The engine went away during a call of {}, which is repeated", method);
        }
        try {
            return connected().call(method, values, call, stream);
        } catch (IOException second) {
            throw EngineFailures.ended(
                    engine.files(),
                    "ended twice during this call",
                    "Run `cairn doctor --fix`, and see the logs in the data directory.");
        }
    }

    private synchronized EngineConnection connected() {
        EngineConnection current = connection;
        if (!closed && (current == null || !current.isOpen())) {
            current = engine.connect(access);
            connection = current;
        }
        if (closed || current == null) {
            Optional.ofNullable(current).ifPresent(EngineConnection::close);
            throw ErrorCode.CANCELLED.failure("The session is closed.");
        }
        return current;
    }
}
