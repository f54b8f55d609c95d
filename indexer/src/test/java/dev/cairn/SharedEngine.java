package dev.cairn;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** Gives a test a {@link TestEngine}, not yet started, on an empty folder. All share one engine, and so one loaded model. */
public final class SharedEngine implements ParameterResolver {
    private static final ExtensionContext.Namespace NAMESPACE = ExtensionContext.Namespace.create(SharedEngine.class);

    private record Host(Path scratch, TestEngine engine) implements AutoCloseable {
        static Host start() {
            Path scratch = temporaryFolder(FileUtils.getTempDirectory().toPath());
            return new Host(scratch, new TestEngine(scratch).start());
        }

        @Override
        public void close() throws IOException {
            engine.close();
            FileUtils.deleteDirectory(scratch.toFile());
        }
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == TestEngine.class;
    }

    @Override
    public TestEngine resolveParameter(ParameterContext parameter, ExtensionContext context) {
        Host host = context.getRoot().getStore(NAMESPACE).computeIfAbsent("host", key -> Host.start(), Host.class);
        TestEngine front = host.engine().frontOn(temporaryFolder(host.scratch()).resolve("project"));
        context.getStore(NAMESPACE).put(front.root, front);
        return front;
    }

    private static Path temporaryFolder(Path parent) {
        try {
            return Files.createTempDirectory(parent, "cairn-test");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
