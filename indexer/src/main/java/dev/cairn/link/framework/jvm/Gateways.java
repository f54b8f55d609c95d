package dev.cairn.link.framework.jvm;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Ints;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoint.Terms;
import dev.cairn.link.LinkEnd.Target;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.match.Address;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The routes of Spring Cloud Gateway and of Zuul, as their config files list them. */
final class Gateways implements Framework {
    private static final Pattern GATEWAY =
            Pattern.compile("(spring\\.cloud\\.gateway\\.(?:[a-z.]+\\.)?routes\\[\\d+])\\.(.+)");
    private static final Pattern ZUUL = Pattern.compile("zuul\\.routes\\.([^.]+)(?:\\.path)?");
    private static final Pattern STEP = Pattern.compile("((?:predicates|filters)\\[\\d+])(?:\\.name|\\.args\\..+)?");
    private static final Pattern WILDCARD = Pattern.compile("/?(\\*|\\{\\*|\\(|\\$).*");
    private static final Pattern LOCAL = Pattern.compile("//(?:localhost|127\\.0\\.0\\.1):(\\d+)");
    private static final Splitter COMMAS = Splitter.on(',').trimResults();

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.file().passages().stream()
                .anyMatch(passage -> passage.symbol().matches("spring(\\.cloud.*)?|zuul(\\..*)?"));
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Map<String, String> document : ConfigValues.of(file.sources().project(), file.file())) {
            for (Terms proxy : Lists.concat(gateway(file, document), zuul(file, document))) {
                findings.add(proxy, 1, new Target(file.file(), 0), null);
            }
        }
    }

    private static List<Terms> gateway(SourceFile file, Map<String, String> document) {
        Map<String, Map<String, String>> routes = new LinkedHashMap<>();
        document.forEach((key, value) -> {
            Matcher found = GATEWAY.matcher(key);
            if (found.matches()) {
                routes.computeIfAbsent(found.group(1), unused -> new LinkedHashMap<>())
                        .put(found.group(2), value);
            }
        });
        List<Terms> proxies = new ArrayList<>();
        for (Map<String, String> route : routes.values()) {
            String host = hostOf(AppSettings.resolve(file, route.getOrDefault("uri", "")));
            List<List<String>> steps = steps(route);
            for (List<String> step : Lists.filter(steps, each -> each.get(0).equals("Path"))) {
                for (String path : Lists.filter(step, each -> each.startsWith("/"))) {
                    String passed = prefix(path);
                    for (List<String> filter : steps) {
                        passed = filtered(passed, filter);
                    }
                    proxies.add(new Terms(Endpoint.Role.PROXY, prefix(path), host, passed));
                }
            }
        }
        return Lists.filter(proxies, proxy -> !proxy.qualifier().isEmpty());
    }

    /** On one machine, the port tells the services apart. */
    private static String hostOf(String uri) {
        Matcher local = LOCAL.matcher(uri);
        return local.find() ? "localhost:" + local.group(1) : Address.of(uri).host();
    }

    /** Each predicate and filter as its name and its arguments, from "Name=a,b" or from the long form. */
    private static List<List<String>> steps(Map<String, String> route) {
        Map<String, List<String>> steps = new LinkedHashMap<>();
        route.forEach((key, value) -> {
            Matcher found = STEP.matcher(key);
            if (found.matches()) {
                List<String> step = steps.computeIfAbsent(found.group(1), unused -> new ArrayList<>());
                step.addAll(
                        key.endsWith(".name") ? 0 : step.size(),
                        COMMAS.splitToList(key.equals(found.group(1)) ? value.replaceFirst("=", ",") : value));
            }
        });
        return List.copyOf(steps.values());
    }

    private static String filtered(String path, List<String> filter) {
        String first = Iterables.get(filter, 1, "");
        return switch (filter.get(0)) {
            case "StripPrefix" -> {
                int count = Math.max(0, Objects.requireNonNullElse(Ints.tryParse(first), 1));
                yield "/" + String.join("/", Iterables.skip(Address.of(path).segments(), count));
            }
            case "PrefixPath" -> Addresses.join(first, path);
            case "RewritePath" -> {
                String replaced = prefix(first.replace("^", "").replace("/?(", "("));
                yield filter.size() > 2 && path.startsWith(replaced)
                        ? Addresses.join(prefix(filter.get(2)), path.substring(replaced.length()))
                        : path;
            }
            default -> path;
        };
    }

    private static List<Terms> zuul(SourceFile file, Map<String, String> document) {
        Map<String, String> values = new HashMap<>();
        document.forEach((key, value) -> values.put(ConfigValues.relaxed(key), value));
        String outer = values.getOrDefault("zuul.prefix", "");
        String kept = "false".equals(values.get("zuul.stripprefix")) ? outer : "";
        List<Terms> proxies = new ArrayList<>();
        document.forEach((key, path) -> {
            Matcher found = ZUUL.matcher(key);
            if (found.matches()) {
                String route = "zuul.routes." + ConfigValues.relaxed(found.group(1));
                Address url = Address.of(AppSettings.resolve(file, values.getOrDefault(route + ".url", "")));
                String host =
                        url.host().isEmpty() ? values.getOrDefault(route + ".serviceid", found.group(1)) : url.host();
                String passed =
                        Addresses.join(kept, "false".equals(values.get(route + ".stripprefix")) ? prefix(path) : "");
                proxies.add(new Terms(
                        Endpoint.Role.PROXY,
                        Addresses.join(outer, prefix(path)),
                        host,
                        Addresses.join("/" + String.join("/", url.segments()), passed)));
            }
        });
        return proxies;
    }

    /** What stands before the first wildcard or group. */
    private static String prefix(String pattern) {
        return WILDCARD.matcher(pattern).replaceFirst("");
    }
}
