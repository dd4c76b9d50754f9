package org.shaderules.spirv.binary;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.shaderules.spirv.Body;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.Section;
import org.shaderules.spirv.SpirvModule;
import org.shaderules.spirv.WordBuffer;

/** Writes a module whose editor has settled. */
public final class SpirvWriter {
    private SpirvWriter() {}

    public static byte[] bytes(SpirvModule module, ByteOrder order) {
        Runs runs = runs(module);
        ByteBuffer bytes = ByteBuffer.allocate(runs.size * Integer.BYTES).order(order);
        runs.copyTo(bytes.asIntBuffer());
        return bytes.array();
    }

    public static int[] words(SpirvModule module) {
        Runs runs = runs(module);
        IntBuffer words = IntBuffer.allocate(runs.size);
        runs.copyTo(words);
        return words.array();
    }

    private static Runs runs(SpirvModule module) {
        Runs runs = new Runs();
        runs.add(module.header(), 0, SpirvModule.HEADER_WORDS);
        for (Section section : Section.values()) {
            for (Instruction instruction : module.sectionAsItIs(section)) {
                runs.add(instruction.array(), instruction.offset(), instruction.wordCount());
                if (instruction instanceof OpFunction function) {
                    Body body = function.body();
                    runs.add(body.words(), body.from(), body.to() - body.from());
                }
            }
            if (section == Section.NAMES || section == Section.DECORATIONS) {
                WordBuffer appended = module.annotations().appended(section);
                runs.add(appended.array(), 0, appended.size());
            }
        }
        return runs;
    }

    /** The output as stretches of existing arrays. Neighbours that are still side by side are copied as one. */
    private static final class Runs {
        private final MutableList<int[]> arrays = FastList.newList();
        private final IntArrayList starts = new IntArrayList();
        private final IntArrayList ends = new IntArrayList();
        private int size;

        void add(int[] array, int from, int count) {
            int last = arrays.size() - 1;
            if (last >= 0 && arrays.get(last) == array && ends.get(last) == from) {
                ends.set(last, from + count);
            } else {
                arrays.add(array);
                starts.add(from);
                ends.add(from + count);
            }
            size += count;
        }

        void copyTo(IntBuffer target) {
            for (int run = 0; run < arrays.size(); run++) {
                target.put(arrays.get(run), starts.get(run), ends.get(run) - starts.get(run));
            }
        }
    }
}
