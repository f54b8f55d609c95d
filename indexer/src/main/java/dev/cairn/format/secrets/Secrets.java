package dev.cairn.format.secrets;

import dev.cairn.core.DocumentNames;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Recognises files that are credentials, and masks the literal secrets in all others. */
public final class Secrets {
    /** What stands in a secret's place. */
    public static final String MASK = "[masked]";

    private static final int MOST_PASSES = 8;
    private static final Set<String> CREDENTIAL_EXTENSIONS = Texts.wordSet("""
            pem key p8 pk8 p12 pfx jks jceks bks keystore ppk kdbx keytab keychain keychain-db ovpn tfstate
            publishsettings htpasswd kubeconfig
            """);
    private static final Pattern CREDENTIAL_PATH = Pattern.compile("(?:^|/)(?:"
            + "[._]netrc|\\.pgpass|pgpass\\.conf|\\.git-credentials|\\.pypirc|\\.htdigest|\\.dockercfg|\\.s3cfg|\\.boto"
            + "|\\.vault-token|\\.vault[-_]pass(?:word)?(?:\\.txt)?|\\.mylogin\\.cnf|secring\\.gpg"
            + "|id_(?:rsa|dsa|ecdsa|ed25519)(?:[-_][^/.]*)?|ssh_host_\\w+_key"
            + "|\\.?credentials(?:\\.(?:json|toml|ini|csv|db|tfrc\\.json))?|application_default_credentials\\.json"
            + "|client_secrets?(?:[-_][^/]*)?\\.json|service[-_]?account(?:[-_]?key)?\\.json"
            + "|\\.docker/config\\.json|\\.kube/config|\\.azure/[^/]*token[^/]*|\\.config/gh/hosts\\.yml"
            + ")$");

    private static final Keywords FINDERS = new Keywords(
            TokenShapes.FINDER,
            ConnectionStrings.FINDER,
            TableColumns.FINDER,
            Commands.FINDER,
            CallArguments.FINDER,
            NearbyValues.ANNOTATIONS,
            NamedValues.FINDER);

    private Secrets() {}

    /** Whether the name alone says that the file is a private key, a keystore, a store of credentials, or a backup of one. */
    public static boolean isCredentialFile(String path) {
        String name = FileStyle.originalName(path);
        return CREDENTIAL_EXTENSIONS.contains(RelativePaths.extension(name))
                || CREDENTIAL_PATH
                        .matcher(RelativePaths.parent(path).toLowerCase(Locale.ROOT) + "/" + name)
                        .find();
    }

    /** Whether the text is essentially a private key, as opposed to code or prose that quotes one. */
    public static boolean isPrivateKey(String text) {
        return PrivateKeys.isWholeKey(text);
    }

    /** Whether the file is a list of environment variables. */
    public static boolean isEnvFile(String path) {
        return FileStyle.isEnvName(path);
    }

    /** The text, which has "\n" line ends, with each literal secret replaced by {@link #MASK} on each of its lines. */
    public static String mask(String path, String text) {
        String settled = text;
        // A mask can take a stray quote with it, and so show what the quote was hiding.
        for (int pass = 0; pass < MOST_PASSES; pass++) {
            String masked = maskOnce(path, settled);
            if (masked.equals(settled)) {
                break;
            }
            settled = masked;
        }
        return settled;
    }

    private static String maskOnce(String path, String text) {
        String name = FileStyle.originalName(path);
        boolean isCsv = name.endsWith(".csv") || name.endsWith(".tsv");
        TextScan scan = new TextScan(text, FileStyle.of(path, text), isCsv, new Spans(text));
        if (scan.style() == FileStyle.ENV) {
            EnvValues.find(scan);
        }
        findLoneValue(path, scan);
        PrivateKeys.find(text, scan.secrets());
        KubernetesSecrets.find(scan);
        if (isCsv) {
            SheetCells.findInCsv(scan);
        } else if (DocumentNames.isExtracted(name)) {
            SheetCells.findInExtracted(scan);
        } else if (name.matches(".*\\.(?:x?html|htm)")) {
            HtmlCells.find(scan);
        } else {
            TableColumns.findInCsv(scan);
        }
        FINDERS.find(scan);
        return scan.secrets().mask();
    }

    /** A file that holds one word, as Docker's secrets do. A checksum looks the same, so the path must agree. */
    private static void findLoneValue(String path, TextScan scan) {
        String value = scan.text().length() < TextScan.REACH ? scan.text().strip() : "";
        if (!value.isEmpty()
                && scan.style() != FileStyle.CODE
                && value.chars().noneMatch(Character::isWhitespace)
                && !value.matches("\\w++=[^=].*|[<{].*[>}]")) {
            SecretName name = SecretName.of(RelativePaths.stem(FileStyle.originalName(path)));
            name = name != null ? name : SecretName.of(RelativePaths.name(RelativePaths.parent(path)));
            if (name != null) {
                scan.offer(0, scan.text().length(), name);
            }
        }
    }
}
