package dev.cairn.query.ask;

import dev.cairn.core.NaturalLanguage;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A question of why, when or by whom something was done.
 *
 * @param subject without the words that ask, which no commit message holds
 * @param isOfLastChange whether it asks for the latest change
 * @param isOfEvent whether it asks what happened, and not why things are as they are
 */
record PastQuestion(String subject, boolean isOfLastChange, boolean isOfEvent) {
    /** A longer text is a report, where such words prove nothing. */
    private static final int MAX_CHARS = 500;

    /** One language's words, without accents. "When" also opens a condition, so it asks only beside the past. */
    private record Wording(Pattern asks, Pattern last, Pattern event, Pattern asking) {
        Wording(String asks, String last, String event, String asking) {
            this(words(asks), words(last), words(event), words(asking));
        }

        private static Pattern words(String alternatives) {
            return Pattern.compile("(?iU)\\b(?:" + alternatives + ")\\b");
        }
    }

    private static final List<Wording> WORDINGS = List.of(
            new Wording(
                    "why|since when|how come|when (?:and \\w+ )?(?:was|were|did|has|have)"
                            + "|who (?:\\w+ )?(?:changed|added|removed|wrote|introduced)|(?:which|what) commit|last (?:changed?|modified|touched)",
                    "last|latest|recently|recent",
                    "when|who|commit|was|were|did",
                    "why|when|who|since|how come|commit|last|changed?"),
            // Portuguese and Spanish, which ask "why" alike.
            new Wording(
                    "por ?que|por qual motivo|desde [qc]uando|[qc]uando (?:e que )?(?:foi|foram|fue|fueron|\\w{4,}(?:ou|aram|aron)|mudou)"
                            + "|cuando se \\w{3,}o|quem (?:\\w+ )?\\w{2,}(?:ou|eu|iu)|quien (?:cambio|modifico|anadio|elimino|escribio)|(?:qual|que) commit|ultim[ao] (?:vez|alteracao|mudanca|cambio)",
                    "ultim[ao]|recente(?:mente)?|reciente(?:mente)?",
                    "[qc]uando|quem|quien|commit|foi|foram|fue|fueron",
                    "commit|ultim[ao]|vez|motivo|alter(?:ad[ao]|ou|acao)|mud(?:ad[ao]|ou|anca)|cambi(?:ad[ao]|o)"),
            new Wording(
                    "pourquoi|depuis quand|quand .*ete|quand (?:a|ont|avons|avez)|qui a|quel commit|derniere (?:fois|modification)",
                    "derniere?|recemment",
                    "quand|qui a|commit|ete",
                    "commit|derniere?|fois|ete|modifi(?:ee?|cation)|changee?"),
            new Wording(
                    "warum|wieso|weshalb|seit wann|wann (?:und \\w+ )?(?:wurden?|hat|haben|kam)|wer hat|welche[mr] commit|zuletzt (?:geandert|bearbeitet)",
                    "zuletzt|letzte[mnrs]?|kurzlich",
                    "wann|wer|commit|wurden?",
                    "commit|seit|zuletzt|letzte[mnrs]?|geandert|bearbeitet"),
            new Wording(
                    "perche|da quando|quando (?:e|sono) stat[aeio]|chi ha|quale commit|ultima (?:volta|modifica)",
                    "ultim[ao]",
                    "quando|chi|commit|stat[aeio]",
                    "commit|ultim[ao]|volta|stat[aeio]|modifica(?:t[ao])?"),
            new Wording(
                    "waarom|sinds wanneer|wanneer (?:werd|werden)|wie heeft|welke commit",
                    "laatste?",
                    "wanneer|wie|commit|werd|werden",
                    "commit|sinds|laatste?|gewijzigd"),
            new Wording(
                    "varfor|sedan nar|nar \\w+des|vem \\w+de|vilken commit",
                    "senaste?",
                    "nar|vem|commit",
                    "commit|senaste?|andrades?"),
            new Wording(
                    "почему|зачем|когда был[аио]?|кто \\w+л|как(?:ой|ом) коммите?",
                    "последн\\w+",
                    "когда|кто|коммите?|был[аио]?",
                    "коммите?|последн\\w+|измени?л?\\w*"));

    /** Empty for any other text. */
    static Optional<PastQuestion> of(String question) {
        if (question.length() > MAX_CHARS) {
            return Optional.empty();
        }
        String plain = NaturalLanguage.fold(question);
        return WORDINGS.stream()
                .filter(wording -> wording.asks().matcher(plain).find())
                .findFirst()
                .map(wording -> new PastQuestion(
                        without(wording.asking(), question),
                        wording.last().matcher(plain).find(),
                        wording.event().matcher(plain).find()));
    }

    /** The other words keep their accents, since they may be a file's name. */
    private static String without(Pattern words, String question) {
        String rest = Pattern.compile("\\p{L}+").matcher(question).replaceAll(word -> {
            String plain = NaturalLanguage.fold(word.group());
            return words.matcher(plain).matches() ? plain : word.group();
        });
        return words.matcher(rest).replaceAll("");
    }
}
