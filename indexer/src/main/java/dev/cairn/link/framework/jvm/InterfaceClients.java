package dev.cairn.link.framework.jvm;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoint.Terms;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.HttpClient;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Clients that are declared as interfaces: Feign's, Spring's HTTP interfaces and MicroProfile's. */
final class InterfaceClients implements Framework {
    private static final Set<String> FEIGN = Set.of("FeignClient", "ReactiveFeignClient");
    private static final Set<String> MARKS =
            Set.of("FeignClient", "ReactiveFeignClient", "RequestLine", "RegisterRestClient");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.uses(MARKS) || file.imports("org.springframework.web.service.annotation");
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Symbol client : Lists.filter(Types.in(file), type -> type.kind() == Kind.INTERFACE)) {
            for (List<Symbol> declarations : Types.methods(client)) {
                HttpClient.Request request = request(client, declarations);
                Symbol sender = declarations.get(0).file().equals(file) ? declarations.get(0) : client;
                if (request != null) {
                    Terms terms =
                            new Terms(Endpoint.Role.REQUEST, request.addresses().get(0), request.method(), "");
                    findings.add(terms, sender.line(), sender.target(), null);
                }
            }
        }
    }

    static @Nullable Code feign(Symbol type) {
        return Annotations.find(type, FEIGN);
    }

    private static HttpClient.@Nullable Request request(Symbol client, List<Symbol> declarations) {
        SourceFile file = client.file();
        Code feign = feign(client);
        Mapping own = Mapping.of(declarations, file);
        if (own != null && (feign != null || own.annotation().name().endsWith("Exchange"))) {
            Mapping mapping = own.within(Mapping.of(client.lineage(), file));
            return request(
                    client,
                    Iterables.getLast(mapping.methods(), "GET"),
                    mapping.paths().get(0));
        }
        Code line = Lists.firstOf(declarations, each -> each.annotation("RequestLine"));
        List<String> words = Splitter.on(' ').omitEmptyStrings().splitToList(Annotations.text(file, line, "value"));
        if (words.size() > 1) {
            return request(client, words.get(0), words.get(1));
        }
        JaxRs.Operation operation =
                feign != null || client.annotation("RegisterRestClient") != null ? JaxRs.operation(declarations) : null;
        if (operation == null || operation.method() == null) {
            return null;
        }
        String prefix = Annotations.text(file, Types.inherited(client, Set.of("Path")), "value");
        return request(client, operation.method(), Addresses.join(prefix, operation.path()));
    }

    private static HttpClient.Request request(Symbol client, String method, String path) {
        String address = path.contains("://") ? path : Addresses.join(baseOf(client), path);
        return new HttpClient.Request(method.toUpperCase(Locale.ROOT), List.of(Mapping.pattern(address)));
    }

    private static String baseOf(Symbol client) {
        SourceFile file = client.file();
        Code feign = feign(client);
        if (feign == null) {
            String url = Annotations.text(file, client.annotation("RegisterRestClient"), "baseUri");
            return url.isEmpty() ? Endpoint.UNKNOWN : url;
        }
        String name = Annotations.text(file, feign, "value", "name", "serviceId");
        String url = Annotations.text(file, feign, "url");
        if (url.isEmpty()) {
            url = AppSettings.of(file).get("spring.cloud.openfeign.client.config." + name + ".url");
        }
        String base = url.isEmpty() ? name : url;
        boolean whole = base.contains("://") || base.startsWith(Endpoint.UNKNOWN);
        return Addresses.join(
                whole ? base : (url.isEmpty() ? "lb://" : "http://") + base, Annotations.text(file, feign, "path"));
    }
}
