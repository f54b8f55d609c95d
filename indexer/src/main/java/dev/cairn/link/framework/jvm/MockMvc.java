package dev.cairn.link.framework.jvm;

import dev.cairn.catalog.Endpoint.Trait;
import dev.cairn.link.framework.HttpClient;
import dev.cairn.link.framework.HttpMethods;
import dev.cairn.link.framework.code.CallChains;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** MockMvc's request builders, and its Kotlin DSL. */
final class MockMvc implements HttpClient {
    private static final String[] BUILDERS = {
        "org.springframework.test.web.servlet.request.MockMvcRequestBuilders",
        "org.springframework.restdocs.mockmvc.RestDocumentationRequestBuilders"
    };
    private static final Pattern BUILDER =
            Pattern.compile("(.*\\.)?(MockMvc|RestDocumentation)RequestBuilders\\.\\w+\\(\\)");
    private static final Pattern TYPE = Pattern.compile("\\bMockMvc(?=(\\(\\))?$)");
    private static final Set<String> UPLOADS = Set.of("multipart", "fileUpload");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.imports("org.springframework.test.web.servlet", "org.springframework.restdocs.mockmvc");
    }

    @Override
    public @Nullable Request request(Code call) {
        String name = call.name();
        if (!(HttpMethods.LOWER_CASE.contains(name) || UPLOADS.contains(name) || name.equals("request"))
                || !isUsedIn(call.file())
                || !builds(call)) {
            return null;
        }
        Code first = call.argument(0, "urlTemplate");
        String given = Addresses.method(first);
        boolean named = name.equals("request") || HttpMethods.isNamed(given);
        Code address = named ? call.argument(1) : first;
        String method = named ? given : UPLOADS.contains(name) ? "post" : name;
        return address == null ? null : new Request(method, Addresses.of(address), Trait.IN_PROCESS);
    }

    private static boolean builds(Code call) {
        String library = call.library();
        if (BUILDER.matcher(library).matches()
                || !Chains.typeOf(call.receiver(), TYPE).isEmpty()) {
            return true;
        }
        // A wildcard brings the name in, but a stub server's may too.
        return library.equals(call.name() + "()")
                && call.file().imports(BUILDERS)
                && CallChains.from(call).stream().noneMatch(each -> each.name().equals("willReturn"));
    }
}
