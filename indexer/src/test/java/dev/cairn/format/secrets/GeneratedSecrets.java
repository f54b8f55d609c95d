package dev.cairn.format.secrets;

import static dev.cairn.format.secrets.SecretGenerator.pick;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Places generated secrets in files, masks those, and says which secrets still show. */
public final class GeneratedSecrets {
    static final int COUNT = 10_000;
    static final long SEED = 1;
    /** A secret shows if this many of its characters survive in a row. */
    private static final int PIECE = 6;

    private static final List<String> NAMES = List.of(
            "password",
            "db password",
            "admin password",
            "smtp pass",
            "secret key",
            "secret key base",
            "client secret",
            "jwt secret",
            "webhook secret",
            "api key",
            "stripe api key",
            "mailgun key",
            "encryption key",
            "aws secret access key",
            "token",
            "access token",
            "sentry auth token",
            "passphrase",
            "db pwd");

    private GeneratedSecrets() {}

    /** For each secret that shows, its generator, its path and the masked text. */
    static List<String> leaks(List<Placement> placements, long seed, int count) {
        Random random = new Random(seed);
        List<String> leaks = new ArrayList<>();
        for (int drawn = 0; drawn < count; drawn++) {
            Placement placement = placements.get(drawn % placements.size());
            SecretGenerator generator;
            String secret;
            do {
                generator = pick(random, List.of(SecretGenerator.values()));
                secret = generator.draw(random);
            } while (!placement.takes(secret));
            String path = pick(random, placement.paths());
            String name = pick(random, NAMES);
            String masked = Secrets.mask(path, placement.text(path, name, secret));
            if (shows(placement.written(secret), masked, placement.text(path, name, "  "))) {
                leaks.add(generator + " in " + path + ": " + masked.replace('\n', '⏎'));
            }
        }
        return leaks;
    }

    private static boolean shows(String written, String masked, String surroundings) {
        return IntStream.rangeClosed(0, written.length() - PIECE)
                .mapToObj(at -> written.substring(at, at + PIECE))
                .anyMatch(piece -> masked.contains(piece) && !surroundings.contains(piece));
    }

    /** For bench/masking.py. */
    public static void main(String[] arguments) {
        List<Placement> placements = Placement.all();
        List<String> leaks = leaks(placements, SEED, COUNT);
        leaks.forEach(leak -> System.out.println("shown: " + leak));
        System.out.printf(
                "%,d of %,d secrets are masked, in %d placements.%n", COUNT - leaks.size(), COUNT, placements.size());
    }
}
