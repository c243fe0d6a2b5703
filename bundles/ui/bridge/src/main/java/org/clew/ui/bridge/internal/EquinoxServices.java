package org.clew.ui.bridge.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import javax.xml.parsers.SAXParserFactory;
import org.eclipse.osgi.service.datalocation.Location;
import org.eclipse.osgi.service.environment.EnvironmentInfo;
import org.eclipse.osgi.service.localization.BundleLocalization;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;

/** Registers the services that Equinox would, as far as the workbench uses them. */
public final class EquinoxServices implements BundleActivator {

    @Override
    public void start(BundleContext context) throws IOException {
        for (String type : List.of(
                Location.INSTANCE_AREA_TYPE,
                Location.CONFIGURATION_AREA_TYPE,
                Location.INSTALL_AREA_TYPE,
                Location.USER_AREA_TYPE)) {
            // Nothing of Eclipse's is worth keeping, so its areas lie in this process's own storage.
            Path folder = Files.createDirectories(context.getDataFile(type).toPath());
            context.registerService(
                    Location.class,
                    new FixedLocation(folder.toUri().toURL()),
                    FrameworkUtil.asDictionary(Map.of(Location.SERVICE_PROPERTY_TYPE, type)));
        }
        Environment environment = new Environment(context);
        environment.publish();
        context.registerService(EnvironmentInfo.class, environment, null);
        context.registerService(SAXParserFactory.class, SAXParserFactory.newDefaultInstance(), null);
        context.registerService(BundleLocalization.class, EquinoxServices::localization, null);
        LogRelay.register(context);
    }

    @Override
    public void stop(BundleContext context) {}

    private static @Nullable ResourceBundle localization(Bundle bundle, String locale) {
        String base = bundle.getHeaders("").get(Constants.BUNDLE_LOCALIZATION);
        URL entry = base == null ? null : bundle.getEntry(base + ".properties");
        if (entry == null) {
            return null;
        }
        try (InputStream properties = entry.openStream()) {
            return new PropertyResourceBundle(properties);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
