package org.shaderules.spirv.analysis;

import java.util.Arrays;

/** An int for each id, 0 until set. Clearing takes constant time, so one table serves many small functions. */
public final class IdTable {
    private int[] cells = {};
    private int generation = 1;

    public int get(int id) {
        int at = 2 * id;
        return at >= 0 && at < cells.length && cells[at] == generation ? cells[at + 1] : 0;
    }

    public void put(int id, int value) {
        int at = 2 * id;
        if (at >= cells.length) {
            cells = Arrays.copyOf(cells, 2 * at + 64);
        }
        cells[at] = generation;
        cells[at + 1] = value;
    }

    public void clear() {
        generation++;
    }
}
