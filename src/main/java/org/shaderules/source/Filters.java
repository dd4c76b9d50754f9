package org.shaderules.source;

import java.util.ArrayList;
import java.util.List;

/** WGSL's {@code diagnostic} filters, which say where a derivative or a subgroup operation need not be uniform. */
public final class Filters {
    private static final String KEYWORD = "diagnostic";

    private Filters() {}

    /** Those that cover the whole of a function or a statement. */
    public static List<Attribute> of(SourceNode node) {
        SourceNode first = node instanceof If chain ? chain.firstArm().firstChild : node.firstChild;
        if (!(first instanceof Attribute)) {
            return List.of();
        }
        List<Attribute> filters = new ArrayList<>(1);
        for (SourceNode part = first; part instanceof Attribute attribute; part = part.nextSibling) {
            if (attribute.name().equals(KEYWORD)) {
                filters.add(attribute);
            }
        }
        return filters;
    }

    static boolean inModule(Shader shader) {
        return shader.children(Verbatim.class).stream()
                .anyMatch(line -> line.words().equals(KEYWORD));
    }

    /** Whether a statement's own filter covers an operation that hoisting from its header could carry out of it. */
    static boolean coverHeader(SourceNode statement) {
        if (of(statement).isEmpty()) {
            return false;
        }
        SourceNode staying = statement instanceof If chain ? chain.body() : statement.child(Block.class);
        SourceNode node = statement;
        while (node != null && !(node instanceof BuiltinCall call && call.effect() == Effect.CONVERGENT)) {
            node = node == staying || (node.parent == statement && node instanceof Case)
                    ? node.skipping(statement)
                    : node.following(statement);
        }
        return node != null;
    }
}
