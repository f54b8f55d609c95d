package dev.cairn.query.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.core.WriteGate;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AffectedTestsTest {
    private GraphFixture folder;

    @BeforeEach
    void open(@TempDir Path temporary) throws IOException {
        folder = new GraphFixture(temporary, WriteGate.OPEN);
    }

    @AfterEach
    void close() {
        folder.close();
    }

    @Test
    void testsAreReachedThroughRequestsAndNotThroughTheRouter() throws IOException {
        folder.put("go.mod", "module example.com/app\n");
        folder.put("api/api.go", """
                package api

                func save() {}

                func update() { // ROUTE PUT /notes/{id}
                    save()
                }

                func Router() { handle(update) }
                """);
        folder.put("client/client.go", """
                package client

                func Update() {} // REQUEST PUT /notes/{?}
                """);
        folder.put("client/client_test.go", "package client\n\nfunc TestWithAStub() { Update() }\n");
        folder.put("api/api_test.go", """
                package api

                import "example.com/app/client"

                func edit() { client.Update() }

                func TestEndToEnd() { edit() }

                func TestHeaders() { Router() }

                func TestSave() { save() }
                """);

        assertThat(tests("save")).containsExactly("TestSave", "TestEndToEnd", "TestWithAStub");
    }

    @Test
    void fixturesAndHelpersAreWalkedThroughAndNotListed() throws IOException {
        folder.put("shop.py", "def price():\n    return 1\n");
        folder.put("tests/conftest.py", """
                import pytest
                from shop import price

                @pytest.fixture
                def cart():
                    return price()
                """);
        folder.put("tests/test_shop.py", """
                from shop import price

                def test_total(cart):
                    pass

                def test_other():
                    pass

                def test_local():
                    def inner():
                        return price()

                class Prices:
                    def setUp(self):
                        price()

                    def test_first(self):
                        pass
                """);

        assertThat(tests("price")).containsExactlyInAnyOrder("test_total", "test_local", "Prices.test_first");
    }

    @Test
    void aSetUpMethodStandsForTheTestsOfItsClassAndSubclasses() throws IOException {
        folder.put("src/Db.java", "class Db {\n    static void open() {}\n}\n");
        folder.put("test/Base.java", "class Base {\n    @BeforeEach void start() { Db.open(); }\n}\n");
        folder.put("test/CartTest.java", """
                class CartTest extends Base {
                    @Test void adds() {}
                    void testData() {}
                    static class FakeDb {
                        void open() { Db.open(); }
                    }
                }
                """);

        assertThat(tests("Db.open")).containsExactly("CartTest.adds");
    }

    @Test
    void aBlockIsListedByItsTitle() throws IOException {
        folder.put("sum.js", "export function sum() {}\nexport function reset() {}\n");
        folder.put("tests/helper.js", "import { sum } from '../sum.js';\nsum();\n");
        folder.put("tests/sum.test.js", """
                import { sum, reset } from '../sum.js';
                describe('sum', () => {
                  beforeEach(() => reset());
                  it('is quiet', () => {});
                  it('adds', async ({
                    page,
                  }) => {
                    sum();
                  });
                });
                """);

        assertThat(tests("sum.js:sum")).containsExactly("adds");
        assertThat(folder.expand("sum.js:sum", Relation.IMPACT).tests())
                .extracting(place -> place.startLine() + "-" + place.endLine())
                .containsExactly("5-9");
        assertThat(tests("reset")).containsExactly("tests/sum.test.js");
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void exactlyTheBlocksThatHoldACallAreListed(long seed) throws IOException {
        Random random = new Random(seed);
        List<String> calling = new ArrayList<>();
        StringBuilder text = new StringBuilder("import { sum } from './sum.js';\n");
        for (int block = 0; block < 60; block++) {
            String title = "case " + block;
            String call = random.nextBoolean() ? "sum();" : "other();";
            String test = List.of(
                            "it('%s', () => { %s });\n",
                            "test(\"%s\", async ({\n  page,\n}) => {\n\n  %s\n});\n",
                            "it.only(`%s`, () => {\n  if (ready) {\n    %s\n  }\n});\nsum();\n")
                    .get(random.nextInt(3))
                    .formatted(title, call);
            text.append(random.nextBoolean() ? test : "describe('group', () => {\n" + test.indent(2) + "});\n");
            if (call.equals("sum();")) {
                calling.add(title);
            }
        }
        folder.put("sum.js", "export function sum() {}\n");
        folder.put("sum.test.js", text.toString());

        assertThat(tests("sum.js:sum")).isEqualTo(calling);
    }

    @Test
    void rustsTestsLieAmongTheCode() throws IOException {
        folder.put("src/lib.rs", """
                fn sum() {}
                #[cfg(test)]
                mod tests {
                    use super::*;
                    #[cfg(test)]
                    fn twice() { sum(); }
                    #[tokio::test]
                    async fn adds() { twice(); }
                    #[test]
                    fn other() {}
                }
                """);

        assertThat(tests("sum")).containsExactly("tests.adds");
    }

    private List<String> tests(String target) {
        MarkedEndpoints.link(folder);
        return folder.expand(target, Relation.IMPACT).tests().stream()
                .map(place -> place.heading() == null ? GraphFixture.name(place) : place.heading())
                .toList();
    }
}
