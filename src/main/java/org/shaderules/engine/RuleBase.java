package org.shaderules.engine;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.drools.base.InitialFact;
import org.drools.base.base.ClassObjectType;
import org.drools.base.base.SalienceInteger;
import org.drools.base.definitions.InternalKnowledgePackage;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.TypeDeclaration;
import org.drools.base.rule.consequence.Consequence;
import org.drools.core.impl.RuleBaseFactory;
import org.drools.core.reteoo.ObjectTypeNode;
import org.drools.core.rule.consequence.KnowledgeHelper;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.drools.model.Model;
import org.drools.model.Rule;
import org.drools.model.impl.ModelImpl;
import org.drools.modelcompiler.CanonicalKiePackages;
import org.drools.modelcompiler.KieBaseBuilder;
import org.drools.modelcompiler.KiePackagesBuilder;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieBaseConfiguration;
import org.kie.api.definition.KiePackage;
import org.shaderules.engine.compile.Unit;
import org.shaderules.engine.sets.Item;
import org.shaderules.engine.sets.OptionSpec;
import org.shaderules.engine.sets.RuleSet;
import org.shaderules.engine.sets.Stratum;
import org.shaderules.ir.Dialect;
import org.shaderules.ir.Node;

/** The network of one set and the sets that it builds on, for one dialect. Threads share it. */
final class RuleBase {
    private final String name;
    private final InternalKnowledgeBase network;
    private final List<LoadedRule> rules = new ArrayList<>();
    private final List<OptionSpec> options = new ArrayList<>();
    private final List<Class<?>> matched = new ArrayList<>();

    /** What {@code once} rules rewrite. It need not be a fact: a pattern may only bind it. */
    private final List<Class<?>> rewritten = new ArrayList<>();

    /** Held softly: after a reset, the scratch keys of a session's indexes still lead to the last shader. */
    private final Deque<SoftReference<StatefulKnowledgeSessionImpl>> idleSessions = new ConcurrentLinkedDeque<>();

    private volatile IdentityHashMap<Class<?>, Boolean> wanted = new IdentityHashMap<>();

    /** The loader must hold the compiled units. */
    RuleBase(RuleSet root, Dialect dialect, ClassLoader loader, @Nullable Probes probes) {
        name = root.name();
        KieBaseConfiguration configuration = RuleBaseFactory.newKnowledgeBaseConfiguration(null, loader);
        KiePackagesBuilder builder = new KiePackagesBuilder(configuration);
        Map<Unit, List<Item>> chosen = new LinkedHashMap<>();
        Map<RuleSet, Boolean> sets = root.loadedWith(dialect);
        for (Map.Entry<RuleSet, Boolean> loaded : sets.entrySet()) {
            Unit unit = new Unit(loaded.getKey(), dialect);
            options.addAll(unit.set().options());
            if (!unit.isEmpty()) {
                List<Item> items = rulesOf(unit, loaded.getValue());
                chosen.put(unit, items);
                builder.addModel(only(items, modelOf(unit, loader)));
            }
        }
        CanonicalKiePackages packages = builder.build();
        Map<String, InternalKnowledgePackage> byName = new HashMap<>();
        for (KiePackage each : packages.getKiePackages()) {
            InternalKnowledgePackage internal = (InternalKnowledgePackage) each;
            byName.put(internal.getName(), internal);
            // An editor says that a node changed, not which property did.
            for (TypeDeclaration type : internal.getTypeDeclarations().values()) {
                type.setPropertyReactive(false);
            }
        }
        for (Map.Entry<Unit, List<Item>> unit : chosen.entrySet()) {
            for (Item item : unit.getValue()) {
                InternalKnowledgePackage in =
                        Objects.requireNonNull(byName.get(unit.getKey().packageName()));
                RuleImpl rule = in.getRule(item.name());
                place(rule, item, unit.getKey().set());
                // Most rules of a built-in service, such as hoist, rightly idle on any one shader.
                RuleSet owner = unit.getKey().set();
                if (probes != null && (!owner.builtIn() || Boolean.TRUE.equals(sets.get(owner)))) {
                    probes.beside(rule, item).forEach(in::addRule);
                }
            }
        }
        network = new KieBaseBuilder(configuration).createKieBase(packages);
        for (ObjectTypeNode node : network.getRete().getObjectTypeNodes()) {
            if (node.getObjectType() instanceof ClassObjectType type) {
                matched.add(type.getClassType());
            }
        }
    }

