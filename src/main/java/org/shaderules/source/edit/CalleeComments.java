package org.shaderules.source.edit;

import java.util.List;
import java.util.Objects;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Block;
import org.shaderules.source.Function;
import org.shaderules.source.Remark;
import org.shaderules.source.Return;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Statement;

/** The comments of a pasted function that none of its pasted statements own: those of its header, its return and its end. */
final class CalleeComments {
    private final Workshop shop;
    private final List<Remark> opening = new FastList<>(0);
    private final List<Remark> closing = new FastList<>(0);

    /** @param exit the copy of its last return, still in its block */
    CalleeComments(Workshop shop, Function callee, @Nullable Return exit) {
        this.shop = shop;
        Block body = Objects.requireNonNull(callee.body());
        note(opening, callee.slotFirst(), Remark.Part.ATTACHED);
        if (callee.firstToken() != SourceNode.NONE) {
            for (int token = callee.firstToken() + 1; token <= body.firstToken(); token++) {
                opening.addAll(shop.commentsBefore(token));
            }
        }
        note(opening, after(body.firstToken()), Remark.Part.TRAILING);
        if (exit != null) {
            note(closing, exit.slotFirst(), Remark.Part.LEADING);
            closing.addAll(exit.remarks());
            closing.addAll(shop.commentsAroundValue(exit));
            note(closing, after(exit.slotLast()), Remark.Part.TRAILING);
        }
        note(closing, body.lastToken(), Remark.Part.LEADING);
    }

    private static int after(int token) {
        return token == SourceNode.NONE ? token : token + 1;
    }

    private void note(List<Remark> remarks, int token, Remark.Part part) {
        if (token != SourceNode.NONE && shop.shader.tokens().mayFollowComment(token)) {
            remarks.add(new Remark(token, part));
        }
    }

    /** Puts those of the header above a line that is in place, below the caller's own. */
    void openAt(Statement line) {
        shop.changes.remark(line, missing(opening, line));
    }

    /** Puts them above all the comments of a statement that is still to be pasted. */
    void openBefore(Statement first) {
        shop.changes.remarkFirst(first, missing(opening, first));
    }

    /** Puts the rest above the line of the call. */
    void closeAt(Statement line) {
        shop.changes.remark(line, missing(closing, line));
    }

    private static List<Remark> missing(List<Remark> remarks, Statement line) {
        return remarks.isEmpty()
                ? remarks
                : remarks.stream()
                        .filter(remark -> !line.remarks().contains(remark))
                        .toList();
    }
}
