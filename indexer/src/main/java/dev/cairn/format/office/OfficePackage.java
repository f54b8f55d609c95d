package dev.cairn.format.office;

import dev.cairn.core.RelativePaths;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.poi.openxml4j.exceptions.InvalidFormatException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.opc.PackagePart;
import org.apache.poi.openxml4j.opc.PackageRelationship;
import org.apache.poi.openxml4j.opc.PackagingURIHelper;
import org.apache.poi.openxml4j.opc.TargetMode;
import org.apache.poi.openxml4j.util.ZipFileZipEntrySource;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/** The parts of a DOCX, PPTX or XLSX file, and how they relate. */
final class OfficePackage {
    private static final String STRICT = "http://purl.oclc.org/ooxml/";
    private static final Pattern STRICT_NAME = Pattern.compile(Pattern.quote(STRICT) + "(\\w+)/");
    private static final Pattern EMBEDDED_DOCUMENT = Pattern.compile(".*\\.(?:docx?|xls[xm]?|pptx?|pdf)");

    /** POI puts "http://invalid.uri" for a path that it cannot parse. */
    private static final Pattern REMOTE = Pattern.compile("https?://(?!invalid\\.uri)");

    final OPCPackage parts;
    final PackagePart main;
    private final Archive archive;
    private final Job job;

    OfficePackage(Archive archive, Job job) throws IOException {
        this.archive = archive;
        this.job = job;
        if (archive.has(name -> name.endsWith("/vbaProject.bin"))) {
            job.hasMacros();
        }
        ZipFile zip = archive.text("_rels/.rels").contains(STRICT) ? transitional(archive) : archive.zip;
        try {
            parts = OPCPackage.open(new ZipFileZipEntrySource(zip));
            main = related(parts.getRelationships(), "officeDocument").stream()
                    .findFirst()
                    .orElseThrow(() -> new IOException("it has no main part"));
            for (PackagePart part : parts.getParts()) {
                if (!part.isRelationshipPart()) {
                    part.getRelationships().forEach(this::noteOutsideContent);
                }
            }
        } catch (InvalidFormatException e) {
            throw new IOException(e);
        }
    }

    /** The Strict form differs in its namespaces, and the libraries know only the Transitional ones. */
    private static ZipFile transitional(Archive archive) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            out.setLevel(Deflater.BEST_SPEED);
            for (String name : archive.names()) {
                out.putNextEntry(new ZipEntry(name));
                if (name.endsWith(".xml") || name.endsWith(".rels")) {
                    out.write(STRICT_NAME
                            .matcher(new String(archive.bytes(name), StandardCharsets.ISO_8859_1))
                            .replaceAll("http://schemas.openxmlformats.org/$1/2006/")
                            .getBytes(StandardCharsets.ISO_8859_1));
                } else {
                    try (InputStream in = archive.stream(name)) {
                        in.transferTo(out);
                    }
                }
            }
        }
        return Archive.unchecked(bytes.toByteArray());
    }

    /** A hyperlink and a local template are no content. Nor is a chart's workbook, since the chart keeps its values. */
    private void noteOutsideContent(PackageRelationship link) {
        String type = link.getRelationshipType();
        if (link.getTargetMode() == TargetMode.EXTERNAL
                && !type.endsWith("/hyperlink")
                && !link.getSourceURI().getPath().contains("/charts/")
                && (!type.endsWith("/attachedTemplate")
                        || REMOTE.matcher(link.getTargetURI().toString()).lookingAt())) {
            job.linksOutside();
        }
    }

    /** @param type the last segment of the relationship's type */
    List<PackagePart> related(PackagePart source, String type) throws IOException {
        return related(relationships(source), type);
    }

    private List<PackagePart> related(Iterable<PackageRelationship> links, String type) throws IOException {
        List<PackagePart> found = new ArrayList<>();
        for (PackageRelationship link : links) {
            if (link.getRelationshipType().endsWith("/" + type)) {
                target(link).ifPresent(found::add);
            }
        }
        return found;
    }

    Optional<PackagePart> target(@Nullable PackageRelationship link) throws IOException {
        if (link == null || link.getTargetMode() == TargetMode.EXTERNAL) {
            return Optional.empty();
        }
        try {
            return Optional.ofNullable(parts.getPart(PackagingURIHelper.createPartName(link.getTargetURI())));
        } catch (InvalidFormatException e) {
            throw new IOException(e);
        }
    }

    /** The addresses of a part's links and the names of its pictures, by id. */
    static Map<String, String> targets(PackagePart source) throws IOException {
        Map<String, String> targets = new HashMap<>();
        for (PackageRelationship link : relationships(source)) {
            if (link.getTargetMode() == TargetMode.EXTERNAL
                    || link.getRelationshipType().endsWith("/image")) {
                targets.put(link.getId(), link.getTargetURI().toString());
            }
        }
        return targets;
    }

    private static Iterable<PackageRelationship> relationships(PackagePart source) throws IOException {
        try {
            return source.getRelationships();
        } catch (InvalidFormatException e) {
            throw new IOException(e);
        }
    }

    /** A small part, to look things up in. */
    Element xml(PackagePart part) throws IOException {
        return Jsoup.parse(archive.text(name(part)), Parser.xmlParser());
    }

    /** The workbooks and documents that a part embeds, under headings of this level. */
    void attachEmbedded(PackagePart source, int level) throws IOException {
        for (String type : List.of("package", "oleObject")) {
            for (PackagePart part : related(source, type)) {
                String name = RelativePaths.name(name(part));
                if (EMBEDDED_DOCUMENT.matcher(name).matches()) {
                    job.attach(level, name, archive.bytes(name(part)));
                } else {
                    EmbeddedObjects.attach(archive.bytes(name(part)), level, job);
                }
            }
        }
    }

    static String name(PackagePart part) {
        return part.getPartName().getURI().getPath().substring(1);
    }
}
