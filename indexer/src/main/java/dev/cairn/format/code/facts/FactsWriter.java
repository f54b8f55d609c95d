package dev.cairn.format.code.facts;

import dev.cairn.api.Contract;
import dev.cairn.core.Hashes;
import dev.cairn.format.LinkFacts;
import dev.cairn.format.Passage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.commons.io.output.UnsynchronizedByteArrayOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Encodes facts. A string, expression or declaration is written once, and by its number after that. What other files
 * can reach comes first and holds no line or passage, so the hash of that part is the file's shape.
 */
final class FactsWriter {
    /** Raise it with any change of the encoding: facts of another version are ignored. */
    static final int VERSION = 3;

    private final Map<String, Integer> strings = new HashMap<>();
    private final List<Declared> declared = new ArrayList<>();
    private final UnsynchronizedByteArrayOutputStream bytes =
            UnsynchronizedByteArrayOutputStream.builder().get();
    private int declaredWritten;
    private int expressions;

    private FactsWriter() {}

    static LinkFacts write(Facts facts, List<Passage> passages, String fileAnnotations) {
        FactsWriter writer = new FactsWriter();
        writer.number(VERSION);
        writer.string(facts.language().grammar());
        writer.reference(facts.top());
        writer.reference(facts.exports());
        writer.list(facts.owned, writer::reference);
        writer.drain();
        long shape = Hashes.key(writer.bytes.toByteArray()) ^ Hashes.key(fileAnnotations + headers(facts, passages));
        writer.list(facts.symbols, writer::reference);
        writer.list(facts.sites, writer::site);
        writer.drain();
        facts.symbols.forEach(symbol -> writer.number(symbol.passage));
        writer.number(facts.writesUrl ? 1 : 0);
        return new LinkFacts(writer.bytes.toByteArray(), FactKeys.of(facts), shape);
    }

    /** Linkers that parse a file themselves also read the annotations, modifiers and bounds that facts leave out. */
    private static String headers(Facts facts, List<Passage> passages) {
        StringBuilder headers = new StringBuilder();
        for (Declared symbol : facts.symbols) {
            if (symbol.id != 0) {
                Contract contract =
                        Objects.requireNonNull(passages.get(symbol.passage).contract());
                String signature = contract.signature();
                contract.decorators().forEach(headers::append);
                int value = symbol.kind.isVariable() ? signature.indexOf('=') : -1;
                headers.append(signature, 0, value < 0 ? signature.length() : value)
                        .append('\n');
            }
        }
        return headers.toString();
    }

    private void site(Site site) {
        number(site.type().ordinal());
        expression(site.expr());
        number(site.line());
        number(site.from());
        reference(site.subject());
    }

    /** Writes the declarations that have only been referred to so far. */
    private void drain() {
        while (declaredWritten < declared.size()) {
            Declared next = declared.get(declaredWritten++);
            number(next.kind.ordinal());
            string(next.name);
            number(next.modifiers);
            reference(next.parent);
            expression(next.type);
            expression(next.value);
            expression(next.owner);
            expression(next.expected);
            list(next.supertypes, this::expression);
            list(next.parameters, this::reference);
            list(next.typeParameters, this::reference);
            list(next.members, this::reference);
            list(next.wildcards, this::reference);
        }
    }

    private <T> void list(List<T> items, Consumer<T> writer) {
        number(items.size());
        items.forEach(writer);
    }

    private void reference(@Nullable Declared target) {
        if (target != null && target.id == 0) {
            declared.add(target);
            target.id = declared.size();
        }
        number(target == null ? 0 : target.id);
    }

    /** 0 for none, 1 before a new one, else one more than its number. */
    private void expression(@Nullable Expr expr) {
        if (expr == null || expr.id != 0) {
            number(expr == null ? 0 : expr.id + 1);
            return;
        }
        number(1);
        number(expr.op().ordinal() << 2 | expr.usage().ordinal());
        string(expr.name());
        expression(expr.target);
        list(expr.arguments(), this::expression);
        reference(expr.declared);
        expr.id = ++expressions;
    }

    private void string(String text) {
        Integer known = strings.get(text);
        number(known == null ? 0 : known);
        if (known == null) {
            strings.put(text, strings.size() + 1);
            number(text.length());
            for (int i = 0; i < text.length(); i++) {
                number(text.charAt(i));
            }
        }
    }

    /** Seven bits a byte, the lowest first. */
    private void number(int value) {
        int rest = value;
        for (; rest >>> 7 != 0; rest >>>= 7) {
            bytes.write(rest | 0x80);
        }
        bytes.write(rest);
    }
}
