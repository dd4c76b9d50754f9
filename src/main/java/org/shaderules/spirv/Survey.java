package org.shaderules.spirv;

import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.map.mutable.primitive.IntIntHashMap;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Fault;
import org.shaderules.spirv.grammar.Grammar;
import org.shaderules.spirv.grammar.Opcode;

/** One pass over a packed body, which checks its form, takes its {@link Census} and makes its landmarks. */
final class Survey {
    private static final String OUTSIDE_BLOCKS = "this instruction is outside every block";

    private final OpFunction function;
    private final SpirvModule module;
    private final int[] words;
    private final ListIterable<Instruction> existing;
    private final boolean @Nullable [] defined;

    private final Census census = new Census();
    private final MutableList<Instruction> objects = FastList.newList();
    private int reused;

    /** The label of the block being read, or 0 between blocks. */
    private int label;

    private int firstObjectOfBlock;
    private int mergeOfBlock;
    /** The next label on the path from the entry that skips each construct. */
    private int spine;

    /** For each continue target not yet met, its loop's header. */
    private final IntIntHashMap loopOfContinueTarget = new IntIntHashMap();
    /** The header of the loop whose continue target is being read, or 0. */
    private int continuedLoop;
    /** Whether a continue construct of several blocks has begun; only the full analysis can tell where it ends. */
    private boolean afterLongContinue;

    Survey(OpFunction function, int[] words, ListIterable<Instruction> existing, boolean @Nullable [] defined) {
        this.function = function;
        this.module = function.module();
        this.words = words;
        this.existing = existing;
        this.defined = defined;
    }

    Census census() {
        return census;
    }

    MutableList<Instruction> objects() {
        return objects;
    }

    /** Gives the place after the OpFunctionEnd. */
    int run(int from, int end) {
        for (int at = from; at < end; at += Words.count(words[at])) {
            int opcode = Words.opcode(words[at]);
            Opcode grammar = Grammar.opcode(opcode);
            if (defined != null) {
                InputCheck.instruction(module, words, at, grammar, defined);
            }
            if (grammar == null || (isIrregular(grammar, Words.count(words[at])) && hidesItsIds(at, opcode))) {
                census.unknown++;
            }
            census.instructions++;
            if (Body.isLandmark(opcode) || reused < existing.size()) {
                collect(at, opcode);
            }
            if (label == 0 || opcode >= Op.LoopMerge || (opcode >= Op.Function && opcode <= Op.FunctionCall)) {
                follow(at, opcode);
                if (opcode == Op.FunctionEnd) {
                    return at + Words.count(words[at]);
                }
            }
        }
        throw new Fault(function.origin(), "the module ends before this function's OpFunctionEnd");
    }

    private static boolean isIrregular(Opcode grammar, int count) {
        return !grammar.isRegular(count) && count > grammar.minimumWords();
    }

    /** An OpSwitch has nothing that could be newer than the grammar, and decoding it may need the open body. */
    private boolean hidesItsIds(int at, int opcode) {
        return opcode != Op.Switch && module.findIdOperands(words, at, function) < 0;
    }

    private void collect(int at, int opcode) {
        if (reused < existing.size() && existing.get(reused).offset() == at) {
            objects.add(existing.get(reused++));
        } else if (Body.isLandmark(opcode)) {
            objects.add(function.body().adopt(at));
        }
    }

    private void follow(int at, int opcode) {
        switch (opcode) {
            case Op.Label -> beginBlock(at);
            case Op.FunctionEnd -> requireClosedBlock(at);
            case Op.Function -> throw fault(at, "a function begins inside another");
            case Op.FunctionParameter -> {
                if (census.blocks > 0) {
                    throw fault(at, "a parameter follows the first block");
                }
            }
            case Op.Line, Op.NoLine -> {}
            case Op.ExtInst -> {
                if (label == 0 && !isNonSemantic(words[at + OpExtInst.SET])) {
                    throw fault(at, OUTSIDE_BLOCKS);
                }
            }
            default -> followInBlock(at, opcode);
        }
    }

    private boolean isNonSemantic(int set) {
        return module.knownDefinition(set) instanceof OpExtInstImport imported
                && (imported.debugInfo() != DebugInfo.NONE || imported.name().startsWith("NonSemantic."));
    }

    private void followInBlock(int at, int opcode) {
        if (CallGraph.mayNameFunction(opcode)) {
            census.mayNameFunctions = true;
        }
        if (label == 0 && Grammar.opcode(opcode) != null) {
            throw fault(at, OUTSIDE_BLOCKS);
        } else if (opcode == Op.FunctionCall) {
            OpFunctionCall call = (OpFunctionCall) objects.getLast();
            call.mayBeInContinueConstruct = continuedLoop != 0 || afterLongContinue;
            call.mayBeInLoopHeader = false;
        } else if (opcode == Op.SelectionMerge) {
            mergeOfBlock = words[at + 1];
        } else if (opcode == Op.LoopMerge) {
            beginLoop(at);
        } else if (Words.endsBlock(opcode)) {
            endBlock(at, opcode);
        }
    }

    private void beginBlock(int at) {
        requireClosedBlock(at);
        label = words[at + 1];
        spine = census.blocks++ == 0 ? label : spine;
        mergeOfBlock = 0;
        firstObjectOfBlock = objects.size();
        continuedLoop = loopOfContinueTarget.isEmpty() ? 0 : loopOfContinueTarget.removeKeyIfAbsent(label, 0);
    }

    private void beginLoop(int at) {
        mergeOfBlock = words[at + 1];
        int continueTarget = words[at + 2];
        if (continueTarget == label) {
            afterLongContinue = true;
        } else {
            loopOfContinueTarget.put(continueTarget, label);
        }
        for (int index = firstObjectOfBlock; index < objects.size(); index++) {
            if (objects.get(index) instanceof OpFunctionCall call) {
                call.mayBeInLoopHeader = true;
                call.mayBeInContinueConstruct |= afterLongContinue;
            }
        }
    }

    private void endBlock(int at, int opcode) {
        if (opcode == Op.Return || opcode == Op.ReturnValue) {
            census.returns++;
            census.returnMayBeNested |= label != spine;
        } else if (Words.aborts(opcode)) {
            census.aborts++;
        }
        if (label == spine) {
            spine = mergeOfBlock == 0 && opcode == Op.Branch ? words[at + 1] : mergeOfBlock;
        }
        afterLongContinue |= continuedLoop != 0 && !branchesTo(at, opcode, continuedLoop);
        label = 0;
    }

    private boolean branchesTo(int at, int opcode, int target) {
        return opcode == Op.Branch
                ? words[at + 1] == target
                : opcode == Op.BranchConditional && (words[at + 2] == target || words[at + 3] == target);
    }

    /** An unknown opcode may have ended the block. */
    private void requireClosedBlock(int at) {
        if (label != 0 && census.unknown == 0) {
            throw fault(at, "the block %" + label + " before it has no branch or return");
        }
    }

    private Fault fault(int at, String message) {
        return InputCheck.fault(module, words, at, message);
    }
}
