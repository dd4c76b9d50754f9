package org.shaderules.spirv;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.set.MutableSet;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.set.mutable.UnifiedSet;
import org.junit.jupiter.api.Test;
import org.shaderules.ir.Limits;
import org.shaderules.oracle.SpirvTools;
import org.shaderules.spirv.binary.SpirvReader;

class DominatorsTest {
    /** On random graphs, a block dominates exactly what cannot be reached without it. */
    @Test
    void agreesWithTheDefinition() {
        for (int seed = 0; seed < 200; seed++) {
            Body body = randomGraph(new Random(seed));
            Dominators dominators = new Dominators(body);
            MutableSet<Block> reachable = reachableAvoiding(body, null);
            for (Block dominator : body.blocks()) {
                MutableSet<Block> dominated = reachable.difference(reachableAvoiding(body, dominator));
                assertThat(body.blocks()
                                .select(block -> dominators.dominates(dominator, block))
                                .toSet())
                        .as("seed %d", seed)
                        .isEqualTo(dominated);
                MutableSet<Block> frontier = dominated
                        .flatCollect(Block::successors)
                        .reject(block -> block != dominator && dominated.contains(block));
                assertThat(dominators.frontier(dominator).toSet())
                        .as("seed %d", seed)
                        .isEqualTo(frontier);
            }
        }
    }

    private static Body randomGraph(Random random) {
        int blocks = 2 + random.nextInt(20);
        StringBuilder code = new StringBuilder("%_big = OpSGreaterThan %bool %_n %c50\nOpBranch %_0\n");
        for (int block = 0; block < blocks; block++) {
            code.append("%%_%d = OpLabel\nOpBranchConditional %%_big %%_%d %%_%d\n"
                    .formatted(block, random.nextInt(blocks), random.nextInt(blocks)));
        }
        int[] words = Modules.words(SpirvTools.assemble(Modules.applying(Modules.function("f", code.toString()))));
        return SpirvReader.read(words, Places.BINARY, Limits.DEFAULT)
                .functions()
                .getLast()
                .body();
    }

    private static MutableSet<Block> reachableAvoiding(Body body, Block avoided) {
        MutableSet<Block> met = UnifiedSet.newSet();
        MutableList<Block> pending = FastList.newListWith(body.entry());
        while (pending.notEmpty()) {
            Block block = pending.remove(pending.size() - 1);
            if (block != avoided && met.add(block)) {
                pending.addAllIterable(block.successors());
            }
        }
        return met;
    }
}
