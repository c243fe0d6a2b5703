package org.clew.ui.bridge.internal;

import java.util.Locale;
import java.util.Map;
import org.eclipse.osgi.service.environment.EnvironmentInfo;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;

/** The platform in Eclipse's words. The command line is Clew's, so Eclipse sees none. */
record Environment(BundleContext context) implements EnvironmentInfo {

    /** Parts of Eclipse read these as properties rather than ask the service. */
    void publish() {
        Map.of("osgi.os", getOS(), "osgi.ws", getWS(), "osgi.arch", getOSArch(), "osgi.nl", getNL())
                .forEach(System::setProperty);
    }

    @Override
    public String[] getCommandLineArgs() {
        return new String[0];
    }

    @Override
    public String[] getFrameworkArgs() {
        return new String[0];
    }

    @Override
    public String[] getNonFrameworkArgs() {
        return new String[0];
    }

    @Override
    public String getOSArch() {
        return System.getProperty("os.arch").replace("amd64", "x86_64");
    }

    @Override
    public String getNL() {
        return Locale.getDefault().toString();
    }

    @Override
    public String getOS() {
        String name = System.getProperty("os.name");
        if (name.startsWith("Windows")) {
            return "win32";
        }
        return name.startsWith("Mac") ? "macosx" : "linux";
    }

    @Override
    public String getWS() {
        return switch (getOS()) {
            case "win32" -> "win32";
            case "macosx" -> "cocoa";
            default -> "gtk";
        };
    }

    @Override
    public boolean inDebugMode() {
        return false;
    }

    @Override
    public boolean inDevelopmentMode() {
        return false;
    }

    @Override
    public @Nullable String getProperty(String key) {
        return context.getProperty(key);
    }

    @Override
    public @Nullable String setProperty(String key, String value) {
        return System.setProperty(key, value);
    }
}
