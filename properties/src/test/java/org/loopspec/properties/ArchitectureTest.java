package org.loopspec.properties;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
    static final JavaClasses PROJECT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test"))
            .importPackages("org.loopspec");

    private static final String[] MODEL = {
        "org.loopspec.js..",
        "org.loopspec.runtime..",
        "org.loopspec.node..",
        "org.loopspec.browser..",
        "org.loopspec.checker.."
    };

    /** They find the user's Node, ask it for its library, and keep the caches. No program chooses what they touch. */
    private static final String LOADERS = ".*\\.(NodeProcess|Installation|LibraryCache|CacheFolder|CodeCache)";

    @Test
    void dependenciesPointOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("explorer")
                .definedBy("org.loopspec.explorer..")
                .layer("loop")
                .definedBy("org.loopspec.loop..")
                .layer("language")
                .definedBy("org.loopspec.js..")
                .layer("runtime")
                .definedBy("org.loopspec.runtime..")
                .layer("node")
                .definedBy("org.loopspec.node..")
                .layer("browser")
                .definedBy("org.loopspec.browser..")
                .layer("checker")
                .definedBy("org.loopspec.checker..")
                .layer("api")
                .definedBy("org.loopspec")
                .layer("tools")
                .definedBy("org.loopspec.counterexamples..", "org.loopspec.conformance..")
                .layer("front")
                .definedBy("org.loopspec.cli..", "org.loopspec.properties..")
                .whereLayer("explorer")
                .mayNotAccessAnyLayer()
                .whereLayer("loop")
                .mayNotAccessAnyLayer()
                .whereLayer("language")
                .mayNotAccessAnyLayer()
                .whereLayer("runtime")
                .mayOnlyAccessLayers("loop", "language", "api")
                .whereLayer("node")
                .mayOnlyAccessLayers("loop", "language", "runtime", "api")
                .whereLayer("browser")
                .mayOnlyAccessLayers("loop", "language", "runtime", "api")
                .whereLayer("checker")
                .mayOnlyAccessLayers("explorer", "loop", "language", "runtime", "api")
                .whereLayer("front")
                .mayNotBeAccessedByAnyLayer()
                .check(PROJECT);
    }

    /** A module's own package counts as one of them. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "loop",
                "explorer",
                "runtime",
                "node",
                "browser",
                "checker",
                "counterexamples",
                "conformance",
                "cli",
                "properties"
            })
    void theTopPackagesOfAModuleHaveNoCycle(String module) {
        String root = "org.loopspec." + module;
        slices().assignedFrom(new TopPackages(root)).should().beFreeOfCycles().check(PROJECT);
    }

    /** Its own package is the kernel of values and heap, which names the built-in objects, and which they all use. */
    @Test
    void thePackagesAroundTheLanguagesKernelHaveNoCycle() {
        slices().matching("org.loopspec.js.(*)..").should().beFreeOfCycles().check(PROJECT);
    }

    private record TopPackages(String root) implements SliceAssignment {
        @Override
        public SliceIdentifier getIdentifierOf(JavaClass type) {
            String name = type.getPackageName() + ".";
            return name.startsWith(root + ".")
                    ? SliceIdentifier.of(name.substring(root.length() + 1).split("\\.", -1)[0])
                    : SliceIdentifier.ignore();
        }

        @Override
        public String getDescription() {
            return "the top packages of " + root;
        }
    }

    @Test
    void theLoopNeedsNoLibraryButVavr() {
        classes()
                .that()
                .resideInAPackage("org.loopspec.loop..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "org.loopspec.loop..", "io.vavr..", "java.lang..", "java.util..", "org.jspecify..", "")
                .check(PROJECT);
    }

    @Test
    void theModelStartsNoProcessAndOpensNoSocket() {
        noClasses()
                .that()
                .resideInAnyPackage(MODEL)
                .and()
                .haveNameNotMatching(LOADERS)
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.lang\\.ProcessBuilder|java\\.net\\.(\\w*Socket|URL|http\\..*)|java\\.io\\.File(OutputStream|Writer)")
                .check(PROJECT);
    }

    @Test
    void onlyProjectFilesReachesTheDiskForAProgram() {
        noClasses()
                .that()
                .resideInAnyPackage(MODEL)
                .and()
                .doNotHaveSimpleName("ProjectFiles")
                .and()
                .haveNameNotMatching(LOADERS)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Files.class)
                .check(PROJECT);
    }
}
