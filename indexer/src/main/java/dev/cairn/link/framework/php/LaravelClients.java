package dev.cairn.link.framework.php;

import dev.cairn.catalog.Endpoint;
import dev.cairn.core.TestPaths;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.HttpClient;
import dev.cairn.link.framework.HttpMethods;
import dev.cairn.link.framework.code.CallChains;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The requests of Laravel's tests, with PHPUnit or Pest, and those of its "Http" client. */
final class LaravelClients implements HttpClient {
    private static final Set<String> GENERAL = Set.of("json", "call", "send");
    private static final Set<String> NAMES = Stream.concat(
                    HttpMethods.LOWER_CASE.stream().flatMap(method -> Stream.of(method, method + "Json")),
                    GENERAL.stream())
            .collect(Collectors.toUnmodifiableSet());

    /** A call that names a method and an address. */
    record Sent(String method, Code address) {}

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.uses(Set.of("Http")) || isTest(file);
    }

    static boolean isTest(SourceFile file) {
        return TestPaths.isTest(file.path()) && file.uses(NAMES);
    }

    /** Null unless a test's case, or one of Pest's functions, is told to send something. */
    static @Nullable Sent byTest(Code call) {
        Sent sent = sent(call);
        return sent != null
                        && TestPaths.isTest(call.file().path())
                        && Chains.start(call).matches("(\\$this)?")
                ? sent
                : null;
    }

    @Override
    public @Nullable Request request(Code call) {
        Sent sent = sent(call);
        if (sent == null) {
            return null;
        }
        Code origin = sent.address().origin();
        Code wrapped = origin.isCall() && origin.name().equals("url") ? origin.argument(0) : null;
        List<String> texts = (wrapped == null ? sent.address() : wrapped).texts();
        if (Chains.start(call).equals("Http")) {
            Code base = Lists.firstOf(
                    CallChains.upTo(call), each -> each.name().equals("baseUrl") ? each.argument(0) : null);
            return new Request(
                    sent.method(), base == null ? texts : Lists.map(texts, text -> base.text() + "/" + text));
        }
        // A helper may give a cache or a collection, whose keys are no paths.
        boolean direct = CallChains.upTo(call).size() == 1 && call.receiver() != null && call.symbol() == null;
        List<String> paths = Lists.filter(texts, text -> direct || text.contains("/"));
        return byTest(call) == null || paths.isEmpty()
                ? null
                : new Request(sent.method(), Lists.map(paths, LaravelClients::rooted), Endpoint.Trait.IN_PROCESS);
    }

    private static @Nullable Sent sent(Code call) {
        List<Code> arguments = NAMES.contains(call.name()) ? call.arguments() : List.of();
        if (!GENERAL.contains(call.name())) {
            return arguments.isEmpty() ? null : new Sent(call.name().replace("Json", ""), arguments.get(0));
        }
        return arguments.size() < 2 ? null : new Sent(arguments.get(0).text(), arguments.get(1));
    }

    private static String rooted(String path) {
        return path.matches("(?s)(/|\\{\\?}|https?:).*") ? path : "/" + path;
    }
}
