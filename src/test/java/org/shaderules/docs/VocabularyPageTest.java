package org.shaderules.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class VocabularyPageTest {
    private static final Path PAGE = Path.of("docs/vocabulary.md");

    @Test
    void thePageSaysWhatTheCodeDoes() throws IOException {
        String page = VocabularyPage.render(Files.readAllLines(Path.of("src/test/resources/docs/vocabulary.outline")));
        if (Boolean.getBoolean("vocabulary.update")) {
            Files.writeString(PAGE, page);
        }
        assertThat(Files.readString(PAGE))
                .as("run with -Dvocabulary.update=true to write it anew")
                .isEqualTo(page);
    }

    @Test
    void aMemberThatIsGoneIsNoticed() {
        assertThatThrownBy(() -> VocabularyPage.render(List.of("> facts", "spirv.Type: colour")))
                .hasMessageContaining("Type has no public colour");
    }
}
