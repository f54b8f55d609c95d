package dev.cairn.format.office;

import java.io.IOException;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.poi.hmef.attribute.MAPIRtfAttribute;
import org.apache.poi.hsmf.MAPIMessage;
import org.apache.poi.hsmf.datatypes.AttachmentChunks;
import org.apache.poi.hsmf.datatypes.Chunks;
import org.apache.poi.hsmf.datatypes.MAPIProperty;
import org.apache.poi.hsmf.datatypes.StringChunk;
import org.apache.poi.hsmf.datatypes.Types;
import org.apache.poi.hsmf.exceptions.ChunkNotFoundException;
import org.apache.poi.poifs.filesystem.DirectoryNode;
import org.apache.tika.exception.TikaException;
import org.apache.tika.parser.microsoft.rtf.jflex.RTFHtmlDecapsulator;
import org.jsoup.Jsoup;
import org.jspecify.annotations.Nullable;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** A mail of Outlook. */
final class MsgReader {
    /** The MAPI properties of a name, an address and an SMTP address. Exchange has a directory path as the second. */
    private static final List<Integer> SENDER = List.of(0x0C1A, 0x0C1F, 0x5D01);

    private static final List<Integer> AUTHOR = List.of(0x0042, 0x0065, 0x5D02);

    private final Job job;
    private final XhtmlWriter writer;
    private final Mail mail;

    MsgReader(Job job, XhtmlWriter writer) {
        this.job = job;
        this.writer = writer;
        this.mail = new Mail(job, writer);
    }

    void read(DirectoryNode root) throws IOException, SAXException, TikaException {
        MAPIMessage message = new MAPIMessage(root);
        message.setReturnNullOnMissingChunk(true);
        if (message.has7BitEncodingStrings()) {
            message.guess7BitEncoding();
        }
        Chunks chunks = message.getMainChunks();
        try {
            mail.subject(message.getSubject());
            String sender = person(chunks, SENDER);
            String author = person(chunks, AUTHOR);
            mail.field("From", sender);
            mail.field(sender.isEmpty() ? "From" : "On behalf of", sender.contains(author) ? null : author);
            mail.field("To", message.getDisplayTo());
            mail.field("Cc", message.getDisplayCC());
            mail.field(
                    "Addresses",
                    Stream.of(message.getRecipientDetailsChunks())
                            .map(recipient -> recipient.getRecipientEmailAddress())
                            .filter(address -> address != null && address.contains("@"))
                            .collect(Collectors.joining(", ")));
            if (message.getMessageDate() != null) {
                mail.field(
                        "Date",
                        DateTimeFormatter.RFC_1123_DATE_TIME.format(
                                message.getMessageDate().toInstant().atOffset(ZoneOffset.UTC)));
            }
            writeBody(message);
        } catch (ChunkNotFoundException e) {
            throw new IOException(e);
        }
        for (AttachmentChunks attachment : message.getAttachmentFiles()) {
            attach(attachment);
        }
    }

    private static String person(Chunks chunks, List<Integer> properties) {
        return properties.stream()
                .flatMap(id -> Stream.of(chunks.getChunks()).filter(chunk -> chunk.getChunkId() == id))
                .map(chunk -> chunk instanceof StringChunk text ? value(text) : "")
                .filter(value -> !value.startsWith("/"))
                .reduce("", (known, next) -> known.contains(next) ? known : (known + " " + next).strip());
    }

    /** Outlook keeps most bodies as HTML within rich text. The plain one loses tables. */
    private void writeBody(MAPIMessage message)
            throws IOException, SAXException, TikaException, ChunkNotFoundException {
        Chunks chunks = message.getMainChunks();
        if (chunks.getHtmlBodyChunkBinary() != null) {
            mail.htmlBody(WebPages.parse(chunks.getHtmlBodyChunkBinary().getValue()));
        } else if (chunks.getHtmlBodyChunkString() != null) {
            mail.htmlBody(Jsoup.parse(chunks.getHtmlBodyChunkString().getValue()));
        } else if (chunks.getRtfBodyChunk() != null && chunks.getRtfBodyChunk().getValue().length > 0) {
            byte[] rtf = new MAPIRtfAttribute(
                            MAPIProperty.RTF_COMPRESSED,
                            Types.BINARY.getId(),
                            chunks.getRtfBodyChunk().getValue())
                    .getData();
            String html = new RTFHtmlDecapsulator(new DefaultHandler(), Tika.context()).extract(rtf);
            if (html != null) {
                mail.htmlBody(Jsoup.parse(html));
            } else {
                RtfReader.read(rtf, job, writer);
                writer.finish();
            }
        } else {
            mail.plainBody(value(chunks.getTextBodyChunk()));
        }
    }

    private void attach(AttachmentChunks attachment) throws IOException, SAXException, TikaException {
        String name = Stream.of(
                        attachment.getAttachLongFileName(),
                        attachment.getAttachFileName(),
                        attachment.getAttachDisplayName())
                .map(MsgReader::value)
                .filter(value -> !value.isEmpty())
                .findFirst()
                .orElse("part");
        String type = value(attachment.getAttachMimeTag());
        if (attachment.isEmbeddedMessage()) {
            DirectoryNode folder = attachment.getAttachmentDirectory().getDirectory();
            if (folder.hasEntry(OfficeReader.MAIL_PROPERTIES)) {
                job.attach(Mail.ATTACHMENT_LEVEL, name + ".msg", EmbeddedObjects.asFile(folder));
            } else {
                EmbeddedObjects.attach(folder, Mail.ATTACHMENT_LEVEL, job);
            }
        } else if (attachment.getAttachData() == null) {
            job.linksOutside();
        } else if (type.equals("multipart/signed")) {
            job.attach(
                    Mail.ATTACHMENT_LEVEL,
                    "signed.eml",
                    attachment.getAttachData().getValue());
        } else if (name.endsWith(".p7m") || name.endsWith(".rpmsg")) {
            mail.encrypted();
        } else {
            mail.attach(
                    name,
                    type.startsWith("image/") && attachment.getAttachContentId() != null,
                    attachment.getAttachData().getValue());
        }
    }

    private static String value(@Nullable StringChunk chunk) {
        return chunk == null
                ? ""
                : Objects.requireNonNullElse(chunk.getValue(), "").replace("\0", "");
    }
}
