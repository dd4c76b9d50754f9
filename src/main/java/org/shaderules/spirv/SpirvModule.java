package org.shaderules.spirv;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.set.MutableSet;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.set.mutable.UnifiedSet;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Limit;
import org.shaderules.ir.Limits;
import org.shaderules.ir.Origin;

/** A module: its header, its sections, and what each id stands for. */
public final class SpirvModule {
    public static final int HEADER_WORDS = 5;
    public static final int VERSION_WORD = 1;
    public static final int BOUND_WORD = 3;
    /** What one array of bytes can hold, at eight words an instruction. */
    private static final int MOST_GROWTH = Integer.MAX_VALUE / (Integer.BYTES * 8);

    private final int[] input;
    private final Places places;
    private final Limits limits;
    private final Map<Section, InstructionList> sections = new EnumMap<>(Section.class);
    private final Annotations annotations = new Annotations(this);
    private final IdOperands idOperands = new IdOperands(this);
    private final MutableSet<String> capabilities = UnifiedSet.newSet();
    private @Nullable Instruction[] definitions;
    private @Nullable Uses uses;
    private IntConsumer useWatcher = id -> {};
    private @Nullable PointerUses pointerUses;
    private int bound;
    private int instructionsMade;
    private long growth;
    private boolean changed;

    /** An empty module with the header of {@code input}, whose words it may change. */
    public SpirvModule(int[] input, Places places, Limits limits) {
        this.input = input;
        this.places = places;
        this.limits = limits;
        bound = input[BOUND_WORD];
        definitions = new Instruction[bound];
        for (Section section : Section.values()) {
            sections.put(section, new InstructionList(null));
        }
    }

    public int[] header() {
        int[] header = Arrays.copyOf(input, HEADER_WORDS);
        header[BOUND_WORD] = bound;
        return header;
    }

    public Limits limits() {
        return limits;
    }

    public Annotations annotations() {
        return annotations;
    }

    /** Opens every body the first time. */
    public Uses uses() {
        if (uses == null) {
            uses = new Uses(this);
        }
        return uses;
    }

    /** Null until somebody has asked for {@link #uses}. */
    public @Nullable Uses usesIfBuilt() {
        return uses;
    }

    /** Between two sets: lets go of what erased instructions still hold, if they are many. */
    public void compact() {
        if (uses != null && uses.largelyVacant()) {
            forgetUses();
            functions().each(function -> function.body().words());
        }
    }

    /** For words that arrive without objects. */
    void forgetUses() {
        uses = null;
    }

    /** From now on {@code watcher}, and no other, hears of each id that becomes or ceases to be unused or used once. */
    public void watchUses(IntConsumer watcher) {
        useWatcher = watcher;
    }

    void useCountChanged(int id) {
        useWatcher.accept(id);
    }

    /** Whether anything was edited since it was read. */
    public boolean changed() {
        return changed;
    }

    void markChanged() {
        changed = true;
    }

    int nextSerial() {
        return instructionsMade++;
    }

    boolean isInput(int[] words) {
        return words == input;
    }

    public Origin origin(int word, String what) {
        return places.origin(word, what);
    }

    /** Whether an OpCapability names it; those that one implies do not count. */
    public boolean declares(String capability) {
        return capabilities.contains(capability);
    }

    /** Whether control flow must be structured, as in every module that is not an OpenCL kernel. */
    public boolean structured() {
        return declares("Shader") || !declares("Kernel");
    }

    /** Whether one condition may select between vectors and other composites, as it may from SPIR-V 1.4 on. */
    public boolean selectsComposites() {
        return input[VERSION_WORD] >= 0x10400;
    }

    public InstructionList section(Section section) {
        if (section == Section.NAMES || section == Section.DECORATIONS) {
            annotations.readAppended();
        }
        return sectionAsItIs(section);
    }

    /** Without the words that wait in {@link Annotations#appended}. */
    public InstructionList sectionAsItIs(Section section) {
        return Objects.requireNonNull(sections.get(section));
    }

    public ListIterable<OpFunction> functions() {
        MutableList<OpFunction> functions = FastList.newList();
        for (Instruction instruction : section(Section.FUNCTIONS)) {
            if (instruction instanceof OpFunction function) {
                functions.add(function);
            }
        }
        return functions;
    }

