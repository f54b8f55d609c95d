package dev.cairn.format.code;

import static dev.cairn.format.code.Snippets.contract;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.Contract;
import dev.cairn.api.Contract.Parameter;
import java.util.List;
import org.junit.jupiter.api.Test;

class ContractsTest {
    @Test
    void java() {
        Contract contract = contract("A.java", """
            class A {
                /**
                 * Finds a {@code List<User>} by {@link Index#get(int, int) its index}.
                 *
                 * <p>Example:
                 * <pre>{@code
                 * @Test
                 * find("a");
                 * }</pre>
                 *
                 * @param id the user's
                 *     key
                 * @return the users
                 * @throws IOException if the disk fails
                 * @see Other
                 */
                @Cached(ttl = 5)
                public List<User> find(
                        @Nullable String id // the key
                ) throws IOException {
                    throw new IllegalStateException();
                }
            }
            """, "A.find");
        assertThat(contract)
                .isEqualTo(new Contract(
                        "public List<User> find(@Nullable String id) throws IOException",
                        "Finds a List<User> by its index.\n\nExample:",
                        List.of("@Cached(ttl = 5)"),
                        List.of(new Parameter("id", "String", "the user's key")),
                        "List<User>",
                        "the users",
                        List.of("IOException", "IllegalStateException"),
                        false,
                        List.of(),
                        List.of("@Test\nfind(\"a\");"),
                        List.of("Index#get(int, int)", "Other")));
    }

    @Test
    void aClassListsItsConstructorsDependencies() {
        Contract contract = contract("a.ts", """
            /** Sends mail. */
            @Injectable()
            export class Outbox extends Base {
              constructor(private readonly mailer: Mailer, log?: Logger) {}
            }
            """, "Outbox");
        assertThat(contract.signature()).isEqualTo("export class Outbox extends Base");
        assertThat(contract.doc()).isEqualTo("Sends mail.");
        assertThat(contract.decorators()).containsExactly("@Injectable()");
        assertThat(contract.dependencies())
                .containsExactly(new Parameter("mailer", "Mailer", null), new Parameter("log", "Logger", null));
    }

    @Test
    void anArrowFunctionHasItsOwnParametersAndResult() {
        Contract contract =
                contract("a.ts", "export const load: Loader = async (id: string): Promise<User> => get(id);", "load");
        assertThat(contract.async()).isTrue();
        assertThat(contract.parameters()).containsExactly(new Parameter("id", "string", null));
        assertThat(contract.returnType()).isEqualTo("Promise<User>");
    }

    @Test
    void javascriptTakesTypesFromItsDocEvenAcrossABlankLine() {
        Contract contract = contract("a.js", """
            'use strict';
            /**
             * Sends it.
             * @param {string|Buffer} [body] - what to send
             * @returns {Response} itself
             */

            res.send = function (body) { items.map(async () => {}); };
            """, "res.send");
        assertThat(contract.parameters()).containsExactly(new Parameter("body", "string|Buffer", "what to send"));
        assertThat(contract.returnType()).isEqualTo("Response");
        assertThat(contract.async()).isFalse();
    }

    @Test
    void python() {
        Contract contract = contract("a.py", """
            class A:
                @retry(3)
                async def get(self, url: str, *args, timeout=5) -> Response:
                    '''Fetch it.

                    :param url: where from
                    '''
                    raise errors.Timeout(url)
            """, "A.get");
        assertThat(contract.signature()).isEqualTo("async def get(self, url: str, *args, timeout=5) -> Response");
        assertThat(contract.doc()).isEqualTo("Fetch it.");
        assertThat(contract.decorators()).containsExactly("@retry(3)");
        assertThat(contract.parameters()).extracting(Parameter::name).containsExactly("url", "args", "timeout");
        assertThat(contract.parameters().get(0).doc()).isEqualTo("where from");
        assertThat(contract.thrown()).containsExactly("errors.Timeout");
        assertThat(contract.async()).isTrue();
    }

    @Test
    void csharp() {
        Contract contract = contract("A.cs", """
            class A {
                /// <summary>Sends it.</summary>
                [HttpPost]
                public async Task<int> Send(string to) => await Post(to);
            }
            """, "A.Send");
        assertThat(contract.signature()).isEqualTo("public async Task<int> Send(string to)");
        assertThat(contract.doc()).isEqualTo("Sends it.");
        assertThat(contract.decorators()).containsExactly("[HttpPost]");
        assertThat(contract.async()).isTrue();
    }

    @Test
    void eachConstantOfAGoGroupHasItsOwnDoc() {
        String text = "package a\n\nconst (\n\t// Open is first.\n\tOpen = 1 // one\n\tPaid = 2\n)\n";
        assertThat(contract("a.go", text, "Open").doc()).isEqualTo("Open is first.");
        assertThat(contract("a.go", text, "Paid").doc()).isEmpty();
    }

    @Test
    void aLicenceAtTheTopIsNoDoc() {
        assertThat(contract("a.js", "/** Copyright. */\n\nfunction f() {}\n", "f")
                        .doc())
                .isEmpty();
    }
}
