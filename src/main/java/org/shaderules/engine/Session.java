package org.shaderules.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.drools.base.base.ValueResolver;
import org.drools.base.rule.accessor.GlobalResolver;
import org.drools.core.base.MapGlobalResolver;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.rule.consequence.KnowledgeHelper;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.jspecify.annotations.Nullable;
import org.shaderules.engine.Stopwatch.Phase;
import org.shaderules.engine.sets.OptionSpec;
import org.shaderules.facts.Option;
import org.shaderules.facts.Veto;
import org.shaderules.facts.WantsInline;
import org.shaderules.ir.CallSite;
import org.shaderules.ir.Editor;
import org.shaderules.ir.Interruption;
import org.shaderules.ir.Origin;

/** One set at work on one shader, on one thread. To Drools it is the source of the global {@code edit}. */
final class Session implements GlobalResolver, AutoCloseable {
    private static final int MOST_PROPAGATIONS_TO_REUSE = 20_000;

    private final RuleBase base;
    private final Run run;
    private final Editor editor;
    private final @Nullable Observer observer;
    private final Brake brake;
    private final StatefulKnowledgeSessionImpl drools;
    private final Bridge bridge;
    private @Nullable Once once;
    private boolean stopped;
    private boolean finished;

    /** What a firing threw. Drools wraps it in an exception of its own on the way out. */
    private @Nullable RuntimeException thrown;

    Session(RuleBase base, Run run) {
        this.base = base;
        this.run = run;
        editor = run.editors().get();
        observer = run.observer();
        brake = new Brake(base, run.limits());
        drools = base.borrowSession();
        drools.setGlobalResolver(this);
        bridge = new Bridge(base, drools);
    }

    /** Fires rules until none can and the editor has nothing more to report, or until the observer says no. */
    void run(Map<String, Option> options) {
        try {
            for (OptionSpec option : base.options()) {
                drools.insert(options.get(option.name()));
            }
            editor.begin(bridge);
            bridge.flush();
            do {
                brake.allowFor(bridge.size());
                run.lap(Phase.INSERTING);
                drools.fireAllRules();
                run.lap(Phase.MATCHING);
                if (stopped || !editor.followUp()) {
                    editor.settle();
                }
                run.lap(Phase.FINISHING);
            } while (!stopped && bridge.flush());
            finished = !stopped;
        } catch (RuntimeException e) {
            throw thrown != null ? thrown : Failures.ofCondition(e, base.rules());
        }
    }

    void fire(LoadedRule rule, KnowledgeHelper helper, ValueResolver values) {
        try {
            if (admits(rule, helper)) {
                Origin place = observer == null ? Origin.UNKNOWN : Failures.placeOf(helper.getMatch());
                run.lap(Phase.MATCHING);
                act(rule, helper, values);
                run.lap(rule);
                if (observer != null) {
                    observer.fired(rule.item, place, editor);
                }
            }
        } catch (RuntimeException e) {
            thrown = e;
            throw e;
        }
        bridge.flush();
        run.lap(Phase.INSERTING);
    }

    private boolean admits(LoadedRule rule, KnowledgeHelper helper) {
        String[] targets = rule.onceTargets;
        if (targets != null && !once().admits(rule, targets, helper.getMatch())) {
            return false;
        }
        if (observer != null && rule.edits && !observer.allowsEdit()) {
            stopped = true;
            drools.halt();
            return false;
        }
        Interruption.check();
        if (brake.isPassedBy(rule, bridge.size())) {
            throw brake.fault(Failures.placeOf(helper.getMatch()));
        }
        return true;
    }

    private void act(LoadedRule rule, KnowledgeHelper helper, ValueResolver values) {
        if (rule.onceTargets != null) {
            bridge.lookForNewcomers();
        }
        try {
            rule.action.evaluate(helper, values);
        } catch (Exception | StackOverflowError | OutOfMemoryError | LinkageError | AssertionError e) {
            throw Failures.ofAction(e, rule, helper.getMatch());
        }
        if (rule.onceTargets != null) {
            bridge.newcomers().forEach(once()::made);
        }
    }

    private Once once() {
        if (once == null) {
            once = new Once();
        }
        return once;
    }

    /** Whether the observer ended the run. */
    boolean stopped() {
        return stopped;
    }

    void verify() {
        editor.verify();
    }

    void countFirings(Report report) {
        for (LoadedRule rule : base.rules()) {
            if (brake.count(rule) > 0) {
                report.addFirings(rule.item.name(), brake.count(rule));
            }
        }
    }

    List<Report.StandingVeto> standingVetoes() {
        List<Report.StandingVeto> vetoes = new ArrayList<>(0);
        List<Object> all = factsOf(Veto.class);
        Set<Object> requests = all.isEmpty() ? Set.of() : new HashSet<>(factsOf(WantsInline.class));
        for (Object fact : all) {
            Veto veto = (Veto) fact;
            // A call is vetoed whether or not anything wants it inlined.
            boolean idle = veto.transform().equals("inline")
                    && veto.subject() instanceof CallSite call
                    && !requests.contains(new WantsInline(call));
            if (!idle) {
                vetoes.add(new Report.StandingVeto(
                        veto.transform(), veto.reason(), veto.subject().origin()));
            }
        }
        return vetoes;
    }

    private List<Object> factsOf(Class<?> type) {
        return inOrder(drools.getObjectStore().iterateFactHandles(type));
    }

    /** The options, and what rules have inserted. */
    List<Object> derivedFacts() {
        return inOrder(drools.getObjectStore().iterateFactHandles());
    }

    /** The store goes by identity hash, which differs from run to run. */
    private static List<Object> inOrder(Iterator<InternalFactHandle> stored) {
        if (!stored.hasNext()) {
            return List.of();
        }
        List<InternalFactHandle> handles = new ArrayList<>();
        stored.forEachRemaining(handles::add);
        handles.sort(Comparator.comparingLong(InternalFactHandle::getId));
        return handles.stream().map(InternalFactHandle::getObject).toList();
    }

    @Override
    public void close() {
        // A session that failed may be in any state, and a large one would keep its large tables.
        if (finished && drools.getNextPropagationIdCounter() < MOST_PROPAGATIONS_TO_REUSE) {
            drools.setGlobalResolver(new MapGlobalResolver());
            base.giveBack(drools);
        } else {
            drools.dispose();
        }
        run.lap(Phase.FINISHING);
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
