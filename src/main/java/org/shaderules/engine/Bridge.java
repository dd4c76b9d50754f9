package org.shaderules.engine;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.drools.base.rule.EntryPointId;
import org.drools.core.WorkingMemoryEntryPoint;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.common.PhreakPropagationContext;
import org.drools.core.common.PropagationContext;
import org.drools.core.common.ReteEvaluator;
import org.drools.core.phreak.PropagationEntry;
import org.drools.core.reteoo.ObjectTypeConf;
import org.drools.core.reteoo.ObjectTypeNode;
import org.drools.util.bitmask.AllSetBitMask;
import org.jspecify.annotations.Nullable;
import org.shaderules.engine.Roll.Entry;
import org.shaderules.ir.EditListener;
import org.shaderules.ir.Interruption;
import org.shaderules.ir.Node;

/**
 * Keeps a session in step with the IR. It gathers an editor's reports, and at the end of a firing passes on each node's
 * net change, in the order of first report.
 *
 * <p>Nodes go straight into the network. A session's own {@code insert} would look each one up in a second identity
 * map, under a lock, and queue it for another thread; one thread owns this session, and that is all overhead.
 */
final class Bridge implements EditListener {
    private final RuleBase base;
    private final ReteEvaluator session;
    private final WorkingMemoryEntryPoint entryPoint;
    private final Roll entries = new Roll();
    private final List<Entry> queue = new ArrayList<>();

    /** While it looks for newcomers: whether each reported node that is no fact is new. One that moves leaves first. */
    private @Nullable IdentityHashMap<Node, Boolean> unseen;

    Bridge(RuleBase base, ReteEvaluator session) {
        this.base = base;
        this.session = session;
        this.entryPoint = session.getDefaultEntryPoint();
    }

    @Override
    public boolean wants(Class<? extends Node> type) {
        return base.wants(type) || base.rewritesOnce(type);
    }

    @Override
    public boolean wantsOnly(Class<? extends Node> family, List<Class<?>> kinds) {
        return base.wantsOnly(family, kinds);
    }

    @Override
    public void added(Node node) {
        if (base.wants(node.getClass())) {
            Entry entry = entries.find(node);
            if (entry == null) {
                entry = new Entry(node, typeOf(node));
                entries.add(entry);
            }
            entry.inShader = true;
            enqueue(entry);
        } else if (unseen != null) {
            unseen.putIfAbsent(node, true);
        }
    }

    @Override
    public void changed(Node node) {
        Entry entry = entries.find(node);
        if (entry != null) {
            enqueue(entry);
        }
    }

    @Override
    public void removed(Node node) {
        Entry entry = entries.find(node);
        if (entry != null) {
            entry.inShader = false;
            enqueue(entry);
        } else if (unseen != null) {
            unseen.putIfAbsent(node, false);
        }
    }

    private void enqueue(Entry entry) {
        if (!entry.queued) {
            entry.queued = true;
            queue.add(entry);
        }
    }

    /** How many nodes the rules can see. */
    int size() {
        return entries.size();
    }

    void lookForNewcomers() {
        unseen = new IdentityHashMap<>();
    }

    /** The nodes that were made since {@link #lookForNewcomers}, in no order. It stops looking. */
    List<Node> newcomers() {
        List<Node> nodes = new ArrayList<>();
        Objects.requireNonNull(unseen).forEach((node, made) -> {
            if (made) {
                nodes.add(node);
            }
        });
        unseen = null;
        for (Entry entry : queue) {
            if (entry.inShader && !entry.shown) {
                nodes.add(entry.node);
            }
        }
        return nodes;
    }

    /** Returns whether there was anything to pass on. */
    boolean flush() {
        if (queue.isEmpty()) {
            return false;
        }
        for (int i = 0; i < queue.size(); i++) {
            Entry entry = queue.get(i);
            entry.queued = false;
            Interruption.check();
            InternalFactHandle handle = entry.handle;
            if (!entry.inShader) {
                entries.remove(entry);
                if (handle != null) {
                    delete(handle, entry.type);
                }
            } else if (handle == null) {
                entry.shown = true;
                entry.handle = insert(entry.node, entry.type);
            } else {
                update(handle, entry.type);
            }
        }
        queue.clear();
        return true;
    }

    /** Most nodes fail every pattern, and a handle for each would be a third of all the memory in use. */
    private @Nullable InternalFactHandle insert(Node node, ObjectTypeConf type) {
        InternalFactHandle handle = entryPoint.getHandleFactory().newFactHandle(node, type, session, entryPoint);
        PropagationContext context = context(PropagationContext.Type.INSERTION, handle);
        for (ObjectTypeNode root : type.getObjectTypeNodes()) {
            root.propagateAssert(handle, context, session);
        }
        return handle.hasMatches() ? handle : null;
    }

    private void update(InternalFactHandle handle, ObjectTypeConf type) {
        entryPoint.getHandleFactory().increaseFactHandleRecency(handle);
        PropagationEntry.Update.execute(handle, context(PropagationContext.Type.MODIFICATION, handle), type, session);
    }

    private void delete(InternalFactHandle handle, ObjectTypeConf type) {
        entryPoint
                .getEntryPointNode()
                .propagateRetract(handle, context(PropagationContext.Type.DELETION, handle), type, session);
    }

    private ObjectTypeConf typeOf(Node node) {
        return entryPoint.getObjectTypeConfigurationRegistry().getOrCreateObjectTypeConf(EntryPointId.DEFAULT, node);
    }

    private PropagationContext context(PropagationContext.Type type, InternalFactHandle handle) {
        return new PhreakPropagationContext(
                session.getNextPropagationIdCounter(),
                type,
                null,
                null,
                handle,
                EntryPointId.DEFAULT,
                AllSetBitMask.get(),
                Object.class,
                null);
    }
}
