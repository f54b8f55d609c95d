package dev.cairn.format.secrets;

import dev.cairn.core.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the credentials that commands take by position or by a short option, in any file that holds the command. */
final class Commands {
    /**
     * Programs, then where they take a secret: "-p" is an option's value, "-p+" one that must be attached, "-u:" the
     * part after that character, "word+2" the second plain argument after a word, and "+2" that after the program.
     */
    private static final String TABLE = """
            mysql mysqldump mysqladmin mysqlimport mysqlcheck mysqlsh mysqlpump mariadb mariadb-dump mariadb-admin = -p+
            7za 7zz rar unrar = -p+ -hp+
            sshpass mongo mongosh mongodump mongorestore mongoexport mongoimport cqlsh cypher-shell twine useradd usermod = -p
            rabbitmqadmin beeline clickhouse-client influx unlock-keychain create-keychain = -p
            login = -p -k -t +1
            redis-cli valkey-cli keydb-cli redis-benchmark = -a AUTH+1 auth+1
            sqlcmd bcp osql isql tsql mosquitto_pub mosquitto_sub ipmitool zip unzip zipcloak = -P
            ldapsearch ldapadd ldapmodify ldapdelete ldapwhoami ldappasswd slappasswd = -w -s
            curl = -u: -U: --user: --proxy-user:
            http https xhs = -a: --auth:
            etcdctl = --user:
            lftp = -u,
            smbclient rpcclient = -U% --user%
            sqlplus expdp impdp rman = +1/
            openssl = -k -K -hmac -pass: -passin: -passout: -password: passwd+1
            ssh-keygen = -N -P
            htpasswd mosquitto_passwd = -b$
            rabbitmqctl = add_user+2 change_password+2 authenticate_user+2
            wpa_passphrase create-user = +2
            snmpwalk snmpget snmpset snmpbulkwalk = -c -A -X
            add-generic-password add-internet-password = -w
            security = -P
            nuget = -k setapikey+1 setApiKey+1
            signtool = /p
            xfreerdp wlfreerdp = /p:
            ansible-vault = encrypt_string+1
            convertto-securestring = +1 -String
            net = user+2 use+3 use+4
            setuser user = >+
            alias = set+4
            """;

    private static final Map<String, List<String>> PLACES =
            Vocabulary.table(TABLE, (program, places) -> Texts.words(places));

    static {
        PLACES.put("7z ", PLACES.get("7za"));
    }

    static final Keywords.Finder FINDER = new Keywords.Finder(programsAndEcho(), scan -> {
        Commands commands = new Commands(scan);
        return (keyword, at) -> {
            commands.examine(keyword, at);
            return at;
        };
    });

    private static final Pattern READS_SECRET = Pattern.compile(
            "\\s*+\\\\?\\s*+\\|[^|\\n]*?(?:(chpasswd)|-stdin|--stdin|sudo -k?S|--with-token|passwd\\b|secrets? (?:create|set|put|versions)|--passphrase-fd|\\blogin\\b|kinit|base64(?! -+[dD])|cryptsetup|tee \\S*(?:pass|secret|token))|\\s*+>>?\\s*+\\S*(?i:pass|secret|token|key)");
    private static final Pattern HERE_STRING = Pattern.compile("(?:(chpasswd)|stdin|sudo -S|-token|login)[^\\n|]*$");
    private static final Set<String> ANY_CASE = Set.of("convertto-securestring", "setuser", "sqlcmd", "sqlplus", "net");
    private static final SecretName CERTAIN = SecretName.BY_POSITION.needing(Strength.WORD);

    private final TextScan scan;
    private final LineQuotes quotes;

    private Commands(TextScan scan) {
        this.scan = scan;
        this.quotes = new LineQuotes(scan.text());
    }

    private static List<String> programsAndEcho() {
        List<String> words = new ArrayList<>(PLACES.keySet());
        words.addAll(List.of("echo ", "printf ", "<<<", " -p", "--from-literal", "auth "));
        return words;
    }

    private void examine(String keyword, int at) {
        int end = at + keyword.stripTrailing().length();
        if (keyword.equals(" -p")) {
            // Most programs that no table knows take a password so.
            if (scan.at(at) == ' ' && scan.at(at + 1) == '-' && scan.at(end) == ' ') {
                Literal word = ShellWords.word(scan, end + 1, quotes.openAt(end));
                if (!scan.isAny(word.start(), "{$")
                        && word.content(scan).chars().noneMatch(c -> c == ':' || c == '.')) {
                    offer(word, CERTAIN.needing(Strength.RANDOM));
                }
            }
            return;
        }
        end += scan.has(end, ".exe") ? 4 : 0;
        if ((Vocabulary.isAlphanumeric(scan.at(at - 1)) && scan.at(at - 2) != '\\') || scan.isAny(at - 1, "_-.$")) {
            return;
        }
        switch (keyword) {
            case "echo ", "printf " -> piped(end);
            case "<<<" -> hereString(at, end);
            case "--from-literal" ->
                offerAfter('=', ShellWords.word(scan, end + 1, quotes.openAt(end)), CERTAIN.needing(Strength.PASSWORD));
            case "auth " -> {
                if (scan.has(at, "AUTH ")) {
                    ShellWords.after(scan, end, quotes.openAt(end)).stream()
                            .limit(2)
                            .forEach(word -> offer(word, CERTAIN.needing(Strength.PASSWORD)));
                }
            }
            default -> {
                if (!scan.has(at, keyword.strip()) && !ANY_CASE.contains(keyword)) {
                    return;
                }
                if (scan.isAny(end, " \t\"'") || (scan.at(end) == '\n' && scan.has(at - 2, "- "))) {
                    List<Literal> words = ShellWords.after(scan, end, quotes.openAt(end));
                    PLACES.getOrDefault(keyword, List.of()).forEach(place -> findAt(place, words, keyword));
                }
            }
        }
    }

