package org.shaderules.spirv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shaderules.spirv.Modules.INLINE;
import static org.shaderules.spirv.Modules.applying;
import static org.shaderules.spirv.Modules.branching;
import static org.shaderules.spirv.Modules.function;
import static org.shaderules.spirv.Modules.lines;
import static org.shaderules.spirv.Modules.rewrite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shaderules.api.Shaderules;

/** What is inlined is decided by the rule files: editing a copy of them changes it, with no change to Java. */
class EditedPolicyTest {
    private static final String MODULE = applying(
            "OpName %g \"g\"\nOpName %h \"h\"\n",
            "", function("f", """
                    %_a = OpFunctionCall %int %g %_n
                    %_b = OpFunctionCall %int %h %_a
                    OpReturnValue %_b
                    """) + branching("g").replace("%int None", "%int DontInline") + branching("h"));

    @TempDir
    Path folder;

    @Test
    void theBuiltInSetKeepsOnlyTheMarkedCall() {
        assertThat(callsLeftBy(INLINE)).containsExactly("%g");
    }

    @Test
    void aVetoIsReportedOnlyForACallThatWasWanted() throws IOException {
        assertThat(Modules.rewrite(INLINE, MODULE).vetoes()).hasSize(1);
        Shaderules choosy = edited("select.drl", "CallSite\\(\\)", "CallSite(callee.name != \"g\")");
        assertThat(Modules.rewrite(choosy, MODULE).vetoes()).isEmpty();
    }

    @Test
    void deletingAVetoInlinesMore() throws IOException {
        assertThat(callsLeftBy(edited("veto.drl", "(?s)rule \"inline.callee-is-marked\".*?\nend\n", "")))
                .isEmpty();
    }

    @Test
    void aConditionOnTheSelectionInlinesLess() throws IOException {
        assertThat(callsLeftBy(edited("select.drl", "CallSite\\(\\)", "CallSite(callee.name != \"h\")")))
                .containsExactly("%g", "%h");
    }

    private static List<String> callsLeftBy(Shaderules engine) {
        return lines(rewrite(engine, MODULE), "OpFunctionCall").stream()
                .map(call -> call.split(" ", -1)[4])
                .toList();
    }

    private Shaderules edited(String file, String pattern, String replacement) throws IOException {
        Path original = Path.of("rules/inline");
        Path copy = folder.resolve("inline");
        try (Stream<Path> files = Files.walk(original)) {
            for (Path each : files.toList()) {
                Files.copy(each, copy.resolve(original.relativize(each).toString()));
            }
        }
        Files.writeString(
                copy.resolve(file), Files.readString(copy.resolve(file)).replaceFirst(pattern, replacement));
        return Shaderules.builder().rules(copy.toString()).build();
    }
}
