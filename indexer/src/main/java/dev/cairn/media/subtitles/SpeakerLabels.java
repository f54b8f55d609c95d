package dev.cairn.media.subtitles;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.cairn.core.Texts;
import dev.cairn.format.secrets.Secrets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds speakers who are named in the text, as in "ANA: Hello". "HTTP: a protocol" looks the same, so a label counts
 * only where the whole track shows the convention. Any other stays in the text.
 */
final class SpeakerLabels {
    private static final String WORD = "\\p{Lu}[\\p{L}\\p{M}\\d_'’.-]{0,30}+";
    private static final String NAME =
            WORD + "(?: (?:" + WORD + "|#?\\d{1,2}|d[aeiou]s?|del|der|van|von|la|le|bin|al)){0,3}";
    private static final Pattern LABEL = Pattern.compile(
            "(?:(?<turn>>>+) ?|[-–—] ?)?(?:\\[(?<bracketed>%s)]|(?<name>%s))(?: ?\\([^()]{1,30}\\))?:(?: |$)"
                    .formatted(NAME, NAME));
    private static final Pattern NEW_TURN = Pattern.compile(">>|[-–—]");

    /** What stands before a colon in line after line of a lesson. */
    private static final Set<String> HEADINGS = Texts.wordSet("""
            note nb ps warning caution important attention tip hint step part chapter section lesson slide rule
            example exercise question answer problem solution result summary source title subtitles translation
            todo fixme error info debug update input output option day fact myth pro pros con cons before after
            nota aviso atenção atención dica passo paso parte capítulo exemplo ejemplo pergunta pregunta resposta
            respuesta remarque étape chapitre exemple réponse hinweis achtung schritt teil kapitel beispiel frage antwort
            """);

    /** @param certain whether it is written as only a speaker is: {@code >> Ana:} or {@code [Ana]:} */
    private record Label(String name, boolean certain, String rest) {
        boolean isInCapitals() {
            return name.equals(name.toUpperCase(Locale.ROOT));
        }
    }

    private SpeakerLabels() {}

    static List<Caption> apply(List<Caption> captions) {
        if (captions.stream().flatMap(caption -> caption.lines().stream()).anyMatch(line -> line.speaker() != null)) {
            return captions;
        }
        Predicate<Label> isSpeaker = convention(captions);
        return captions.stream().map(caption -> labelled(caption, isSpeaker)).toList();
    }

    /** A meeting's transcript labels most cues, and someone speaks again. Captions for the deaf label a few, in capitals. */
    private static Predicate<Label> convention(List<Caption> captions) {
        Multiset<String> names = HashMultiset.create();
        Multiset<String> capitals = HashMultiset.create();
        captions.stream()
                .flatMap(caption -> caption.lines().stream())
                .flatMap(line -> labelOf(line).stream())
                .forEach(label -> {
                    names.add(label.name());
                    capitals.add(label.name(), label.isInCapitals() ? 1 : 0);
                });
        boolean isMeeting = 2 * names.size() > captions.size()
                && names.size() > names.elementSet().size();
        boolean takeTurns =
                capitals.entrySet().stream().filter(name -> name.getCount() > 1).count() > 1;
        return label -> label.certain() || isMeeting || (takeTurns && capitals.count(label.name()) > 1);
    }

    private static Caption labelled(Caption caption, Predicate<Label> isSpeaker) {
        List<Caption.Line> lines = new ArrayList<>();
        String speaker = null;
        for (Caption.Line line : caption.lines()) {
            Optional<Label> label = labelOf(line).filter(isSpeaker);
            if (label.isPresent()) {
                speaker = label.get().name();
            } else if (NEW_TURN.matcher(line.text()).lookingAt()) {
                speaker = null;
            }
            String text = label.map(Label::rest).orElse(line.text());
            if (!text.isEmpty()) {
                lines.add(new Caption.Line(speaker, text));
            }
        }
        return lines.isEmpty() || lines.equals(caption.lines()) || secretsIn(lines) < secretsIn(caption.lines())
                ? caption
                : caption.with(lines);
    }

    private static Optional<Label> labelOf(Caption.Line line) {
        Matcher label = LABEL.matcher(line.text());
        if (!label.lookingAt()) {
            return Optional.empty();
        }
        String bracketed = label.group("bracketed");
        String name = bracketed != null ? bracketed : label.group("name");
        return HEADINGS.contains(name.toLowerCase(Locale.ROOT).split(" ", 2)[0])
                ? Optional.empty()
                : Optional.of(new Label(
                        name,
                        bracketed != null || label.group("turn") != null,
                        line.text().substring(label.end())));
    }

    /** "Password: hunter2" is masked only while its label is part of the text. */
    private static int secretsIn(List<Caption.Line> lines) {
        String text = String.join(" ", lines.stream().map(Caption.Line::text).toList());
        return Secrets.mask("evidence.txt", text).split(Pattern.quote(Secrets.MASK), -1).length - 1;
    }
}
