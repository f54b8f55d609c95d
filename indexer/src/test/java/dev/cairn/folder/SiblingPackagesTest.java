package dev.cairn.folder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.TestEngine;
import dev.cairn.api.Call;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.GraphResult;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An application takes a library's package, and each is a folder of its own. */
class SiblingPackagesTest {
    @TempDir
    static Path scratch;

    private static TwoFolders folders;

    @BeforeAll
    static void start() {
        folders = new TwoFolders(scratch, "app", "lib");
        TestEngine app = folders.first;
        TestEngine lib = folders.second;
        lib.write("js/package.json", "{\"name\": \"@acme/money\", \"main\": \"dist/index.js\"}")
                .write("js/src/index.ts", "export { roundJs } from './round';\n")
                .write("js/src/round.ts", "export function roundJs() {}\n");
        app.write("js/package.json", "{\"dependencies\": {\"@acme/money\": \"^1\"}}")
                .write(
                        "js/pay.ts",
                        "import { roundJs } from '@acme/money';\nexport function pay() {\n  roundJs();\n}\n");
        lib.write("py/pyproject.toml", "[project]\nname = \"Acme_Money\"\n")
                .write("py/src/money/__init__.py", "def round_py():\n    pass\n");
        app.write("py/requirements.txt", "acme-money==1.0\n")
                .write("py/pay.py", "from money import round_py\n\ndef pay():\n    round_py()\n")
                .write("script/other.py", "from money import round_py\n");
        lib.write("go.mod", "module example.com/money\n").write("round.go", "package money\n\nfunc RoundGo() {}\n");
        app.write("go.mod", "module example.com/app\nrequire example.com/money v1.0.0\n")
                .write("pay.go", "package app\n\nimport \"example.com/money\"\n\nfunc pay() { money.RoundGo() }\n");
        lib.write("rs/Cargo.toml", "[package]\nname = \"acme-money\"\n")
                .write("rs/src/lib.rs", "pub fn round_rs() {}\n");
        app.write("rs/Cargo.toml", "[package]\nname = \"app\"\n[dependencies]\nacme-money = \"1\"\n")
                .write("rs/src/main.rs", "use acme_money::round_rs;\nfn pay() {\n    round_rs();\n}\n");
        lib.write("mvn/pom.xml", "<project><groupId>acme</groupId><artifactId>money</artifactId></project>")
                .write(
                        "mvn/src/main/java/acme/Money.java",
                        "package acme;\npublic class Money {\n    public static void roundMaven() {}\n}\n");
        lib.write("gr/settings.gradle", "rootProject.name = 'tax'\n")
                .write("gr/build.gradle", "plugins { id 'java' }\n")
                .write("gr/src/main/kotlin/Tax.kt", "package acme.tax\nfun roundGradle() {}\n");
        app.write(
                        "jvm/build.gradle",
                        "dependencies {\n  implementation 'acme:money:1'\n  implementation 'acme:tax:1'\n}\n")
                .write(
                        "jvm/src/main/java/Pay.java",
                        "import acme.Money;\nclass Pay {\n    void pay() { Money.roundMaven(); }\n}\n")
                .write("jvm/src/main/kotlin/Bill.kt", "import acme.tax.roundGradle\nfun pay() { roundGradle() }\n");
        lib.write("cs/Acme.Money.csproj", "<Project Sdk=\"Microsoft.NET.Sdk\"/>")
                .write(
                        "cs/Cash.cs",
                        "namespace Acme.Money;\npublic class Cash {\n    public static void RoundCs() {}\n}\n");
        app.write(
                        "cs/App.csproj",
                        "<Project><ItemGroup><PackageReference Include=\"Acme.Money\"/></ItemGroup></Project>")
                .write("cs/Pay.cs", "using Acme.Money;\nclass Pay {\n    void pay() { Cash.RoundCs(); }\n}\n");
        folders.start();
    }

    @AfterAll
    static void stop() {
        folders.close();
    }

    @ParameterizedTest
    @CsvSource({
        "roundJs, js/pay.ts",
        "round_py, py/pay.py",
        "RoundGo, pay.go",
        "round_rs, rs/src/main.rs",
        "roundMaven, jvm/src/main/java/Pay.java",
        "roundGradle, jvm/src/main/kotlin/Bill.kt",
        "RoundCs, cs/Pay.cs"
    })
    void aCallReachesThePackagesSymbol(String function, String caller) {
        String call = "app/%s calls lib %s".formatted(caller, function);

        assertThat(folders.edges(GraphRequest.of(function, Relation.CALLERS))).containsExactly(call);
        assertThat(folders.edges(GraphRequest.of(caller + ":pay", Relation.CALLEES)))
                .containsExactly(call);
    }

    @Test
    void aPathEntersThePackage() {
        assertThat(folders.edges(new GraphRequest("js/pay.ts:pay", null, null, "roundJs", null, 50, 0)))
                .containsExactly("app/js/pay.ts calls lib roundJs");
    }

    @Test
    void onlyAModuleThatTakesThePackageIsJoinedAndTheRestAreMentions() {
        GraphRequest request = GraphRequest.of("round_py", Relation.REFERENCES);

        assertThat(folders.edges(request))
                .containsExactly("app/py/pay.py imports lib round_py", "app/py/pay.py calls lib round_py");
        assertThat(folders.both.graph(request, Call.plain()).result().mentions())
                .extracting(GraphResult.Mention::path)
                .containsExactly("script/other.py");
    }
}
