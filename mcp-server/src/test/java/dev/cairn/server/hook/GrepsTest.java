package dev.cairn.server.hook;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GrepsTest {
    private static final Path SHOP = Path.of("/shop");

    private static String names(String line) {
        return ShellGreps.in(line, SHOP).stream().flatMap(Grep::names).collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            rg charge_card => charge_card
            grep -rn "charge_card" . => charge_card
            /usr/bin/grep -rnw --include='*.py' -e charge_card src => charge_card
            grep -rne charge_card src => charge_card
            rg -t py -g '!tests' -A 3 -nC 2 charge_card => charge_card
            rg --regexp=charge_card => charge_card
            rg -n -- charge_card 2>/dev/null | head -20 => charge_card
            git -C . grep -n charge_card => charge_card
            cd src && LC_ALL=C rg charge_card; ls => charge_card
            find . -name '*.py' | xargs grep -l charge_card => charge_card
            find . -name '*.py' -exec grep -n charge_card {} + => charge_card
            bash -lc 'rg -n "def charge_card\\("' => charge_card
            rg '\\bcharge_card\\b' => charge_card
            grep -r '\\<charge_card\\>' . => charge_card
            rg '^\\s*(def|class)\\s+Cart\\b' => Cart
            rg '(?i)(?:export )?async function total[(<]' => total
            rg 'func \\(s \\*Store\\) Save' => Save
            rg '\\.total\\(' => total
            rg 'Cart::total' => Cart.total
            rg 'cart\\.total' => cart.total
            rg 'total|Cart' => total Cart
            grep -r "total\\|Cart" . => total Cart
            rg größe => größe
            """)
    void aSearchForASymbolGivesItsName(String line, String expected) {
        assertThat(names(line)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            rg "card was declined"
            rg 'get_(user|item)'
            rg '(get|set)_user'
            rg 'charge.*card'
            rg id
            rg --files src
            rg -f patterns.txt src
            ps aux | grep total
            npm test 2>&1 | grep -A3 total
            echo grep total
            git commit -m "grep total"
            cat total
            grep
            """)
    void anythingElseGivesNone(String line) {
        assertThat(names(line)).isEmpty();
    }

    @Test
    void theTextOfAHereDocumentIsNoCommand() {
        assertThat(names("rg first && cat >notes <<'END'\nrg second\nEND")).isEqualTo("first");
    }

    @Test
    void pathsFollowAChangeOfFolder() {
        assertThat(ShellGreps.in("rg total a 'b c'; cd /other && rg total", SHOP))
                .extracting(Grep::paths)
                .containsExactly(List.of(SHOP.resolve("a"), SHOP.resolve("b c")), List.of(Path.of("/other")));
    }

    @Property(tries = 500, seed = "1")
    void anyLineGivesOnlyNamesThatItHolds(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> pieces = List.of(
                "rg ", "grep ", "sh -c ", "-e ", "cd ", " ", " total ", "'", "\"", "\\ ", "|", "(", ")", "[", "<", "\n",
                "$1");
        String line = random.ints(random.nextInt(30), 0, pieces.size())
                .mapToObj(pieces::get)
                .collect(Collectors.joining());

        assertThat(ShellGreps.in(line, SHOP).stream().flatMap(Grep::names))
                .allMatch(name -> line.replaceAll("['\"]", "").contains(name));
    }
}
