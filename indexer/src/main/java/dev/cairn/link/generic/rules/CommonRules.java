package dev.cairn.link.generic.rules;

import dev.cairn.format.code.language.Language;
import dev.cairn.link.generic.resolve.LanguageRules;
import dev.cairn.link.generic.resolve.Resolver;
import dev.cairn.link.generic.resolve.StandardName;
import java.util.Set;

/** The base of all rules: the names of the standard libraries, in one list because they seldom conflict. */
abstract class CommonRules extends LanguageRules {
    private static final Set<String> TRANSPARENT = words("""
            Promise PromiseLike Awaited Partial Required Readonly NonNullable Pick Omit Task ValueTask Nullable
            Final ClassVar Annotated Awaitable Type type Box Rc Arc Pin unique_ptr shared_ptr""");

    private static final Set<String> ELEMENT_ACCESSORS = words("""
            get getOrDefault getValue getFirst getLast computeIfAbsent next poll peek pop shift at find first last
            orElse orElseGet orElseThrow unwrap expect First FirstOrDefault Single SingleOrDefault Last Dequeue Pop Peek""");

    private static final Set<String> COLLECTION_VIEWS = words("""
            iterator stream values filter sorted slice concat reverse findFirst findAny toList iter iter_mut into_iter
            as_ref as_mut Where OrderBy ToList ToArray""");

    private static final Set<String> COMMON_METHODS = words("""
            get set put add has remove delete clear contains size length push pop shift unshift slice splice concat
            join split map filter reduce find some every sort forEach keys values entries items indexOf includes
            replace match test exec trim strip startsWith endsWith append extend insert update copy clone format encode
            decode read write close flush then catch finally call apply bind on once emit next iterator stream
            toString equals hashCode compareTo getClass isEmpty valueOf hasOwnProperty each first last new
            setdefault lower upper startswith endswith discard count index group search seek
            len iter into unwrap as_ref is_empty begin end Add Remove Contains Select Where Any First ToString ToList
            Equals Dispose String Error Close Write Read Len""");

    CommonRules(Language language, Resolver resolver) {
        super(language, resolver);
    }

    @Override
    protected boolean is(StandardName meaning, String name) {
        return switch (meaning) {
            case TRANSPARENT_TYPE -> TRANSPARENT.contains(name);
            case UNION_TYPE -> name.equals("Union");
            case FINAL_TYPE -> name.equals("[]") || name.equalsIgnoreCase("String");
            case ROOT_TYPE -> name.equalsIgnoreCase("Object");
            case SELF_TYPE -> name.equals("Self");
            case MAP_TYPE -> name.endsWith("Map");
            case PROTOTYPE -> name.equals("prototype");
            case ELEMENT_ACCESSOR -> ELEMENT_ACCESSORS.contains(name);
            case COLLECTION_VIEW -> COLLECTION_VIEWS.contains(name);
            case FOLD -> name.equals("reduce");
            case COMMON_METHOD -> COMMON_METHODS.contains(name);
        };
    }

    private static Set<String> words(String text) {
        return Set.of(text.replace('\n', ' ').split(" "));
    }
}
