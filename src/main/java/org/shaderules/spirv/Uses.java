package org.shaderules.spirv;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where each id is an operand. A module builds this when first asked, and from then on every edit keeps it right in
 * constant time for each operand.
 *
 * <p>An operand is a <em>slot</em>, linked to the other slots of its id: {@code for (int slot = uses.first(id); slot !=
 * Uses.END; slot = uses.next(slot))}. A result type is counted but has no slot. The target of a name or a decoration is
 * neither: {@link Annotations} has those.
 */
public final class Uses {
    public static final int END = 0;

    private static final int NEXT = 0;
    private static final int PREVIOUS = 1;
    private static final int PLACE = 2;
    private static final int FIELDS = 3;

    private static final int POSITION = 0xFFFF;
    private static final int MENTION = 1 << 16;
    private static final int GUESS = 1 << 17;

    private final SpirvModule module;
    private int[] heads;
    private int[] counts;
    private int[] slots;
    private @Nullable Instruction[] users;
    private int size = 1;
    private int vacated;
    private boolean built;

    Uses(SpirvModule module) {
        this.module = module;
        heads = new int[module.bound() + module.bound() / 4];
        counts = new int[heads.length];
        long instructions = module.functions().sumOfInt(each -> each.body().ownSize());
        users = new Instruction[(int) (2 * instructions) + 64];
        slots = new int[FIELDS * users.length];
        module.functions().each(function -> function.body().open());
        for (Section section : Section.values()) {
            for (Instruction instruction : module.sectionAsItIs(section)) {
                add(instruction);
                if (instruction instanceof OpFunction function) {
                    function.body().blocks().each(Block::releaseAll);
                    function.body().each(this::add);
                }
            }
        }
        built = true;
    }

    /** How many operands really use the id. */
    public int count(int id) {
        return id < counts.length ? counts[id] : 0;
    }

    public int first(int id) {
        return id < heads.length ? heads[id] : END;
    }

    public int next(int slot) {
        return slots[FIELDS * slot + NEXT];
    }

    public Instruction user(int slot) {
        return Objects.requireNonNull(users[slot]);
    }

    public int position(int slot) {
        return slots[FIELDS * slot + PLACE] & POSITION;
    }

    /** Whether it only describes the id, as debug information, an entry point's interface or a member's name does. */
    public boolean isMention(int slot) {
        return (slots[FIELDS * slot + PLACE] & MENTION) != 0;
    }

    /** Whether the grammar does not know the user, so that the word may be a literal. It counts, and may not change. */
    public boolean isGuess(int slot) {
        return (slots[FIELDS * slot + PLACE] & GUESS) != 0;
    }

    public int operandCount(Instruction user) {
        return user.slotCount;
    }

    /** Where the id operand numbered {@code index} stands in its user. */
    public int positionOf(Instruction user, int index) {
        return position(user.firstSlot + index);
    }

    void add(Instruction user) {
        user.firstSlot = END;
        user.slotCount = 0;
        addOperands(user);
        countType(user, 1);
    }

    boolean largelyVacant() {
        return vacated > size / 4;
    }

    void remove(Instruction user) {
        vacated += user.slotCount;
        dropFrom(user, 0);
        countType(user, -1);
    }

    private void addOperands(Instruction user) {
        int opcode = user.opcode();
        if (opcode == Op.Name || opcode == Op.Decorate || opcode == Op.DecorateString) {
            return;
        }
        if (opcode == Op.Phi) {
            // The grammar would not know a phi that has got a new value but not yet its parent.
            reserve(user, user.wordCount() - OpPhi.FIRST_PAIR);
            for (int position = OpPhi.FIRST_PAIR; position < user.wordCount(); position++) {
                link(user.firstSlot + user.slotCount++, user, position, false);
            }
            return;
        }
        int found = user.findIdOperands();
        int count = found < 0 ? user.wordCount() - 1 : opcode == Op.GroupDecorate ? 1 : found;
        reserve(user, count);
        int[] positions = module.idPositions();
        for (int index = opcode == Op.DecorateId ? 1 : 0; index < count; index++) {
            int position = found < 0 ? index + 1 : positions[index];
            link(user.firstSlot + user.slotCount++, user, position, found < 0);
        }
    }

    /** An instruction that grows gets twice the room, so that growing again and again stays cheap. */
    private void reserve(Instruction user, int count) {
        int last = user.firstSlot + count - 1;
        if (count == 0 || (user.firstSlot != END && last < size && users[last] == user)) {
            return;
        }
        int room = user.firstSlot == END ? count : 2 * count;
        if (size + room > users.length) {
            users = Arrays.copyOf(users, size + room + size / 2);
            slots = Arrays.copyOf(slots, FIELDS * users.length);
        }
        user.firstSlot = size;
        for (; room > 0; room--) {
            users[size++] = user;
        }
    }

