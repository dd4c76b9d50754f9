package org.shaderules.source.text;

import java.util.List;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Struct;

/** What a {@link Syntax} writes with. */
public interface Pen {
    /** Writes text that has no line break. */
    Pen text(String text);

    /** Writes a child: as it was read where that still holds, and otherwise afresh. */
    Pen node(SourceNode node);

    /** Writes children with a comma and a space between them. */
    Pen nodes(List<? extends SourceNode> nodes);

    /** Writes the fields of a struct in braces, one a line, with their comments. */
    Pen fields(Struct struct);

    /** Starts a new line at the present indentation. */
    Pen newLine();
}
