package org.shaderules.spirv;

import java.util.Objects;
import java.util.function.Consumer;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Fault;

/**
 * What follows an OpFunction, up to and with its OpFunctionEnd.
 *
 * <p>A body starts <em>packed</em>: a run of words, with objects only for its {@linkplain #isLandmark landmarks}.
 * Asking for a block or a neighbour <em>opens</em> it, which makes the other objects and links them all. An object keeps
 * its identity through opening, packing and {@link #replaceWords}.
 */
public final class Body {
    private final OpFunction function;
    private final SpirvModule module;
    private final InstructionList outline = new InstructionList(null);
    private Census census = new Census();

    private int[] words = {};
    private int from;
    private int to;
    /** The objects that exist for the words, in order. */
    private MutableList<Instruction> known = FastList.newList();

    private boolean surveyed;
    private boolean open;
    private boolean wordsAreStale;
    private boolean analysed;
    private boolean nestingIsStale;

    /** Whether constructs have changed since the survey, whose notes on calls then rule nothing out. */
    boolean reshaped;

    private boolean pasted;
    private int version;

    // Several rules ask about one instruction in turn, so the latest answer is kept until the next edit.
    private @Nullable Gathering traced;
    private @Nullable Components origins;

    Body(OpFunction function) {
        this.function = function;
        this.module = function.module();
    }

    /** Whether instructions with this opcode are objects even in a packed body. */
    public static boolean isLandmark(int opcode) {
        return switch (opcode) {
            case Op.FunctionParameter, Op.FunctionCall, Op.Return, Op.ReturnValue, Op.Unreachable -> true;
            default -> false;
        };
    }

    /**
     * Takes the body that starts at {@code start} of the input, checking its form, and gives the place after it.
     *
     * @param defined the ids met so far, to which it adds its own
     */
    public int load(int[] input, int start, boolean[] defined) {
        words = input;
        from = start;
        to = input.length;
        survey(defined);
        return to;
    }

    private void survey(boolean @Nullable [] defined) {
        Survey survey = new Survey(function, words, known, defined);
        to = survey.run(from, to);
        known = survey.objects();
        census = survey.census();
        surveyed = true;
        reshaped = false;
    }

    Census census() {
        if (!surveyed) {
            survey(null);
        }
        return census;
    }

    /** The number of its instructions, where a pasted call still counts as one. */
    public int ownSize() {
        return census().instructions;
    }

    /** Goes up with every edit. */
    public int version() {
        return version;
    }

    public boolean isOpen() {
        return open;
    }

    /** The landmarks of a packed body, or all instructions of an open one, labels too; in order. */
    public ListIterable<Instruction> objects() {
        census();
        pack();
        return known;
    }

    /** The objects made so far, which after {@link #replaceWords} may lack landmarks. */
    public ListIterable<Instruction> objectsSoFar() {
        pack();
        return known;
    }

    /** The array that holds the body between {@link #from} and {@link #to}, until the next edit. */
    public int[] words() {
        pack();
        return words;
    }

    public int from() {
        pack();
        return from;
    }

    public int to() {
        pack();
        return to;
    }

    /** Parameters, labels, the OpFunctionEnd and any line instructions between them. */
    public InstructionList outline() {
        open();
        return outline;
    }

    public MutableList<Block> blocks() {
        MutableList<Block> blocks = FastList.newList();
        for (Instruction instruction : outline()) {
            if (instruction instanceof Block block) {
                blocks.add(block);
            }
        }
        return blocks;
    }

    /** Visits every instruction in order, labels too. The one being visited may be removed, unless it is a label. */
    public void each(Consumer<Instruction> visitor) {
        for (Instruction outer = outline().first(), after; outer != null; outer = after) {
            after = outer.next;
            visitor.accept(outer);
            if (outer instanceof Block block) {
                for (Instruction inner = block.code.first(), next; inner != null; inner = next) {
                    next = inner.next;
                    visitor.accept(inner);
                }
            }
        }
    }

    /** What a pasted body uses stays in use: its copies are still to come. */
    void dropUses(Uses uses) {
        if (!pasted) {
            each(uses::remove);
        }
    }

    public Block entry() {
        for (Instruction instruction : outline()) {
            if (instruction instanceof Block block) {
                return block;
            }
        }
        throw new Fault(function.origin(), function.name() + " has no body");
    }

    public void open() {
        if (!open) {
            link();
        }
    }

