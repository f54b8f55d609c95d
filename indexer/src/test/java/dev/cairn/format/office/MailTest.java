package dev.cairn.format.office;

import static dev.cairn.format.office.OfficeFiles.compoundFile;
import static dev.cairn.format.office.OfficeFiles.docx;
import static dev.cairn.format.office.OfficeFiles.paragraph;
import static dev.cairn.format.office.OfficeFiles.read;
import static dev.cairn.format.office.OfficeFiles.text;
import static dev.cairn.format.office.OfficeFiles.utf8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.format.document.Documents;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.poi.poifs.filesystem.DirectoryEntry;
import org.junit.jupiter.api.Test;

class MailTest {
    private static final String FIELDS = """
            From: =?iso-8859-1?Q?Jo=E3o?= <joao@example.invalid>
            To: ann@example.invalid
            Subject: =?utf-8?B?UmV1bmnDo28=?=
             on Friday
            """;
    private static final String START =
            "# Reunião on Friday\nFrom: João <joao@example.invalid>\nTo: ann@example.invalid\n";

    private static String multipart(String type, String... parts) {
        return "Content-Type: multipart/%s; boundary=%s\n\n".formatted(type, type)
                + Stream.of(parts).map(part -> "--" + type + "\n" + part + "\n").collect(Collectors.joining())
                + "--" + type + "--\n";
    }

    private static String attachment(String name, byte[] bytes) {
        return "Content-Type: application/octet-stream; name=\"%s\"\nContent-Transfer-Encoding: base64\n\n%s"
                .formatted(name, Base64.getMimeEncoder().encodeToString(bytes).replace("\r", ""));
    }

    @Test
    void givesTheSameTextHoweverItWasEncodedAndSaved() {
        List<String> bodies = List.of(
                "\nEm março\n",
                "Content-Type: text/plain; charset=iso-8859-15\nContent-Transfer-Encoding: quoted-printable\n\nEm ma=\nr=E7o\n",
                "Content-Type: text/plain; charset=utf-8\nContent-Transfer-Encoding: base64\n\nRW0gbWFyw6dv\n",
                multipart(
                        "alternative",
                        "\nEm março",
                        "Content-Type: text/html\n\n<style>p {}</style><p>Em\nmar&ccedil;o"));
        for (String body : bodies) {
            String mail = FIELDS + body;
            List<byte[]> saved = List.of(
                    utf8(mail),
                    utf8("\uFEFF" + mail.replace("\n", "\r\n")),
                    utf8(mail.replace("\n", "\r")),
                    utf8("\nFrom joao Fri Mar  1 10:00:00 2024\n" + mail),
                    mail.getBytes(StandardCharsets.UTF_16),
                    mail.getBytes(Charset.forName("windows-1252")));
            assertThat(saved)
                    .allSatisfy(bytes -> assertThat(text("a.EML", bytes)).isEqualTo(START + "Em março\n"));
        }
    }

    @Test
    void keepsATableWithinALayout() {
        String html = """
                <table><tr><td><p>Fees:</p><table><tr><th>Boat<th>Deposit<th>Fee
                <tr><td rowspan=2>Skua<td>75<td>520<tr><td><td>90</table></td></tr></table>""";

        assertThat(text("a.eml", utf8(FIELDS + "Content-Type: text/html\n\n" + html)))
                .isEqualTo(START + "Fees:\n| Boat | Deposit | Fee |\n|-|-|-|\n| Skua | 75 | 520 |\n| | | 90 |\n");
    }

    @Test
    void readsAttachmentsUnderTheirNames() {
        String mail = FIELDS
                + multipart(
                        "mixed",
                        "\nSee these.",
                        attachment("plan.docx", docx(paragraph("Dredge in June"))),
                        attachment("fees.csv", utf8("Boat;Fee\nSkua;520\n")),
                        "Content-Type: message/rfc822\n\nSubject: Permit\nFrom: port@example.invalid\n\nGranted.",
                        attachment("tool.exe", new byte[64]));

        Documents.Read read = read("a.eml", utf8(mail));

        assertThat(read.text().text())
                .contains("## Attachment: plan.docx\nDredge in June\n", "| Boat | Fee |", "| Skua | 520 |")
                .contains("## Attachment: Permit\nFrom: port@example.invalid\nGranted.\n");
        assertThat(read.outline()).contains("5-6 Reunião on Friday > Attachment: plan.docx");
        assertThat(read.problems()).singleElement().asString().contains("tool.exe was not read", "binary");
    }

    @Test
    void masksSecretsInTheBodyAndInAttachments() {
        String mail = FIELDS
                + multipart(
                        "mixed",
                        "Content-Transfer-Encoding: quoted-printable\n\npassword: Zq7mV=\nx2A9pT",
                        "Content-Type: text/html\n\n<table><tr><td>User<td>Password<tr><td>ann<td>Ht5O2jN7y</table>",
                        attachment(".env", utf8("STORE=Kv3F6bY9dw81\n")),
                        attachment(".pgpass", utf8("db:5432:app:ann:Lm4R8tQ2\n")));

        Documents.Read read = read("a.eml", utf8(mail));

        assertThat(read.text().text())
                .contains("password: [masked]")
                .doesNotContain("x2A9pT", "Ht5O2", "Kv3F6", "Lm4R8");
        assertThat(read.problems()).singleElement().asString().contains(".pgpass", "credential file");
    }

