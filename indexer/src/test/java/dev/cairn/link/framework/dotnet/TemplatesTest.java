package dev.cairn.link.framework.dotnet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;

class TemplatesTest {
    @Property(tries = 200, seed = "15")
    void constraintsLeaveNoTrace(@ForAll("constraints") List<String> constraints, @ForAll boolean optional) {
        String end = optional ? "?}" : "}";
        String written = String.join("", constraints) + end;
        assertThat(Templates.pattern("a/{id" + written + "/b(c)/{key" + written + "/"))
                .isEqualTo("/a/{id" + end + "/b(c)/{key" + end);
    }

    @Property(tries = 200, seed = "15")
    void anyTextGivesARootedPath(
            @ForAll @Chars({'a', '/', '{', '}', '(', ')', ':', '?', '*', '~', '$', '\\'}) @StringLength(max = 600)
                    String template) {
        assertThat(Templates.pattern(template)).startsWith("/").doesNotContain("//");
    }

    @Provide
    Arbitrary<List<String>> constraints() {
        return Arbitraries.of(":int", ":range(1,9)", ":regex(^(a|b)?\\d{{3}}$)", ":regex([[a-z]]{{1,2}})")
                .list()
                .ofMaxSize(3);
    }
}
