package org.clew.ui.workbench.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import org.clew.api.BadInputException;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Display;
import org.osgi.framework.BundleContext;

/** What differs between the platforms' window systems. */
final class Desktop {
    private static final String GTK_STYLE = "org.eclipse.swt.internal.gtk.cssFile";

    private Desktop() {}

    /** @throws BadInputException if there is no display, or no GTK */
    static Display connect(BundleContext bundle) {
        try {
            if (SWT.getPlatform().equals("gtk")) {
                offerGtkStyle(bundle);
                doWithoutBus();
            }
            Display.setAppName("Clew");

            // SWT's usual grey for disabled icons is brighter than the enabled ones on a dark background.
            System.setProperty("org.eclipse.swt.image.disablement", "desaturated");
            Display display = new Display();
            Image icon = ImageDescriptor.createFromURL(bundle.getBundle().getEntry("clew.svg"))
                    .createImage(display);
            Window.setDefaultImage(icon);
            display.disposeExec(icon::dispose);
            return display;
        } catch (SWTError e) {
            throw new BadInputException(
                    "The workbench needs a display, and there is none. Use it from a desktop or through ssh -X,"
                            + " or work from the command line: see clew --help.",
                    e);
        } catch (UnsatisfiedLinkError e) {
            throw new BadInputException(
                    "The workbench cannot load the desktop's widgets. On Linux, install GTK 3 (libgtk-3-0)."
                            + " The command line works without: see clew --help.",
                    e);
        }
    }

    /** SWT reads extra styles only from a file. */
    private static void offerGtkStyle(BundleContext bundle) {
        Path file = bundle.getDataFile("gtk.css").toPath();
        try (InputStream style = bundle.getBundle().getEntry("gtk.css").openStream()) {
            Files.copy(style, file, StandardCopyOption.REPLACE_EXISTING);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        System.getProperties().putIfAbsent(GTK_STYLE, file.toString());
    }

    /** With no session bus, as in a container, SWT and GTK complain on the console unless told to do without. */
    private static void doWithoutBus() {
        Map<String, String> environment = System.getenv();
        if (!environment.containsKey("DBUS_SESSION_BUS_ADDRESS")
                && !Files.exists(Path.of(environment.getOrDefault("XDG_RUNTIME_DIR", "/"), "bus"))) {
            System.getProperties().putIfAbsent("org.eclipse.swt.internal.SessionManagerDBus.disable", "true");
            Map.of("GSETTINGS_BACKEND", "memory", "NO_AT_BRIDGE", "1")
                    .forEach((name, value) -> callSwt(
                            "C",
                            "setenv",
                            List.of(byte[].class, byte[].class, int.class),
                            (name + '\0').getBytes(UTF_8),
                            (value + '\0').getBytes(UTF_8),
                            0));
        }
    }

    /** Asks for dark or light native widgets. Each platform's SWT has this method, but none has it in its API. */
    static void preferDark(boolean dark) {
        callSwt(SWT.getPlatform() + ".OS", "setTheme", List.of(boolean.class), dark);
    }

    private static void callSwt(String type, String method, List<Class<?>> parameters, Object... arguments) {
        try {
            Class.forName("org.eclipse.swt.internal." + type, true, SWT.class.getClassLoader())
                    .getMethod(method, parameters.toArray(Class<?>[]::new))
                    .invoke(null, arguments);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("This SWT has no " + type + "." + method, e);
        }
    }
}
