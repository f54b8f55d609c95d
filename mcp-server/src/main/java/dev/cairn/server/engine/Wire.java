package dev.cairn.server.engine;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dev.cairn.core.Json;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Frames on a socket, each its length and then its JSON. One thread receives; any may send. */
final class Wire implements AutoCloseable {
    static final ObjectMapper MAPPER = mapper();

    private static final Logger LOG = LoggerFactory.getLogger(Wire.class);

    private final SocketChannel channel;

    Wire(SocketChannel channel) {
        this.channel = channel;
    }

    void send(Frame frame) throws IOException {
        byte[] json = frame.json();
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES + json.length)
                .putInt(json.length)
                .put(json)
                .flip();
        synchronized (this) {
            while (bytes.hasRemaining()) {
                channel.write(bytes);
            }
        }
    }

    /** For a frame that nobody misses if the other side is gone, which the receiving thread finds out. */
    void offer(Frame frame) {
        try {
            send(frame);
        } catch (IOException e) {
            LOG.debug("Dropped a {} frame: {}", frame.kind(), e.toString());
        }
    }

    Frame receive() throws IOException {
        return Frame.parse(read(read(Integer.BYTES).getInt(0)).array());
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            LOG.debug("Cannot close a socket", e);
        }
    }

    private ByteBuffer read(int length) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(length);
        while (bytes.hasRemaining()) {
            if (channel.read(bytes) < 0) {
                throw new EOFException("the other side closed the connection");
            }
        }
        return bytes;
    }

    private static ObjectMapper mapper() {
        ObjectMapper mapper = Json.MAPPER
                .copy()
                .setAnnotationIntrospector(new NothingIgnored())
                .registerModule(new SimpleModule("wire").addDeserializer(Path.class, new PlainPath()));
        mapper.getFactory()
                .setStreamReadConstraints(StreamReadConstraints.builder()
                        .maxStringLength(Integer.MAX_VALUE)
                        .build());
        return mapper;
    }

    /** A reply's JSON leaves out a moment's picture, but the front needs it. */
    private static final class NothingIgnored extends JacksonAnnotationIntrospector {
        private static final long serialVersionUID = 1L;

        @Override
        public boolean hasIgnoreMarker(AnnotatedMember member) {
            return false;
        }
    }

    /** Jackson's own reads a path that holds a colon as a URI. */
    private static final class PlainPath extends JsonDeserializer<Path> {
        @Override
        public Path deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            return Path.of(parser.getText());
        }
    }
}
