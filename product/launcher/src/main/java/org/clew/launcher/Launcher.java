package org.clew.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.felix.framework.FrameworkFactory;
import org.clew.host.Application;
import org.clew.host.Host;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.launch.Framework;

/** Starts Felix with the core feature and hands the main thread to the application. */
public final class Launcher {
    private static final String VECTOR_MODULE = "jdk.incubator.vector";

    private Launcher() {}

    public static void main(String[] arguments) throws BundleException, IOException, ReflectiveOperationException {
        String rehearsal = System.getProperty(Rehearsal.PROPERTY);
        System.exit(rehearsal == null ? start().run(List.of(arguments)) : Rehearsal.run(start(), Path.of(rehearsal)));
    }

    private static Application start() throws BundleException, IOException, ReflectiveOperationException {
        // Felix's own threads would keep the process alive after a failure here.
        Thread.currentThread().setUncaughtExceptionHandler((_, failure) -> {
            failure.printStackTrace();
            System.exit(1);
        });
        loadVectorModule();
        // Not this class's code source, which the class archive gives as the place where it was made.
        Path jar = Path.of(System.getProperty("java.class.path")).toRealPath();
        Installation installation = new Installation(jar.resolve("../..").normalize());

        // SWT unpacks its native code into the home folder, which a user may lack.
        if (!Files.isWritable(Path.of(System.getProperty("user.home")))) {
            System.getProperties()
                    .putIfAbsent("swt.library.path", Storage.onDisk().toString());
        }
        Map<String, String> properties = installation.frameworkProperties();
        properties.put(Constants.FRAMEWORK_STORAGE, Storage.forFelix().toString());
        properties.put(
                Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA,
                VECTOR_MODULE + ",org.clew.host;version=" + Installation.VERSION);
        ClassPathBundles classPath = new ClassPathBundles(installation.classPath());
        Framework felix = new FrameworkFactory().newFramework(properties, classPath);
        felix.start();

        BundleContext context = felix.getBundleContext();
        Host host = new FelixHost(installation, classPath, context);
        context.registerService(Host.class, host, null);
        host.startFeature("core");
        return context.getService(context.getServiceReference(Application.class));
    }

    /** Naming the module with --add-modules instead would print a warning at every start. */
    private static void loadVectorModule() throws ReflectiveOperationException {
        Class.forName("jdk.internal.module.Modules")
                .getMethod("loadModule", String.class)
                .invoke(null, VECTOR_MODULE);
    }
}
