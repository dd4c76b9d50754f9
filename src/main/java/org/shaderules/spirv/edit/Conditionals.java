package org.shaderules.spirv.edit;

import java.util.Objects;
import org.shaderules.ir.Fault;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Merge;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.Terminator;
import org.shaderules.spirv.Value;

/** Puts new code under a condition, in the middle of a block. */
final class Conditionals {
    private final Edits edits;
    private final Edges edges;
    private final Repairs repairs;

    Conditionals(Edits edits, Edges edges, Repairs repairs) {
        this.edits = edits;
        this.edges = edges;
        this.repairs = repairs;
    }

    /** See {@link SpirvEditor#insertIf}. */
    void insertIf(Instruction follower, Value condition, Value... code) {
        Instruction place = Placements.legal(follower);
        if (place == null) {
            throw new Fault(follower.origin(), "code can stand only in a function");
        }
        Block header = Edits.blockOf(place);
        if (header.loopHeader()) {
            Instruction moved = place instanceof Merge ? Objects.requireNonNull(header.terminator()) : place;
            edges.splitLoopHeader(header);
            place = moved;
        }
        Site site = new Site(edits, place);
        Instruction test = site.place(condition);
        Block head = Edits.blockOf(place);
        Block rest = split(head, place);
        Block then = edits.newBlock(rest, null);
        Instruction rejoin = edits.make(Op.Branch, rest.id());
        edits.append(then, rejoin);
        edges.selectionMerge(head, rest);
        edits.append(head, edits.make(Op.BranchConditional, test.id(), then.id(), rest.id()));
        if (new Placements(edits).placeAll(site.movedBefore(rejoin), code) instanceof Terminator) {
            edits.erase(rejoin);
            edits.announcer.changed(Objects.requireNonNull(head.function()));
        }
        head.body().controlFlowChanged();
        repairs.request(head);
    }

    /** Moves {@code first} and what follows it to a new block. */
    private Block split(Block head, Instruction first) {
        Block rest = edits.newBlock(Objects.requireNonNull(head.next()), null);
        for (Instruction each = first, next; each != null; each = next) {
            next = each.next();
            edits.moveToEnd(each, rest);
        }
        rest.successors().flatCollect(Block::phis).each(phi -> edges.renameParent(phi, head, rest));
        return rest;
    }
}
