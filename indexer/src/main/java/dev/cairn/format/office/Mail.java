package dev.cairn.format.office;

import dev.cairn.core.Texts;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Writes a mail the same way, whichever format it was saved in: the subject as its heading, the fields, and the body. */
record Mail(Job job, XhtmlWriter writer) {
    static final int ATTACHMENT_LEVEL = 2;

    private static final Pattern ENCRYPTED =
            Pattern.compile("(?s)-----BEGIN PGP MESSAGE-----.*?(?:-----END PGP MESSAGE-----|\\z)");

    void subject(@Nullable String subject) {
        job.text.heading(1, subject == null || subject.isBlank() ? "No subject" : subject);
        writer.putHeadingsBelow(1);
    }

    void field(String name, @Nullable String value) {
        if (value != null && !value.isBlank()) {
            job.text.paragraph(name + ": " + Texts.oneLine(value));
        }
    }

    void plainBody(String body) {
        String readable = ENCRYPTED.matcher(body).replaceAll("");
        if (readable.length() < body.length()) {
            encrypted();
        }
        job.count(readable.length());
        job.text.paragraph(readable);
    }

    void htmlBody(Element page) {
        WebPages.write(page, writer);
        writer.finish();
    }

    void encrypted() {
        job.problem("Its body is encrypted (S/MIME or PGP), so only its fields were read. Save a decrypted copy.");
    }

    /** A picture with no text, such as a logo, gets no heading. */
    void attach(String name, boolean isInlinePicture, byte[] bytes) {
        if (isInlinePicture) {
            Pictures.write(name, bytes, job);
        } else {
            job.attach(ATTACHMENT_LEVEL, name, bytes);
        }
    }
}
