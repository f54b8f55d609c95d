package dev.cairn.link.generic;

import dev.cairn.format.code.language.Language;
import java.util.Set;

/** What the standard libraries call things. Their sources are never there to read. */
final class StandardNames {
    /** Generic types that offer the members of their first argument, at once or when awaited. */
    private static final Set<String> TRANSPARENT = words("""
            Promise PromiseLike Awaited Partial Required Readonly NonNullable Pick Omit Task ValueTask Nullable
            Final ClassVar Annotated Awaitable Type type Box Rc Arc Pin unique_ptr shared_ptr""");

    /** Methods that give an element of their collection. */
    static final Set<String> ELEMENT_ACCESSORS = words("""
            get getOrDefault getValue getFirst getLast computeIfAbsent next poll peek pop shift at find first last
            orElse orElseGet orElseThrow unwrap expect First FirstOrDefault Single SingleOrDefault Last Dequeue Pop Peek""");

    /** Methods that give their collection's elements in another form. */
    static final Set<String> COLLECTION_VIEWS = words("""
            iterator stream values filter sorted slice concat reverse findFirst findAny toList iter iter_mut into_iter
            as_ref as_mut Where OrderBy ToList ToArray""");

    /** On a receiver of unknown type, these are far more often the library's methods than the project's. */
    static final Set<String> COMMON_METHODS = words("""
            get set put add has remove delete clear contains size length push pop shift unshift slice splice concat
            join split map filter reduce find some every sort forEach keys values entries items indexOf includes
            replace match test exec trim strip startsWith endsWith append extend insert update copy clone format encode
            decode read write close flush then catch finally call apply bind on once emit next iterator stream
            toString equals hashCode compareTo getClass isEmpty valueOf hasOwnProperty each first last new
            setdefault lower upper startswith endswith discard count index group search seek
            len iter into unwrap as_ref is_empty begin end Add Remove Contains Select Where Any First ToString ToList
            Equals Dispose String Error Close Write Read Len""");

    private StandardNames() {}

    /** Java's Optional is a box to be opened, and Python's is the value itself. */
    static boolean isTransparent(String type, Language language) {
        return language.modules() == Language.Modules.PYTHON
                ? type.equals("Optional") || TRANSPARENT.contains(type)
                : !language.family().equals("jvm") && TRANSPARENT.contains(type);
    }

    private static Set<String> words(String text) {
        return Set.of(text.replace('\n', ' ').split(" "));
    }
}