    private static List<Item> rulesOf(Unit unit, boolean selects) {
        List<Item> rules = new ArrayList<>();
        for (Item item : unit.set().items(unit.dialect())) {
            if (item.kind() == Item.Kind.RULE && (selects || item.stratum() != Stratum.SELECT)) {
                rules.add(item);
            }
        }
        return rules;
    }

    private static Model modelOf(Unit unit, ClassLoader loader) {
        try {
            return Class.forName(unit.modelClass(), true, loader)
                    .asSubclass(Model.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("the rules of " + unit.set().name() + " were not compiled", e);
        }
    }

    private static Model only(List<Item> items, Model whole) {
        Map<String, Rule> byName = new HashMap<>();
        for (Rule rule : whole.getRules()) {
            byName.put(rule.getName(), rule);
        }
        ModelImpl part =
                new ModelImpl(whole.getName()).withGlobals(whole.getGlobals()).withQueries(whole.getQueries());
        whole.getTypeMetaDatas().forEach(part::addTypeMetaData);
        for (Item item : items) {
            part.addRule(byName.get(item.name()));
        }
        return part;
    }

    /** Gives a rule its turn: by stratum, then by its own salience, then in load order. */
    private void place(RuleImpl rule, Item item, RuleSet set) {
        @SuppressWarnings("unchecked") // Drools declares it raw.
        Consequence<KnowledgeHelper> action = rule.getConsequence();
        LoadedRule loaded = new LoadedRule(rules.size(), item, set, action);
        rule.setSalience(new SalienceInteger(item.stratum().salience() + rule.getSalienceValue()));
        rule.setLoadOrder(loaded.index);
        rule.setConsequence(loaded);
        rules.add(loaded);
        for (String target : loaded.onceTargets == null ? new String[0] : loaded.onceTargets) {
            Declaration bound = rule.getDeclaration(target);
            if (bound != null && Node.class.isAssignableFrom(bound.getDeclarationClass())) {
                rewritten.add(bound.getDeclarationClass());
            }
        }
    }

    String name() {
        return name;
    }

    List<LoadedRule> rules() {
        return rules;
    }

    List<OptionSpec> options() {
        return options;
    }

    /** Whether some pattern can match a node of exactly this class. */
    boolean wants(Class<? extends Node> type) {
        Boolean known = wanted.get(type);
        return known != null ? known : learn(type);
    }

    /** Whether {@code once} must hear when the set makes a node of this class. */
    boolean rewritesOnce(Class<? extends Node> type) {
        for (Class<?> target : rewritten) {
            if (target.isAssignableFrom(type)) {
                return true;
            }
        }
        return false;
    }

    /** See {@link org.shaderules.ir.EditListener#wantsOnly}. */
    boolean wantsOnly(Class<? extends Node> family, List<Class<?>> kinds) {
        return areOnly(matched, family, kinds) && areOnly(rewritten, family, kinds);
    }

    private static boolean areOnly(List<Class<?>> patterns, Class<? extends Node> family, List<Class<?>> kinds) {
        for (Class<?> pattern : patterns) {
            boolean overlaps = family.isAssignableFrom(pattern)
                    || pattern.isAssignableFrom(family)
                    || (pattern.isInterface() && pattern != InitialFact.class);
            if (overlaps && kinds.stream().noneMatch(kind -> kind.isAssignableFrom(pattern))) {
                return false;
            }
        }
        return true;
    }

    /** Readers take no lock, so the table is copied to add to it. */
    private synchronized boolean learn(Class<?> type) {
        boolean matches = false;
        for (Class<?> pattern : matched) {
            matches |= pattern.isAssignableFrom(type);
        }
        IdentityHashMap<Class<?>, Boolean> more = new IdentityHashMap<>(wanted);
        more.put(type, matches);
        wanted = more;
        return matches;
    }

    /** It keeps Drools' thread-safe default: without it, sessions of one network share their actions' arguments. */
    StatefulKnowledgeSessionImpl borrowSession() {
        SoftReference<StatefulKnowledgeSessionImpl> idle = idleSessions.pollFirst();
        StatefulKnowledgeSessionImpl session = idle == null ? null : idle.get();
        if (session == null) {
            session = (StatefulKnowledgeSessionImpl) network.newKieSession();
            // This only takes it off the list by which the network would reach its sessions when rules are added.
            network.disposeStatefulSession(session);
        }
        return session;
    }

    /** Keeps a session for the next shader, which then need not lay out the network's memories again. */
    void giveBack(StatefulKnowledgeSessionImpl session) {
        session.reset();
        idleSessions.addFirst(new SoftReference<>(session));
    }
}
