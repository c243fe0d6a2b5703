package org.clew.engine.extensions.internal;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;
import org.osgi.framework.namespace.ExecutionEnvironmentNamespace;
import org.osgi.framework.namespace.PackageNamespace;
import org.osgi.framework.wiring.BundleRequirement;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.FrameworkWiring;

/** Says in a user's words what keeps a bundle from resolving. */
final class Needs {
    private static final Pattern NAME = Pattern.compile("osgi\\.wiring\\.\\w+=([^)]+)");
    private static final Pattern VERSION = Pattern.compile("version>?=([^)]+)");
    private static final String VIEWS = "org.clew.ui.view";

    private final List<BundleRequirement> unmet;

    Needs(Bundle bundle, FrameworkWiring framework) {
        unmet = bundle.adapt(BundleRevision.class).getDeclaredRequirements(null).stream()
                .filter(need -> !Constants.RESOLUTION_OPTIONAL.equals(
                        need.getDirectives().get(Constants.RESOLUTION_DIRECTIVE)))
                .filter(need -> framework.findProviders(need).isEmpty())
                .toList();
    }

    /** Whether it has a view, which a process without a workbench has no use for. */
    boolean includeTheWorkbench() {
        return unmet.stream().anyMatch(need -> part(NAME, need).equals(VIEWS));
    }

    Optional<String> explain(String clewVersion) {
        for (BundleRequirement need : unmet) {
            if (need.getNamespace().equals(ExecutionEnvironmentNamespace.EXECUTION_ENVIRONMENT_NAMESPACE)) {
                return Optional.of("it was compiled for Java " + part(VERSION, need) + ", and Clew runs on Java "
                        + Runtime.version().feature() + ": set maven.compiler.release to that and build it again");
            }
            if (part(NAME, need).startsWith("org.clew.api")
                    && !part(VERSION, need).isEmpty()) {
                return Optional.of("it was built for version " + part(VERSION, need)
                        + " of Clew's API, and this is Clew " + clewVersion + ": build it again against this Clew");
            }
        }
        String missing = unmet.stream()
                .filter(need -> need.getNamespace().equals(PackageNamespace.PACKAGE_NAMESPACE))
                .map(need -> (part(NAME, need) + " " + part(VERSION, need)).strip())
                .collect(Collectors.joining(", "));
        return missing.isEmpty()
                ? Optional.empty()
                : Optional.of("it imports " + missing
                        + ", which nothing installed provides: put that library's bundle beside it,"
                        + " or pack the library into the jar as its pom.xml describes");
    }

    private static String part(Pattern pattern, BundleRequirement need) {
        Matcher found = pattern.matcher(need.getDirectives().getOrDefault(Constants.FILTER_DIRECTIVE, ""));
        return found.find() ? found.group(1) : "";
    }
}
