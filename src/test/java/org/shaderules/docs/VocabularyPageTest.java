package org.shaderules.docs;

class VocabularyPageTest {
    private static final Path PAGE = Path.of("docs/vocabulary.md");

    @Test
    void thePageSaysWhatTheCodeDoes() throws IOException {
        String page = VocabularyPage.render(Files.readAllLines(Path.of("src/test/resources/docs/vocabulary.outline")));
        if (Boolean.getBoolean("vocabulary.update")) {
            Files.writeString(PAGE, page);
        }
        assertThat(Files.readString(PAGE)).as("run with -Dvocabulary.update=true to write it anew").isEqualTo(page);
    }

    @Test
    void aMemberThatIsGoneIsNoticed() {
        assertThatThrownBy(() -> VocabularyPage.render(List.of("> facts", "spirv.Type: colour")))
                .hasMessageContaining("Type has no public colour");
    }
}
