package org.shaderules.spirv;

import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.map.MutableMap;
import org.eclipse.collections.api.set.MutableSet;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.map.mutable.UnifiedMap;
import org.eclipse.collections.impl.set.mutable.UnifiedSet;
import org.jspecify.annotations.Nullable;

/** Works out, once a module is read, which functions are visible outside it and which are recursive. */
public final class CallGraph {
    private static final int IMPORT = 1;

    private final SpirvModule module;
    private final ListIterable<OpFunction> functions;

    private CallGraph(SpirvModule module) {
        this.module = module;
        this.functions = module.functions();
    }

    public static void analyse(SpirvModule module) {
        CallGraph graph = new CallGraph(module);
        graph.markVisible();
        graph.markCycles();
    }

    /** Looks for cycles again if there were any, since edits may have taken calls away. */
    public static void forgetBrokenCycles(SpirvModule module) {
        CallGraph graph = new CallGraph(module);
        if (graph.functions.anySatisfy(function -> function.recursive)) {
            graph.functions.each(function -> function.recursive = false);
            graph.markCycles();
        }
    }

    private void markVisible() {
        for (Instruction each : module.section(Section.ENTRY_POINTS)) {
            if (each instanceof OpEntryPoint) {
                each.operandAt(2, OpFunction.class, "a function").entryPoint = true;
            }
        }
        functions.each(function -> function.visibleOutside = function.entryPoint || exported(function));
        if (functions.noneSatisfy(OpFunction::visibleOutside)) {
            functions.each(function -> function.visibleOutside = true);
        }
        for (Section section : List.of(Section.ENTRY_POINTS, Section.DECLARATIONS, Section.FUNCTIONS)) {
            module.section(section).forEach(this::markNamedBy);
        }
        for (OpFunction function : functions) {
            if (function.body().census().mayNameFunctions) {
                markNamedIn(function);
            }
        }
    }

    /** No opcode below the first that enqueues a kernel takes a function, calls aside; newer ones may. */
    static boolean mayNameFunction(int opcode) {
        return opcode >= Op.EnqueueKernel && opcode != Op.NoLine;
    }

    private void markNamedIn(OpFunction function) {
        Body body = function.body();
        int[] words = body.words();
        for (int at = body.from(); at < body.to(); at += Words.count(words[at])) {
            if (mayNameFunction(Words.opcode(words[at]))) {
                markNamedAt(words, at, function);
            }
        }
    }

    private boolean exported(OpFunction function) {
        return module.annotations()
                .decorations(function.id(), "LinkageAttributes")
                .anySatisfy(linkage -> linkage.word(linkage.wordCount() - 1) != IMPORT);
    }

    private void markNamedBy(Instruction instruction) {
        boolean describesOnly = instruction instanceof OpExtInst extended && extended.debug();
        if (mayNameFunction(instruction.opcode()) || (instruction instanceof OpExtInst && !describesOnly)) {
            markNamedAt(instruction.array(), instruction.offset(), null);
        }
    }

    /** A function that is an operand of anything but a call can be run in ways that we do not see. */
    private void markNamedAt(int[] words, int at, @Nullable OpFunction holder) {
        int ids = module.findIdOperands(words, at, holder);
        int candidates = ids < 0 ? Words.count(words[at]) - 1 : ids;
        for (int index = 0; index < candidates; index++) {
            int position = ids < 0 ? index + 1 : module.idPositions()[index];
            if (module.knownDefinition(words[at + position]) instanceof OpFunction named) {
                named.visibleOutside = true;
            }
        }
    }

    /** Kosaraju's algorithm: walk the callers of each function, the last finished first. */
    private void markCycles() {
        MutableMap<OpFunction, MutableList<OpFunction>> callers = UnifiedMap.newMap(functions.size());
        MutableList<OpFunction> finished = FastList.newList(functions.size());
        MutableSet<OpFunction> met = UnifiedSet.newSet(functions.size());
        functions.each(function -> callers.put(function, FastList.newList(2)));
        functions.each(root -> walkCallees(root, met, callers, finished));
        MutableMap<OpFunction, OpFunction> leaders = UnifiedMap.newMap(functions.size());
        for (OpFunction leader : finished.asReversed()) {
            MutableList<OpFunction> pending = FastList.newListWith(leader);
            while (pending.notEmpty()) {
                OpFunction function = pending.remove(pending.size() - 1);
                OpFunction earlier = leaders.putIfAbsent(function, leader);
                if (earlier == null) {
                    pending.addAll(callers.get(function));
                }
                // Each function of a cycle is reached again, or was reached from its leader.
                function.recursive |= earlier == null ? function != leader : earlier == leader;
            }
        }
    }

    private record Visit(OpFunction function, Iterator<Instruction> rest) {}

    private static void walkCallees(
            OpFunction root,
            MutableSet<OpFunction> met,
            MutableMap<OpFunction, MutableList<OpFunction>> callers,
            MutableList<OpFunction> finished) {
        MutableList<Visit> path = FastList.newList();
        if (met.add(root)) {
            path.add(new Visit(root, root.body().objects().iterator()));
        }
        while (path.notEmpty()) {
            Visit visit = path.getLast();
            if (!visit.rest.hasNext()) {
                finished.add(path.remove(path.size() - 1).function);
            } else if (visit.rest.next() instanceof OpFunctionCall call) {
                OpFunction callee = call.callee();
                Objects.requireNonNull(callers.get(callee)).add(visit.function);
                if (met.add(callee)) {
                    path.add(new Visit(callee, callee.body().objects().iterator()));
                }
            }
        }
    }
}
