package dev.cairn.link.framework.jvm;

import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoint.Terms;
import dev.cairn.catalog.Endpoint.Trait;
import dev.cairn.link.LinkEnd.Target;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A kind of messaging, as {@link Publishers} asks about it. */
interface Messages {
    /** @param subject the type of what is sent */
    record Channel(
            String key,
            String routingKey,
            Trait trait,
            @Nullable Symbol subject) {
        Channel(String key, @Nullable Symbol subject) {
            this(key, "", Trait.NONE, subject);
        }

        void add(Endpoint.Role role, int line, Target code, Findings findings) {
            if (!key.contains(Endpoint.UNKNOWN)) {
                findings.add(
                        new Terms(role, key, routingKey, "", trait),
                        line,
                        code,
                        subject == null ? null : subject.target());
            }
        }
    }

    /** Whether a file may call the library to send. It parses nothing. */
    boolean isSentFrom(SourceFile file);

    /** Those that a call sends to. This is asked of every call, so look at its name first. */
    List<Channel> sent(Code call);

    /** The project's type of a value, as narrow as the code shows. */
    static @Nullable Symbol typeOf(@Nullable Code value) {
        Symbol made = value == null ? null : value.origin().type();
        return made != null || value == null ? made : value.type();
    }
}
