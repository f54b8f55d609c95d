package dev.cairn.projection.words;

import dev.cairn.api.Cancellation;
import dev.cairn.api.ContentKind;
import dev.cairn.api.Mode;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.FileContent;
import dev.cairn.catalog.FileFingerprint;
import dev.cairn.core.Hashes;
import dev.cairn.core.Lines;
import dev.cairn.core.Workers;
import dev.cairn.core.WriteGate;
import dev.cairn.format.Extraction;
import dev.cairn.format.LinkFacts;
import dev.cairn.format.Passage;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A real catalog and word index of files of random words, some of which are far commoner than others. */
public final class RandomWords implements AutoCloseable {
    public static final List<String> WORDS = List.of(
            "cart order price stock ledger parcel invoice refund coupon basket vendor pallet tariff".split(" "));

    public final Catalog catalog;
    public final Workers workers = new Workers(2);
    public final WordIndex words;
    private final Random random;

    public RandomWords(Path stores, Random random) {
        this.random = random;
        catalog = new Catalog(stores, WriteGate.OPEN);
        words = new WordIndex(stores, catalog, workers, WriteGate.OPEN);
    }

    public String phrase(int most) {
        return IntStream.rangeClosed(0, random.nextInt(most))
                .mapToObj(i -> WORDS.get(random.nextInt(1 + random.nextInt(WORDS.size()))))
                .collect(Collectors.joining(" "));
    }

    /** Each line is a passage with a name. */
    public void put(int file, int mostLines) {
        String path = "%s/%s%d.txt".formatted(file % 5 == 0 ? "tests" : "src", WORDS.get(file % WORDS.size()), file);
        List<String> lines = Stream.generate(() -> phrase(9))
                .limit(1 + random.nextInt(mostLines))
                .toList();
        List<Passage> passages = IntStream.rangeClosed(1, lines.size())
                .mapToObj(line -> new Passage(
                        phrase(2).replace(' ', '_'), "key", line, line, line, line, -1, false, "", null, null, 0))
                .toList();
        String text = String.join("\n", lines);
        Extraction extraction = new Extraction("text", ContentKind.CONFIG, passages, LinkFacts.ofText(""), List.of());
        catalog.write(writer -> writer.put(
                new FileFingerprint(path, Hashes.content(text), 0, text.length(), Mode.SIGNATURE),
                new FileContent(path, new Lines(text), extraction, false),
                null));
    }

    public void catchUp() {
        words.catchUp(new Cancellation());
    }

    @Override
    public void close() {
        words.close();
        workers.close();
        catalog.close();
    }
}
