package dev.cairn.server.viewer;

import dev.cairn.api.ErrorCode;
import dev.cairn.api.VideoStatus;
import dev.cairn.core.AbsolutePaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.FilenameUtils;
import org.eclipse.jetty.http.ByteRange;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.ByteBufferPool;
import org.eclipse.jetty.io.Content;

/** Sends a file of the video library, or the range of it that a player asks for. */
final class MediaStream {
    private static final int BUFFER_BYTES = 64 << 10;

    private MediaStream() {}

    static void send(VideoStatus video, Exchange exchange) throws IOException {
        Path file = onDisk(video);
        long size = Files.size(file);
        List<String> asked = exchange.request().getHeaders().getValuesList(HttpHeader.RANGE);
        List<ByteRange> ranges = asked.isEmpty() ? List.of() : ByteRange.parse(asked, size);
        HttpFields.Mutable headers = exchange.response().getHeaders();
        headers.put(HttpHeader.ACCEPT_RANGES, "bytes");
        if (!asked.isEmpty() && ranges.isEmpty()) {
            headers.put(HttpHeader.CONTENT_RANGE, ByteRange.toNonSatisfiableHeaderValue(size));
            exchange.refuse(
                    HttpStatus.RANGE_NOT_SATISFIABLE_416,
                    "The file has %d bytes. Ask for a range of those.".formatted(size));
            return;
        }
        // No player asks for several ranges, and HTTP lets a server answer those with the whole.
        ByteRange range = new ByteRange(0, size - 1);
        if (ranges.size() == 1) {
            range = ranges.get(0);
            exchange.response().setStatus(HttpStatus.PARTIAL_CONTENT_206);
            headers.put(HttpHeader.CONTENT_RANGE, range.toHeaderValue(size));
        }
        headers.put(HttpHeader.CONTENT_TYPE, type(video.path())).put(HttpHeader.CONTENT_LENGTH, range.getLength());
        ByteBufferPool.Sized buffers =
                new ByteBufferPool.Sized(exchange.request().getComponents().getByteBufferPool(), true, BUFFER_BYTES);
        Content.copy(
                Content.Source.from(buffers, file, range.first(), range.getLength()),
                exchange.response(),
                exchange.callback());
    }

    /** The library's record may be older than a link that has taken the file's place. */
    private static Path onDisk(VideoStatus video) {
        Path listed = video.root().resolve(video.path());
        if (!AbsolutePaths.real(listed).equals(listed) || !Files.isRegularFile(listed) || !Files.isReadable(listed)) {
            throw ErrorCode.NOT_FOUND.failure(
                    "%s cannot be read from the disk now. Put it back, or connect its drive.", video.path());
        }
        return listed;
    }

    /** Never a type that a browser would run, whichever extensions the library is set to take. */
    private static String type(String path) {
        return switch (FilenameUtils.getExtension(path).toLowerCase(Locale.ROOT)) {
            case "mp4", "m4v", "mov" -> "video/mp4";
            case "webm", "mkv" -> "video/webm";
            case "mp3" -> "audio/mpeg";
            case "ogv" -> "video/ogg";
            case "ogg", "oga", "opus" -> "audio/ogg";
            case "aac" -> "audio/aac";
            case "m4a", "m4b" -> "audio/mp4";
            case "wav" -> "audio/wav";
            case "flac" -> "audio/flac";
            default -> "application/octet-stream";
        };
    }
}
