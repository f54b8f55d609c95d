package dev.cairn.format.office;

import dev.cairn.api.ErrorCode;
import dev.cairn.core.Texts;
import dev.cairn.format.document.Unreadable;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import org.apache.james.mime4j.MimeException;
import org.apache.james.mime4j.codec.DecodeMonitor;
import org.apache.james.mime4j.codec.DecoderUtil;
import org.apache.james.mime4j.dom.Entity;
import org.apache.james.mime4j.dom.Message;
import org.apache.james.mime4j.dom.Multipart;
import org.apache.james.mime4j.dom.SingleBody;
import org.apache.james.mime4j.dom.field.ContentTypeField;
import org.apache.james.mime4j.message.DefaultMessageBuilder;
import org.apache.james.mime4j.stream.EntityState;
import org.apache.james.mime4j.stream.Field;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.james.mime4j.stream.MimeTokenStream;
import org.apache.james.mime4j.util.CharsetUtil;
import org.apache.james.mime4j.util.MimeUtil;
import org.jsoup.Jsoup;
import org.jspecify.annotations.Nullable;

/** A mail or a web archive in MIME. Of a body's alternatives the HTML is read, since it keeps tables. */
final class EmlReader {
    /** Each level of parts makes mime4j scan the content once more. */
    static final int DEEPEST_PART = 50;

    private static final int MOST_PARTS = 10_000;
    private static final MimeConfig LENIENT = MimeConfig.copy(MimeConfig.PERMISSIVE)
            .setMaxContentLen(-1)
            .setMaxPartCount(-1)
            .setMaxNestingDepth(-1)
            .setMalformedHeaderStartsBody(false)
            .build();
    private static final Map<String, String> EXTENSIONS =
            Map.of("rfc822", "eml", "plain", "txt", "calendar", "ics", "svg+xml", "svg");

    private final Job job;
    private final Mail mail;
    private final Queue<Entity> attachments = new ArrayDeque<>();

    EmlReader(Job job, XhtmlWriter writer) {
        this.job = job;
        this.mail = new Mail(job, writer);
    }

    void read(byte[] saved) throws IOException {
        String raw = normalised(saved);
        byte[] bytes = raw.getBytes(StandardCharsets.ISO_8859_1);
        checkParts(bytes);
        DefaultMessageBuilder builder = new DefaultMessageBuilder();
        builder.setMimeEntityConfig(LENIENT);

        Message message = builder.parseMessage(new ByteArrayInputStream(bytes));
        if (message.getHeader().getField("Content-Type") instanceof ContentTypeField type
                && type.isMultipart()
                && !raw.contains("--" + type.getBoundary() + "--")) {
            job.problem("Only a part was read. " + Unreadable.truncated("EML").getMessage());
        }
        mail.subject(field(message, "Subject"));
        writeMessage(message);
        while (!attachments.isEmpty()) {
            attach(attachments.remove());
        }
    }

    /** Undoes what an editor did to it. The result has a char for each byte, since each part declares its own encoding. */
    private static String normalised(byte[] saved) {
        boolean hasByteOrderMark = saved[0] < 0;
        String raw = new String(
                        hasByteOrderMark ? Texts.decode(saved).getBytes(StandardCharsets.UTF_8) : saved,
                        StandardCharsets.ISO_8859_1)
                .stripLeading();
        return raw.contains("\n") ? raw : raw.replace('\r', '\n');
    }

    private void checkParts(byte[] bytes) throws IOException {
        MimeTokenStream parts = new MimeTokenStream(LENIENT);
        parts.parse(new ByteArrayInputStream(bytes));
        int depth = 0;
        int count = 0;
        try {
            for (EntityState state = parts.getState(); state != EntityState.T_END_OF_STREAM; state = parts.next()) {
                job.cancellation.check();
                if (state == EntityState.T_START_BODYPART || state == EntityState.T_START_MESSAGE) {
                    if (++depth > DEEPEST_PART || ++count > MOST_PARTS) {
                        throw ErrorCode.LIMIT_EXCEEDED.failure(
                                "A mail may have %,d parts, which nest %d levels deep. Save its parts as files.",
                                MOST_PARTS, DEEPEST_PART);
                    }
                } else if (state == EntityState.T_END_BODYPART || state == EntityState.T_END_MESSAGE) {
                    depth--;
                }
            }
        } catch (MimeException e) {
            throw new IOException(e);
        }
    }

