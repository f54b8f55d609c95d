package dev.cairn.server.viewer;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The page's own files and its libraries', from the class path. */
final class PageFiles {
    /** A name has no way to step out of its folder. */
    private static final Pattern NAME = Pattern.compile(
            "(?:vendor/(cytoscape|highlightjs|marked)/)?((?:[\\w-]+/){0,3}[\\w-][\\w.-]*\\.(html|css|m?js|svg))");

    private static final Map<String, String> WEBJAR_GROUPS =
            Map.of("cytoscape", "org.webjars.npm", "highlightjs", "org.webjars", "marked", "org.webjars.npm");

    private PageFiles() {}

    static void send(String route, Exchange exchange) throws IOException {
        Matcher name = NAME.matcher(route.isEmpty() ? "index.html" : route);
        if (!name.matches()) {
            throw notFound();
        }
        String folder = name.group(1) == null ? "/viewer/" : webJarFolder(name.group(1));
        try (InputStream file = open(folder + name.group(2))) {
            exchange.send(type(name.group(3)), file.readAllBytes());
        }
    }

    private static String webJarFolder(String library) throws IOException {
        Properties pom = new Properties();
        try (InputStream file =
                open("/META-INF/maven/%s/%s/pom.properties".formatted(WEBJAR_GROUPS.get(library), library))) {
            pom.load(file);
        }
        return "/META-INF/resources/webjars/%s/%s/".formatted(library, pom.getProperty("version"));
    }

    private static InputStream open(String resource) {
        return Optional.ofNullable(PageFiles.class.getResourceAsStream(resource))
                .orElseThrow(PageFiles::notFound);
    }

    private static String type(String extension) {
        return switch (extension) {
            case "html" -> "text/html;charset=utf-8";
            case "css" -> "text/css;charset=utf-8";
            case "svg" -> "image/svg+xml";
            default -> "text/javascript;charset=utf-8";
        };
    }

    private static CairnException notFound() {
        return ErrorCode.NOT_FOUND.failure("The viewer has no such page. Open the address that `cairn ui` printed.");
    }
}
