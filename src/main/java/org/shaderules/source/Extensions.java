package org.shaderules.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.regex.Pattern;

/** Finds the lines that switch an extension on. In GLSL they are text between the tokens, and no nodes. */
public final class Extensions {
    private Extensions() {}

    static boolean has(Shader shader, String name) {
        if (shader.wgsl()) {
            return !mentions(shader, name).isEmpty();
        }
        String text = new String(shader.tokens().text(), 0, shader.tokens().length(), ISO_8859_1);
        return shader.addedDirectives().contains(requiring(name))
                || (!shader.droppedExtensions().contains(name)
                        && Pattern.compile(directive(name, "require|enable|warn"))
                                .matcher(text)
                                .find());
    }

    /** The places of a name in WGSL's {@code enable} lines. */
    public static List<Word> mentions(Shader shader, String name) {
        return shader.children(Verbatim.class).stream()
                .filter(line -> line.words().equals("enable"))
                .flatMap(line -> line.children(Word.class).stream())
                .filter(word -> word.text().equals(name))
                .toList();
    }

    static String requiring(String name) {
        return "#extension " + name + " : require";
    }

    /** Printed GLSL without the directives that edits have dropped. With {@code keepLines}, empty lines remain. */
    public static byte[] withoutDropped(byte[] printed, Shader shader, boolean keepLines) {
        if (shader.droppedExtensions().isEmpty()) {
            return printed;
        }
        String text = new String(printed, ISO_8859_1);
        for (String name : shader.droppedExtensions()) {
            text = text.replaceAll(directive(name, "\\w+") + "[ \\t]*" + (keepLines ? "" : "(?:\\r?\\n)?"), "");
        }
        return text.getBytes(ISO_8859_1);
    }

    private static String directive(String name, String behaviours) {
        return "(?m)^[ \\t]*#[ \\t]*extension[ \\t]+" + Pattern.quote(name) + "[ \\t]*:[ \\t]*(?:" + behaviours + ")";
    }
}
