package dev.cairn.guarantees;

import dev.cairn.core.RelativePaths;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Small files in several languages. They draw on few names, so references between them keep being made and broken. */
final class RandomSources {
    static final List<String> EXTENSIONS = List.of("java", "ts", "py", "go", "cs", "rs", "md");
    private static final List<String> FOLDERS = List.of("app", "lib");
    private static final List<String> TYPES = List.of("Alpha", "Beta", "Gamma");
    private static final List<String> METHODS = List.of("load", "save", "send");

    /** Placeholders: OWN is the file's type; T1, T2, M1 to M3 and F1 are drawn; WORD is in this version alone. */
    private static final Map<String, String> TEMPLATES = Map.of(
            "java", """
                    package HERE;
                    import F1.T1;
                    import F2.*;
                    public class OWN <extends T2> {
                        <T1 part;>
                        public <static> T2 M1(<int n>) { return null; } // WORD
                        <public T1 M2(String s) { part.M3().M1(); return null; }>
                        void run(T1 other) { other.M2("").M3(); M3(); T2.M1(); new T1().M1(<1>); }
                    }
                    """,
            "ts", """
                    import { T1, M3 } from "../F1/T1";
                    <import T2 from "./T2";>
                    <export * from "../F2/T2";>
                    export <default> class OWN <extends T1> {
                      M1(other: T1): T2 { other.M2(other).M3(); return M3(); } // WORD
                      <M2() { this.M3(); new T2().M1(); }>
                    }
                    <export> function M2() { M3(); }
                    """,
            "py", """
                    from F1.T1 import T1, M3
                    <from .T2 import *>
                    class OWN<(T1)>:
                        def M1(self, other: T2):
                            return other.M2(self.M3())  # WORD
                    <def M2(): return M3(T1().M1())>
                    """,
            "go", """
                    package HERE
                    import "example.test/shop/F1"
                    type OWN struct { <T1> }
                    func (o OWN) M1(other T2) T1 { other.M2(); o.M3(); return M3() } // WORD
                    <func M2() { F1.T1{}.M1() }>
                    """,
            "cs", """
                    <using F1;>
                    namespace HERE;
                    public <partial> class OWN <: T1> {
                        public T2 M1(T1 other) { other.M2(other).M3(); return M3(); } // WORD
                        <public static void M2() { new T2().M1(null); }>
                    }
                    """,
            "rs", """
                    use crate::F1::T1::<M3 as >T1;
                    pub struct OWN { part: T1 }
                    impl <T2> {
                        pub fn M1(&self) { self.part.M2(); M3(); } // WORD
                    }
                    <pub fn M2() { T1::M1(); }>
                    """,
            "md", """
                    # OWN
                    WORD calls `T1.M1` <and `M2()`>, see [more](../F1/T2.md<#t2-notes>) and [[T1]].
                    <## T1 notes>
                    In `F2/T2.java`.
                    """);

    private static final Pattern OPTIONAL = Pattern.compile("<([^<>]*)>");

    private RandomSources() {}

    static String path(Random random, String extension) {
        return "%s/%s.%s".formatted(folder(random), pick(random, TYPES), extension);
    }

    static String folder(Random random) {
        return pick(random, FOLDERS);
    }

    static String text(Random random, String path, String word) {
        String text = OPTIONAL.matcher(TEMPLATES.get(RelativePaths.extension(path)))
                .replaceAll(part -> random.nextInt(3) > 0 ? Matcher.quoteReplacement(part.group(1)) : "")
                .replace("OWN", random.nextInt(8) > 0 ? RelativePaths.stem(path) : pick(random, TYPES))
                .replace("HERE", RelativePaths.parent(path));
        for (int i = 1; i <= 3; i++) {
            text = text.replace("T" + i, pick(random, TYPES))
                    .replace("M" + i, pick(random, METHODS))
                    .replace("F" + i, folder(random));
        }
        text = "\n".repeat(random.nextInt(3)) + text.replace("WORD", word);
        return random.nextInt(12) > 0 ? text : text.replaceFirst("\\)", "");
    }

    /** Changes one thing, as an edit usually does, so that most of what other files see stays the same. */
    static String tweak(Random random, String text) {
        List<String> names = random.nextBoolean() ? TYPES : METHODS;
        List<String> choices = new ArrayList<>(names);
        choices.addAll(List.of("static ", "export ", "public "));
        String old = pick(random, choices);
        int at = text.indexOf(old, random.nextInt(text.length()));
        return at < 0
                ? "\n" + text
                : text.substring(0, at)
                        + (names.contains(old) ? pick(random, names) : "")
                        + text.substring(at + old.length());
    }

    static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