    /** Puts an instruction of the input at the end of a section. */
    public void load(Section section, Instruction instruction) {
        link(section, instruction, null);
    }

    /** Puts a new instruction before {@code follower}, or last if that is null. A function must still be empty. */
    public void insert(Section section, Instruction instruction, @Nullable Instruction follower) {
        link(section, instruction, follower);
        changed = true;
    }

    private void link(Section section, Instruction instruction, @Nullable Instruction follower) {
        sectionAsItIs(section).link(instruction, follower);
        define(instruction);
        if (uses != null) {
            uses.add(instruction);
        }
        if (section == Section.NAMES || section == Section.DECORATIONS) {
            annotations.index(instruction);
        } else if (instruction instanceof OpCapability declared) {
            capabilities.add(declared.capability());
        } else if (instruction instanceof OpTypeInt integer && integer.width() > Integer.SIZE) {
            idOperands.expectWideSelectors();
        }
    }

    /** Takes out a module-level instruction, a function with its body. */
    public void remove(Instruction instruction) {
        Objects.requireNonNull(instruction.list).unlink(instruction);
        undefine(instruction);
        if (uses != null) {
            uses.remove(instruction);
            if (instruction instanceof OpFunction function) {
                function.body().dropUses(uses);
            }
        }
        annotations.forget(instruction);
        if (instruction instanceof OpCapability declared) {
            capabilities.remove(declared.capability());
        }
        changed = true;
    }

    /** Moves a module-level instruction within its section. */
    public void moveBefore(Instruction moved, Instruction follower) {
        InstructionList section = Objects.requireNonNull(moved.list);
        section.unlink(moved);
        section.link(moved, follower);
        changed = true;
    }

    PointerUses pointerUses() {
        if (pointerUses == null) {
            pointerUses = new PointerUses(this);
        }
        return pointerUses;
    }

    /** Has what functions do with their parameters worked out afresh when next asked for. */
    public void forgetPointerUses() {
        pointerUses = null;
    }

    public int bound() {
        return bound;
    }

    /** Counts instructions about to be copied, by any set, less those of erased functions; and holds them to the limit. */
    public void grow(long instructions, Instruction cause) {
        growth += instructions;
        if (growth > Math.min(limits.of(Limit.GROWTH), MOST_GROWTH)) {
            throw limits.passed(Limit.GROWTH, cause.origin());
        }
    }

    /** Sets aside {@code count} unused ids in a row, and gives the first. */
    public int newIds(int count) {
        if ((long) bound + count > limits.of(Limit.ID_BOUND)) {
            throw limits.passed(Limit.ID_BOUND, Origin.UNKNOWN);
        }
        bound += count;
        return bound - count;
    }

    /** The instruction with this result, if it is an object already; all at module level are. */
    public @Nullable Instruction knownDefinition(int id) {
        return id >= 0 && id < definitions.length ? definitions[id] : null;
    }

    /** The instruction with this result, looked for first in {@code near}. */
    public @Nullable Instruction definition(int id, @Nullable OpFunction near) {
        if (knownDefinition(id) == null && near != null) {
            near.body().open();
        }
        if (knownDefinition(id) == null) {
            functions().each(function -> function.body().open());
        }
        return knownDefinition(id);
    }

    void define(Instruction instruction) {
        int id = instruction.id();
        if (id >= definitions.length) {
            definitions = Arrays.copyOf(definitions, bound + bound / 2);
        }
        if (id != 0) {
            definitions[id] = instruction;
        }
    }

    void undefine(Instruction instruction) {
        if (knownDefinition(instruction.id()) == instruction) {
            definitions[instruction.id()] = null;
        }
    }

    /**
     * Counts the id operands of the instruction at {@code at}, without type and result, and leaves their positions in
     * {@link #idPositions} until the next search. Gives -1 where the grammar cannot tell ids from literals.
     */
    public int findIdOperands(int[] words, int at, @Nullable OpFunction holder) {
        return idOperands.find(words, at, holder);
    }

    /** Whether the instruction ends before an operand that it needs. */
    public boolean isCutShort(Instruction instruction) {
        return instruction.findIdOperands() < 0 && idOperands.lacksOperands(instruction.array(), instruction.offset());
    }

    public int[] idPositions() {
        return idOperands.positions();
    }
}
