package dev.cairn.link.framework.php;

import dev.cairn.link.framework.code.Code;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Reads Laravel's chains of calls. */
final class Chains {
    private Chains() {}

    /** The calls of a chain from its first to this one. */
    static List<Code> upTo(Code call) {
        Deque<Code> chain = new ArrayDeque<>();
        for (Code each = call; each != null && each.isCall(); each = each.receiver()) {
            chain.push(each);
        }
        return List.copyOf(chain);
    }

    /** The class or the variable that a chain starts at, without a namespace; "" if it starts at a function. */
    static String start(Code call) {
        Code receiver = upTo(call).get(0).receiver();
        return receiver == null
                ? ""
                : receiver.source().substring(receiver.source().lastIndexOf('\\') + 1);
    }

    /** The calls of a name that follow one. */
    static List<Code> after(Code call, String name) {
        List<Code> found = new ArrayList<>();
        for (Code each = call.chained(); each != null; each = each.chained()) {
            if (each.name().equals(name)) {
                found.add(each);
            }
        }
        return found;
    }
}
