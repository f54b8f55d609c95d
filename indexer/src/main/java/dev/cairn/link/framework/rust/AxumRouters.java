package dev.cairn.link.framework.rust;

import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Symbol;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the routers that the values of one file are built on. */
final class AxumRouters {
    private static final int MOST_STEPS = 2_000;

    /** @param entered whether it lies in a function that a call led into, where parameters have values */
    private record Step(Code code, boolean entered) {}

    /** Each call of a chain asks again for the one before it. */
    private final Map<Node, Set<String>> known = new HashMap<>();

    static boolean isRouter(@Nullable Code type) {
        Symbol alias = type == null ? null : type.symbol();
        Code meant = alias == null ? type : alias.kind() == Kind.TYPE ? alias.type() : null;
        return meant != null && meant.name().equals("Router");
    }

    /** Several if a condition chooses; none if the value is no router. */
    Set<String> of(Code value) {
        Set<String> found = new LinkedHashSet<>();
        Set<Node> seen = new HashSet<>();
        Deque<Step> open = new ArrayDeque<>(List.of(new Step(value, false)));
        while (!open.isEmpty() && seen.size() < MOST_STEPS) {
            Step step = open.poll();
            Set<String> answer = step.entered() ? null : known.get(step.code().node());
            if (answer != null) {
                found.addAll(answer);
            } else if (seen.add(step.code().node())) {
                follow(step, open, found);
            }
        }
        known.put(value.node(), found);
        return found;
    }

    private static void follow(Step step, Deque<Step> open, Set<String> found) {
        Code code = step.code();
        Code receiver = code.isCall() ? code.receiver() : null;
        if (receiver != null && code.name().matches("new|default") && isRouter(receiver)) {
            found.add(code.id());
            return;
        }
        if (code.isCall() && code.name().matches("Ok|Some")) {
            code.arguments().forEach(inner -> open.add(new Step(inner, step.entered())));
            return;
        }
        // Any method of a router gives it back, a project's own extension too.
        if (receiver != null && RustValues.isMethodCall(code)) {
            open.add(new Step(receiver, step.entered()));
        }
        List<Code> earlier = code.earlier();
        earlier.forEach(each -> open.add(new Step(each, step.entered() || code.isCall())));
        Symbol name = code.isCall() || (step.entered() && !earlier.isEmpty()) ? null : code.symbol();
        if (name != null && name.kind() == Kind.PARAMETER && isRouter(name.type())) {
            found.add(name.id());
        }
    }
}
