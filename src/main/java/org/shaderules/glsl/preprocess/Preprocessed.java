package org.shaderules.glsl.preprocess;

import java.util.List;
import java.util.Set;
import org.shaderules.source.Tokens;

/**
 * One configuration of a shader.
 *
 * @param includes each included file once, in the order of first use
 * @param macros the names that the text defines anywhere
 * @param resolved whether a conditional was resolved or an include pasted
 * @param fragile whether the text as written may expand differently once lines are cut or added, as {@code __LINE__} does
 * @param precisionDoubtEnd the token after the last kept conditional that holds a {@code precision} statement; -1 if none does
 */
public record Preprocessed(
        Tokens tokens,
        Words words,
        Version version,
        boolean vulkan,
        List<String> includes,
        Set<String> macros,
        boolean resolved,
        boolean fragile,
        int precisionDoubtEnd) {

    /** A lexer for text that was printed from this shader. */
    Lexer lexer(byte[] text) {
        Lexer lexer = new Lexer(new SourceFile("", text), words);
        lexer.continueComments(version.continuesComments());
        return lexer;
    }
}