    private void piped(int from) {
        if (scan.at(scan.until(from, "|>\n")) == '\n' && scan.at(scan.until(from, "\n") - 1) != '\\') {
            return;
        }
        List<Literal> words = ShellWords.after(scan, from, quotes.openAt(from));
        if (!words.isEmpty()) {
            Literal last = words.get(words.size() - 1);
            Matcher reader = scan.match(READS_SECRET, last.after());
            if (reader != null) {
                if (!reader.group().contains("|") || reader.group().endsWith("base64")) {
                    offer(last, CERTAIN.needing(Strength.PASSWORD));
                } else {
                    offerInput(last, reader.start(1) >= 0);
                }
            }
        }
    }

    private void hereString(int at, int end) {
        Matcher reader = HERE_STRING.matcher(scan.text()).region(Math.max(0, at - 100), at);
        if (reader.find()) {
            offerInput(ShellWords.word(scan, scan.skip(end, " "), quotes.openAt(end)), reader.start(1) >= 0);
        }
    }

    private void offerInput(Literal word, boolean afterUser) {
        if (afterUser) {
            offerAfter(':', word, CERTAIN);
        } else {
            offer(word, CERTAIN);
        }
    }

    private void findAt(String place, List<Literal> words, String program) {
        int plus = place.indexOf('+');
        if (plus >= 0 && plus < place.length() - 1) {
            findByPosition(place.substring(0, plus), place.substring(plus + 1), words, program);
            return;
        }
        char mode = place.charAt(place.length() - 1);
        String option = Character.isLetter(mode) ? place : place.substring(0, place.length() - 1);
        for (int index = 0; index < words.size(); index++) {
            Literal word = words.get(index);
            if (mode == '$') {
                if (scan.at(word.start()) == '-' && word.content(scan).contains("b")) {
                    offer(words.get(words.size() - 1), CERTAIN);
                }
            } else if (scan.has(word.start(), option) || endsCluster(word, option, mode)) {
                int attached = scan.has(word.start(), option) ? word.start() + option.length() : word.end();
                boolean apart = attached == word.end();
                if (apart
                        ? index + 1 == words.size()
                        : option.length() > 2 && mode != '+' && scan.at(attached) != '=') {
                    continue;
                }
                Literal value = apart
                        ? words.get(index + 1)
                        : ShellWords.rest(
                                scan, word, attached + (scan.at(attached) == '=' && option.length() > 2 ? 1 : 0));
                if (mode == '+' || Character.isLetter(mode)) {
                    // After a lone -p, mysql takes a database's name. Attached letters may be a longer option.
                    offer(
                            value,
                            CERTAIN.needing(
                                    apart == (mode == '+') || program.equals("user")
                                            ? Strength.PASSWORD
                                            : Strength.WORD));
                } else if (option.startsWith("/")) {
                    offerAfter(mode, word, CERTAIN);
                } else {
                    offerAfter(mode, value, CERTAIN);
                }
                if (program.equals("sshpass")) {
                    // The rest is ssh's command, where -p is the port.
                    return;
                }
            }
        }
    }

    /** As in {@code curl -su ann:x}. */
    private boolean endsCluster(Literal word, String option, char mode) {
        return mode == ':'
                && option.length() == 2
                && word.end() - word.start() <= 6
                && scan.at(word.start()) == '-'
                && scan.at(word.start() + 1) != '-'
                && scan.at(word.end() - 1) == option.charAt(1);
    }

    private void findByPosition(String anchor, String position, List<Literal> words, String program) {
        int left = position.charAt(0) - '0';
        boolean counting = anchor.isEmpty();
        for (Literal word : words) {
            if (!counting) {
                counting = word.end() - word.start() == anchor.length() && scan.has(word.start(), anchor);
            } else if ((scan.at(word.start()) != '-' || Randomness.isRandom(word.content(scan))) && --left == 0) {
                if (position.endsWith("/")) {
                    int host = word.content(scan).lastIndexOf('@');
                    offerAfter(
                            '/',
                            host < 0 ? word : new Literal(word.start(), word.start() + host, word.after()),
                            CERTAIN);
                } else {
                    // Sentences hold these programs' names too.
                    offer(
                            word,
                            CERTAIN.needing(
                                    program.equals("login") && !scan.isAny(word.after(), "\n")
                                            ? Strength.RANDOM
                                            : program.length() <= 5 ? Strength.PASSWORD : Strength.WORD));
                }
                return;
            }
        }
    }

    private void offerAfter(char separator, Literal word, SecretName name) {
        int at = word.content(scan).indexOf(separator);
        if (at >= 0) {
            // An API's key may stand in the user's place.
            if (separator == ':') {
                scan.offer(word.start(), word.start() + at, name.needing(Strength.LONG_RANDOM));
            }
            offer(ShellWords.rest(scan, word, word.start() + at + 1), name);
        }
    }

    private void offer(Literal word, SecretName name) {
        if (LineQuotes.isQuote(scan.at(word.start() - 1)) || word.after() > word.end()) {
            word.offer(scan, name);
        } else {
            BareWord.offer(
                    scan,
                    word.start(),
                    word.end(),
                    scan.at(word.start()) == '-' ? name.needing(Strength.RANDOM) : name);
        }
    }
}
