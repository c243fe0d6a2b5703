package org.clew.tests.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import org.clew.engine.store.Disk;
import org.clew.harness.Engine;

/** Users' jars, made without Maven. */
public final class FaultyJars {
    private static final String CLASSES = "org/clew/tests/plugins/faulty/";

    private FaultyJars() {}

    /** Packs the faulty classes, with some of them as components and with more headers in pairs. */
    public static Path write(Path folder, String name, List<Class<?>> components, String... headers)
            throws IOException {
        Manifest manifest = new Manifest();
        Attributes main = manifest.getMainAttributes();
        main.putValue("Manifest-Version", "1.0");
        if (!name.equals("plain")) {
            main.putValue("Bundle-ManifestVersion", "2");
            main.putValue("Bundle-SymbolicName", "local.faulty");

            main.putValue("DynamicImport-Package", "org.clew.api,org.clew.api.*");
        }
        if (!components.isEmpty()) {
            main.putValue("Service-Component", "OSGI-INF/*.xml");
        }
        for (int i = 0; i < headers.length; i += 2) {
            main.putValue(headers[i], headers[i + 1]);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JarOutputStream jar = new JarOutputStream(bytes, manifest)) {
            jar.putNextEntry(new ZipEntry(name + ".txt"));
            for (Path file : Disk.list(Engine.CHECKOUT.resolve("product/tests/target/test-classes/" + CLASSES))) {
                jar.putNextEntry(new ZipEntry(CLASSES + file.getFileName()));
                Files.copy(file, jar);
            }
            for (Class<?> component : components) {
                jar.putNextEntry(new ZipEntry("OSGI-INF/" + component.getSimpleName() + ".xml"));
                jar.write(String.format(Locale.ROOT, """
                    <scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.3.0" name="%1$s">
                      <service><provide interface="org.clew.api.Plugin"/></service>
                      <implementation class="%1$s"/>
                    </scr:component>
                    """, component.getName()).getBytes(UTF_8));
            }
        }
        Path file = folder.resolve(name + ".jar");
        Disk.write(file, bytes.toByteArray());
        return file;
    }
}
