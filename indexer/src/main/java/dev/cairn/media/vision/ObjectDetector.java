package dev.cairn.media.vision;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.api.EvidenceType;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.core.natives.OnnxModel;
import dev.cairn.core.natives.OnnxModel.Input;
import dev.cairn.link.framework.Findings;
import dev.cairn.media.plan.Box;
import dev.cairn.media.plan.ObjectNames;
import dev.cairn.media.plan.Observation;
import dev.cairn.media.plan.Provenance;
import dev.cairn.media.plan.Task;
import dev.cairn.media.plan.VideoSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds everyday objects with DETR, and names the colour of each. */
public final class ObjectDetector implements FrameAnalyser {
    private static final double[] MEAN = {0.485, 0.456, 0.406};
    private static final double[] DEVIATION = {0.229, 0.224, 0.225};
    private static final int BACKBONE_STRIDE = 32;
    private static final double LONGEST_TO_SHORTEST = 1333.0 / 800;
    private static final double ACCEPTED = 0.8;
    private static final double DOUBTFUL = 0.6;
    private static final double SAME_OBJECT = 0.6;

    private record Detection(String label, double score, Box box) {}

    private final String model;
    private final int shortSide;
    private final JsonNode config;
    private final OnnxModel network;

    public ObjectDetector(DataDirectory data, Task.ModelFiles files, VideoSettings settings) {
        Path graph = Path.of(files.path());
        model = files.name();
        shortSide = settings.profile().detectorPixels();
        config = VisionModels.readJson(graph.resolveSibling("config.json"));
        network = VisionModels.open(data, graph, settings.threads());
    }

    @Override
    public Findings analyse(Picture picture) {
        List<Detection> accepted = new ArrayList<>();
        Set<String> doubtful = new HashSet<>();
        for (Detection found : detect(picture)) {
            if (found.score() < ACCEPTED) {
                doubtful.add(found.label());
            } else if (accepted.stream()
                    .noneMatch(other ->
                            other.label().equals(found.label()) && other.box().overlap(found.box()) > SAME_OBJECT)) {
                accepted.add(found);
            }
        }
        accepted.forEach(found -> doubtful.remove(found.label()));
        return new Findings(alike(accepted, picture), doubtful);
    }

    /** One observation for all the objects of one label and colour, with the best one's score. */
    private static List<Observation> alike(List<Detection> bestFirst, Picture picture) {
        Map<String, Observation> byName = new LinkedHashMap<>();
        for (Detection found : bestFirst) {
            String colour = Colours.of(picture, found.box(), found.label().equals("person"));
            String name = ObjectNames.name(found.label(), colour);
            Observation earlier = byName.get(name);
            int count = earlier == null
                    ? 1
                    : Objects.requireNonNull(earlier.detail().count()) + 1;
            Double score = earlier == null ? Double.valueOf(found.score()) : earlier.confidence();
            byName.put(
                    name,
                    Observation.inFrame(
                            EvidenceType.OBJECT,
                            name,
                            score,
                            Observation.Detail.object(
                                    found.label(),
                                    colour,
                                    count,
                                    earlier == null
                                            ? found.box()
                                            : earlier.detail().box())));
        }
        return List.copyOf(byName.values());
    }

    private List<Detection> detect(Picture picture) {
        double scale = shortSide
                * Math.min(
                        1.0 / Math.min(picture.width(), picture.height()),
                        LONGEST_TO_SHORTEST / Math.max(picture.width(), picture.height()));
        Picture input = picture.scaled(scale, Picture.Filter.BILINEAR);
        int rows = (input.height() + BACKBONE_STRIDE - 1) / BACKBONE_STRIDE;
        int columns = (input.width() + BACKBONE_STRIDE - 1) / BACKBONE_STRIDE;
        int width = config.path("d_model").asInt();
        List<float[]> outputs = network.run(
                List.of(
                        Input.of(
                                "pixels",
                                input.tensor(input.width(), input.height(), MEAN, DEVIATION),
                                1,
                                3,
                                input.height(),
                                input.width()),
                        Input.of("position", positions(rows, columns, width), (long) rows * columns, width)),
                "logits",
                "boxes");
        int queries = outputs.get(1).length / 4;
        return IntStream.range(0, queries)
                .mapToObj(query -> detection(outputs.get(0), outputs.get(1), query, outputs.get(0).length / queries))
                .filter(found -> found.score() >= DOUBTFUL && !found.label().equals("N/A"))
                .sorted(Comparator.comparingDouble(Detection::score).reversed())
                .toList();
    }

    /** The last class stands for no object. */
    private Detection detection(float[] logits, float[] boxes, int query, int classes) {
        int first = query * classes;
        int best = 0;
        double total = 0;
        for (int i = 0; i < classes; i++) {
            total += Math.exp(logits[first + i]);
            best = i < classes - 1 && logits[first + i] > logits[first + best] ? i : best;
        }
        return new Detection(
                config.path("id2label").path(String.valueOf(best)).asText("N/A"),
                Math.exp(logits[first + best]) / total,
                Box.around(boxes[query * 4], boxes[query * 4 + 1], boxes[query * 4 + 2], boxes[query * 4 + 3]));
    }

    /** DETR's encoding of a cell's place: sines and cosines of its row, then of its column. */
    private static float[] positions(int rows, int columns, int width) {
        int half = width / 2;
        float[] encoded = new float[rows * columns * width];
        for (int cell = 0; cell < rows * columns; cell++) {
            int row = cell / columns;
            for (int i = 0; i < width; i += 2) {
                double place = i < half ? (row + 1.0) / rows : (cell % columns + 1.0) / columns;
                double angle = 2 * Math.PI * place / Math.pow(10_000, (double) (i % half) / half);
                encoded[cell * width + i] = (float) Math.sin(angle);
                encoded[cell * width + i + 1] = (float) Math.cos(angle);
            }
        }
        return encoded;
    }

    @Override
    public Provenance provenance(String sampling) {
        return new Provenance("onnxruntime", model, sampling);
    }

    @Override
    public void close() {
        network.close();
    }
}
