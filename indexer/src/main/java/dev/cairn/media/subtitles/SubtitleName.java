package dev.cairn.media.subtitles;

import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import dev.cairn.format.transcript.LanguageTags;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a subtitle file's name says.
 *
 * @param owners in lower case, the names that its video could have: for talk.en.sdh.srt, talk.en.sdh, talk.en and talk
 */
public record SubtitleName(List<String> owners, @Nullable String language) {
    private static final Set<String> EXTENSIONS = Texts.wordSet("srt vtt ass ssa");
    private static final Set<String> FLAGS =
            Texts.wordSet("forced foreign sdh cc default orig original auto full signs captions subtitles transcript");
    /** Far more languages have a code than Java knows. */
    private static final Pattern CODE = Pattern.compile("[a-z]{2,3}(?:[-_](?:[a-z]{2,4}|\\d{3})){0,2}");

    private static final Pattern COPY = Pattern.compile("\\d{1,2}");

    public static boolean isSubtitles(String path) {
        return EXTENSIONS.contains(RelativePaths.extension(path));
    }

    public static SubtitleName of(String name) {
        String owner = RelativePaths.stem(name).toLowerCase(Locale.ROOT);
        List<String> owners = new ArrayList<>(List.of(owner));
        String language = null;
        while (owner.lastIndexOf('.') > 0) {
            String tag = RelativePaths.extension(owner);
            owner = RelativePaths.stem(owner);
            Optional<String> named = FLAGS.contains(tag) ? Optional.empty() : LanguageTags.parse(tag);
            // talk.en.2.srt is a second one in English, but talk.2.srt is of another video.
            boolean isCopy = COPY.matcher(tag).matches()
                    && LanguageTags.parse(RelativePaths.extension(owner)).isPresent();
            if (named.isEmpty()
                    && !isCopy
                    && !FLAGS.contains(tag)
                    && !CODE.matcher(tag).matches()) {
                break;
            }
            owners.add(owner);
            // After a language, "hi" stands for hearing impaired.
            language = language == null || language.equals("hi") ? named.orElse(language) : language;
        }
        return new SubtitleName(owners, language);
    }
}
