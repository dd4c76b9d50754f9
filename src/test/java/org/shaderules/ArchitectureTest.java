package org.shaderules;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.shaderules.ir.NearNames;

class ArchitectureTest {
    private static final String ROOT = "org.shaderules.";

    /** A package may use those that it points at and all that lie further along. An unlisted one counts as its parent. */
    private static final Map<String, List<String>> ARROWS = Map.ofEntries(
            entry("api", List.of("engine", "glsl", "wgsl", "source.edit", "spirv.binary", "spirv.edit", "spirv.text")),
            entry("engine", List.of("facts")),
            entry("facts", List.of("ir")),
            entry("glsl", List.of("source.text")),
            entry("wgsl", List.of("source.text")),
            entry("source.text", List.of("source")),
            entry("source.edit", List.of("source.facts")),
            entry("source.facts", List.of("source", "facts")),
            entry("source", List.of("ir")),
            entry("spirv.binary", List.of("spirv")),
            entry("spirv.edit", List.of("spirv.analysis")),
            entry("spirv.analysis", List.of("spirv.facts")),
            entry("spirv.facts", List.of("spirv", "facts")),
            entry("spirv.text", List.of("spirv.grammar")),
            entry("spirv", List.of("spirv.grammar")),
            entry("spirv.grammar", List.of("ir")),
            entry("ir", List.of()));

    /** These are users like any other: they stop at {@code api}, but for {@link NearNames}, which knows only words. */
    private static final Set<String> CLIENTS = Set.of("cli", "compare", "benchmarks", "generator");

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/org/shaderules/rules/"))
            .importPackages("org.shaderules");

    @Test
    void packagesFollowTheArrows() {
        assertThat(PRODUCT.stream()
                        .filter(type -> !CLIENTS.contains(layer(type)))
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> use.getTargetClass().getPackageName().startsWith(ROOT))
                        .filter(use -> !reaches(layer(use.getOriginClass()), layer(use.getTargetClass())))
                        .map(Dependency::getDescription))
                .isEmpty();
    }

    @Test
    void clientsUseOnlyTheApi() {
        String[] clients = CLIENTS.stream().map(name -> ROOT + name + "..").toArray(String[]::new);
        String[] internals = ARROWS.keySet().stream()
                .filter(name -> !name.equals("api"))
                .map(name -> ROOT + name + "..")
                .toArray(String[]::new);
        noClasses()
                .should()
                .dependOnClassesThat(resideInAnyPackage(internals).and(not(equivalentTo(NearNames.class))))
                .check(new ClassFileImporter()
                        .importPackages(Stream.of(clients)
                                .map(name -> name.substring(0, name.length() - 2))
                                .toList()));
    }

    @Test
    void theComparisonNeedsNoOtherClient() {
        noClasses()
                .that()
                .resideInAPackage(ROOT + "compare..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(ROOT + "cli..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheComparisonUsesJmh() {
        noClasses()
                .that()
                .resideOutsideOfPackage(ROOT + "compare..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.openjdk.jmh..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheEngineUsesDrools() {
        noClasses()
                .that()
                .resideOutsideOfPackage(ROOT + "engine..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.kie..", "org.drools..")
                .check(PRODUCT);
    }

    @Test
    void theApiShowsOnlyItsOwnTypesAndTheJdks() {
        List<JavaClass> shown = PRODUCT.stream()
                .filter(type -> layer(type).equals("api") && isPublished(type))
                .toList();
        assertThat(shown)
                .isNotEmpty()
                .allSatisfy(type -> assertThat(signatureTypes(type))
                        .as("the types that %s shows", type.getName())
                        .allMatch(each -> each.isPrimitive()
                                || each.getPackageName().startsWith("java.")
                                || shown.contains(each)));
    }

    private static List<JavaClass> signatureTypes(JavaClass type) {
        List<JavaType> named = new ArrayList<>(type.getInterfaces());
        type.getSuperclass().ifPresent(named::add);
        Stream<JavaClass> members =
                type.getMembers().stream().filter(ArchitectureTest::isVisible).flatMap(ArchitectureTest::involved);
        return Stream.concat(named.stream().flatMap(each -> each.getAllInvolvedRawTypes().stream()), members)
                .map(JavaClass::getBaseComponentType)
                .toList();
    }

    private static Stream<JavaClass> involved(JavaMember member) {
        return member.getAllInvolvedRawTypes().stream();
    }

    private static boolean isPublished(JavaClass type) {
        return isVisible(type)
                && type.getEnclosingClass().map(ArchitectureTest::isPublished).orElse(true);
    }

    private static boolean isVisible(HasModifiers element) {
        return element.getModifiers().contains(JavaModifier.PUBLIC)
                || element.getModifiers().contains(JavaModifier.PROTECTED);
    }

    private static boolean reaches(String from, String to) {
        return from.equals(to) || ARROWS.get(from).stream().anyMatch(next -> reaches(next, to));
    }

    private static String layer(JavaClass type) {
        return Stream.concat(ARROWS.keySet().stream(), CLIENTS.stream())
                .filter(name -> (type.getPackageName() + ".").startsWith(ROOT + name + "."))
                .max(Comparator.comparingInt(String::length))
                .orElseThrow(() -> new AssertionError(type.getPackageName() + " has no place among the arrows"));
    }
}
