package dev.cairn.server.packaging;

import dev.cairn.core.Texts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import javax.xml.xpath.XPathNodes;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;

/** The third-party notices: each library's licences as its pom declares them, and the licence files inside its jar. */
final class Notices {
    private static final Pattern LEGAL_FILE =
            Pattern.compile("(?i)(^|/)[\\w-]*(licen[sc]e|notices?|copying|third-party)(\\.(txt|md|zentus))?$");
    private static final String RULE = "\n" + "=".repeat(100) + "\n";

    private final Path repository;
    private final XPath xpath = XPathFactory.newDefaultInstance().newXPath();
    private final Map<String, String> declared = new TreeMap<>();

    /** Many jars carry the same text, which is printed once. */
    private final Map<String, List<String>> sourcesByText = new LinkedHashMap<>();

    /** Takes the local Maven repository that the jars lie in. */
    Notices(Path repository) {
        this.repository = repository;
    }

    void add(Path jar) throws IOException {
        Path version = Objects.requireNonNull(jar.getParent());
        Path artifact = Objects.requireNonNull(version.getParent());
        Path pom = version.resolve(artifact.getFileName() + "-" + version.getFileName() + ".pom");
        declared.put(jar.getFileName().toString(), licences(pom));
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (LEGAL_FILE.matcher(entry.getName()).find()) {
                    String text = Texts.decode(zip.getInputStream(entry).readAllBytes())
                            .strip();
                    sourcesByText
                            .computeIfAbsent(text, first -> new ArrayList<>())
                            .add(jar.getFileName() + ": " + entry.getName());
                }
            }
        }
    }

    String write(String preface) {
        StringBuilder text = new StringBuilder(preface)
                .append(RULE)
                .append("The libraries in lib/")
                .append(RULE);
        declared.forEach((jar, licences) -> text.append(jar).append('\n').append(licences));
        sourcesByText.forEach((notice, sources) -> text.append(RULE)
                .append(String.join("\n", sources))
                .append(RULE)
                .append(notice)
                .append('\n'));
        return text.toString();
    }

    /** A pom that names no licence has its parent's. */
    private String licences(Path pom) throws IOException {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            Node project = factory.newDocumentBuilder().parse(pom.toFile()).getDocumentElement();
            StringBuilder own = new StringBuilder();
            for (Node licence : xpath.evaluateExpression("licenses/license", project, XPathNodes.class)) {
                own.append(("    " + text(licence, "name") + "  " + text(licence, "url")).stripTrailing())
                        .append('\n');
            }
            if (!own.isEmpty()) {
                return own.toString();
            }
            if (text(project, "parent").isEmpty()) {
                throw new IllegalStateException(
                        pom + " declares no licence, so its library cannot go into the archive.");
            }
            return licences(repository.resolve("%1$s/%2$s/%3$s/%2$s-%3$s.pom"
                    .formatted(
                            text(project, "parent/groupId").replace('.', '/'),
                            text(project, "parent/artifactId"),
                            text(project, "parent/version"))));
        } catch (ParserConfigurationException | SAXException | XPathExpressionException e) {
            throw new IOException("Cannot read " + pom, e);
        }
    }

    private String text(Node parent, String path) throws XPathExpressionException {
        return xpath.evaluate(path, parent).strip();
    }
}
