package org.clew.ui.view;

import java.net.URL;
import java.util.Locale;
import java.util.Objects;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Image;

/** The workbench's icons: 16 points square, crisp at any scale, and legible on both light and dark. */
public enum Icon {
    ADD,
    CHART,
    CHECK,
    CLOCK,
    COMPARE,
    COPY,
    DELETE,
    DICE,
    EDIT,
    ERROR,
    EXPERIMENT,
    EXPORT,
    EXTEND,
    EYE,
    FLAG,
    HOME,
    KEYBOARD,
    MAZE,
    NETWORK,
    NEW,
    OPEN,
    PAUSE,
    PIN,
    PLAY,
    PLUGIN,
    POPULATION,
    REDO,
    REFRESH,
    REMOVE,
    REPLAY,
    RUNS,
    SAVE,
    SPLIT,
    STEP,
    STEP_BACK,
    STOP,
    SWEEP,
    TABLE,
    THEME,
    UNDO,
    WARNING,
    ZOOM_FIT,
    ZOOM_IN,
    ZOOM_OUT;

    public URL url() {
        return Objects.requireNonNull(Icon.class.getResource("/icons/" + name().toLowerCase(Locale.ROOT) + ".svg"));
    }

    public ImageDescriptor descriptor() {
        return ImageDescriptor.createFromURL(url());
    }

    /** An image that all views share, so do not dispose it. */
    public Image image() {
        String key = Icon.class.getName() + name();
        if (JFaceResources.getImageRegistry().getDescriptor(key) == null) {
            JFaceResources.getImageRegistry().put(key, descriptor());
        }
        return JFaceResources.getImage(key);
    }
}
