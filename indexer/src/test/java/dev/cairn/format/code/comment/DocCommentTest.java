package dev.cairn.format.code.comment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class DocCommentTest {
    static Stream<Arguments> styles() {
        return Stream.of(
                argumentSet("TSDoc", """
                    /**
                     * Loads a user.
                     * @param id - the key
                     * @returns the user
                     * @throws {@link Missing} if there is none
                     * @example
                     * ```ts
                     * load(1)
                     * ```
                     * @see {@link save}
                     */"""),
                argumentSet("Google", """
                    '''Loads a user.

                    Args:
                        id (int): the
                            key
                    Returns:
                        the user
                    Raises:
                        Missing: if there is none
                    Example:
                        load(1)
                    See Also:
                        save
                    '''"""),
                argumentSet("NumPy", """
                    r'''Loads a user.

                    Parameters
                    ----------
                    id : int
                        the key

                    Returns
                    -------
                    User
                        the user

                    Raises
                    ------
                    Missing
                        if there is none

                    See Also
                    --------
                    save

                    Examples
                    --------
                    >>> load(1)
                    '''"""),
                argumentSet("Sphinx", """
                    '''Loads a user.

                    >>> load(1)

                    :param int id: the key
                    :returns: the user
                    :raises Missing: if there is none
                    :seealso: save
                    '''"""),
                argumentSet("XML", """
                    /// <summary>
                    /// Loads a <c>user</c>.
                    /// </summary>
                    /// <param name="id">the key</param>
                    /// <returns>the user</returns>
                    /// <exception cref="T:Missing">if there is none</exception>
                    /// <example><code>load(1)</code></example>
                    /// <seealso cref="save"/>"""),
                argumentSet("rustdoc", """
                    /// Loads a user.
                    ///
                    /// # Arguments
                    /// * `id` - the key
                    /// # Returns
                    /// the user
                    /// # Errors
                    /// * [`Missing`] - if there is none
                    /// # Examples
                    /// ```
                    /// load(1)
                    /// ```
                    /// # See also
                    /// - save"""),
                argumentSet("YARD", """
                    # Loads a user.
                    # @param id [Integer] the key
                    # @return [User] the user
                    # @raise [Missing] if there is none
                    # @example
                    #   load(1)
                    # @see save"""),
                argumentSet("PHPDoc", """
                    /**
                     * Loads a user.
                     * @param int $id the key
                     * @return User the user
                     * @throws Missing
                     * @example load(1)
                     * @see save
                     */"""),
                argumentSet("Doxygen", """
                    /*! \\brief Loads a user.
                     *  \\code
                     *  load(1)
                     *  \\endcode
                     *  \\param[in] id the key
                     *  \\return the user
                     *  \\throw Missing if there is none
                     *  \\sa save
                     */"""),
                argumentSet("Swift", """
                    /// Loads a user.
                    /// ```
                    /// load(1)
                    /// ```
                    /// - Parameter id: the key
                    /// - Returns: the user
                    /// - Throws: `Missing` if there is none
                    /// - SeeAlso: save"""));
    }

    @ParameterizedTest
    @MethodSource("styles")
    void everyStyleSaysTheSame(String comment) {
        DocComment doc = DocComment.parse(comment);
        assertThat(doc.prose()).isEqualTo("Loads a user.");
        assertThat(doc.parameter("id")).isEqualTo("the key");
        assertThat(doc.returns()).endsWith("the user");
        assertThat(doc.thrown()).containsExactly("Missing");
        assertThat(doc.examples()).singleElement().asString().endsWith("load(1)");
        assertThat(doc.see()).contains("save");
    }

    @Test
    void godocIndentsItsExamplesAndBracketsItsLinks() {
        DocComment doc = DocComment.parse(
                "// Load reads a [user.Store], as [Save] writes a[i].\n//\n//\tLoad(1)\n//\n//go:noinline");
        assertThat(doc.prose()).isEqualTo("Load reads a [user.Store], as [Save] writes a[i].");
        assertThat(doc.examples()).containsExactly("Load(1)");
        assertThat(doc.see()).containsExactly("user.Store", "Save");
    }

    @Provide
    Arbitrary<String> comments() {
        return Arbitraries.of(
                        "/**",
                        "*/",
                        "/*",
                        "///",
                        "#",
                        "'''",
                        "\"",
                        "\n",
                        "\n",
                        " ",
                        "    ",
                        "\t",
                        "@param",
                        "@return",
                        "@throws",
                        "@see",
                        "@example",
                        "@type",
                        "{",
                        "}",
                        "{@link",
                        "[",
                        "]",
                        "`",
                        "```",
                        "<pre>",
                        "</pre>",
                        "<summary>",
                        "<a",
                        "href=\"",
                        ">",
                        "Args:",
                        "---",
                        "# Errors",
                        ":param",
                        ":",
                        "- ",
                        ">>> ",
                        "$a",
                        "Word",
                        "😀")
                .list()
                .ofMaxSize(25)
                .map(pieces -> String.join("", pieces));
    }

    @Property(seed = "1", tries = 3000)
    void anyCommentGivesTrimmedProse(@ForAll("comments") String comment) {
        String prose = DocComment.parse(comment).prose();
        assertThat(prose).isEqualTo(prose.strip());
    }
}
