package dev.cairn.server.engine;

import dev.cairn.core.config.DataDirectory;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.Map;

/**
 * Passes a hook's input to the engine, if one runs, and prints its reply. It has half a second with the JVM's start, so
 * it loads neither Jackson nor picocli. {@link HookConnection} is the other end.
 */
public final class HookFront {
    /** The input holds the tool's whole output. */
    static final int LARGEST_INPUT = 16 << 20;

    private HookFront() {}

    /** Takes the project's folder, if the hook has one. */
    public static void main(String[] args) {
        try {
            // Read first, since a client whose input is refused may report an error.
            byte[] input = System.in.readNBytes(LARGEST_INPUT);
            EngineFiles files = new EngineFiles(DataDirectory.from(System.getenv()));
            try (SocketChannel engine = files.connect(files.hookSocket())) {
                ByteBuffer request = ByteBuffer.wrap(request(args.length == 0 ? "" : args[0], input));
                while (request.hasRemaining()) {
                    engine.write(request);
                }
                engine.shutdownOutput();
                System.out.write(Channels.newInputStream(engine).readAllBytes());
                System.out.flush();
            }
        } catch (IOException e) {
            // No engine, and so nothing to add.
        }
        // An orderly exit would take longer.
        Runtime.getRuntime().halt(0);
    }

    private static byte[] request(String root, byte[] input) throws IOException {
        ByteArrayOutputStream request = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(request);
        out.writeUTF(root);
        out.writeUTF(Path.of("").toAbsolutePath().toString());
        Map<String, String> variables = FrontVariables.current();
        out.writeInt(variables.size());
        for (Map.Entry<String, String> variable : variables.entrySet()) {
            out.writeUTF(variable.getKey());
            out.writeUTF(variable.getValue());
        }
        out.write(input);
        return request.toByteArray();
    }
}
