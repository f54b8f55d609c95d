package dev.cairn.link.framework.dotnet;

import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoint.Trait;
import dev.cairn.core.TestPaths;
import dev.cairn.core.Texts;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.HttpClient;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** System.Net.Http's HttpClient, with its JSON extensions and the one that a test server makes. */
final class SystemHttpClient implements HttpClient {
    private static final Set<String> CALLS = Texts.wordSet("""
            GetAsync GetStringAsync GetByteArrayAsync GetStreamAsync GetFromJsonAsync GetFromJsonAsAsyncEnumerable
            PostAsync PostAsJsonAsync PutAsync PutAsJsonAsync PatchAsync PatchAsJsonAsync DeleteAsync
            DeleteFromJsonAsync""");
    private static final String MESSAGE = "HttpRequestMessage";
    private static final Set<String> TYPES = Set.of("HttpClient", "IHttpClientFactory", MESSAGE);
    private static final Set<String> FACTORIES =
            Set.of("CreateClient", "CreateDefaultClient", "GetTestClient", "CreateHttpClient");
    private static final Pattern VERB = Pattern.compile("[A-Z][a-z]+");
    private static final Pattern CLIENT = Pattern.compile("(?i).*http.*|_?client");
    private static final Pattern ORIGIN = Pattern.compile("[^/]*//[^/]*");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.uses(TYPES) || (file.uses(CALLS) && (file.uses(FACTORIES) || RazorPages.isRazor(file)));
    }

    @Override
    public @Nullable Request request(Code call) {
        if (call.isNew()) {
            return isMessage(call) ? message(call) : null;
        }
        Code client = CALLS.contains(call.name()) ? call.receiver() : null;
        Code address = client == null ? null : call.argument(0, "requestUri");
        Matcher verb = VERB.matcher(call.name());
        if (client == null || address == null || !isClient(client, call) || !verb.lookingAt()) {
            return null;
        }
        return request(verb.group(), address, call, client);
    }

    private static boolean isMessage(Code construction) {
        Code first = construction.name().isEmpty() ? construction.argument(0) : null;
        return construction.name().equals(MESSAGE)
                || (first != null
                        && first.source().startsWith("HttpMethod.")
                        && construction.typeName().equals(MESSAGE));
    }

    private static boolean isClient(Code client, Code call) {
        if (call.symbol() != null) {
            return false;
        }
        Symbol own = client.type();
        String type = client.typeName();
        return type.equals("HttpClient")
                || (own != null && own.supertypeNames().contains("HttpClient"))
                || call.name().contains("Json")
                || (type.isEmpty()
                        && (FACTORIES.contains(client.origin().name())
                                || CLIENT.matcher(client.name()).matches()));
    }

    private static @Nullable Request message(Code construction) {
        Code method = part(construction, 0, "method", "Method");
        Code address = part(construction, 1, "requestUri", "RequestUri");
        Code body = construction.holder().code();
        Code send = Lists.firstOf(
                (body == null ? construction.file().root() : body).calls(),
                call -> call.name().matches("Send(Async)?") && sends(call, construction) ? call : null);
        return address == null
                ? null
                : request(
                        method == null ? "GET" : CSharp.httpMethod(method),
                        address,
                        construction,
                        send == null ? null : send.receiver());
    }

    private static boolean sends(Code call, Code construction) {
        Code sent = call.argument(0);
        return sent != null && sent.origin().node().equals(construction.node());
    }

    /** An argument, a property in the initialiser, or the only one of that name that the function sets. */
    private static @Nullable Code part(Code construction, int position, String parameter, String property) {
        Code given = construction.argument(position, parameter);
        given = given == null ? construction.property(property) : given;
        Code body = given == null ? construction.holder().code() : null;
        List<Code> assigned = body == null ? List.of() : CSharp.assignedTo(property, construction.at(body.node()));
        return assigned.size() == 1 ? assigned.get(0) : given;
    }

    private static Request request(String method, Code address, Code call, @Nullable Code client) {
        List<String> texts = BaseAddresses.textsOf(address);
        if (client != null && isTestClient(client.origin())) {
            return new Request(method, Lists.map(texts, text -> resolve("/", text)), Trait.IN_PROCESS);
        }
        String base = texts.stream().anyMatch(SystemHttpClient::isRelative)
                ? BaseAddresses.of(call, client)
                : Endpoint.UNKNOWN;
        return new Request(method, Lists.map(texts, text -> resolve(base, text)));
    }

    /** IHttpClientFactory has a CreateClient too. */
    private static boolean isTestClient(Code origin) {
        Code factory = origin.isCall() ? origin.receiver() : null;
        return factory != null
                && origin.name().matches("Create(Default)?Client|GetTestClient")
                && TestPaths.isTest(origin.file().path())
                && !factory.typeName().equals("IHttpClientFactory");
    }

    private static boolean isRelative(String address) {
        return !address.startsWith(Endpoint.UNKNOWN) && !ORIGIN.matcher(address).lookingAt();
    }

    /** As Uri does it: a leading slash drops the base's path, and anything else its last segment. */
    private static String resolve(String base, String address) {
        Matcher origin = ORIGIN.matcher(base);
        String root = origin.lookingAt() ? origin.group() : "";
        if (!isRelative(address) || base.equals(Endpoint.UNKNOWN)) {
            return address;
        }
        return address.startsWith("/")
                ? root + address
                : (root.equals(base) ? root + "/" : base.substring(0, base.lastIndexOf('/') + 1)) + address;
    }
}
