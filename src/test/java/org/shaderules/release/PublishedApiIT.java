package org.shaderules.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

/** The Javadoc shows nothing that the manual does not name. */
class PublishedApiIT {
    private static final Pattern MEMBER = Pattern.compile("\"p\":\"([\\w.]+)\",\"c\":\"([\\w.]+)\",\"l\":\"(\\w+)");
    private static final Pattern TYPE = Pattern.compile("\"p\":\"([\\w.]+)\",\"l\":\"(?:\\w+\\.)*(\\w+)\"");

    @Test
    void everyTypeIsInTheManual() throws IOException {
        assertThat(index("type", TYPE))
                .isNotEmpty()
                .allSatisfy(type -> assertThat(namesInManual(type.group(1))).contains(type.group(2)));
    }

    @Test
    void everyMemberIsInTheManual() throws Exception {
        List<MatchResult> members = index("member", MEMBER);
        List<String> missing = new ArrayList<>();
        for (MatchResult member : members) {
            Class<?> type =
                    Class.forName(member.group(1) + "." + member.group(2).replace('.', '$'));
            if (!implied(type).contains(member.group(3))
                    && !namesInManual(member.group(1)).contains(member.group(3))) {
                missing.add(member.group(2) + "." + member.group(3));
            }
        }
        assertThat(members).isNotEmpty();
        assertThat(missing).isEmpty();
    }

    /** The members that go without saying once their type is described. */
    private static List<String> implied(Class<?> type) {
        List<String> names = new ArrayList<>(List.of(type.getSimpleName(), "equals", "hashCode", "toString"));
        if (type.isRecord()) {
            Stream.of(type.getRecordComponents()).map(RecordComponent::getName).forEach(names::add);
        } else if (type.isEnum()) {
            names.addAll(List.of("values", "valueOf"));
            Stream.of(type.getEnumConstants()).map(Object::toString).forEach(names::add);
        }
        return names;
    }

    /** The words between backticks on the page that describes a package. */
    private static List<String> namesInManual(String inPackage) throws IOException {
        String page = Files.readString(Path.of("docs", inPackage.endsWith(".api") ? "library.md" : "compare.md"));
        return Pattern.compile("`([^`\n]+)`")
                .matcher(page)
                .results()
                .flatMap(code -> Stream.of(code.group(1).split("\\W+")))
                .toList();
    }

    private static List<MatchResult> index(String kind, Pattern entry) throws IOException {
        try (ZipFile jar = new ZipFile("target/shaderules-" + Shell.VERSION + "-javadoc.jar")) {
            byte[] index =
                    jar.getInputStream(jar.getEntry(kind + "-search-index.js")).readAllBytes();
            return entry.matcher(new String(index, UTF_8)).results().toList();
        }
    }
}
