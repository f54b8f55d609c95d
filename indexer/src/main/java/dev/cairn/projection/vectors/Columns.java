package dev.cairn.projection.vectors;

import dev.cairn.catalog.ChunkIds;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.vector.BigIntVector;
import org.apache.arrow.vector.Float2Vector;
import org.apache.arrow.vector.IntVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.complex.FixedSizeListVector;
import org.apache.arrow.vector.types.FloatingPointPrecision;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.apache.arrow.vector.types.pojo.Schema;

/** The layout of a table of vectors. */
final class Columns {
    static final String ID = "id";
    static final String FILE = "file";
    static final String TEXT = "text_hash";
    static final String VECTOR = "vector";
    /** Lance adds it to the result of a search. */
    static final String DISTANCE = "_distance";

    /** Lance adds it to any result, on request. */
    static final String ROW = "_rowid";

    private Columns() {}

    static Schema schema(int dimension) {
        return new Schema(List.of(
                Field.notNullable(ID, new ArrowType.Int(64, true)),
                Field.notNullable(FILE, new ArrowType.Int(32, true)),
                Field.notNullable(TEXT, new ArrowType.Int(64, true)),
                new Field(
                        VECTOR,
                        FieldType.notNullable(new ArrowType.FixedSizeList(dimension)),
                        List.of(Field.nullable("item", new ArrowType.FloatingPoint(FloatingPointPrecision.HALF))))));
    }

    static int dimension(Schema schema) {
        return ((ArrowType.FixedSizeList) schema.findField(VECTOR).getType()).getListSize();
    }

    static VectorSchemaRoot batch(List<Row> rows, BufferAllocator allocator) {
        int dimension = rows.get(0).vector().length;
        VectorSchemaRoot batch = VectorSchemaRoot.create(schema(dimension), allocator);
        batch.getFieldVectors().forEach(column -> column.setInitialCapacity(rows.size()));
        batch.allocateNew();
        BigIntVector ids = (BigIntVector) batch.getVector(ID);
        IntVector files = (IntVector) batch.getVector(FILE);
        BigIntVector texts = (BigIntVector) batch.getVector(TEXT);
        FixedSizeListVector vectors = (FixedSizeListVector) batch.getVector(VECTOR);
        Float2Vector values = (Float2Vector) vectors.getDataVector();
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            ids.set(i, row.chunkId());
            files.set(i, ChunkIds.fileOf(row.chunkId()));
            texts.set(i, row.text());
            vectors.setNotNull(i);
            float[] vector = ByteVectors.unpack(row.vector());
            for (int j = 0; j < dimension; j++) {
                values.setWithPossibleTruncate(i * dimension + j, vector[j]);
            }
        }
        batch.setRowCount(rows.size());
        return batch;
    }

    /** Only numbers ever go into a filter. */
    static String oneOf(String column, Collection<? extends Number> values) {
        return values.stream().map(String::valueOf).collect(Collectors.joining(",", column + " IN (", ")"));
    }
}
