package org.shaderules.spirv.facts;

import org.shaderules.spirv.Block;
import org.shaderules.spirv.Instruction;

/**
 * A loop that could be unrolled, because a test of its counter ends it after a known number of trips.
 *
 * @param trips how often it takes its back edge, unless it breaks sooner
 * @param size the number of its instructions
 * @param unroll whether it is marked Unroll
 * @param dontUnroll whether it is marked DontUnroll
 */
public record CountedLoop(Block header, int trips, int size, boolean unroll, boolean dontUnroll) implements Finding {
    @Override
    public Instruction subject() {
        return header;
    }

    /** The number of instructions that unrolling would add, before any is folded. */
    public long growth() {
        return (long) trips * size;
    }
}
