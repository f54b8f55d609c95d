package dev.cairn.query.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.ContentKind;
import dev.cairn.api.Mode;
import dev.cairn.catalog.FileState;
import dev.cairn.catalog.LinkState;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.RelativePaths;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ModuleChooserTest {
    @Test
    void aChainOfPackagesIsSkipped() {
        String chain = "src/main/java/com/acme/";

        assertThat(choose(Set.of(), chain + "web 4", chain + "store 4"))
                .containsExactly(chain + "store", chain + "web");
    }

    @Test
    void fewModulesOfTheBuildShowTheirPartsAndManyDoNot() {
        assertThat(choose(Set.of("api", "ui"), "api/app 3", "api/app/db 4", "api/app/web 4", "ui/src 9"))
                .containsExactly("api", "api/app", "api/app/db", "api/app/web", "ui");
        Set<String> services = Set.of("a", "b", "c", "d", "e");
        String[] folders = services.stream()
                .flatMap(name -> Stream.of(name + "/web 6", name + "/db 6"))
                .toArray(String[]::new);
        assertThat(choose(services, folders)).isEqualTo(services);
    }

    @Test
    void anyTreeGivesFewModulesThatCoverEverySource() {
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            List<String> folders = new ArrayList<>();
            int width = 1 + random.nextInt(40);
            for (int i = random.nextInt(80); i >= 0; i--) {
                folders.add(random.ints(1 + random.nextInt(4), 0, width)
                        .mapToObj(n -> "d" + n)
                        .collect(Collectors.joining("/")));
            }
            Set<String> builds =
                    folders.stream().filter(folder -> random.nextInt(4) == 0).collect(Collectors.toSet());
            String[] sized = folders.stream()
                    .distinct()
                    .map(folder -> folder + " " + (1 + random.nextInt(12)))
                    .toArray(String[]::new);

            Set<String> modules = choose(builds, sized);

            assertThat(modules).as("seed " + seed).hasSizeBetween(1, 50);
            assertThat(files(sized))
                    .as("seed " + seed)
                    .allMatch(file -> modules.stream().anyMatch(module -> RelativePaths.isWithin(file.path(), module)));
        }
    }

    /** Each folder is followed by its number of files. */
    private static Set<String> choose(Set<String> builds, String... folders) {
        return new ModuleChooser("", files(folders), file -> 0, builds, 24).choose();
    }

    private static List<StoredFile> files(String... folders) {
        return Stream.of(folders)
                .map(folder -> folder.split(" "))
                .flatMap(parts ->
                        IntStream.range(0, Integer.parseInt(parts[1])).mapToObj(i -> parts[0] + "/f" + i + ".py"))
                .map(path -> new StoredFile(
                        0,
                        path,
                        FileState.INDEXED,
                        null,
                        "python",
                        ContentKind.CODE,
                        false,
                        "",
                        0,
                        0,
                        50,
                        1,
                        Mode.SIGNATURE,
                        LinkState.FINAL,
                        0,
                        0,
                        0,
                        false,
                        false))
                .toList();
    }
}
