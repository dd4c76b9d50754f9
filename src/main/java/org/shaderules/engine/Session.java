package org.shaderules.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.drools.base.base.ValueResolver;
import org.drools.base.rule.accessor.GlobalResolver;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.rule.consequence.KnowledgeHelper;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.jspecify.annotations.Nullable;
import org.shaderules.engine.sets.OptionSpec;
import org.shaderules.facts.Option;
import org.shaderules.facts.Veto;
import org.shaderules.ir.Editor;
import org.shaderules.ir.Fault;
import org.shaderules.ir.Limits;
import org.shaderules.ir.Origin;

/** One set at work on one shader, on one thread. To Drools it is the source of the global {@code edit}. */
final class Session implements GlobalResolver, AutoCloseable {
    private final String set;
    private final RuleBase base;
    private final Editor editor;
    private final StatefulKnowledgeSessionImpl drools;
    private final Bridge bridge;
    private @Nullable Brake brake;
    private @Nullable Once once;

    /** What an action threw. Drools wraps it in an exception of its own on the way out. */
    private @Nullable RuntimeException thrown;

    Session(String set, RuleBase base, Editor editor) {
        this.set = set;
        this.base = base;
        this.editor = editor;
        drools = base.newSession();
        drools.setGlobalResolver(this);
        bridge = new Bridge(base, drools);
    }

    /** Fires rules until none can, and the editor has nothing more to report. */
    void run(Map<String, Option> options, Limits limits, Report report) {
        try {
            for (OptionSpec option : base.options()) {
                drools.insert(options.get(option.name()));
            }
            editor.begin(bridge);
            Brake counted = new Brake(base.rules(), limits, bridge.size());
            brake = counted;
            bridge.flush();
            do {
                drools.fireAllRules();
                editor.settle();
            } while (bridge.flush());
            record(counted, report);
        } catch (RuntimeException e) {
            throw thrown != null ? thrown : Failures.ofCondition(e, base.rules());
        }
    }

    void fire(LoadedRule rule, KnowledgeHelper helper, ValueResolver values) {
        try {
            String[] targets = rule.onceTargets;
            if (targets != null && !once().admits(rule, targets, helper.getMatch())) {
                return;
            }
            if (Thread.currentThread().isInterrupted()) {
                throw new Fault(Origin.UNKNOWN, "interrupted");
            }
            if (brake != null && brake.isPassedBy(rule)) {
                throw brake.fault(set, Failures.placeOf(helper.getMatch()));
            }
            act(rule, helper, values);
            if (targets != null) {
                bridge.newcomers().forEach(once()::made);
            }
        } catch (RuntimeException e) {
            thrown = e;
            throw e;
        }
        bridge.flush();
    }

    private static void act(LoadedRule rule, KnowledgeHelper helper, ValueResolver values) {
        try {
            rule.action.evaluate(helper, values);
        } catch (Exception | StackOverflowError | AssertionError e) {
            throw Failures.ofAction(e, rule, helper.getMatch());
        }
    }

    private Once once() {
        if (once == null) {
            once = new Once();
        }
        return once;
    }

    private void record(Brake counted, Report report) {
        for (LoadedRule rule : base.rules()) {
            if (counted.count(rule) > 0) {
                report.addFirings(rule.item.name(), counted.count(rule));
            }
        }
        List<InternalFactHandle> vetoes = new ArrayList<>();
        drools.getObjectStore().iterateFactHandles(Veto.class).forEachRemaining(vetoes::add);
        if (!vetoes.isEmpty()) {
            vetoes.sort(Comparator.comparingLong(InternalFactHandle::getId));
            for (InternalFactHandle handle : vetoes) {
                Veto veto = (Veto) handle.getObject();
                report.addVeto(new Report.StandingVeto(
                        veto.transform(), veto.reason(), veto.subject().origin()));
            }
        }
    }

    @Override
    public void close() {
        drools.dispose();
    }

    @Override
    public Object resolveGlobal(String name) {
        return editor;
    }

    @Override
    public void setGlobal(String name, Object value) {
        throw new UnsupportedOperationException("rules have no global but edit");
    }

    @Override
    public void removeGlobal(String name) {
        throw new UnsupportedOperationException("rules have no global but edit");
    }

    /** Called when the session is disposed, which leaves nothing here to drop. */
    @Override
    public void clear() {}
}