    private void dropFrom(Instruction user, int position) {
        while (user.slotCount > 0 && position(user.firstSlot + user.slotCount - 1) >= position) {
            unlink(user.firstSlot + --user.slotCount, user);
        }
    }

    void setWord(Instruction user, int position, int word) {
        int slot = slotAt(user, position);
        if (slot != END) {
            boolean guess = isGuess(slot);
            unlink(slot, user);
            user.write(position, word);
            link(slot, user, position, guess);
        } else {
            remove(user);
            user.write(position, word);
            addOperands(user);
            countType(user, 1);
        }
    }

    void appended(Instruction user) {
        int slot = user.firstSlot + user.slotCount;
        if (user instanceof OpPhi && user.firstSlot != END && slot < size && users[slot] == user) {
            user.slotCount++;
            link(slot, user, user.wordCount() - 1, false);
        } else {
            dropFrom(user, 0);
            addOperands(user);
        }
    }

    void truncating(Instruction user, int wordCount) {
        dropFrom(user, wordCount);
    }

    private int slotAt(Instruction user, int position) {
        int low = user.firstSlot;
        int high = low + user.slotCount - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            if (position(middle) == position) {
                return middle;
            } else if (position(middle) < position) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return END;
    }

    private void link(int slot, Instruction user, int position, boolean guess) {
        int id = tracked(user.word(position));
        boolean mention = !guess && onlyMentions(user, position);
        int at = FIELDS * slot;
        slots[at + NEXT] = heads[id];
        slots[at + PREVIOUS] = END;
        slots[at + PLACE] = position | (mention ? MENTION : 0) | (guess ? GUESS : 0);
        slots[FIELDS * heads[id] + PREVIOUS] = slot;
        heads[id] = slot;
        if (user instanceof Merge merge && module.knownDefinition(id) instanceof Block block) {
            block.claim(merge, position);
        }
        if (!mention) {
            recount(id, 1);
        }
    }

    private void unlink(int slot, Instruction user) {
        int word = user.word(position(slot));
        int next = next(slot);
        int previous = slots[FIELDS * slot + PREVIOUS];
        int id = isGuess(slot) ? guessedId(slot, word) : tracked(word);
        slots[FIELDS * next + PREVIOUS] = previous;
        if (previous == END) {
            heads[id] = next;
        } else {
            slots[FIELDS * previous + NEXT] = next;
        }
        if (user instanceof Merge merge && module.knownDefinition(id) instanceof Block block) {
            block.release(merge, position(slot));
        }
        if (!isMention(slot)) {
            recount(id, -1);
        }
    }

    /** A literal may have been beyond the bound when it was linked, and within it now. */
    private int guessedId(int slot, int word) {
        int head = slot;
        while (slots[FIELDS * head + PREVIOUS] != END) {
            head = slots[FIELDS * head + PREVIOUS];
        }
        return heads[0] == head ? 0 : word;
    }

    /** Words that are no id are all listed under 0. */
    private int tracked(int word) {
        if (word < 0 || word >= module.bound()) {
            return 0;
        }
        if (word >= heads.length) {
            heads = Arrays.copyOf(heads, module.bound() + module.bound() / 2);
            counts = Arrays.copyOf(counts, heads.length);
        }
        return word;
    }

    private boolean onlyMentions(Instruction user, int position) {
        return switch (user.opcode()) {
            case Op.MemberName, Op.MemberDecorate, Op.MemberDecorateString -> true;
            case Op.EntryPoint -> position > 2;
            case Op.ExtInst ->
                DebugInfo.of(module, user.word(OpExtInst.SET)) != DebugInfo.NONE
                        && isDescribed(module.knownDefinition(user.word(position)));
            default -> false;
        };
    }

    /** The constants and records that debug information is made of are really used by it. */
    private static boolean isDescribed(@Nullable Instruction operand) {
        return operand != null
                && (operand.function != null || operand instanceof OpVariable || operand instanceof OpFunction);
    }

    private void countType(Instruction user, int change) {
        if (Words.resultPosition(user.opcode()) == 2) {
            recount(tracked(user.word(1)), change);
        }
    }

    private void recount(int id, int change) {
        int before = counts[id];
        counts[id] = before + change;
        if (built && Math.min(before, before + change) <= 1) {
            module.useCountChanged(id);
        }
    }
}
