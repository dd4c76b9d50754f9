package org.shaderules.source;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What some code may read and write. Variables are bits of a mask, so two may be taken for each other, but never missed. All
 * memory that other invocations or the pipeline can see counts as one variable.
 */
public final class Footprint {
    private static final long MEMORY = 1L << 63;

    private long localReads;
    private long localWrites;
    private long globalReads;
    private long globalWrites;
    private long parameterWrites;
    private boolean convergent;

    public static Footprint of(SourceNode code) {
        Footprint footprint = new Footprint();
        for (SourceNode node = code; node != null; node = node.following(code)) {
            footprint.add(node);
        }
        return footprint;
    }

    /** That of one node, apart from its operands. */
    public static Footprint ofNode(SourceNode node) {
        Footprint footprint = new Footprint();
        footprint.add(node);
        return footprint;
    }

    /** Callees are worked out first, with a stack of our own, since a chain of calls may be long. */
    static Footprint ofCallee(Function callee) {
        int epoch = callee.shader == null ? 0 : callee.shader.effectsEpoch;
        if (callee.footprint != null && callee.footprintEpoch == epoch) {
            return callee.footprint;
        }
        Deque<Function> open = new ArrayDeque<>(List.of(callee));
        Deque<List<Call>> callsLeft = new ArrayDeque<>();
        while (!open.isEmpty()) {
            Function function = open.element();
            if (callsLeft.size() < open.size()) {
                // This stands if it has no body, and for the calls that lead back to it.
                function.footprint = everything();
                function.footprintEpoch = epoch;
                callsLeft.push(function.calls());
            }
            List<Call> calls = callsLeft.element();
            if (!calls.isEmpty()) {
                Function next = calls.remove(calls.size() - 1).callee();
                if (next.footprint == null || next.footprintEpoch != epoch) {
                    open.push(next);
                }
                continue;
            }
            function.footprint = function.hasBody() ? of(function) : everything();
            open.pop();
            callsLeft.pop();
        }
        return Objects.requireNonNull(callee.footprint);
    }

    private static Footprint everything() {
        Footprint footprint = new Footprint();
        footprint.globalReads = -1;
        footprint.globalWrites = -1;
        footprint.parameterWrites = -1;
        return footprint;
    }

    /** Takes in one node, apart from its operands. */
    public void add(SourceNode node) {
        if (node instanceof Reference reference) {
            if (reference.type() instanceof PointerType) {
                touch(Places.storage(reference), false);
            } else if (reference.target().mutable()) {
                touch(reference.target(), false);
            }
        } else if (node instanceof Access access) {
            globalReads |= access.base().type() instanceof Struct && Places.holdsAddress(access.base()) ? MEMORY : 0;
        } else if (node instanceof Write write) {
            touch(Places.storage(write.target()), true);
        } else if (node instanceof Call call) {
            call(call);
        } else if (node instanceof BuiltinCall call) {
            effect(call.effect());
            // It may be one of the shader's own overloads that we could not tell apart.
            globalReads |= call.builtin().isUnknown() ? -1 : 0;
            globalWrites |= call.builtin().isUnknown() ? -1 : 0;
            if (call.builtin().outputs() != 0) {
                call.arguments().stream()
                        .filter(argument -> call.modeOf(argument) != Mode.IN)
                        .forEach(argument -> touch(Places.storage(argument), true));
            }
        } else if (node instanceof Discard) {
            effect(Effect.WRITES);
        } else if (node instanceof Verbatim verbatim) {
            effect(verbatim.effect());
        }
    }

    private void call(Call call) {
        Footprint callee = ofCallee(call.callee());
        globalReads |= callee.globalReads;
        globalWrites |= callee.globalWrites;
        convergent |= callee.convergent;
        SourceNode formal = call.callee().parameter(0);
        int position = 0;
        for (SourceNode actual = call.firstChild;
                actual instanceof Expression argument && formal instanceof Parameter parameter;
                actual = actual.nextSibling) {
            boolean byReference =
                    parameter.type() instanceof PointerType || parameter.type().opaque();
            if (parameter.mode() != Mode.IN || (byReference && callee.writesParameter(position))) {
                touch(Places.storage(argument), true);
            }
            formal = formal.nextSibling;
            position++;
        }
    }

    private void effect(Effect effect) {
        convergent |= effect == Effect.CONVERGENT;
        globalReads |= effect == Effect.NONE ? 0 : MEMORY;
        globalWrites |= effect == Effect.WRITES ? MEMORY : 0;
    }

    private void touch(@Nullable Variable variable, boolean writes) {
        long local = 0;
        long global = MEMORY;
        if (variable != null && variable.space() == Space.FUNCTION) {
            local = 1L << variable.ordinal;
            boolean shared = variable.type() instanceof PointerType pointer
                    && (pointer.space() == Space.STORAGE || pointer.space() == Space.WORKGROUP);
            global = shared ? MEMORY : 0;
            parameterWrites |= writes && variable instanceof Parameter parameter ? bit(parameter.position()) : 0;
        } else if (variable != null && variable.space() == Space.PRIVATE) {
            global = 1L << (variable.ordinal % 63);
        } else if (variable != null && variable.space().readOnly()) {
            global = 0;
        }
        localReads |= local;
        globalReads |= global;
        localWrites |= writes ? local : 0;
        globalWrites |= writes ? global : 0;
    }

    private static long bit(int position) {
        return 1L << Math.min(position, 63);
    }

    public boolean writes() {
        return (localWrites | globalWrites) != 0;
    }

    /** Whether it reads and writes nothing that can change. */
    public boolean empty() {
        return (localReads | globalReads) == 0;
    }

    /** Whether it reads memory that something other than this invocation can change. */
    public boolean readsMemory() {
        return (globalReads & MEMORY) != 0;
    }

    /** Whether it depends on which invocations run it. */
    public boolean convergent() {
        return convergent;
    }

    public boolean writesParameter(int position) {
        return (parameterWrites & bit(position)) != 0;
    }

    /** Whether the order of the two can matter. Whatever is written counts as read too. */
    public boolean conflictsWith(Footprint other) {
        return ((localWrites & other.localReads)
                        | (localReads & other.localWrites)
                        | (globalWrites & other.globalReads)
                        | (globalReads & other.globalWrites))
                != 0;
    }

    /** Whether the two may touch the same module-scope variable or memory. */
    public boolean sharesGlobalsWith(Footprint other) {
        return (globalReads & other.globalReads) != 0;
    }

    /** Whether a function with this footprint keeps it, as its callers see it, when it gains the other. */
    boolean covers(Footprint other) {
        return ((other.globalReads & ~globalReads)
                                | (other.globalWrites & ~globalWrites)
                                | (other.parameterWrites & ~parameterWrites))
                        == 0
                && (convergent || !other.convergent);
    }
}
