package org.shaderules.cli;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.shaderules.cli.Arguments.Assignment;
import org.shaderules.compare.RuleSets;
import org.shaderules.compare.SpirvOpt;

/** The flags of {@code compare} that name its candidates. */
final class CandidateFlags {
    static final Flag RULES =
            Flag.repeated("rules", "SET,...", "add a candidate: sets to run in turn, or copy for none");
    static final Flag SET = Flag.repeated(
            "set", "SET.OPTION=VALUE", "set an option of the candidate before it, or, if there is none, of all");
    static final Flag PEER =
            Flag.repeated("peer", "'spirv-opt [FLAG]...'", "add spirv-opt as a candidate, if it is on the path");

    private final Arguments arguments;
    private final Console console;
    private final List<RuleSets> pipelines = new ArrayList<>();
    private final List<SpirvOpt> peers = new ArrayList<>();

    CandidateFlags(Arguments arguments, Console console) {
        this.arguments = arguments;
        this.console = console;
        readPipelines();
        arguments.all(PEER).forEach(this::addPeer);
    }

    List<RuleSets> pipelines() {
        return pipelines;
    }

    List<SpirvOpt> peers() {
        return peers;
    }

    private void readPipelines() {
        Iterator<String> rules = arguments.all(RULES).iterator();
        Iterator<Assignment> options = arguments.assignments(SET).iterator();
        Map<String, String> forAll = new LinkedHashMap<>();
        for (String flag : arguments.namesInOrder()) {
            if (flag.equals(RULES.name())) {
                RuleSets written = RuleSets.parse(rules.next());
                Map<String, String> both = new LinkedHashMap<>(forAll);
                both.putAll(written.options());
                pipelines.add(
                        new RuleSets(written.sets().stream().map(this::located).toList(), both));
            } else if (flag.equals(SET.name())) {
                Assignment option = options.next();
                int last = pipelines.size() - 1;
                if (last < 0) {
                    forAll.put(option.name(), option.value());
                } else {
                    pipelines.set(last, pipelines.get(last).withOption(option.name(), option.value()));
                }
            }
        }
        if (pipelines.isEmpty()) {
            throw new WrongUsage("name each candidate with " + RULES);
        }
    }

    private String located(String set) {
        return new EngineFlags(arguments, console).isOwn(set)
                ? console.path(set).toString()
                : set;
    }

    private void addPeer(String command) {
        List<String> words = List.of(command.strip().split("\\s+"));
        if (!words.getFirst().matches("(.*[/\\\\])?spirv-opt(\\.exe)?")) {
            throw new WrongUsage(PEER + " takes " + SpirvOpt.PROGRAM + ", not '" + words.getFirst() + "'");
        }
        List<String> passes =
                words.size() > 1 ? words.subList(1, words.size()) : SpirvOpt.passesLike(pipelines.getFirst());
        SpirvOpt peer = new SpirvOpt(words.getFirst(), passes.isEmpty() ? List.of("-O") : passes);
        if (peer.isInstalled()) {
            peers.add(peer);
        } else {
            console.tell(Messages.warning(Main.PROGRAM, peer.program() + " was not found, so it is left out"));
        }
    }
}
