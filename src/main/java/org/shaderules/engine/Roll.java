package org.shaderules.engine;

import java.util.IdentityHashMap;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.reteoo.ObjectTypeConf;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Node;
import org.shaderules.ir.Seated;

/** The nodes that a session's rules can see, each with what the {@link Bridge} knows of it. */
final class Roll {
    static final class Entry {
        final Node node;
        final ObjectTypeConf type;

        /** Null while the network does not hold the node: it is new, or no pattern has let it in so far. */
        @Nullable
        InternalFactHandle handle;

        boolean inShader;
        boolean queued;
        boolean shown;

        Entry(Node node, ObjectTypeConf type) {
            this.node = node;
            this.type = type;
        }
    }

    private final FastList<@Nullable Entry> seats = FastList.newList();
    private final IntArrayList vacant = new IntArrayList();
    private final IdentityHashMap<Node, Entry> standing = new IdentityHashMap<>();

    @Nullable
    Entry find(Node node) {
        if (node instanceof Seated seated) {
            Entry entry = seated.seat() < seats.size() ? seats.get(seated.seat()) : null;
            return entry != null && entry.node == node ? entry : null;
        }
        return standing.get(node);
    }

    void add(Entry entry) {
        if (!(entry.node instanceof Seated seated)) {
            standing.put(entry.node, entry);
        } else if (vacant.isEmpty()) {
            seated.takeSeat(seats.size());
            seats.add(entry);
        } else {
            seated.takeSeat(vacant.removeAtIndex(vacant.size() - 1));
            seats.set(seated.seat(), entry);
        }
    }

    void remove(Entry entry) {
        if (entry.node instanceof Seated seated) {
            seats.set(seated.seat(), null);
            vacant.add(seated.seat());
        } else {
            standing.remove(entry.node);
        }
    }

    int size() {
        return seats.size() - vacant.size() + standing.size();
    }
}
