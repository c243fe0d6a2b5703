package org.clew.tests;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.clew.engine.store.Disk;
import org.clew.harness.Engine;
import org.clew.harness.Product;
import org.junit.jupiter.api.Test;

/** Imports point one way, in the bundles as they are shipped. */
class ArchitectureTest {
    private static final JavaClasses CLEW = new ClassFileImporter()
            .importLocations(Disk.list(Engine.CHECKOUT.resolve("target/clew/bundles")).stream()
                    .filter(jar -> jar.getFileName().toString().startsWith("clew-"))
                    .map(jar -> Location.of(jar.toUri()))
                    .toList())
            .that(JavaClass.Predicates.resideInAPackage("org.clew.."));

    @Test
    void theApiAndTheKernelsStandAlone() {
        noClasses()
                .that()
                .resideInAnyPackage("org.clew.api..", "org.clew.kernels..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.clew.plugins..", "org.clew.engine..", "org.clew.host..", "org.osgi..")
                .check(CLEW);
    }

    @Test
    void aBuiltInPluginHasNoWayInThatAUsersLacks() {
        noClasses()
                .that()
                .resideInAPackage("org.clew.plugins..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.clew.engine..", "org.clew.host..", "org.osgi.framework..")
                .check(CLEW);
        slices().matching("org.clew.plugins.(*)..")
                .should()
                .notDependOnEachOther()
                .check(CLEW);
    }

    @Test
    void nothingElseKnowsAPlugin() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.clew.plugins..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.clew.plugins..")
                .check(CLEW);
    }

    @Test
    void nothingBelowTheFrontsSeesThemOrSwt() {
        noClasses()
                .that()
                .resideOutsideOfPackages("org.clew.ui..", "org.clew.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.clew.ui..", "org.clew.cli..", "org.eclipse..")
                .check(CLEW);
    }

    @Test
    void onlyTheShellKnowsE4() {
        noClasses()
                .that()
                .resideOutsideOfPackages("org.clew.ui.workbench..", "org.clew.ui.bridge..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.eclipse.e4..")
                .check(CLEW);
    }

    @Test
    void onlyTheClustersNetworkKnowsIgnite() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.clew.engine.cluster.internal.net")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.apache.ignite..")
                .check(CLEW);
    }

    /** The last bit of these depends on the processor and on whether the JIT has compiled the caller. */
    @Test
    void noResultRestsOnArithmeticThatVaries() {
        Set<String> varying = Set.of(
                "exp", "expm1", "log", "log10", "log1p", "pow", "cbrt", "hypot", "sin", "cos", "tan", "asin", "acos",
                "atan", "atan2", "sinh", "cosh", "tanh", "random");
        assertThat(CLEW
                        .that(JavaClass.Predicates.resideInAnyPackage(
                                "org.clew.api..",
                                "org.clew.kernels..",
                                "org.clew.plugins..",
                                "org.clew.engine.runner.."))
                        .stream()
                        .flatMap(type -> type.getMethodCallsFromSelf().stream()))
                .isNotEmpty()
                .noneMatch(call -> (call.getTargetOwner().isEquivalentTo(Math.class)
                                && varying.contains(call.getName()))
                        || (call.getName().equals("reduceLanes")
                                && !call.getTargetOwner().getSimpleName().matches("(Int|Long)Vector")));
    }

    @Test
    void theLauncherHastensTheCompilingOfEveryClassThatComputesWithVectors() {
        String options = new String(Disk.read(Product.HOME.resolve("lib/jvm.options")), UTF_8);
        List<String> kernels = CLEW.stream()
                .filter(type -> type.getMethodCallsFromSelf().stream()
                        .anyMatch(call -> call.getName().equals("fromArray")
                                && call.getTargetOwner().getPackageName().equals("jdk.incubator.vector")))
                .map(JavaClass::getName)
                .toList();
        assertThat(Pattern.compile("option,(.*)::.*CompileThresholdScaling.*BackgroundCompilation,false")
                        .matcher(options)
                        .results()
                        .map(found -> found.group(1)))
                .containsExactlyInAnyOrderElementsOf(kernels);
    }

    @Test
    void theMethodsThatTheLauncherKeepsFromBeingInlinedExist() {
        String options = new String(Disk.read(Product.HOME.resolve("lib/jvm.options")), UTF_8);
        assertThat(Pattern.compile("dontinline,(.*)::(.*)").matcher(options).results())
                .isNotEmpty()
                .allSatisfy(found -> assertThat(CLEW.get(found.group(1)).getMethods())
                        .anyMatch(method -> method.getName().equals(found.group(2))));
    }
}
