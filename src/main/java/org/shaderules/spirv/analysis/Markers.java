package org.shaderules.spirv.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.DebugInfo;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.OpExtInst;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.facts.Finding;
import org.shaderules.spirv.facts.IdleMarker;

/** Follows one kind of marker through a block, to find each {@link IdleMarker}. A marker holds until the next of its kind. */
public final class Markers {
    private final Consumer<Finding> found;
    private @Nullable Instruction inForce;

    /** The latest, until code follows it. */
    private @Nullable Instruction waiting;

    private Markers(Consumer<Finding> found) {
        this.found = found;
    }

    public static void run(OpFunction function, Consumer<Finding> found) {
        for (Block block : function.body().blocks()) {
            Markers lines = new Markers(found);
            Markers debugLines = new Markers(found);
            Markers scopes = new Markers(found);
            List<Markers> kinds = List.of(lines, debugLines, scopes);
            for (Instruction each : block.code()) {
                if (!each.debug()) {
                    kinds.forEach(Markers::meetCode);
                } else if (each instanceof OpExtInst record) {
                    switch (record.number()) {
                        case DebugInfo.LINE, DebugInfo.NO_LINE -> debugLines.meet(record);
                        case DebugInfo.SCOPE, DebugInfo.NO_SCOPE -> scopes.meet(record);
                        default -> kinds.forEach(Markers::meetCode);
                    }
                } else {
                    lines.meet(each);
                }
            }
        }
    }

    private void meet(Instruction marker) {
        if (waiting != null) {
            found.accept(new IdleMarker(waiting));
        }
        waiting = marker;
    }

    private void meetCode() {
        if (waiting != null && inForce != null && Arrays.equals(content(waiting), content(inForce))) {
            found.accept(new IdleMarker(waiting));
        } else if (waiting != null) {
            inForce = waiting;
        }
        waiting = null;
    }

    private static int[] content(Instruction marker) {
        return Arrays.copyOfRange(
                marker.toWords(), marker instanceof OpExtInst ? OpExtInst.SET : 0, marker.wordCount());
    }
}
