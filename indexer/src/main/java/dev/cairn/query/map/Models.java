package dev.cairn.query.map;

import dev.cairn.api.Contract;
import dev.cairn.api.LinkType;
import dev.cairn.api.Place;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.StoredFile;
import dev.cairn.query.Places;
import dev.cairn.query.map.CentralSymbols.Scored;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds an application's models: the types that a mapper stores, and then those that are filed as models. */
final class Models {
    private static final List<String> WORDS = List.of("Entity", "Document", "Table", "Model", "SQLModel", "tablename");
    private static final Pattern PLACE =
            Pattern.compile("(?i)(?:^|[/.])(?:models?|entity|entities|domain|aggregates?\\w*)(?:/|\\.\\w+$)");
    private static final Pattern STORED_BY_DECORATOR =
            Pattern.compile("\\W*(?:\\w+\\.)*(?:Entity|Document|Table|Schema)\\b.*", Pattern.DOTALL);
    private static final Pattern STORED_BY_SUPERTYPE = Pattern.compile(
            "table\\s*=\\s*True|\\b(?:models|db)\\.Model\\b|\\((?:Declarative)?Base\\)|<\\s*(?:ApplicationRecord|ActiveRecord::Base)|extends\\s+Model\\b|[:,]\\s*(?:Entity|I?AggregateRoot)\\b");
    private static final Pattern TYPE_BOUNDS = Pattern.compile("\\bwhere\\b.*|<\\w[^<>]*+>");
    private static final Pattern MACHINERY = Pattern.compile(
            ".*(?:Exception|Error|Repository|Service|Mapper|Builder|Converter|Handler|ViewModel|Manager|QuerySet)|I[A-Z][a-z].*|Entity|ValueObject");
    private static final Pattern PRISMA_MODEL = Pattern.compile("(?m)^model (\\w+) \\{");
    private static final Set<String> KINDS = Set.of("class", "struct", "type", "interface");
    private static final int FILES_READ = 150;
    private static final int MOST_SUPERTYPES = 3;

    private Models() {}

    /** @param isApplication false for a library, in which a folder named "model" may hold anything */
    static List<Place> of(MappedFiles files, CentralSymbols symbols, boolean isApplication, int limit) {
        CatalogReader catalog = files.scope().catalog();
        List<StoredFile> candidates = Stream.concat(
                        files.sources().stream().filter(file -> isFiled(file) && MappedFiles.isWritten(file)),
                        WORDS.stream().flatMap(files::writtenWith))
                .distinct()
                .toList();
        Stream<Place> declared = symbols.likeliest(candidates, FILES_READ).stream()
                .flatMap(file -> symbols.in(file).stream()
                        .filter(each -> KINDS.contains(each.chunk().passage().kind()))
                        .filter(each -> isStored(each.chunk(), catalog, 0)
                                || (isApplication
                                        && isFiled(file)
                                        && !MACHINERY
                                                .matcher(each.chunk().passage().name())
                                                .matches())))
                .sorted(Comparator.comparing((Scored each) -> !isStored(each.chunk(), catalog, 0))
                        .thenComparing(Scored.BEST_FIRST))
                .map(each -> Places.of(files.scope(), each.chunk()));
        Stream<Place> inSchemas = files.all().stream()
                .filter(file -> file.path().endsWith(".prisma") && MappedFiles.isWritten(file))
                .flatMap(file -> PRISMA_MODEL
                        .matcher(catalog.text(file.id()))
                        .results()
                        .flatMap(model ->
                                LinePlaces.at(files.scope(), file, model.start(), model.group(1), "type").stream()));
        return Stream.concat(inSchemas, declared).limit(limit).toList();
    }

    private static boolean isFiled(StoredFile file) {
        return PLACE.matcher(file.path()).find();
    }

    private static boolean isStored(Chunk type, CatalogReader catalog, int depth) {
        return saysItIsStored(type)
                || (depth < MOST_SUPERTYPES
                        && catalog.edgesFrom(type.id()).stream()
                                .filter(edge ->
                                        edge.type() == LinkType.EXTENDS && edge.resolution() == Resolution.RESOLVED)
                                .flatMap(edge -> catalog.chunk(edge.to()).stream())
                                .anyMatch(supertype -> isStored(supertype, catalog, depth + 1)));
    }

    private static boolean saysItIsStored(Chunk type) {
        Contract contract = type.passage().contract();
        return contract != null
                && !type.passage().kind().equals("interface")
                && (STORED_BY_SUPERTYPE
                                .matcher(TYPE_BOUNDS
                                        .matcher(contract.signature())
                                        .replaceAll(""))
                                .find()
                        || contract.decorators().stream().anyMatch(STORED_BY_DECORATOR.asMatchPredicate()));
    }
}
