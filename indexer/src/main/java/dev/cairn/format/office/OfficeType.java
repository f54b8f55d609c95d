package dev.cairn.format.office;

import dev.cairn.api.Cancellation;
import dev.cairn.core.Texts;
import dev.cairn.format.Format;
import dev.cairn.format.document.DocumentSettings;
import dev.cairn.format.document.DocumentType;
import dev.cairn.format.document.MarkedText;
import dev.cairn.format.document.Unreadable;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The types of office documents, books and mail. */
public enum OfficeType {
    DOCX(Family.TEXT, "docx docm dotx dotm"),
    DOC(Family.TEXT, "doc"),
    ODT(Family.TEXT, "odt ott"),
    RTF(Family.TEXT, "rtf"),
    EPUB(Family.BOOK, "epub"),
    PPTX(Family.SLIDES, "pptx pptm ppsx potx"),
    PPT(Family.SLIDES, "ppt pps"),
    ODP(Family.SLIDES, "odp otp"),
    XLSX(Family.SHEETS, "xlsx xlsm xltx"),
    XLS(Family.SHEETS, "xls"),
    ODS(Family.SHEETS, "ods ots"),
    EML(Family.MAIL, "eml mht mhtml"),
    MSG(Family.MAIL, "msg");

    /** Types that one program opens, whichever of their extensions a file has. */
    enum Family {
        TEXT,
        BOOK,
        SLIDES,
        SHEETS,
        MAIL
    }

    /** A field, and then another or the body, perhaps after the line that a mailbox puts before each mail. */
    private static final Pattern MAIL_FIELDS =
            Pattern.compile("\\s*(?:From .*\\n)?[\\w-]+:.*\\n(?:[ \\t].*\\n)*+(?:[\\w-]+:|\\n|.*\\z)");

    final Family family;
    private final String extensions;

    OfficeType(Family family, String extensions) {
        this.family = family;
        this.extensions = extensions;
    }

    /** @param formats gives the format of an attachment or a picture, by its name */
    public static List<DocumentType> all(DocumentSettings settings, int maxNesting, Function<String, Format> formats) {
        return Stream.of(values())
                .<DocumentType>map(
                        type -> new Registered(type, Texts.wordSet(type.extensions), settings, maxNesting, formats))
                .toList();
    }

    static boolean startsAsMail(String start) {
        return MAIL_FIELDS.matcher(start).lookingAt();
    }

    private record Registered(
            OfficeType type,
            Set<String> extensions,
            DocumentSettings settings,
            int maxNesting,
            Function<String, Format> formats)
            implements DocumentType {
        @Override
        public String language() {
            return type.name().toLowerCase(Locale.ROOT);
        }

        /** ROS's message types and Tcl's translations are source files with Outlook's extension. */
        @Override
        public boolean accepts(byte[] bytes) {
            return type != MSG || !Unreadable.isPlainText(bytes) || startsAsMail(Unreadable.textAtStart(bytes));
        }

        @Override
        public void read(byte[] bytes, MarkedText text, Consumer<String> problems, Cancellation cancellation) {
            OfficeReader.read(bytes, new Job(type, settings, maxNesting, formats, text, problems, cancellation));
        }
    }
}
