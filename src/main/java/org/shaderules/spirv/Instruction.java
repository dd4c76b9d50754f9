package org.shaderules.spirv;

import java.util.Arrays;
import java.util.Objects;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Fault;
import org.shaderules.ir.Internal;
import org.shaderules.ir.Origin;
import org.shaderules.ir.Seated;
import org.shaderules.spirv.grammar.Enumerant;
import org.shaderules.spirv.grammar.Grammar;
import org.shaderules.spirv.grammar.Strings;

/**
 * One instruction, as a view on its words. Each opcode has a subclass that names its operands; an opcode newer than the
 * grammar has only this class. Positions count words from the header, which is word 0.
 */
public class Instruction extends Seated implements Value {
    private static final int[] NO_WORDS = {};

    private int[] words = NO_WORDS;
    private int at;
    private boolean ownsWords;
    private int wordInInput;
    private int serial;

    @SuppressWarnings("NullAway.Init") // Set by of(), the only way to make an instruction.
    private SpirvModule module;

    @Nullable
    OpFunction function;

    @Nullable
    InstructionList list;

    @Nullable
    Instruction previous;

    @Nullable
    Instruction next;

    /** Its operands' places in the module's {@link Uses}, while those exist. */
    int firstSlot;

    char slotCount;

    Instruction() {}

    /** A view on the instruction at {@code at}, in no list yet. */
    public static Instruction of(SpirvModule module, int[] words, int at) {
        Instruction made = (Instruction) Op.create(Words.opcode(words[at]));
        made.module = module;
        made.words = words;
        made.at = at;
        made.serial = module.nextSerial();
        made.wordInInput = module.isInput(words) ? at : 0;
        return made;
    }

    @Internal
    public final SpirvModule module() {
        return module;
    }

    @Internal
    public final int opcode() {
        return Words.opcode(words[at]);
    }

    /** The opcode's name, such as {@code OpFMul}. */
    public final String op() {
        return Words.name(opcode());
    }

    /** The result id, or 0. */
    public final int id() {
        return Words.result(words, at);
    }

    /** The type of the result, if it has one. */
    public final @Nullable Type type() {
        return Words.resultPosition(opcode()) == 2 ? typeAt(1) : null;
    }

    /** Whether its value is fixed. That of a specialisation constant is not. */
    public boolean constant() {
        return false;
    }

    /** The value of a constant scalar, or of every component of a vector: a Long, a Double, or null if not known. */
    public @Nullable Number constantValue() {
        return null;
    }

    /** Whether it is a constant with this value in every component. True is 1, and -0.0 is not 0.0. */
    public final boolean isEverywhere(double value) {
        Number known = constantValue();
        return known != null && Double.compare(known.doubleValue(), value) == 0;
    }

    /** The id operand of this name, such as {@code pointer}, {@code minVal} or {@code Lod}; null if it has none. */
    public final @Nullable Instruction operand(String name) {
        int position = Operands.position(this, name);
        return Arrays.binarySearch(idPositions(), position) < 0 ? null : operandAt(position);
    }

    /** The number that is its operand of this name, such as {@code xSize} of the mode LocalSize; -1 if it has none. */
    public final int literal(String name) {
        int position = Operands.position(this, name);
        return position == 0 || Arrays.binarySearch(idPositions(), position) >= 0 ? -1 : word(position);
    }

    /** The properties that read the words from position 1 on, with commas between. */
    String operandNames() {
        return "";
    }

    /** The function that holds it; null at module level. */
    public final @Nullable OpFunction function() {
        return function;
    }

    /** The block that holds it; null outside blocks. */
    public final @Nullable Block block() {
        InstructionList holder = list();
        return holder == null ? null : holder.block();
    }

    @Internal
    public final @Nullable InstructionList list() {
        openFunction();
        return list;
    }

    public final @Nullable Instruction previous() {
        openFunction();
        return previous;
    }

    public final @Nullable Instruction next() {
        openFunction();
        return next;
    }

    private void openFunction() {
        if (function != null) {
            function.body().open();
        }
    }

