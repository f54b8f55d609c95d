package dev.cairn.link.framework.jvm;

import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoint.Trait;
import dev.cairn.link.framework.HttpClient;
import dev.cairn.link.framework.HttpMethods;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** REST Assured, whose requests are {@code given().….get(path)} or a bare {@code get(path)}. */
final class RestAssured implements HttpClient {
    private static final Set<String> STARTS = Set.of("given", "when", "with", "expect", "`when`");
    private static final Set<String> ANSWERS = Set.of("then", "extract", "jsonPath", "as", "getBody", "andReturn");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.imports("io.restassured", "com.jayway.restassured");
    }

    @Override
    public @Nullable Request request(Code call) {
        Code address = HttpMethods.LOWER_CASE.contains(call.name()) && isUsedIn(call.file()) ? call.argument(0) : null;
        if (address == null) {
            return null;
        }
        Code receiver = call.receiver();
        List<Code> before = Chains.behind(receiver);
        boolean sends = receiver == null
                ? call.library().matches("(.*\\.RestAssured\\w*\\.)?\\w+\\(\\)")
                : receiver.name().startsWith("RestAssured")
                        || receiver.typeName().endsWith("RequestSpecification")
                        || before.stream().anyMatch(each -> STARTS.contains(each.name()));
        if (!sends
                || before.stream()
                        .anyMatch(each ->
                                ANSWERS.contains(each.name()) || HttpMethods.LOWER_CASE.contains(each.name()))) {
            return null;
        }
        Code host = Chains.argument(before, "baseUri");
        Code path = Chains.argument(before, "basePath");
        // A base path may also be set once for all tests.
        String base = Addresses.join(
                host != null ? Addresses.text(host) : path == null && setsBase(call.file()) ? Endpoint.UNKNOWN : "/",
                path == null ? "" : Addresses.text(path));
        return new Request(
                call.name(),
                Addresses.under(base, Addresses.of(address)),
                host == null ? Trait.IN_PROCESS : Trait.NONE);
    }

    private static boolean setsBase(SourceFile file) {
        return file.uses(Set.of("basePath", "setBasePath", "baseURI", "setBaseUri", "TestHTTPEndpoint"));
    }
}
