package dev.cairn.format.secrets;

import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws made-up secrets as real generators do. */
enum SecretGenerator {
    DJANGO,
    DJANGO_STARTPROJECT,
    RAILS,
    LARAVEL,
    WORDPRESS,
    OPENSSL_HEX,
    OPENSSL_BASE64,
    TOKEN_URLSAFE,
    RANDOM_UUID,
    MANAGER,
    MANAGER_ALL_SYMBOLS,
    ALPHANUMERIC,
    PWGEN,
    LETTERS,
    LOWER_CASE,
    BASE32,
    PASSPHRASE,
    VENDOR;

    private static final String LOWER = "abcdefghijklmnopqrstuvwxyz";
    private static final String UPPER = LOWER.toUpperCase(Locale.ROOT);
    private static final String DIGITS = "0123456789";
    private static final String BASE62 = LOWER + UPPER + DIGITS;
    private static final List<String> VOWELS = List.of("a ae ah ai e ee ei i ie o oh oo u".split(" "));
    private static final List<String> CONSONANTS =
            List.of("b c ch d f g gh h j k l m n ng p ph qu r s sh t th v w x y z".split(" "));
    private static final List<String> WORDS = List.of("""
            abacus acorn almond anchor apron arena badge bagel banjo barley battery beacon blender bonfire bridge bucket cactus camera
            candle canyon carpet cedar chapter cobalt copper correct crayon dagger dolphin drizzle eagle elbow ember fabric falcon
            fiddle forest galaxy garlic glacier goblet gravel hammer harbor hazel helmet horse igloo island jacket jungle kettle
            ladder lantern lemon lizard magnet marble meadow mirror napkin nectar noodle oatmeal orbit otter paddle pebble pepper
            pillow planet quiver rabbit radar ribbon river saddle salmon silver spider staple summit table thimble timber tunnel
            umbrella unvented velvet violin walnut window winter yogurt zebra zipper outlast overpay reclaim shallow purple""".split("\\s+"));

    String draw(Random random) {
        return switch (this) {
            case DJANGO -> chars(random, LOWER + DIGITS + "!@#$%^&*(-_=+)", 50);
            case DJANGO_STARTPROJECT -> "django-insecure-" + DJANGO.draw(random);
            case RAILS -> HexFormat.of().formatHex(bytes(random, 64));
            case LARAVEL -> "base64:" + Base64.getEncoder().encodeToString(bytes(random, 32));
            case WORDPRESS ->
                chars(random, BASE62 + "!@#$%^&*()-_ []{}<>~`+=,.;:/?|", 64).strip();
            case OPENSSL_HEX -> HexFormat.of().formatHex(bytes(random, 8 * random.nextInt(1, 5)));
            case OPENSSL_BASE64 -> Base64.getEncoder().encodeToString(bytes(random, random.nextInt(12, 49)));
            case TOKEN_URLSAFE ->
                Base64.getUrlEncoder().withoutPadding().encodeToString(bytes(random, 16 * random.nextInt(1, 4)));
            case RANDOM_UUID -> UUID.nameUUIDFromBytes(bytes(random, 16)).toString();
            case MANAGER -> chars(random, BASE62 + "!@#$%^&*", random.nextInt(12, 33));
            case MANAGER_ALL_SYMBOLS ->
                chars(random, BASE62 + "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~", random.nextInt(14, 33));
            case ALPHANUMERIC -> chars(random, BASE62, random.nextInt(10, 41));
            case PWGEN -> pronounceable(random, random.nextInt(10, 21));
            case LETTERS -> chars(random, LOWER + UPPER, random.nextInt(12, 33));
            case LOWER_CASE -> chars(random, LOWER, random.nextInt(12, 25));
            case BASE32 -> chars(random, UPPER + "234567", 32);
            case PASSPHRASE -> passphrase(random);
            case VENDOR ->
                switch (random.nextInt(6)) {
                    case 0 -> "gh" + "p_" + chars(random, BASE62, 36);
                    case 1 -> "sk" + "_live_" + chars(random, BASE62, 24);
                    case 2 -> "AI" + "za" + chars(random, BASE62 + "-_", 35);
                    case 3 -> chars(random, BASE62 + "/+", 40);
                    case 4 -> chars(random, DIGITS, 10) + ":AA" + chars(random, BASE62 + "-_", 33);
                    default -> "acme_live_" + chars(random, BASE62, 24);
                };
        };
    }

    private static String passphrase(Random random) {
        boolean capitals = random.nextInt(4) == 0;
        return Stream.generate(() -> pick(random, WORDS))
                .limit(random.nextInt(4, 7))
                .map(word -> capitals ? Character.toUpperCase(word.charAt(0)) + word.substring(1) : word)
                .collect(Collectors.joining(pick(random, List.of("-", "-", "-", " ", ".", "_"))));
    }

    private static String pronounceable(Random random, int length) {
        StringBuilder password = new StringBuilder();
        for (boolean vowel = random.nextBoolean(); password.length() < length; vowel = !vowel) {
            String sound = pick(random, vowel ? VOWELS : CONSONANTS);
            password.append(
                    random.nextInt(5) == 0 ? Character.toUpperCase(sound.charAt(0)) + sound.substring(1) : sound);
        }
        return password.insert(random.nextInt(2, length), random.nextInt(10)).substring(0, length);
    }

    static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static byte[] bytes(Random random, int count) {
        byte[] bytes = new byte[count];
        random.nextBytes(bytes);
        return bytes;
    }

    private static String chars(Random random, String alphabet, int length) {
        StringBuilder drawn = new StringBuilder();
        random.ints(length, 0, alphabet.length()).forEach(index -> drawn.append(alphabet.charAt(index)));
        return drawn.toString();
    }
}
