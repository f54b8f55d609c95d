package dev.cairn.link.framework.code;

import dev.cairn.link.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Lists the calls of a chain such as {@code a().b().c()}, in the order they run. It does not follow variables. */
public final class CallChains {
    private CallChains() {}

    /** From the first to this one. */
    public static List<Code> upTo(Code call) {
        Deque<Code> chain = new ArrayDeque<>();
        for (Code each = call; each != null && each.isCall(); each = each.receiver()) {
            chain.push(each);
        }
        return List.copyOf(chain);
    }

    /** From this one to the last. */
    public static List<Code> from(Code call) {
        return Lists.concat(List.of(call), after(call));
    }

    /** From the first to the last. */
    public static List<Code> around(Code call) {
        return Lists.concat(upTo(call), after(call));
    }

    /** Those of a name that follow this one. */
    public static List<Code> after(Code call, String name) {
        return Lists.filter(after(call), each -> each.name().equals(name));
    }

    private static List<Code> after(Code call) {
        List<Code> chain = new ArrayList<>();
        for (Code each = call.chained(); each != null; each = each.chained()) {
            chain.add(each);
        }
        return chain;
    }
}
