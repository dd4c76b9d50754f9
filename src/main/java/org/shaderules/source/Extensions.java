package org.shaderules.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the lines that switch an extension on. In GLSL they are text between the tokens, and no nodes. */
public final class Extensions {
    private Extensions() {}

    static boolean has(Shader shader, String name) {
        if (shader.wgsl()) {
            return !mentions(shader, name).isEmpty();
        }
        return shader.addedDirectives().contains(requiring(name))
                || (!shader.droppedExtensions().contains(name)
                        && shader.extensionsAsRead.computeIfAbsent(name, _ -> isInText(shader, name)));
    }

    private static boolean isInText(Shader shader, String name) {
        String text = new String(shader.tokens().text(), 0, shader.tokens().length(), ISO_8859_1);
        return Pattern.compile(directive(name, "require|enable|warn"))
                .matcher(text)
                .find();
    }

    /** The places of a name in WGSL's {@code enable} lines, which stand before every declaration. */
    public static List<Word> mentions(Shader shader, String name) {
        List<Word> words = new ArrayList<>(0);
        for (SourceNode line = shader.firstChild();
                line != null && !(line instanceof Declaration || line instanceof Declare);
                line = line.nextSibling()) {
            if (line instanceof Verbatim verbatim && verbatim.words().equals("enable")) {
                words.addAll(line.children(Word.class));
            }
        }
        words.removeIf(word -> !word.text().equals(name));
        return words;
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
