package dev.cairn.format.secrets;

import dev.cairn.core.Texts;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A name that announces a secret, such as {@code DB_PASSWORD} or {@code apiKey}.
 *
 * @param words in lower case
 * @param least what its value must look like, which is more where the name has other uses, as {@code token} has
 * @param plural whether it names a collection
 */
record SecretName(List<String> words, Strength least, boolean plural) {
    /** Stands for the name where a value's position says what it is. */
    static final SecretName BY_POSITION = new SecretName(List.of(), Strength.PLAIN, false);

    /** Every such name holds one of these. */
    static final List<String> STEMS =
            List.of(("pass,pwd,pw=,pw:,pw ,pw\",pw',pw\t,secret,token,key,cred,auth,salt,pepper,psk,bearer,cookie,"
                            + "jwt,_pat,_pin,licen,community,mnemonic,sig=,senha,contrase,kennwort,session=,sessionid=,sessid=,login=,appid=")
                    .split(","));

    private static final Pattern CERTAIN = Pattern.compile(
            "(?:password|passwd|passwort|kennwort|senha|contrasena|passphrase|passcode|secret|(?<![a-z])psk|masterauth"
                    + "|(?:db|database|smtp|mail|email|admin|root|user|ftp|redis|mysql|pg|proxy|ssh|sudo|become|default|store|key|require|auth"
                    + "|bind|ldap|wifi|mqtt|mongo|postgres|rabbitmq|sasl|login|account|ssl|cert|sql|app)(?:pass|pwd|pw)"
                    + "|(?:api|secret|access|private|encryption|signing|master|license|licence|account|auth|hmac|subscription|shared|jwt|aes)key"
                    + "|(?:api|access|auth|refresh|bearer|secret|private|bot|github|gitlab|slack|npm|vault|service|admin|deploy)token)$");
    private static final Pattern DOUBTFUL = Pattern.compile(
            "pass|pwd|pw|[a-z]*token|credential|cred|auth|authorization|bearer|pepper|mnemonic|community");
    private static final Set<String> NEEDS_RANDOM =
            Texts.wordSet("salt jwt pat appkey privkey sshkey login session sessionid jsessionid phpsessid");
    private static final Set<String> NEEDS_LONG_RANDOM =
            Texts.wordSet("key cookie license licence sig appid authentication");
    /** These leave the name a secret's. */
    private static final Set<String> SUFFIXES = Texts.wordSet("""
            base value val prod production dev staging test live local hex data b bytes str string plain plaintext raw old new
            v equals add append push set primary secondary fallback fallbacks""");
    /** These make it the name of a secret's attribute. */
    private static final Set<String> ATTRIBUTES = Texts.wordSet("""
            id ids name names file path dir url uri endpoint regex regexp re pattern format chars characters charset alphabet type
            sha checksum digest fingerprint thumbprint version ref arn uuid guid label prefix address class selector icon algorithm alg
            commit rev revision integrity oid mask symbols rule rules""");
    /** After these, the name is that of a switch, an action, a label or a reference. */
    private static final Set<String> VERBS = Texts.wordSet("""
            is has use show hide forgot forgotten lost reset change invalid wrong missing enter require allow existing label error
            incorrect get no generate create update rotate delete remove check verify validate pull tls ask prompt toggle edit save
            field button text title msg message notice without skip print from""");

    private static final Set<String> ACCOUNTS =
            Texts.wordSet("db database admin root smtp mail host ftp ldap redis mysql postgres mongo keystore");
    private static final Set<String> PIN_OWNERS = Texts.wordSet("admin card sim token user");
    private static final Set<String> NO_SECRET_KEY = Texts.wordSet("""
            public pub publishable site cache idempotency primary foreign sort partition row object host gpg pgp recv routing unique socket lookup group index meta option translation""");

    static @Nullable SecretName of(String name) {
        List<String> words = Vocabulary.wordsOf(name);
        if (words.isEmpty()
                || ATTRIBUTES.contains(words.get(words.size() - 1))
                || words.contains("public")
                || Collections.indexOfSubList(words, List.of("key", "hash")) >= 0) {
            return null;
        }
        int last = words.size() - 1;
        while (last > 0 && SUFFIXES.contains(words.get(last))) {
            last--;
        }
        for (int at = last; at >= 0; at--) {
            String word = words.get(at);
            boolean plural = word.endsWith("s") && !word.endsWith("ss");
            Strength least =
                    leastFor(at > 0 ? words.get(at - 1) : "", plural ? word.substring(0, word.length() - 1) : word);
            if (least == null) {
                continue;
            }
            if (at < last) {
                // As in PASSWORD_ADMIN, but also in token_count.
                if (least.isAtLeast(Strength.RANDOM)) {
                    continue;
                }
                least = least == Strength.PLAIN ? Strength.PASSWORD : Strength.LONG_RANDOM;
            } else if (plural
                    || VERBS.contains(words.get(0))
                    || (at > 0 && VERBS.contains(words.get(at - 1)) && !word.equals("pass"))) {
                least = least.max(
                        plural && word.equals("keys") && least != Strength.PLAIN
                                ? Strength.LONG_RANDOM
                                : Strength.PASSWORD);
            }
            return new SecretName(words, least, plural && at == last);
        }
        return null;
    }

    /** Whether the name is that of a secret's attribute, such as its id or its file. */
    static boolean describes(String name) {
        List<String> words = Vocabulary.wordsOf(name);
        return !words.isEmpty() && ATTRIBUTES.contains(words.get(words.size() - 1));
    }

    private static @Nullable Strength leastFor(String before, String word) {
        if (CERTAIN.matcher(word).find()
                || (word.length() <= 6 && CERTAIN.matcher(before + word).matches())) {
            return Strength.PLAIN;
        }
        if (DOUBTFUL.matcher(word).matches() || (word.equals("pin") && PIN_OWNERS.contains(before))) {
            return word.startsWith("p") ? (before.isEmpty() ? Strength.WORD : Strength.NUMBERED) : Strength.PASSWORD;
        }
        if (word.equals("key") && !before.isEmpty()) {
            return NO_SECRET_KEY.contains(before) ? null : Strength.PASSWORD;
        }
        if (NEEDS_RANDOM.contains(word)) {
            return Strength.RANDOM;
        }
        return NEEDS_LONG_RANDOM.contains(word) ? Strength.LONG_RANDOM : null;
    }

    boolean isCertain() {
        return least == Strength.PLAIN;
    }

    /** As {@code DB_PASSWORD}: no message or field is called so, and thus even a common word is its value. */
    boolean isAccountsPassword() {
        return isCertain()
                && words.size() > 1
                && words.get(words.size() - 1).equals("password")
                && ACCOUNTS.contains(words.get(words.size() - 2));
    }

    /** Whether the name is as often that of a whole subject, so that what stands near it says little. */
    boolean isTopic() {
        return !isCertain() && words.contains("auth") && !words.contains("token") && !words.contains("key");
    }

    /** The same name in a place that says less about its value. */
    SecretName needing(Strength strength) {
        return least.isAtLeast(strength) ? this : new SecretName(words, strength, plural);
    }
}
