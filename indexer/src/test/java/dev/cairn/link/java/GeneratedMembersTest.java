package dev.cairn.link.java;

import org.junit.jupiter.api.Test;

class GeneratedMembersTest {
    private static final String LABEL = "class Label { void print() {} }";

    private static void check(String declarations, String user) {
        new JavaFixture()
                .add("Label.java", LABEL)
                .add("Types.java", declarations)
                .add("Main.java", user)
                .checkWithFields();
    }

    @Test
    void aLombokGetterOrSetterIsAUseOfItsField() {
        check("""
                import lombok.*;
                @Data class Parcel {
                    private int grams;
                    private boolean fragile;
                    private boolean isSealed;
                    private Boolean insured;
                    @With private Label label;
                    @Getter(AccessLevel.NONE) private int secret;
                    private String note;
                    String getNote() { return ""; }
                }
                """, """
                class Main {
                    void run(Parcel parcel, java.util.List<Parcel> all) {
                        parcel.setGrams(parcel.getGrams()); //-> Parcel.grams, Parcel.grams
                        parcel.isFragile(); //-> Parcel.fragile
                        parcel.setSealed(parcel.isSealed()); //-> Parcel.isSealed, Parcel.isSealed
                        parcel.getInsured(); //-> Parcel.insured
                        parcel.withLabel(null).getLabel().print(); //-> Parcel.label, Parcel.label, Label.print
                        parcel.getSecret();
                        parcel.getNote(); //-> Parcel.getNote
                        all.stream().map(Parcel::getLabel).forEach(it -> it.print()); //-> Parcel.label, Label.print
                        lombok.val same = parcel;
                        same.getGrams(); //-> Parcel.grams
                    }
                }
                """);
    }

    @Test
    void accessorsAreNamedAsTheAnnotationSays() {
        check("""
                import lombok.Getter;
                import lombok.Setter;
                import lombok.experimental.Accessors;
                @Getter @Setter @Accessors(fluent = true, prefix = "m") class Parcel { Label mLabel; }
                """, """
                class Main {
                    void run(Parcel parcel) {
                        parcel.label(null).label().print(); //-> Parcel.mLabel, Parcel.mLabel, Label.print
                    }
                }
                """);
    }

    @Test
    void anotherLibrarysAnnotationOfTheSameNameGeneratesNothing() {
        check("import lombok.*; import other.Value; @Value class Parcel { int grams; }", """
                class Main { void run(Parcel parcel) { parcel.getGrams(); } }
                """);
    }

    @Test
    void aBuildersMethodsUseTheFieldsAndBuildCallsTheClass() {
        check("""
                import java.util.List;
                import lombok.*;
                import lombok.experimental.SuperBuilder;
                @Value @Builder(toBuilder = true) class Box<T> {
                    T content;
                    @Singular List<String> entries;
                    @Singular("datum") List<String> data;
                }
                @Getter @SuperBuilder class Item { Label label; }
                @SuperBuilder class Book extends Item { int pages; void read() {} }
                class Note {
                    String text;
                    @Builder(setterPrefix = "with") Note(String text) {}
                    static class NoteBuilder { NoteBuilder blank() { return this; } }
                }
                """, """
                class Main {
                    void run(Box<Label> box) {
                        Box.builder().entry("").datum("").clearEntries(); //-> Box.entries, Box.data, Box.entries
                        box.toBuilder().build().getContent().print(); //-> Box, Box.content, Label.print
                        Book.builder().label(null).pages(1).build().read(); //-> Item.label, Book.pages, Book, Book.read
                        Note.builder().blank().withText("").build(); //-> Note.NoteBuilder.blank, Note.text, Note.Note
                    }
                }
                """);
    }

    @Test
    void aGeneratedConstructorStandsForItsClass() {
        check("""
                import lombok.*;
                @RequiredArgsConstructor @AllArgsConstructor(staticName = "of") class Parcel {
                    final Label label;
                    final int fixed = 1;
                    int grams;
                    Parcel(String text) {}
                    void send() {}
                }
                """, """
                class Main {
                    void run(Label label) {
                        new Parcel(label); //-> Parcel
                        new Parcel(""); //-> Parcel.Parcel
                        Parcel.of(label, 2).send(); //-> Parcel, Parcel.send
                    }
                }
                """);
    }

    @Test
    void aGeneratedLoggerIsNoGuessAtTheProjectsMethods() {
        check("class Console { void info(String text) {} }", """
                @lombok.extern.slf4j.Slf4j class Main { void run() { log.info(""); } }
                """);
    }

    @Test
    void aRecordsAccessorIsAUseOfItsComponent() {
        check("record Parcel(int grams, Label label) {}", """
                class Main {
                    void run(Parcel parcel) {
                        parcel.label().print(); //-> Parcel.label, Label.print
                        java.util.function.ToIntFunction<Parcel> weight = Parcel::grams; //-> Parcel.grams
                    }
                }
                """);
    }

    @Test
    void annotationElementsAndCaseLabelsAreUses() {
        check("@interface Retry { int times(); int value(); } enum Mode { FAST }", """
                class Main {
                    @Retry(times = 3) //-> Retry.times
                    void run(Mode mode) {
                        switch (mode) { case FAST -> {} } //-> Mode.FAST
                    }
                    @Retry(3) void stop() {} //-> Retry.value
                }
                """);
    }
}