    /** Whether nothing needs its result. Names, decorations and debug information do not count. */
    public final boolean unused() {
        return id() != 0 && useCount() == 0;
    }

    /** Whether exactly one operand needs its result. */
    public final boolean usedOnce() {
        return id() != 0 && useCount() == 1;
    }

    private int useCount() {
        return module.uses().count(id());
    }

    /** The instructions that need its result, one entry for each operand. A result's type is no operand. */
    public final ListIterable<Instruction> users() {
        MutableList<Instruction> users = FastList.newList(2);
        Uses uses = module.uses();
        for (int slot = id() == 0 ? Uses.END : uses.first(id()); slot != Uses.END; slot = uses.next(slot)) {
            if (!uses.isMention(slot)) {
                users.add(uses.user(slot));
            }
        }
        return users.reverseThis();
    }

    public final Effect effect() {
        return Effect.of(this);
    }

    /** Whether its result follows from its operands alone. A phi counts, although its block matters too. */
    public final boolean pure() {
        Effect effect = effect();
        return effect == Effect.TOTAL || effect == Effect.PARTIAL;
    }

    /** Whether it could not be left out even if nothing used its result. What we do not know has effects. */
    public final boolean hasEffects() {
        Effect effect = effect();
        return effect == Effect.WRITES || effect == Effect.ANYTHING;
    }

    /** Whether it reads memory, and does nothing else. */
    public final boolean readsMemory() {
        return effect() == Effect.READS;
    }

    /** Whether it may matter which other invocations run it too, so that it must not move across control flow. */
    public final boolean convergent() {
        Effect effect = effect();
        return effect == Effect.CONVERGENT || effect == Effect.ANYTHING;
    }

    /** Whether it only describes the source for debuggers. */
    public boolean debug() {
        return opcode() == Op.Line || opcode() == Op.NoLine;
    }

    public final boolean decorated() {
        return module.annotations().decorated(id());
    }

    /** Whether it has the decoration with this name in the specification. */
    public final boolean hasDecoration(String decoration) {
        return decorated() && module.annotations().decorations(id(), decoration).notEmpty();
    }

    /** The first parameter of the decoration with this name; -1 if it has none. */
    public final int decorationValue(String decoration) {
        OpDecorate found = module.annotations().decorations(id(), decoration).getFirst();
        return found == null ? -1 : found.value();
    }

    final String nameOrId() {
        String name = module.annotations().name(id());
        return name == null ? "%" + id() : name;
    }

    /** The header of the innermost loop that runs it; null outside loops. */
    public final @Nullable Block loop() {
        Block block = this instanceof Block itself ? itself : block();
        Nesting nesting = block == null ? null : block.nesting();
        Block header = nesting == null || Objects.requireNonNull(block).loopHeader() ? block : nesting.breakTarget();
        return header != null && header.loopHeader() ? header : null;
    }

    public final boolean noContraction() {
        return hasDecoration("NoContraction");
    }

    public final boolean relaxedPrecision() {
        return hasDecoration("RelaxedPrecision");
    }

    public final boolean nonUniform() {
        return hasDecoration("NonUniform");
    }

    @Internal
    public final int wordCount() {
        return Words.count(words[at]);
    }

    @Internal
    public final int word(int position) {
        return words[at + position];
    }

    /** The instruction that defines the id at {@code position}. */
    @Internal
    public final Instruction operandAt(int position) {
        Instruction definition = module.definition(word(position), function);
        if (definition == null) {
            throw new Fault(
                    origin(), op() + " uses %" + Integer.toUnsignedString(word(position)) + ", which is not defined");
        }
        return definition;
    }

    @Internal
    public final Type typeAt(int position) {
        return operandAt(position, Type.class, "a type");
    }

    @Internal
    public final Block blockAt(int position) {
        Block block = operandAt(position, Block.class, "a label");
        if (function != null && block.function != function) {
            throw new Fault(origin(), op() + " names %" + block.id() + ", a label of another function");
        }
        return block;
    }

