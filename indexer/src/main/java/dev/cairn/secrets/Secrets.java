package dev.cairn.secrets;

import dev.cairn.core.RelativePaths;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Recognises files that are credentials, and masks the literal secrets in all others. */
public final class Secrets {
    /** What stands in a secret's place. */
    public static final String MASK = "[masked]";

    private static final int MOST_PASSES = 4;
    private static final Set<String> CREDENTIAL_EXTENSIONS = Set.of(
            "pem",
            "key",
            "p8",
            "pk8",
            "p12",
            "pfx",
            "jks",
            "jceks",
            "bks",
            "keystore",
            "ppk",
            "kdbx",
            "keytab",
            "keychain",
            "keychain-db",
            "ovpn",
            "tfstate",
            "publishsettings",
            "htpasswd",
            "kubeconfig");
    private static final Pattern CREDENTIAL_PATH = Pattern.compile("(?:^|/)(?:"
            + "[._]netrc|\\.pgpass|pgpass\\.conf|\\.git-credentials|\\.pypirc|\\.htdigest|\\.dockercfg|\\.s3cfg|\\.boto"
            + "|\\.vault-token|\\.vault[-_]pass(?:word)?(?:\\.txt)?|\\.mylogin\\.cnf|secring\\.gpg|[^/]*\\.tfstate\\.backup"
            + "|id_(?:rsa|dsa|ecdsa|ed25519)(?:[-_][^/.]*)?(?:\\.bak|\\.old)?|ssh_host_\\w+_key"
            + "|\\.?credentials(?:\\.(?:json|toml|ini|csv|db|tfrc\\.json))?|application_default_credentials\\.json"
            + "|client_secrets?(?:[-_][^/]*)?\\.json|service[-_]?account(?:[-_]?key)?\\.json"
            + "|\\.docker/config\\.json|\\.kube/config|\\.azure/[^/]*token[^/]*|\\.config/gh/hosts\\.yml"
            + ")$");

    private Secrets() {}

    /** Whether the name alone says that the file is a private key, a keystore or a store of credentials. */
    public static boolean isCredentialFile(String path) {
        return CREDENTIAL_EXTENSIONS.contains(RelativePaths.extension(path))
                || CREDENTIAL_PATH.matcher(path.toLowerCase(Locale.ROOT)).find();
    }

    /** Whether the text is essentially a private key, as opposed to code or prose that quotes one. */
    public static boolean isPrivateKey(String text) {
        return PrivateKeys.isWholeKey(text);
    }

    /** Whether the file is a list of environment variables, all of whose values are masked. */
    public static boolean isEnvFile(String path) {
        return Syntax.of(path) == Syntax.ENV;
    }

    /** The text, which has "\n" line ends, with each literal secret replaced by {@link #MASK} on each of its lines. */
    public static String mask(String path, String text) {
        Syntax syntax = Syntax.of(path);
        String settled = text;
        // A mask can take a stray quote with it, and so show what the quote was hiding.
        for (int pass = 0; pass < MOST_PASSES; pass++) {
            String masked = maskOnce(syntax, settled);
            if (masked.equals(settled)) {
                break;
            }
            settled = masked;
        }
        return settled;
    }

    private static String maskOnce(Syntax syntax, String text) {
        Spans secrets = new Spans(text);
        if (syntax == Syntax.ENV) {
            EnvValues.find(text, secrets);
        }
        if (syntax == Syntax.YAML) {
            YamlValues.findSecretResources(text, secrets);
        }
        PrivateKeys.find(text, secrets);
        TokenShapes.find(text, secrets);
        new NamedValues(text, syntax, secrets).find();
        return secrets.mask();
    }
}
