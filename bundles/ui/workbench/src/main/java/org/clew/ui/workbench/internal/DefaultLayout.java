package org.clew.ui.workbench.internal;

import java.util.List;
import org.clew.ui.view.ViewInfo.Perspective;
import org.clew.ui.view.ViewInfo.Place;
import org.eclipse.e4.ui.model.application.MAddon;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.MApplicationFactory;
import org.eclipse.e4.ui.model.application.ui.SideValue;
import org.eclipse.e4.ui.model.application.ui.advanced.MAdvancedFactory;
import org.eclipse.e4.ui.model.application.ui.advanced.MPerspective;
import org.eclipse.e4.ui.model.application.ui.advanced.MPerspectiveStack;
import org.eclipse.e4.ui.model.application.ui.advanced.MPlaceholder;
import org.eclipse.e4.ui.model.application.ui.basic.MBasicFactory;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartSashContainer;
import org.eclipse.e4.ui.model.application.ui.basic.MPartSashContainerElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.model.application.ui.basic.MTrimBar;
import org.eclipse.e4.ui.model.application.ui.basic.MTrimmedWindow;
import org.eclipse.e4.ui.model.application.ui.menu.MMenuFactory;
import org.eclipse.e4.ui.model.application.ui.menu.MToolControl;
import org.eclipse.e4.ui.workbench.IPresentationEngine;
import org.eclipse.e4.ui.workbench.renderers.swt.TrimBarLayout;
import org.eclipse.swt.graphics.Rectangle;
import org.osgi.framework.FrameworkUtil;

/** Builds the elements of e4's application model. */
final class DefaultLayout {
    private static final String ADDONS =
            "bundleclass://org.eclipse.e4.ui.workbench.addons.swt/org.eclipse.e4.ui.workbench.addons.";
    private static final MBasicFactory BASIC = MBasicFactory.INSTANCE;

    private DefaultLayout() {}

    /** A window that fills most of the screen, with three perspectives that have no views yet. */
    static MApplication create(Rectangle screen) {
        MTrimmedWindow window = BASIC.createTrimmedWindow();
        window.setElementId("window");
        window.setLabel("Clew");
        window.setWidth(Math.min(screen.width, 1680));
        window.setHeight(Math.min(screen.height, 1020));
        window.setX(screen.x + (screen.width - window.getWidth()) / 2);
        window.setY(screen.y + (screen.height - window.getHeight()) / 2);
        window.getTrimBars().add(trim(SideValue.TOP));
        window.getTrimBars().add(trim(SideValue.BOTTOM));

        MPerspectiveStack perspectives = MAdvancedFactory.INSTANCE.createPerspectiveStack();
        for (Perspective perspective : Perspective.values()) {
            perspectives.getChildren().add(perspective(perspective));
        }
        perspectives.setSelectedElement(perspectives.getChildren().getFirst());
        window.getChildren().add(perspectives);
        window.setSelectedElement(perspectives);

        MApplication model = MApplicationFactory.INSTANCE.createApplication();
        model.getChildren().add(window);
        model.setSelectedElement(window);
        for (String uri : List.of(
                "bundleclass://org.eclipse.e4.core.commands/org.eclipse.e4.core.commands.CommandServiceAddon",
                "bundleclass://org.eclipse.e4.ui.services/org.eclipse.e4.ui.services.ContextServiceAddon",
                "bundleclass://org.eclipse.e4.ui.bindings/org.eclipse.e4.ui.bindings.BindingServiceAddon",
                ADDONS + "cleanupaddon.CleanupAddon",
                ADDONS + "dndaddon.DnDAddon",
                ADDONS + "minmax.MinMaxAddon")) {
            MAddon addon = MApplicationFactory.INSTANCE.createAddon();
            addon.setElementId(uri.substring(uri.lastIndexOf('.') + 1));
            addon.setContributionURI(uri);
            model.getAddons().add(addon);
        }
        return model;
    }

    /** Whether a stored model has the window and perspectives that the rest of the shell counts on. */
    static boolean isWhole(MApplication model) {
        return model.getChildren().size() == 1
                && model.getChildren().getFirst().getChildren().stream()
                                .findFirst()
                                .orElse(null)
                        instanceof MPerspectiveStack stack
                && stack.getChildren().size() == Perspective.values().length;
    }

    private static MTrimBar trim(SideValue side) {
        MToolControl control = MMenuFactory.INSTANCE.createToolControl();
        control.setElementId("trim." + side.getName());
        control.setContributionURI(uri(side == SideValue.TOP ? MainToolbar.class : StatusLine.Trim.class));
        control.getTags().addAll(List.of(TrimBarLayout.SPACER, IPresentationEngine.NO_MOVE));
        MTrimBar bar = BASIC.createTrimBar();
        bar.setSide(side);
        bar.getChildren().add(control);
        return bar;
    }

    /** Left, beside centre and right above bottom. */
    static MPerspective perspective(Perspective id) {
        MPartSashContainer upper = sash(true, 66, stack(Place.CENTER, 58), stack(Place.RIGHT, 42));
        MPartSashContainer main = sash(false, 76, upper, stack(Place.BOTTOM, 34));
        MPerspective perspective = MAdvancedFactory.INSTANCE.createPerspective();
        perspective.setElementId(id.name());
        perspective.getChildren().add(sash(true, 100, stack(Place.LEFT, 24), main));
        return perspective;
    }

    private static MPartSashContainer sash(
            boolean horizontal, int percent, MPartSashContainerElement first, MPartSashContainerElement second) {
        MPartSashContainer sash = BASIC.createPartSashContainer();
        sash.setHorizontal(horizontal);
        sash.setContainerData(weight(percent));
        sash.getChildren().addAll(List.of(first, second));
        sash.setToBeRendered(false);
        return sash;
    }

    /** An empty stack, which stays out of sight until it gets a view. */
    static MPartStack stack(Place place, int percent) {
        MPartStack stack = BASIC.createPartStack();
        stack.setElementId(place.name());
        stack.setContainerData(weight(percent));
        stack.setToBeRendered(false);
        return stack;
    }

    /** e4 moves a sash in whole units of weight. */
    private static String weight(int percent) {
        return Integer.toString(percent * 100);
    }

    static MPart part(String elementId) {
        MPart part = BASIC.createPart();
        part.setElementId(elementId);
        part.setContributionURI(uri(ViewPart.class));
        part.setCloseable(true);
        part.setToolbar(MMenuFactory.INSTANCE.createToolBar());
        return part;
    }

    static MPlaceholder placeholder(MPart part) {
        MPlaceholder placeholder = MAdvancedFactory.INSTANCE.createPlaceholder();
        placeholder.setElementId(part.getElementId());
        placeholder.setRef(part);
        placeholder.setCloseable(true);
        return placeholder;
    }

    private static String uri(Class<?> type) {
        return "bundleclass://" + FrameworkUtil.getBundle(type).getSymbolicName() + "/" + type.getName();
    }
}