    private void writeMessage(Message message) throws IOException {
        for (String name : List.of("From", "To", "Cc", "Date")) {
            mail.field(name, field(message, name));
        }
        write(message);
    }

    private void write(Entity part) throws IOException {
        String type = part.getMimeType();
        if (type.equals("multipart/encrypted") || type.endsWith("pkcs7-mime")) {
            mail.encrypted();
        } else if (part.getBody() instanceof Multipart parts) {
            List<Entity> members = parts.getBodyParts();
            for (Entity member : type.equals("multipart/alternative") ? best(members) : members) {
                write(member);
            }
        } else if (isBody(part) && part.getBody() instanceof SingleBody body) {
            String words = decode(part, body);
            if (type.equals("text/html")) {
                mail.htmlBody(Jsoup.parse(words));
            } else {
                mail.plainBody(words);
            }
        } else if (!type.endsWith("-signature") && !isPageResource(part)) {
            attachments.add(part);
        }
    }

    /** The richest body, and whatever else is offered, such as an invitation. */
    private static List<Entity> best(List<Entity> alternatives) {
        boolean hasRich = alternatives.stream()
                .anyMatch(one -> one.isMultipart() || one.getMimeType().equals("text/html"));
        return alternatives.stream()
                .filter(one -> !hasRich || !one.getMimeType().equals("text/plain"))
                .toList();
    }

    private static boolean isBody(Entity part) {
        return part.getMimeType().matches("text/(?:plain|html)")
                && !"attachment".equalsIgnoreCase(part.getDispositionType())
                && givenName(part) == null;
    }

    /** A style sheet or a font of a saved page. */
    private static boolean isPageResource(Entity part) {
        return part.getHeader().getField("Content-Location") != null
                && !part.getMimeType().startsWith("image/");
    }

    private void attach(Entity part) throws IOException {
        if (part.getBody() instanceof Message forwarded) {
            job.text.heading(
                    Mail.ATTACHMENT_LEVEL,
                    "Attachment: " + Objects.requireNonNullElse(field(forwarded, "Subject"), "mail"));
            writeMessage(forwarded);
        } else if (part.getBody() instanceof SingleBody body) {
            String type = part.getMimeType();
            String subtype = type.substring(type.indexOf('/') + 1);
            String name =
                    Objects.requireNonNullElse(givenName(part), "part." + EXTENSIONS.getOrDefault(subtype, subtype));
            boolean isRecoded = type.startsWith("text/") && charset(part) != null;
            mail.attach(
                    name,
                    type.startsWith("image/") && !"attachment".equalsIgnoreCase(part.getDispositionType()),
                    isRecoded ? ("\uFEFF" + decode(part, body)).getBytes(StandardCharsets.UTF_8) : content(body));
        }
    }

    private static @Nullable String givenName(Entity part) {
        String name = part.getFilename();
        if (name == null && part.getHeader().getField("Content-Type") instanceof ContentTypeField type) {
            name = type.getParameter("name");
        }
        return name == null ? null : DecoderUtil.decodeEncodedWords(name, DecodeMonitor.SILENT);
    }

    private static String decode(Entity part, SingleBody body) throws IOException {
        Charset charset = charset(part);
        return charset == null ? Texts.decode(content(body)) : new String(content(body), charset);
    }

    /** Null for those that {@link Texts#decode} tells apart, since mail programs often declare one for another. */
    private static @Nullable Charset charset(Entity part) {
        Charset declared = CharsetUtil.lookup(part.getCharset());
        return declared == null || declared.name().matches("US-ASCII|UTF-8|ISO-8859-1|windows-1252") ? null : declared;
    }

    private static byte[] content(SingleBody body) throws IOException {
        try (InputStream in = body.getInputStream()) {
            return in.readAllBytes();
        }
    }

    private static @Nullable String field(Entity part, String name) {
        Field field = part.getHeader().getField(name);
        if (field == null) {
            return null;
        }
        String line = MimeUtil.unfold(Texts.decode(field.getRaw().toByteArray()));
        return DecoderUtil.decodeEncodedWords(
                line.substring(line.indexOf(':') + 1).strip(), DecodeMonitor.SILENT);
    }
}
