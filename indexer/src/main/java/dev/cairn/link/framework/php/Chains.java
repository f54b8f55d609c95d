package dev.cairn.link.framework.php;

import dev.cairn.link.framework.code.CallChains;
import dev.cairn.link.framework.code.Code;

/** Reads Laravel's chains of calls. */
final class Chains {
    private Chains() {}

    /** The class or the variable that a chain starts at, without a namespace; "" if it starts at a function. */
    static String start(Code call) {
        Code receiver = CallChains.upTo(call).get(0).receiver();
        return receiver == null
                ? ""
                : receiver.source().substring(receiver.source().lastIndexOf('\\') + 1);
    }
}
