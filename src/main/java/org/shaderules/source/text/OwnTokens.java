package org.shaderules.source.text;

import java.util.Objects;
import org.shaderules.source.Named;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Tokens;

/** Copies the tokens of a touched node that belong to none of its children, with its name as it now is. */
final class OwnTokens {
    private final Tokens tokens;
    private final Copier copier;
    private final Lines lines;

    OwnTokens(Tokens tokens, Copier copier, Lines lines) {
        this.tokens = tokens;
        this.copier = copier;
        this.lines = lines;
    }

    /** Copies a node's own tokens up to a child, and the gap before that child. */
    void upTo(SourceNode node, int from, int child, boolean started, int since) {
        copy(node, from, child - 1, started, since);
        if (started || from < child) {
            lines.gap(child, from < child ? Integer.MAX_VALUE : since);
        }
    }

    void tail(SourceNode node, int from, boolean started, int since) {
        copy(node, from, node.lastToken(), started, since);
    }

    void copy(SourceNode node, int first, int last, boolean started, int since) {
        if (first > last) {
            return;
        }
        if (started) {
            lines.gap(first, since);
        }
        int name = Names.outdated(node, tokens);
        if (name < first || name > last) {
            copier.tokens(first, last);
            return;
        }
        if (name > first) {
            copier.tokens(first, name - 1);
            copier.gap(name);
        }
        copier.text(Objects.requireNonNull(((Named) node).named()).printedName());
        if (name < last) {
            copier.gap(name + 1);
            copier.tokens(name + 1, last);
        }
    }
}
