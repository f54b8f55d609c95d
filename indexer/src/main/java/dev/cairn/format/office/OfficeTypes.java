package dev.cairn.format.office;

import dev.cairn.api.Cancellation;
import dev.cairn.format.Format;
import dev.cairn.format.document.DocumentSettings;
import dev.cairn.format.document.DocumentType;
import dev.cairn.format.document.MarkedText;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** The types of office documents, books and mail. */
public final class OfficeTypes {
    private OfficeTypes() {}

    /** @param formats gives the format of an attachment, by its name */
    public static List<DocumentType> all(DocumentSettings settings, Function<String, Format> formats) {
        return List.of(new Docx(settings));
    }

    private record Docx(DocumentSettings settings) implements DocumentType {
        @Override
        public String language() {
            return "docx";
        }

        @Override
        public Set<String> extensions() {
            return Set.of("docx", "docm", "dotx");
        }

        @Override
        public void read(byte[] bytes, MarkedText text, Consumer<String> problems, Cancellation cancellation) {
            DocxArchive.check(bytes, settings.maxUnpackedBytes(), cancellation);
            new DocxReader(text, cancellation).read(bytes);
        }
    }
}