    @Test
    void masksASecretWhereverALongLineIsWrapped() {
        String token = "eyJhbGciOiJIUzI1NiJ9.eyJ" + "zdWIiOiJhbm4ifQ7".repeat(56) + ".Kv3F6bY9dw81Lm4R8tQ2";
        for (int words = 70; words < 90; words++) {
            String body = "\n" + "word ".repeat(words) + "password: Zq7mVx2A9pT and " + token + " follow\n";

            assertThat(text("a.eml", utf8(FIELDS + body))).contains("follow").doesNotContain("Zq7mV", "zdWIi", "Kv3F6");
        }
    }

    @Test
    void listsAnEncryptedOrTruncatedBodyAndKeepsTheFields() {
        String whole = multipart("mixed", "\nSee this long line.");
        Map<String, String> causes = Map.of(
                "Content-Type: application/pkcs7-mime; smime-type=enveloped-data\n\nMIAGCSqG\n",
                "encrypted",
                "\n-----BEGIN PGP MESSAGE-----\nMIAGCSqG\n-----END PGP MESSAGE-----\n",
                "encrypted",
                whole.substring(0, whole.indexOf("long")),
                "truncated");
        causes.forEach((body, cause) -> {
            Documents.Read read = read("a.eml", utf8(FIELDS + body));
            assertThat(read.text().text()).startsWith(START).doesNotContain("MIAG");
            assertThat(read.problems()).singleElement().asString().contains(cause);
        });
    }

    @Test
    void boundsPartsAndFilesWithinFiles() {
        String parts = "Content-Type: message/rfc822\n\n".repeat(EmlReader.DEEPEST_PART + 1);
        byte[] files = utf8(FIELDS + "\nInnermost");
        for (int depth = 0; depth <= Job.DEEPEST_FILE; depth++) {
            files = utf8(FIELDS + multipart("mixed", attachment("inner.eml", files)));
        }

        assertThatThrownBy(() -> read("a.eml", utf8(FIELDS + parts))).hasMessageContaining("nest 50 levels deep");
        assertThat(read("a.eml", files).problems()).singleElement().asString().contains("more than 10 deep");
    }

    private static void property(DirectoryEntry folder, String id, String value) throws IOException {
        folder.createDocument(
                "__substg1.0_" + id + "001F", new ByteArrayInputStream(value.getBytes(StandardCharsets.UTF_16LE)));
    }

    private static void outlookMail(DirectoryEntry folder, String subject, String body, int header) throws IOException {
        folder.createDocument(OfficeReader.MAIL_PROPERTIES, new ByteArrayInputStream(new byte[header]));
        property(folder, "0037", subject);
        property(folder, "0C1A", "João");
        property(folder, "1000", body);
    }

    @Test
    void namesTheSenderOfAnExchangeMailAndWhomItWasSentFor() {
        byte[] mail = compoundFile(file -> {
            outlookMail(file.getRoot(), "Budget", "Approved.", 32);
            property(file.getRoot(), "0C1F", "/O=HARBOUR/CN=JOAO");
            property(file.getRoot(), "5D01", "joao@example.com");
            property(file.getRoot(), "0042", "Ana");
            property(file.getRoot(), "0065", "/O=HARBOUR/CN=ANA");
            property(file.getRoot(), "5D02", "ana@example.com");
        });

        assertThat(text("a.msg", mail))
                .isEqualTo("# Budget\nFrom: João joao@example.com\nOn behalf of: Ana ana@example.com\nApproved.\n");
    }

    @Test
    void listsWhatCannotBeReadOfOutlooksMail() {
        byte[] mail = compoundFile(file -> {
            outlookMail(file.getRoot(), "Contract", "", 32);
            DirectoryEntry sealed = file.createDirectory("__attach_version1.0_#00000000");
            property(sealed, "3707", "smime.p7m");
            sealed.createDocument("__substg1.0_37010102", new ByteArrayInputStream(new byte[64]));
            property(file.createDirectory("__attach_version1.0_#00000001"), "3707", "on a share.docx");
        });

        assertThat(String.join(" ", read("a.msg", mail).problems())).contains("encrypted", "never fetched");
        assertThatThrownBy(() -> read("a.msg", Arrays.copyOf(mail, mail.length / 2)))
                .hasMessageContaining("truncated");
    }

    @Test
    void readsOutlooksMailWithItsAttachments() {
        byte[] mail = compoundFile(file -> {
            outlookMail(file.getRoot(), "Reunião", "See these.\r\npassword: Zq7mVx2A9pT", 32);
            DirectoryEntry plan = file.createDirectory("__attach_version1.0_#00000000");
            property(plan, "3707", "plan.docx");
            plan.createDocument("__substg1.0_37010102", new ByteArrayInputStream(docx(paragraph("Dredge in June"))));
            DirectoryEntry forwarded = file.createDirectory("__attach_version1.0_#00000001");
            property(forwarded, "3001", "Permit");
            outlookMail(forwarded.createDirectory("__substg1.0_3701000D"), "Permit", "Granted.", 24);
        });

        assertThat(text("a.msg", mail)).isEqualTo("""
                # Reunião
                From: João
                See these.
                password: [masked]
                ## Attachment: plan.docx
                Dredge in June
                ## Attachment: Permit.msg
                ### Permit
                From: João
                Granted.
                """);
    }
}
