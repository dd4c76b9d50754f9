package org.shaderules.spirv;

import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** Instructions in order: a section of the module, the parameters and blocks of a function, or a block's code. */
public final class InstructionList implements Iterable<Instruction> {
    private final @Nullable Block block;
    private @Nullable Instruction first;
    private @Nullable Instruction last;
    private int size;

    InstructionList(@Nullable Block block) {
        this.block = block;
    }

    @Nullable
    Block block() {
        return block;
    }

    public int size() {
        return size;
    }

    public @Nullable Instruction first() {
        return first;
    }

    public @Nullable Instruction last() {
        return last;
    }

    /** Puts {@code added} before {@code follower}, or at the end if that is null. */
    void link(Instruction added, @Nullable Instruction follower) {
        size++;
        added.list = this;
        join(follower == null ? last : follower.previous, added);
        join(added, follower);
    }

    void unlink(Instruction removed) {
        size--;
        join(removed.previous, removed.next);
        removed.list = null;
        removed.previous = null;
        removed.next = null;
    }

    void clear() {
        size = 0;
        join(null, null);
    }

    private void join(@Nullable Instruction before, @Nullable Instruction after) {
        if (before == null) {
            first = after;
        } else {
            before.next = after;
        }
        if (after == null) {
            last = before;
        } else {
            after.previous = before;
        }
    }

    /** The instruction just given may be moved or removed, and others put before it, while the walk goes on. */
    @Override
    public Iterator<Instruction> iterator() {
        return new Iterator<>() {
            private @Nullable Instruction upcoming = first;

            @Override
            public boolean hasNext() {
                return upcoming != null;
            }

            @Override
            public Instruction next() {
                Instruction current = upcoming;
                if (current == null) {
                    throw new NoSuchElementException();
                }
                upcoming = current.next;
                return current;
            }
        };
    }
}
