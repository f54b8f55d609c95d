package dev.cairn.server.cli;

import dev.cairn.api.ErrorCode;
import dev.cairn.core.Texts;
import java.io.IOException;
import java.io.InputStream;

/** A query that is piped in, because it is too long or too full of quotes to be an argument. */
final class StandardInput {
    /** Far more than a query may be, so that the engine names its limit, and yet an endless stream is not read. */
    private static final int MAX_BYTES = 4 << 20;

    private StandardInput() {}

    static String read(InputStream in) {
        try {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw ErrorCode.LIMIT_EXCEEDED.failure(
                        "Standard input has over 4 MB, far more than limits.maxQueryChars allows. Send the part that matters, as with `tail -n 500`.");
            }
            String text = Texts.decode(bytes);
            if (text.isBlank()) {
                throw ErrorCode.INVALID_ARGUMENT.failure(
                        "`-` reads standard input, which is empty. Pipe the text in, or give it in place of the `-`.");
            }
            return text.endsWith("\n") ? text.substring(0, text.length() - 1) : text;
        } catch (IOException e) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    e,
                    "Cannot read standard input: %s. Pipe the text in, or give it in place of the `-`.",
                    e.getMessage());
        }
    }
}
