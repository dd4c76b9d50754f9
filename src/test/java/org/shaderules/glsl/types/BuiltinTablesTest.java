package org.shaderules.glsl.types;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** The tables are read lazily, so a mistake in a row would otherwise wait for the shader that needs it. */
class BuiltinTablesTest {
    @Test
    void everyFunctionIsListedOnceAndCanBeRead() {
        List<String> names = Table.rows("functions.txt").stream()
                .flatMap(row -> Table.names(row.left()).stream().skip(1))
                .toList();

        assertThat(names).doesNotHaveDuplicates().allSatisfy(name -> {
            assertThat(name).matches("\\w+");
            assertThat(BuiltinFunctions.signatures(name)).isNotEmpty();
        });
    }

    @Test
    void everyVariableIsListedOnceAndHasAType() {
        BuiltinVariables variables = new BuiltinVariables(320, false);
        List<String> names = Table.rows("variables.txt").stream()
                .filter(row -> !row.left().startsWith("struct"))
                .flatMap(row -> Table.names(row.right()).stream())
                .toList();

        assertThat(names)
                .doesNotHaveDuplicates()
                .noneMatch(name -> Conversions.isUnknown(variables
                        .variable("gl_" + name.replace("*", "Anything"))
                        .type()));
    }
}
