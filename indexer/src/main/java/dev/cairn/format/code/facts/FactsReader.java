package dev.cairn.format.code.facts;

import dev.cairn.api.LinkType;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Language;
import dev.cairn.format.code.language.Languages;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decodes what {@link FactsWriter} wrote. */
public final class FactsReader {
    private static final Kind[] KINDS = Kind.values();
    private static final Expr.Op[] OPS = Expr.Op.values();
    private static final Expr.Usage[] USAGES = Expr.Usage.values();
    private static final LinkType[] LINK_TYPES = LinkType.values();

    private final byte[] bytes;
    private final List<String> strings = new ArrayList<>();
    private final List<Expr> expressions = new ArrayList<>();
    private final List<Declared> declared = new ArrayList<>();
    private int at;
    private int declaredRead;

    private FactsReader(byte[] bytes) {
        this.bytes = bytes;
    }

    /** Null for a file that was read as plain lines. */
    public static @Nullable Facts read(String path, byte[] bytes) {
        FactsReader reader = new FactsReader(bytes);
        if (bytes.length == 0 || reader.number() != FactsWriter.VERSION) {
            return null;
        }
        Language language = Languages.ofGrammar(reader.string());
        return language == null ? null : reader.fill(new Facts(path, language));
    }

    private Facts fill(Facts facts) {
        for (Declared root : List.of(facts.top(), facts.exports())) {
            declared.add(root);
            root.id = number();
        }
        facts.owned.addAll(list(() -> reference(facts)));
        drain(facts);
        facts.declaredInShape = declared.size();
        facts.symbols.addAll(list(() -> reference(facts)));
        facts.sites.addAll(list(() -> new Site(
                LINK_TYPES[number()],
                Objects.requireNonNull(expression(facts)),
                number(),
                number(),
                reference(facts))));
        drain(facts);
        facts.symbols.forEach(symbol -> symbol.passage = number());
        facts.writesUrl = number() == 1;
        return facts;
    }

    private void drain(Facts facts) {
        while (declaredRead < declared.size()) {
            Declared next = declared.get(declaredRead++);
            next.kind = KINDS[number()];
            next.name = string();
            next.modifiers = number();
            next.parent = reference(facts);
            next.type = expression(facts);
            next.value = expression(facts);
            next.owner = expression(facts);
            next.expected = expression(facts);
            next.supertypes = list(() -> expression(facts));
            next.parameters = list(() -> reference(facts));
            next.typeParameters = list(() -> reference(facts));
            next.members = list(() -> reference(facts));
            next.wildcards = list(() -> reference(facts));
        }
    }

    private <T> List<T> list(Supplier<@Nullable T> reader) {
        int count = number();
        List<T> list = count == 0 ? List.of() : new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            list.add(Objects.requireNonNull(reader.get()));
        }
        return list;
    }

    private @Nullable Declared reference(Facts facts) {
        int id = number();
        if (id > declared.size()) {
            Declared fresh = new Declared(facts);
            fresh.id = id;
            declared.add(fresh);
        }
        return id == 0 ? null : declared.get(id - 1);
    }

    private @Nullable Expr expression(Facts facts) {
        int code = number();
        if (code != 1) {
            return code == 0 ? null : expressions.get(code - 2);
        }
        int head = number();
        Expr expr = new Expr(
                OPS[head >> 2],
                USAGES[head & 3],
                string(),
                expression(facts),
                list(() -> expression(facts)),
                reference(facts));
        expressions.add(expr);
        return expr;
    }

    private String string() {
        int id = number();
        if (id != 0) {
            return strings.get(id - 1);
        }
        char[] text = new char[number()];
        for (int i = 0; i < text.length; i++) {
            text[i] = (char) number();
        }
        strings.add(new String(text));
        return strings.get(strings.size() - 1);
    }

    private int number() {
        int value = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = bytes[at++];
            value |= (next & 0x7F) << shift;
            if (next >= 0) {
                return value;
            }
        }
    }
}
