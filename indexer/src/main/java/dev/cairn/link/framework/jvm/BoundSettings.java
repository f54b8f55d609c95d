package dev.cairn.link.framework.jvm;

import com.google.common.collect.Iterables;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Symbol;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The settings that Spring puts into code, through {@code @Value} and {@code @ConfigurationProperties}. */
final class BoundSettings {
    private static final int DEEPEST = 12;

    private BoundSettings() {}

    /** The setting that an expression is; else null. */
    static @Nullable String valueOf(Code code) {
        Code step = code;
        for (int i = 0; step != null && i < DEEPEST && !step.name().isEmpty(); i++) {
            Symbol variable = step.isCall() ? null : step.symbol();
            Code value = variable == null ? null : variable.annotation("Value");
            if (variable != null && value != null && variable.kind().isVariable()) {
                return Annotations.text(variable.file(), value, "value");
            }
            String key = keyOf(step, 0);
            String bound = key == null ? "" : AppSettings.of(step.file()).get(key);
            if (!bound.isEmpty()) {
                return bound;
            }
            step = Iterables.getFirst(step.earlier(), null);
        }
        return null;
    }

    /** The setting that a text starts with; else null. */
    static @Nullable String startOf(Code text) {
        Code part = text;
        for (int i = 0; part != null && i < DEEPEST; i++, part = firstPart(part.origin())) {
            String value = valueOf(part);
            if (value != null) {
                return value;
            }
        }
        return null;
    }

    /** The key behind a getter or a property of a settings object, or of one within it. */
    private static @Nullable String keyOf(Code member, int depth) {
        Code owner = depth < DEEPEST && member.arguments().isEmpty() ? member.receiver() : null;
        Symbol type = owner == null ? null : owner.type();
        Code annotation = type == null ? null : type.annotation("ConfigurationProperties");
        String prefix = annotation != null
                ? Annotations.text(annotation.file(), annotation, "value", "prefix")
                : owner == null ? null : keyOf(owner, depth + 1);
        return prefix == null
                ? null
                : (prefix.isEmpty() ? "" : prefix + ".") + member.name().replaceFirst("^get(?=[A-Z])", "");
    }

    private static @Nullable Code firstPart(Code text) {
        Code receiver = text.receiver();
        if (text.isCall()) {
            return switch (text.name()) {
                case "create", "URI" -> text.argument(0);
                case "format", "formatted" ->
                    text.argument(receiver != null && receiver.name().equals("String") ? 1 : 0);
                default -> null;
            };
        }
        List<Node> parts = text.node().significantChildren();
        boolean joined = text.isString() || text.node().type().name().matches("(binary|additive)_expression");
        return joined && !parts.isEmpty() ? text.at(parts.get(0)) : null;
    }
}
