package dev.cairn.server.engine;

import dev.cairn.api.Access;
import dev.cairn.api.Session;
import dev.cairn.core.Threads;
import dev.cairn.server.runtime.Build;
import java.lang.reflect.Method;
import java.lang.reflect.Type;

/** Has Jackson inspect the types of a call on a spare core, which otherwise takes most of a process's first call. */
public final class Codecs {
    private Codecs() {}

    /** For a front that is about to connect and call this method of {@link Session}. Returns at once. */
    public static void prepareFront(String method) {
        Threads.named("cairn-codecs").newThread(() -> front(method)).start();
    }

    private static void front(String name) {
        forReading(Build.class);
        forWriting(Access.class);
        for (Method method : Session.class.getMethods()) {
            if (name.equals(method.getName())) {
                forReading(method.getGenericReturnType());
            }
        }
    }

    /** What the engine needs before it can accept a front. */
    static void prepareEngine() {
        forWriting(Build.class);
        forReading(Access.class);
    }

    // The mapper keeps what a reader or a writer looks up when it is made.
    private static void forReading(Type type) {
        Wire.MAPPER.readerFor(Wire.MAPPER.constructType(type));
    }

    private static void forWriting(Type type) {
        Wire.MAPPER.writerFor(Wire.MAPPER.constructType(type));
    }
}
