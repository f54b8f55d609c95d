package dev.cairn.link.framework.python;

import com.google.common.base.Splitter;
import dev.cairn.format.code.facts.FactKeys;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Language;
import dev.cairn.format.code.language.Languages;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The signals that Django sends when code saves or deletes a model. They reach the receivers that name its class. */
final class DjangoModels implements Framework {
    private static final Pattern BASE = Pattern.compile("(?!BaseModel|SQLModel)\\w*Model|Abstract\\w*User");
    static final String USER = "django.contrib.auth.models.User";
    private static final Set<String> OF_INSTANCE = Set.of("save", "asave", "delete", "adelete");
    private static final Set<String> OF_MANAGER = Set.of(
            "create",
            "acreate",
            "get_or_create",
            "update_or_create",
            "create_user",
            "create_superuser",
            "delete",
            "adelete");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return (file.uses(OF_INSTANCE) || file.uses(OF_MANAGER))
                && (file.imports("django") || (Python.importsFrom(file, "models") && hasUrlsModule(file)));
    }

    /** Other frameworks have modules called "models" too. */
    private static boolean hasUrlsModule(SourceFile file) {
        Language language = Languages.ofPath(file.path());
        return language != null
                && !file.sources()
                        .project()
                        .providing(FactKeys.module(language, "urls"))
                        .isEmpty();
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Code call : file.calls()) {
            Code receiver = call.receiver();
            String model = receiver != null && OF_MANAGER.contains(call.name()) ? managed(receiver) : null;
            if (model == null && receiver != null && OF_INSTANCE.contains(call.name())) {
                model = instantiated(receiver);
            }
            if (model != null) {
                String action = call.name().endsWith("delete") ? "delete" : "save";
                DjangoSignals.publish("pre_" + action, model, call, findings);
                DjangoSignals.publish("post_" + action, model, call, findings);
            }
        }
    }

    /** The model that a string such as "shop.Order" names. */
    static @Nullable Symbol labelled(Code label) {
        List<String> parts = Splitter.on('.').splitToList(label.text());
        SourceFile models = parts.size() == 2 ? label.file().module(parts.get(0) + ".models") : null;
        return models == null ? null : models.symbol(parts.get(1));
    }

    /** Whether a value is the class of users, without naming one of the project's. */
    static boolean isUser(Code value) {
        return value.library().equals(USER) || value.origin().name().matches("get_user_model|AUTH_USER_MODEL");
    }

    /** The model of {@code Order.objects.filter(…)}. */
    private static @Nullable String managed(Code manager) {
        Code part = manager.origin();
        while (part != null && part.isCall() && !part.name().matches("a?(get|first|last|create|latest|earliest)")) {
            part = part.receiver();
        }
        Code owner = part != null && part.name().equals("objects") ? part.receiver() : null;
        if (owner == null) {
            return null;
        }
        Symbol type = owner.origin().symbol();
        return type != null && type.kind() == Kind.CLASS ? type.id() : isUser(owner) ? USER : null;
    }

    /** "super().save()" goes on with a saving that other code began. */
    private static @Nullable String instantiated(Code instance) {
        Symbol type = instance.name().equals("super") ? null : instance.type();
        if (type != null) {
            return type.supertypeNames().stream().anyMatch(BASE.asMatchPredicate()) ? type.id() : null;
        }
        Code origin = instance.origin();
        Code manager = origin.isCall() ? origin.receiver() : null;
        return manager != null ? managed(manager) : instance.library().equals(USER + "()") ? USER : null;
    }
}
