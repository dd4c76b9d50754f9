package org.shaderules.source.text;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.Objects;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.map.MutableMap;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.eclipse.collections.impl.map.mutable.UnifiedMap;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Block;
import org.shaderules.source.Function;
import org.shaderules.source.Shader;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Tokens;

/** The comments and directives that a printing left out because their code is gone, each given a line to stand above. */
final class Strays {
    private final MutableList<SourceNode> lines = new FastList<>();
    private final MutableMap<SourceNode, IntArrayList> above = new UnifiedMap<>();

    /** Offers a line, printed in the first printing, as a place for them. */
    void offer(SourceNode line) {
        if (!line.pasted() && first(line) != SourceNode.NONE) {
            lines.add(line);
        }
    }

    private static int first(SourceNode line) {
        return line.slotFirst() != SourceNode.NONE ? line.slotFirst() : line.firstToken();
    }

    /** The start and end of each piece to print above a line; for the shader itself, at the end of the file. */
    @Nullable
    IntArrayList above(SourceNode line) {
        return above.isEmpty() ? null : above.get(line);
    }

    /** Finds what the first printing left out, and tells whether there is anything. */
    boolean collect(Shader shader, Gaps gaps, Copier copier) {
        Tokens tokens = shader.tokens();
        BitSet suspects = (BitSet) copier.trailingKept.clone();
        suspects.and(copier.leadingKept);
        suspects.flip(0, tokens.count());
        BitSet uses = lostUses(tokens, suspects, copier.spelledOut);
        shader.vacancies().stream()
                .filter(Shader.Vacancy::deleted)
                .forEach(gone -> uses.clear(gone.first(), gone.last() + 1));
        suspects.or(uses);
        lines.sortThisByInt(Strays::first);
        Deque<SourceNode> around = new ArrayDeque<>();
        int next = 0;
        for (int gap = suspects.nextSetBit(0); gap >= 0; gap = suspects.nextSetBit(gap + 1)) {
            IntArrayList pieces = new IntArrayList(0);
            int end = copier.leadingKept.get(gap) ? gaps.split(gap) : gaps.end(gap);
            for (int at = copier.trailingKept.get(gap) ? gaps.split(gap) : gaps.start(gap);
                    at < end;
                    at = gaps.skip(at, end)) {
                if (gaps.piece(at, end).comment() || gaps.piece(at, end) == Gaps.Piece.DIRECTIVE) {
                    pieces.addAll(at, gaps.skip(at, end));
                }
            }
            int useEnd = uses.get(gap) ? tokens.end(gap) : 0;
            for (int at = gaps.nextComment(tokens.start(gap), useEnd);
                    at < useEnd;
                    at = gaps.nextComment(pieces.getLast(), useEnd)) {
                pieces.addAll(at, gaps.skip(at, useEnd));
            }
            if (pieces.isEmpty()) {
                continue;
            }
            while (next < lines.size() && first(lines.get(next)) < gap) {
                around.push(lines.get(next++));
            }
            while (!around.isEmpty()
                    && Math.max(around.element().slotLast(), around.element().lastToken()) < gap) {
                around.pop();
            }
            SourceNode following = next < lines.size() ? lines.get(next) : shader;
            SourceNode outer = around.peek();
            boolean inside = outer != null
                    && !(following != shader
                            && following.within(outer)
                            && (outer instanceof Block
                                    || (outer instanceof Function function && !inHeader(gap, function))));
            above.getIfAbsentPut(inside ? Objects.requireNonNull(outer) : following, IntArrayList::new)
                    .addAll(pieces);
        }
        return !above.isEmpty();
    }

    private static boolean inHeader(int gap, Function function) {
        Block body = function.body();
        return body != null && gap <= body.firstToken();
    }

    /** The first tokens of the macro uses that were not copied as written. */
    private static BitSet lostUses(Tokens tokens, BitSet unkeptGaps, BitSet spelledOut) {
        BitSet inside = (BitSet) spelledOut.clone();
        unkeptGaps.stream().filter(tokens::continuesUse).forEach(inside::set);
        BitSet firsts = new BitSet();
        int done = -1;
        for (int token = inside.nextSetBit(0); token >= 0; token = inside.nextSetBit(token + 1)) {
            int first = token;
            while (first > done && tokens.continuesUse(first)) {
                first--;
            }
            if (first > done) {
                firsts.set(first);
            }
            done = token;
        }
        return firsts;
    }
}