    private void link() {
        census();
        open = true;
        outline.clear();
        MutableList<Instruction> all = FastList.newList(census.instructions);
        InstructionList current = outline;
        int reused = 0;
        for (int at = from; at < to; at += Words.count(words[at])) {
            Instruction instruction =
                    reused < known.size() && known.get(reused).offset() == at ? known.get(reused++) : adopt(at);
            all.add(instruction);
            if (instruction instanceof Block block) {
                outline.link(block, null);
                current = block.code;
                current.clear();
            } else {
                (instruction instanceof OpFunctionEnd ? outline : current).link(instruction, null);
                current = instruction instanceof Terminator ? outline : current;
            }
        }
        known = all;
    }

    /** Makes the object for the instruction at {@code at}. */
    Instruction adopt(int at) {
        Instruction instruction = Instruction.of(module, words, at);
        instruction.function = function;
        module.define(instruction);
        return instruction;
    }

    private void pack() {
        if (wordsAreStale) {
            repack();
        }
    }

    private void repack() {
        MutableList<Instruction> all = FastList.newList(census.instructions);
        for (Instruction instruction : outline) {
            all.add(instruction);
            if (instruction instanceof Block block) {
                block.code.forEach(all::add);
            }
        }
        WordBuffer packed = new WordBuffer((int) all.sumOfInt(Instruction::wordCount));
        all.each(instruction -> instruction.moveTo(packed.array(), instruction.copyTo(packed)));
        words = packed.array();
        from = 0;
        to = packed.size();
        known = all;
        wordsAreStale = false;
    }

    /**
     * Becomes the packed body in {@code buffer}, where each of {@code kept} now stands at its entry in {@code offsets}.
     * The other objects are gone.
     */
    public void replaceWords(WordBuffer buffer, MutableList<Instruction> kept, int[] offsets) {
        objectsSoFar().each(module::undefine);
        module.forgetUses();
        words = buffer.array();
        from = 0;
        to = buffer.size();
        known = kept;
        for (int index = 0; index < kept.size(); index++) {
            kept.get(index).moveTo(words, offsets[index]);
            module.define(kept.get(index));
        }
        open = false;
        surveyed = false;
        analysed = false;
        edited();
    }

    /** Puts a new instruction into one of this body's lists, before {@code follower} or else at the end. */
    public void insert(InstructionList list, Instruction instruction, @Nullable Instruction follower) {
        instruction.function = function;
        list.link(instruction, follower);
        module.define(instruction);
        Uses uses = module.usesIfBuilt();
        if (uses != null) {
            uses.add(instruction);
        }
        census.count(instruction.opcode(), 1);
        edited();
    }

    /** Moves an instruction, or a block with its code, within this body. */
    public void move(Instruction instruction, InstructionList list, @Nullable Instruction follower) {
        Objects.requireNonNull(instruction.list()).unlink(instruction);
        list.link(instruction, follower);
        edited();
    }

    public void remove(Instruction instruction) {
        Objects.requireNonNull(instruction.list()).unlink(instruction);
        module.undefine(instruction);
        Uses uses = module.usesIfBuilt();
        if (uses != null) {
            uses.remove(instruction);
        }
        census.count(instruction.opcode(), -1);
        edited();
    }

    /** Counts a call as the code of its callee, which will stand in its place. */
    public void countAsPasted(OpFunctionCall call) {
        census().paste(call.callee().body().census());
        call.pasted = true;
        call.callee().body().pasted = true;
        version++;
    }

    @Nullable
    Components originsOf(Gathering gathering) {
        if (traced != gathering) {
            origins = Components.of(gathering);
            traced = gathering;
        }
        return origins;
    }

    void edited() {
        version++;
        traced = null;
        wordsAreStale = open;
        module.markChanged();
    }

    /** Has predecessors and constructs worked out afresh when next asked for. A verb that keeps them need not call it. */
    public void controlFlowChanged() {
        analysed = false;
    }

    /** For a verb that keeps predecessors right, but not constructs. */
    public void nestingChanged() {
        nestingIsStale = true;
        reshaped = true;
    }

    /** Makes what blocks say of their constructs exact again. */
    public void refreshNesting() {
        analysed &= !nestingIsStale;
        nestingIsStale = false;
    }

    void analyse() {
        if (!analysed) {
            analysed = true;
            Structure.analyse(blocks(), module.structured());
        }
    }
}
