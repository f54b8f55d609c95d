package dev.cairn.format.secrets;

import dev.cairn.core.Texts;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the credentials that calls and SQL statements take by position: to log in, connect, sign or encrypt. */
final class CallArguments {
    private static final String SERVICES =
            "stripe openai anthropic resend twilio mailgun sendgrid postmark algoliasearch";
    private static final Set<String> STEMS = Texts.wordSet(SERVICES + """
             login logon signin sign_in connect auth credential hmac crypt cipher fernet aes.new jwt sign keyspec securitykey
            cookie mysqli pdo( bind wifi client( bot( api( sequelize datasource userpassword usermanager. ftp( identified user(
            keystore smtp imap ldap _pw_ serializer(""");
    /** These take a user and then a password. */
    private static final Pattern LOGIN = Pattern.compile(
            ".*(?:login|logon|sign_?in\\w*+|connect|connection|authenticate|basic_?auth\\w*+|auth\\.basic|usermanager\\.create\\w*+|digestauth|plainauth"
                    + "|auth|authentication(?:token)?|credentials?(?:provider|\\.\\w++)?|simple_bind(?:_s)?|ldap_bind|(?:ldap|client|conn)\\w*\\.bind|wifi\\.begin|sequelize|datasource|userpassword|smtp\\.start|imap_open|pw_set|(?:create|add|register)_?(?:super)?user)|mysqli|pdo|(?:.*\\.)?ftp");

    private static final Pattern KEYED = Pattern.compile(
            ".*(?:hmac.*|crypt|(?:bcrypt|scrypt|crypto)\\.(?:hash|compare|pbkdf2|scrypt|checkpw)\\w*+|cipher(?:iv)?|fernet|aes\\.new|jwt\\.\\w++|sign|signwith|signer|timedserializer|urlsafeserializer|signedstring|keyspec"
                    + "|securitykey|cookieparser|cookiestore|keystore\\.\\w++)");
    private static final Pattern CLIENT =
            Pattern.compile(".*(?:client|bot|api|%s)".formatted(SERVICES.replace(' ', '|')));
    private static final Pattern IDENTIFIED = Pattern.compile(
            "(?i)identified\\s++(?:(?:with|via)\\s++\\S++\\s++)?(?:by|as|using)\\s++(?:password\\b\\s*+\\(?|values\\s++)?");

    static final Keywords.Finder FINDER = new Keywords.Finder(
            STEMS, scan -> (stem, at) -> stem.equals("identified") ? identified(scan, at) : call(scan, at));

    private CallArguments() {}

    private static int identified(TextScan scan, int at) {
        Matcher clause = scan.match(IDENTIFIED, at);
        if (clause != null) {
            boolean statement = scan.has(at, "IDENTIFIED");
            Literal literal = scan.at(clause.end()) == '`' ? null : Literal.at(scan, clause.end());
            if (literal != null) {
                literal.offer(scan, SecretName.BY_POSITION.needing(statement ? Strength.PLAIN : Strength.NUMBERED));
            } else {
                BareWord.offer(
                        scan,
                        clause.end(),
                        BareWord.end(scan, clause.end(), '"'),
                        SecretName.BY_POSITION.needing(statement ? Strength.WORD : Strength.PASSWORD));
            }
        }
        return at;
    }

    private static int call(TextScan scan, int stem) {
        int end = stem;
        while (isCalleePart(scan.at(end))) {
            end++;
        }
        if (scan.isAny(end, "\"'") && scan.has(end + 1, ")(")) {
            // As in require("stripe")("x").
            Expression.findInArguments(scan, end + 2, SecretName.BY_POSITION.needing(Strength.LONG_RANDOM));
            return end;
        }
        if (scan.has(end, " '") || scan.has(end, " \"")) {
            // Ruby, Groovy and SQL call without brackets.
            Literal user = scan.has(end - 5, "login") || scan.has(end - 5, "_auth") ? Literal.at(scan, end + 1) : null;
            if (user != null && scan.at(user.after()) == ',') {
                Expression.findInValue(scan, user.after() + 1, SecretName.BY_POSITION.needing(Strength.PASSWORD));
            }
            return end;
        }
        if (scan.at(end) != '(' || scan.at(end + 1) == ')' || !LineQuotes.isQuote(scan.at(scan.until(end, "\"'`;")))) {
            return end;
        }
        int start = stem;
        while (isCalleePart(scan.at(start - 1)) && end - start < 100) {
            start--;
        }
        String callee = scan.text()
                .substring(Math.max(start, end - 100), end)
                .replace("::", ".")
                .toLowerCase(Locale.ROOT);
        if (LOGIN.matcher(callee).matches()) {
            // Connections and bindings are also made between things that have no password.
            boolean general = callee.endsWith("connect")
                    || (callee.endsWith("auth") && !callee.contains("basic"))
                    || callee.endsWith(".bind");
            int user = scan.skip(end + 1, " \t\n");
            Literal first = Literal.at(scan, user);
            if (first != null && scan.at(first.after()) == ',') {
                Expression.findInValue(
                        scan,
                        first.after() + 1,
                        SecretName.BY_POSITION.needing(
                                general || callee.startsWith("mysqli") ? Strength.PASSWORD : Strength.NUMBERED));
            }
            Expression.findInArguments(scan, end, SecretName.BY_POSITION.needing(Strength.PASSWORD));
        } else if (KEYED.matcher(callee).matches()) {
            Expression.findInArguments(scan, end, SecretName.BY_POSITION.needing(Strength.PASSWORD));
        } else if (CLIENT.matcher(callee).matches()) {
            Expression.findInArguments(scan, end, SecretName.BY_POSITION.needing(Strength.LONG_RANDOM));
        }
        return end;
    }

    private static boolean isCalleePart(char c) {
        return Vocabulary.isAlphanumeric(c) || c == '_' || c == '.' || c == ':';
    }
}
