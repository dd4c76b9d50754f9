package org.shaderules.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.shaderules.api.Format;
import org.shaderules.api.Settings;
import org.shaderules.api.Stage;
import org.shaderules.api.Target;
import org.shaderules.cli.files.AllowedFolders;
import org.shaderules.cli.files.ConfinedIncludes;
import org.shaderules.cli.files.Input;
import org.shaderules.cli.files.Inputs;

/** The operands that name shaders, and the flags that say how to read them. */
final class ShaderFlags {
    static final Flag LANGUAGE =
            Flag.single("language", "spv|spvasm|glsl|wgsl", "read this format, whatever the file's name");
    static final Flag STAGE = Flag.single("stage", stages(), "read GLSL as this stage, whatever the file's name");
    static final Flag TARGET = Flag.single("target", "vulkan|opengl", "the API that GLSL is for (default: vulkan)");
    static final Flag INCLUDE = Flag.repeated("I", "DIR", "search DIR for includes");
    static final Flag DEFINE = Flag.repeated("D", "NAME[=VALUE]", "define a macro, by default as 1");
    static final Flag UNDEFINE = Flag.repeated("U", "NAME", "say that a macro is not defined");
    static final List<Flag> ALL = List.of(LANGUAGE, STAGE, TARGET, INCLUDE, DEFINE, UNDEFINE);

    private final Arguments arguments;
    private final Console console;
    private final Settings settings;
    private final List<Path> includeFolders = new ArrayList<>();

    ShaderFlags(Arguments arguments, Console console) {
        this.arguments = arguments;
        this.console = console;
        settings = withMacros(withChoices());
        for (String folder : arguments.all(INCLUDE)) {
            includeFolders.add(console.path(folder));
        }
    }

    /** Everything but the includes, which depend on the input. */
    Settings settings() {
        return settings;
    }

    ConfinedIncludes includes(Input input, int sizeLimit) {
        return new ConfinedIncludes(input, allowedFolders(), sizeLimit);
    }

    /** Finds the shaders that the operands name, leaving {@code outputFolder} out of any search. */
    Inputs inputs(@Nullable Path outputFolder) {
        List<String> names = arguments.operands();
        if (names.isEmpty() || names.contains("")) {
            throw new WrongUsage("name a shader, a folder, or - for standard input");
        }
        Inputs inputs = new Inputs(this::isWanted, outputFolder, allowedFolders());
        for (String name : names) {
            if (name.equals("-")) {
                inputs.addStandard(console.folder());
            } else {
                inputs.add(console.path(name));
            }
        }
        return inputs;
    }

    /** Prints what the search has to say, and returns whether all of it could be read. */
    boolean tellRemarks(Inputs inputs) {
        boolean complete = true;
        for (Inputs.Remark remark : inputs.remarks()) {
            String place = remark.path().toString();
            console.tell(Messages.line(place, remark.failure() ? "error" : "warning", remark.text()));
            complete &= !remark.failure();
        }
        return complete;
    }

    private AllowedFolders allowedFolders() {
        return new AllowedFolders(console.folder(), includeFolders);
    }

    private boolean isWanted(String fileName) {
        Optional<Format> format = Format.of(fileName);
        return format.isPresent()
                && (settings.format().isEmpty() || settings.format().equals(format));
    }

    static Format format(String choice) {
        return Format.valueOf(choice.toUpperCase(Locale.ROOT));
    }

    private Settings withChoices() {
        Settings chosen = Settings.DEFAULT;
        if (arguments.has(LANGUAGE)) {
            chosen = chosen.withFormat(format(arguments.choice(LANGUAGE).orElseThrow()));
        }
        if (arguments.has(STAGE)) {
            chosen = chosen.withStage(
                    Stage.of("." + arguments.choice(STAGE).orElseThrow()).orElseThrow());
        }
        if (arguments.has(TARGET)) {
            chosen = chosen.withTarget(
                    Target.valueOf(arguments.choice(TARGET).orElseThrow().toUpperCase(Locale.ROOT)));
        }
        return chosen;
    }

    /** As with a C compiler, the last -D or -U of a name wins. */
    private Settings withMacros(Settings chosen) {
        Iterator<String> defines = arguments.all(DEFINE).iterator();
        Iterator<String> undefines = arguments.all(UNDEFINE).iterator();
        for (String flag : arguments.namesInOrder()) {
            if (flag.equals(DEFINE.name())) {
                String[] parts = defines.next().split("=", 2);
                chosen = chosen.withDefine(parts[0], parts.length == 1 ? "1" : parts[1]);
            } else if (flag.equals(UNDEFINE.name())) {
                chosen = chosen.withUndefine(undefines.next());
            }
        }
        return chosen;
    }

    private static String stages() {
        StringJoiner names = new StringJoiner("|");
        for (Stage stage : Stage.values()) {
            names.add(stage.extensions().getFirst());
        }
        return names.toString();
    }
}
