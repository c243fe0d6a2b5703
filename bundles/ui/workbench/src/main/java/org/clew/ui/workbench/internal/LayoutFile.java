package org.clew.ui.workbench.internal;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.clew.engine.store.Disk;
import org.clew.engine.store.StorageException;
import org.eclipse.e4.ui.internal.workbench.E4XMIResourceFactory;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.impl.ApplicationPackageImpl;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.Resource;

/** The layout of the window between sessions: e4's application model as XMI. */
record LayoutFile(Path file) {

    /** Empty if there is none, or if it is damaged: the default layout is then the best there is. */
    Optional<MApplication> load() {
        Resource resource = resource();
        try (InputStream xmi = Files.newInputStream(file)) {
            // Touching the package registers it, so that the reader knows its namespace.
            ApplicationPackageImpl.init();
            resource.load(xmi, null);
        } catch (IOException | RuntimeException _) {
            return Optional.empty();
        }
        return resource.getContents().stream()
                .filter(MApplication.class::isInstance)
                .map(MApplication.class::cast)
                .filter(DefaultLayout::isWhole)
                .findFirst();
    }

    void save(MApplication model) {
        Resource resource = resource();
        resource.getContents().add((EObject) model);
        ByteArrayOutputStream xmi = new ByteArrayOutputStream();
        try {
            resource.save(xmi, null);
            Disk.write(file, xmi.toByteArray());
        } catch (IOException | StorageException e) {
            System.err.println("The window's layout could not be saved: " + e.getMessage());
        }
    }

    private static Resource resource() {
        return new E4XMIResourceFactory().createResource(URI.createURI("layout.xmi"));
    }
}
