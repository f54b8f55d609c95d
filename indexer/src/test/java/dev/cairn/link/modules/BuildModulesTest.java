package dev.cairn.link.modules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.ContentKind;
import dev.cairn.format.Extraction;
import dev.cairn.format.LinkFacts;
import dev.cairn.link.FixtureProject;
import dev.cairn.link.Project;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BuildModulesTest {
    private final FixtureProject fixture = new FixtureProject();

    private void add(String path, String text) {
        fixture.add(
                path, text, new Extraction("text", ContentKind.CONFIG, List.of(), LinkFacts.ofText(text), List.of()));
    }

    private BuildModules modules(BuildSystem system) {
        return BuildModules.of(new Project("project", fixture), system);
    }

    /** Those of the folders whose sources are seen from the first one's. */
    private List<String> seen(BuildSystem system, String from, String... folders) {
        BuildModules modules = modules(system);
        return Stream.of(folders)
                .filter(folder -> modules.sees(from + "/src/From", folder + "/src/To"))
                .toList();
    }

    private String meant(BuildSystem system, String path, String name) {
        BuildModule module = modules(system).dependency(path, name);
        return module == null ? "outside" : module.folder();
    }

    private BuildModule moduleOf(BuildSystem system, String path) {
        return Objects.requireNonNull(modules(system).moduleOf(path));
    }

    private void csproj(String name, String items) {
        add(name + "/" + name + ".csproj", "<Project><ItemGroup>" + items + "</ItemGroup></Project>");
    }

    private void pom(String folder, String name, String rest) {
        add(
                folder + "pom.xml",
                "<project><groupId>g</groupId><artifactId>" + name + "</artifactId>" + rest + "</project>");
    }

    private static String needs(String artifact, String scope) {
        return "<dependencies><dependency><groupId>${project.groupId}</groupId><artifactId>%s</artifactId><scope>%s</scope></dependency></dependencies>"
                .formatted(artifact, scope);
    }

    @Test
    void aDotnetProjectSeesItsReferencesTheirsAndLinkedFiles() {
        csproj("Web", "<ProjectReference Include='..\\Core\\Core.csproj'/><Compile Include='..\\Other\\Link.cs'/>");
        csproj("Core", "<ProjectReference Include='../Base/Base.csproj'/>");
        csproj("Base", "<ProjectReference Include='../Core/Core.csproj'/>");
        csproj("Other", "");

        assertThat(seen(BuildSystem.DOTNET, "Web", "Web", "Core", "Base", "Other", "loose"))
                .containsExactly("Web", "Core", "Base", "loose");
        assertThat(seen(BuildSystem.DOTNET, "Core", "Web")).isEmpty();
        assertThat(modules(BuildSystem.DOTNET).sees("Web/A.cs", "Other/Link.cs"))
                .isTrue();
    }

    @Test
    void aDotnetProjectHasTheUsingsOfTheFilesAboveIt() {
        add("Directory.Build.props", "<Project><ItemGroup><Using Include='Shop;Gone'/></ItemGroup></Project>");
        csproj("Web", "<Using Include='Shop.Web'/><Using Remove='Gone'/><Using Include='X.Y' Alias='Z'/>");
        add(
                "Api/Api.csproj",
                "<Project><PropertyGroup><RootNamespace>Shop.Api</RootNamespace></PropertyGroup></Project>");

        assertThat(moduleOf(BuildSystem.DOTNET, "Web/a/B.cs").usings()).containsExactly("Shop", "Shop.Web");
        assertThat(moduleOf(BuildSystem.DOTNET, "Web/B.cs").rootNamespace()).isEqualTo("Web");
        assertThat(moduleOf(BuildSystem.DOTNET, "Api/B.cs").rootNamespace()).isEqualTo("Shop.Api");
    }

    @Test
    void whatIsComputedOrMalformedHidesNothing() {
        csproj("Computed", "<ProjectReference Include='$(Root)/Other/Other.csproj'/>");
        csproj("Broken", "<ProjectReference");
        csproj("Other", "");

        assertThat(seen(BuildSystem.DOTNET, "Computed", "Other")).containsExactly("Other");
        assertThat(seen(BuildSystem.DOTNET, "Broken", "Other")).containsExactly("Other");
        assertThat(modules(BuildSystem.DOTNET).surelySees("Broken/A.cs", "Other/B.cs"))
                .isFalse();
    }

    @Test
    void aMavenModuleSeesItsParentsDependenciesAndWhatIsPassedOn() {
        pom("", "parent", "<packaging>pom</packaging>" + needs("common", "compile"));
        pom("web/", "web", "<parent><artifactId>parent</artifactId></parent>" + needs("core", "compile"));
        pom("core/", "core", needs("base", "compile"));
        pom("base/", "base", needs("testing", "test"));
        pom("common/", "common", "");
        pom("testing/", "testing", "");

        assertThat(seen(BuildSystem.JVM, "web", "core", "base", "common", "testing", "loose"))
                .containsExactly("core", "base", "common", "loose");
        assertThat(seen(BuildSystem.JVM, "base", "web", "testing")).containsExactly("testing");
    }

    @Test
    void aGradleProjectSeesWhatItNamesAndTheirApis() {
        add("settings.gradle", "include ':app'");
        add(
                "app/build.gradle.kts",
                "dependencies {\n implementation(projects.lib.dataStore)\n // api(project(\":own\"))\n}");
        add(
                "lib/data-store/build.gradle",
                "dependencies {\n api project(':lib:model')\n implementation project(path: ':own')\n}");
        add("lib/model/build.gradle", "");
        add("own/build.gradle", "");

        assertThat(seen(BuildSystem.JVM, "app", "lib/data-store", "lib/model", "own"))
                .containsExactly("lib/data-store", "lib/model");
    }

    @Test
    void gradleLogicThatIsNotReadHidesNothing() {
        add("a/build.gradle", "");
        add("b/build.gradle", "");
        assertThat(seen(BuildSystem.JVM, "a", "b")).isEmpty();

        add("build.gradle", "subprojects { dependencies { api project(':b') } }");
        assertThat(seen(BuildSystem.JVM, "a", "b")).containsExactly("b");

        add("build.gradle", "");
        add("buildSrc/build.gradle.kts", "");
        assertThat(seen(BuildSystem.JVM, "a", "b")).containsExactly("b");
    }

    @Test
    void aCrateIsNamedAsItsUserDeclaresIt() {
        add("Cargo.toml", "[workspace]\n[workspace.dependencies]\nshop-core = { path = 'core' }");
        add("app/Cargo.toml", """
                [package]
                name = "shop-app"
                [dependencies]
                shop-core.workspace = true
                db = { package = "shop-store", path = "../store" }
                log = "1"
                """);
        add("core/Cargo.toml", "[package]\nname = 'shop-core'");
        add("store/Cargo.toml", "[package]\nname = 'shop-store'\n[lib]\npath = 'store.rs'");
        add("log/Cargo.toml", "[package]\nname = 'log'");

        assertThat(Stream.of("shop_core", "db", "shop_store", "log", "shop_app")
                        .map(name -> meant(BuildSystem.CARGO, "app/src/main.rs", name)))
                .containsExactly("core", "store", "outside", "outside", "app");
        assertThat(moduleOf(BuildSystem.CARGO, "store/a.rs").sourceRoots()).containsExactly("store/store.rs");
        assertThat(seen(BuildSystem.CARGO, "app", "core", "log")).containsExactly("core");
    }

    @Test
    void aPackageNameMeansTheDeclaredPackageOrElseTheNearest() {
        add("one/app/package.json", "{\"dependencies\": {\"ui\": \"file:../../two/ui\"}}");
        add("one/site/package.json", "{}");
        add("one/ui/package.json", "{\"name\": \"ui\"}");
        add("two/ui/package.json", "{\"name\": \"ui\"}");

        assertThat(meant(BuildSystem.NODE, "one/app/a.ts", "ui")).isEqualTo("two/ui");
        assertThat(meant(BuildSystem.NODE, "one/site/a.ts", "ui")).isEqualTo("one/ui");
        assertThat(seen(BuildSystem.NODE, "one/app", "one/ui", "two/ui")).containsExactly("two/ui");
    }

    @Test
    void aGoModulePathFollowsItsReplacement() {
        add("app/go.mod", "module x.test/app\nrequire (\n x.test/lib v1.0.0 // why\n)\nreplace x.test/lib => ../fork");
        add("lib/go.mod", "module x.test/lib");
        add("fork/go.mod", "module \"x.test/fork\"");

        assertThat(meant(BuildSystem.GO, "app/a.go", "x.test/lib")).isEqualTo("fork");
        assertThat(meant(BuildSystem.GO, "lib/a.go", "x.test/lib")).isEqualTo("lib");
        assertThat(seen(BuildSystem.GO, "app", "lib", "fork")).containsExactly("fork");
    }

    @Test
    void aPythonProjectSaysWhereItsPackagesAre() {
        add(
                "a/pyproject.toml",
                "[project]\nname='a'\ndependencies=['Shop_B>=1']\n[tool.setuptools.packages.find]\nwhere=['lib']");
        add("b/pyproject.toml", "[tool.poetry]\nname='shop-b'\npackages=[{include='b', from='code'}]");
        add("c/pyproject.toml", "[project]\nname='c'\n[tool.hatch.build.targets.wheel]\npackages=['py/c']");

        assertThat(moduleOf(BuildSystem.PYTHON, "a/x.py").sourceRoots()).containsExactly("a/lib", "a/src", "a");
        assertThat(moduleOf(BuildSystem.PYTHON, "b/x.py").sourceRoots()).startsWith("b/code");
        assertThat(moduleOf(BuildSystem.PYTHON, "c/x.py").sourceRoots()).startsWith("c/py");
        assertThat(seen(BuildSystem.PYTHON, "a", "b")).containsExactly("b");
    }

    @Test
    void anyTextInABuildFileStillMakesAModule() {
        List<String> pieces = List.of(
                "module ",
                "replace ",
                "=>",
                "(",
                ")",
                "\n",
                "\"",
                "'",
                "project(",
                "projects.",
                ":",
                "..",
                "/",
                "a",
                "[package]",
                "[dependencies]",
                "=",
                "{",
                "}",
                "<project>",
                "</project>",
                "<parent/>",
                "${",
                " ");
        Random random = new Random(14);
        for (int round = 0; round < 300; round++) {
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(14), 0, pieces.size()).forEach(piece -> text.append(pieces.get(piece)));
            for (String name : List.of("A.csproj", "Cargo.toml", "package.json", "go.mod", "pyproject.toml")) {
                add("a/" + name, text.toString());
                add("b/" + name, "");
            }
            add("a/build.gradle", text.toString());
            add("b/pom.xml", text.toString());
            for (BuildSystem system : BuildSystem.values()) {
                assertThat(moduleOf(system, "a/src/X").folder()).isEqualTo("a");
                assertThat(seen(system, "a", "a", "b")).contains("a");
                assertThat(seen(system, "b", "a")).containsExactly("a");
                assertThat(meant(system, "a/src/X", "absent")).isEqualTo("outside");
            }
        }
    }
}
