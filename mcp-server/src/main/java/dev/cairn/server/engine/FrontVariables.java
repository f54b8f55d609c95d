package dev.cairn.server.engine;

import dev.cairn.api.Access;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** The environment variables that a front sends to the engine. */
public final class FrontVariables {
    private static final Pattern FORWARDED = Pattern.compile(
            "HOME|CAIRN_(?!HTTP_TOKEN$|JAVA_OPTS$).*|HF_(ENDPOINT|TOKEN|HUB_OFFLINE)|(?i:(https?|all|no)_proxy)");

    private FrontVariables() {}

    /** Those that configure providers and downloads, or say where packages lie. */
    public static Map<String, String> current() {
        Map<String, String> variables = new HashMap<>(System.getenv());
        variables
                .keySet()
                .removeIf(name -> !FORWARDED.matcher(name).matches() && !Access.PACKAGE_VARIABLES.contains(name));
        return variables;
    }
}
