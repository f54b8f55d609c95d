package dev.cairn.format.office;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;
import org.apache.poi.poifs.filesystem.DirectoryNode;
import org.apache.poi.poifs.filesystem.EntryUtils;
import org.apache.poi.poifs.filesystem.FileMagic;
import org.apache.poi.poifs.filesystem.Ole10Native;
import org.apache.poi.poifs.filesystem.Ole10NativeException;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;

/** Finds the file within an OLE object, as Office makes of one that is dragged into a document. */
final class EmbeddedObjects {
    private static final Map<String, String> NAMES_BY_STREAM =
            Map.of("WordDocument", "object.doc", "Workbook", "object.xls", "PowerPoint Document", "object.ppt");

    private static final Set<FileMagic> PICTURES = EnumSet.of(
            FileMagic.PNG, FileMagic.JPEG, FileMagic.GIF, FileMagic.BMP, FileMagic.TIFF, FileMagic.EMF, FileMagic.WMF);
    private static final Pattern MADE_UP_NAME = Pattern.compile("[^.]*|.*\\.(?:bin|unknown|ole|wmf|emf|pict?|dib)");

    private EmbeddedObjects() {}

    /** What Tika finds in a DOC or RTF file, under a name that it may have made up. */
    static void write(String name, byte[] bytes, Job job) {
        FileMagic type = bytes.length == 0 ? FileMagic.UNKNOWN : FileMagic.valueOf(bytes);
        if (PICTURES.contains(type)) {
            Pictures.write("picture." + type.name().toLowerCase(Locale.ROOT), bytes, job);
        } else if (!MADE_UP_NAME.matcher(name).matches()) {
            job.attach(Job.EMBEDDED_LEVEL, name, bytes);
        } else if (type == FileMagic.OLE2) {
            Uncheck.run(() -> attach(bytes, Job.EMBEDDED_LEVEL, job));
        } else if (type == FileMagic.OOXML || type == FileMagic.PDF) {
            unknown(job);
        }
    }

    static void attach(byte[] bytes, int level, Job job) throws IOException {
        if (bytes.length == 0 || FileMagic.valueOf(bytes) != FileMagic.OLE2) {
            unknown(job);
            return;
        }
        try (POIFSFileSystem file = new POIFSFileSystem(new ByteArrayInputStream(bytes))) {
            attach(file.getRoot(), level, job);
        }
    }

    static void attach(DirectoryNode object, int level, Job job) throws IOException {
        Optional<String> stream =
                NAMES_BY_STREAM.keySet().stream().filter(object::hasEntry).findFirst();
        if (stream.isPresent()) {
            job.attach(level, Objects.requireNonNull(NAMES_BY_STREAM.get(stream.get())), asFile(object));
        } else if (object.hasEntry(Ole10Native.OLE10_NATIVE)) {
            try {
                Ole10Native file = Ole10Native.createFromEmbeddedOleObject(object);
                job.attach(level, Objects.requireNonNullElse(file.getLabel(), "object"), file.getDataBuffer());
            } catch (Ole10NativeException e) {
                unknown(job);
            }
        } else if (object.hasEntry("CONTENTS")) {
            try (InputStream in = object.createDocumentInputStream("CONTENTS")) {
                job.attach(level, "object.pdf", in.readAllBytes());
            }
        } else {
            unknown(job);
        }
    }

    /** A folder of a compound file, as a file of its own. */
    static byte[] asFile(DirectoryNode folder) throws IOException {
        try (POIFSFileSystem file = new POIFSFileSystem()) {
            EntryUtils.copyNodes(folder, file.getRoot());
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            file.writeFilesystem(bytes);
            return bytes.toByteArray();
        }
    }

    private static void unknown(Job job) {
        job.problem("It embeds another program's object, of which only the picture is read. Save that beside it.");
    }
}