    final <T extends Instruction> T operandAt(int position, Class<T> expected, String noun) {
        Instruction operand = operandAt(position);
        if (!expected.isInstance(operand)) {
            throw new Fault(origin(), op() + " needs " + noun + ", but %" + word(position) + " is " + operand.op());
        }
        return expected.cast(operand);
    }

    final ListIterable<Instruction> operandsFrom(int first) {
        MutableList<Instruction> operands = FastList.newList(Math.max(0, wordCount() - first));
        for (int position = first; position < wordCount(); position++) {
            operands.add(operandAt(position));
        }
        return operands;
    }

    final IntList wordsFrom(int first) {
        return IntArrayList.newListWith(Arrays.copyOfRange(words, at + first, at + wordCount()));
    }

    @Internal
    public final String stringAt(int position) {
        return Strings.decode(words, at + position, at + wordCount());
    }

    /** The grammar's name for the value of kind {@code kind} at {@code position}. */
    final String enumerantAt(String kind, int position) {
        Enumerant known = Grammar.kind(kind).enumerant(word(position));
        return known == null ? Integer.toUnsignedString(word(position)) : known.name();
    }

    /** The positions of its id operands, without type and result; none where the grammar cannot tell. */
    @Internal
    public final int[] idPositions() {
        int count = Math.max(0, findIdOperands()); // The search may replace the array.
        return Arrays.copyOf(module.idPositions(), count);
    }

    /** As {@link SpirvModule#findIdOperands}, for this instruction. */
    @Internal
    public final int findIdOperands() {
        return module.findIdOperands(words, at, function);
    }

    @Internal
    public final int[] toWords() {
        return Arrays.copyOfRange(words, at, at + wordCount());
    }

    /** Gives the place of the copy's header. */
    @Internal
    public final int copyTo(WordBuffer buffer) {
        return buffer.add(words, at, wordCount());
    }

    /** For verbs only: rules hear nothing of this change. */
    @Internal
    public final void setWord(int position, int value) {
        Uses uses = trackedUses();
        if (uses == null) {
            write(position, value);
        } else {
            uses.setWord(this, position, value);
        }
    }

    final void write(int position, int value) {
        words[at + position] = value;
        edited();
    }

    private @Nullable Uses trackedUses() {
        return list == null ? null : module.usesIfBuilt();
    }

    /** For verbs only. Adding to one instruction again and again costs constant time each. */
    @Internal
    public final void appendWord(int value) {
        int count = wordCount();
        if (count == Words.MOST_IN_AN_INSTRUCTION) {
            throw new Fault(origin(), op() + " would be longer than SPIR-V allows");
        }
        if (!ownsWords || count == words.length) {
            int[] roomier = new int[2 * count];
            System.arraycopy(words, at, roomier, 0, count);
            moveTo(roomier, 0);
            ownsWords = true;
        }
        words[count] = value;
        write(0, Words.header(opcode(), count + 1));
        Uses uses = trackedUses();
        if (uses != null) {
            uses.appended(this);
        }
    }

    /** For verbs only: keeps the first {@code count} words. */
    @Internal
    public final void truncate(int count) {
        openFunction();
        Uses uses = trackedUses();
        if (uses != null) {
            uses.truncating(this, count);
        }
        write(0, Words.header(opcode(), count));
    }

    private void edited() {
        module.markChanged();
        if (function != null) {
            function.body().edited();
        }
    }

    /** The array that holds its words now. Packing its function moves it to another. */
    @Internal
    public final int[] array() {
        return words;
    }

    /** Where its header stands in {@link #array}. */
    @Internal
    public final int offset() {
        return at;
    }

    final void moveTo(int[] newWords, int newAt) {
        words = newWords;
        at = newAt;
        ownsWords = false;
    }

    @Override
    public final Origin origin() {
        String where = function == null ? op() : op() + " in " + function.name();
        int word = wordInInput == 0 && function != null ? ((Instruction) function).wordInInput : wordInInput;
        return module.origin(word, where);
    }

    /** Equal inputs give equal hashes, so hashed collections of nodes have the same order on every run. */
    @Override
    public final int hashCode() {
        return serial;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public final String toString() {
        return id() == 0 ? op() : "%" + id() + " = " + op();
    }
}
