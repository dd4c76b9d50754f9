package org.shaderules.spirv.analysis;

import java.util.Arrays;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.shaderules.spirv.SpirvModule;

/** An int for each id, 0 until set. Clearing costs only as much as was set, so one table serves many small functions. */
public final class IdTable {
    private final SpirvModule module;
    private int[] cells = {};
    private IntArrayList set = new IntArrayList();

    public IdTable(SpirvModule module) {
        this.module = module;
    }

    public int get(int id) {
        return id >= 0 && id < cells.length ? cells[id] : 0;
    }

    public void put(int id, int value) {
        if (id >= cells.length) {
            cells = Arrays.copyOf(cells, module.bound() + module.bound() / 8);
        }
        if (cells[id] == 0) {
            set.add(id);
        }
        cells[id] = value;
    }

    public void clear() {
        for (int index = 0; index < set.size(); index++) {
            cells[set.get(index)] = 0;
        }
        set = new IntArrayList();
    }
}
