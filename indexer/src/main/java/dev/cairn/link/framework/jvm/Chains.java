package dev.cairn.link.framework.jvm;

import dev.cairn.link.Lists;
import dev.cairn.link.framework.code.Code;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads chains of calls, such as a builder's. */
final class Chains {
    private static final int LONGEST = 60;

    private Chains() {}

    /** The calls that made a value, also through variables, the last first. */
    static List<Code> behind(@Nullable Code value) {
        List<Code> calls = new ArrayList<>();
        Code next = value;
        while (next != null && calls.size() < LONGEST) {
            Code call = Lists.firstOf(next.origins(), origin -> origin.isCall() ? origin : null);
            if (call != null) {
                calls.add(call);
            }
            next = call == null ? null : call.receiver();
        }
        return calls;
    }

    /** The first argument of the first of the calls that has one of these names, and any argument. */
    static @Nullable Code argument(List<Code> calls, String... names) {
        return Lists.firstOf(calls, call -> Arrays.asList(names).contains(call.name()) ? call.argument(0) : null);
    }

    /** The library's type, of those that a pattern finds, that a value has or was made by; else "". */
    static String typeOf(@Nullable Code value, Pattern types) {
        if (value == null) {
            return "";
        }
        Matcher declared = types.matcher(value.typeName());
        if (declared.find()) {
            return value.type() == null ? declared.group() : "";
        }
        Matcher reached = types.matcher(value.library());
        return reached.find() ? reached.group() : "";
    }
}
