package dev.cairn.format.code.macro;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.format.code.language.Languages;
import java.util.List;
import java.util.Objects;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MacrosTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.h  | class API_EXPORT Derived : public Base {};         | class Derived : public Base {};
            a.h  | BEGIN_NAMESPACE LIB_API std::string name();        | std::string name();
            a.h  | struct A { LIB_CONSTEXPR A() LIB_NOEXCEPT {} };    | struct A { A() {} };
            a.h  | template <class T, ENABLE_IF(is<T>())> void f();   | template <class T, int > void f();
            a.c  | EXPORT(char *) name(void);                         | char * name(void);
            a.c  | int WINAPI run(void);                              | int run(void);
            a.c  | struct handle { COMMON_FIELDS };                   | struct handle { };
            a.rs | cfg_rt! { #[inline] pub fn go() {} }               | #[inline] pub fn go() {}
            a.rs | cfg_if::cfg_if! { if #[cfg(a)] { fn a() {} } else { fn b() {} } } | fn a() {} fn b() {}
            a.rs | fn f() { assert!(ready()); }                       | fn f() { (ready()); }
            a.kt | class A : B by inner { val c by lazy { 1 } }       | class A : B { val c by lazy { 1 } }
            a.kt | fun interface Task                                 | interface Task
            """)
    void whatHidesADeclarationIsBlanked(String path, String source, String parsed) {
        assertThat(unwrap(path, source).replaceAll(" +", " ").strip()).isEqualTo(parsed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.c  | static DWORD count(FILE *file, const DWORD limit) { return (int) MAX_COUNT; }
            a.c  | enum { ONLY_ONE }; void f() { if (x) LOG_ERROR(x); CHECK(y); }
            a.cc | TEST(Suite, Name) { const char *s = "class API Quoted {"; }
            a.h  | class URL final : public Base {}; HRESULT Window::show() {}
            a.rs | macro_rules! make { () => { cfg_rt! { fn hidden() {} } } }
            a.rs | fn f() { quote! { fn #name() {} }; matches!(a, Some(_)); }
            """)
    void typesConstantsCallsAndTemplatesStay(String path, String source) {
        assertThat(unwrap(path, source)).isEqualTo(source);
    }

    @Test
    void ofBranchesThatCutThroughADeclarationOnlyTheFirstStays() {
        String parsed = unwrap("a.c", """
                #if 0
                int never;
                #elif WIDE
                void f(long n) {
                #else
                void f(int n) {
                #endif
                }
                #ifdef A
                int first;
                #else
                int second;
                #endif
                """);
        assertThat(parsed.replaceAll("\\s+", " ").strip()).isEqualTo("void f(long n) { } int first; int second;");
    }

    @Test
    void hugeLiteralsAndUnclosedBracketsAreRead() {
        String text = "\"" + "a\\n".repeat(200_000) + "\" " + "A_B( m! { ".repeat(20_000) + "\n#define X "
                + "/ \\\n".repeat(50_000);
        for (String path : List.of("a.h", "a.rs", "a.kt")) {
            assertThat(unwrap(path, text)).hasSameSizeAs(text);
        }
    }

    @Property(seed = "3", tries = 400)
    void anyTextKeepsItsLengthAndLineEnds(@ForAll("soup") String text) {
        for (String path : List.of("a.h", "a.rs", "a.kt")) {
            assertThat(unwrap(path, text).replaceAll("[^\n]", ".")).isEqualTo(text.replaceAll("[^\n]", "."));
        }
    }

    @Provide
    Arbitrary<String> soup() {
        String pieces =
                "\n|\n#if 0\n|\n#else\n|\n#endif|#|\"|'|\\|/*|*/|//|{|}|(|)|[|]|<|>|,|;|::|!|API_X|class|template"
                        + "|name|cfg_if!|cfg_x!|macro_rules!|assert!|fn|\nis|if|by|& Any|@|é";
        return Arbitraries.of(pieces.split("\\|")).list().ofMaxSize(30).map(chosen -> String.join(" ", chosen));
    }

    private static String unwrap(String path, String text) {
        return Macros.unwrap(Objects.requireNonNull(Languages.ofPath(path)), text);
    }
}
