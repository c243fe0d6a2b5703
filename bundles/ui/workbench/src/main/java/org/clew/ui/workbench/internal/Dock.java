package org.clew.ui.workbench.internal;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.clew.ui.view.ViewInfo;
import org.clew.ui.view.ViewInfo.Perspective;
import org.clew.ui.view.ViewInfo.Place;
import org.clew.ui.view.ViewInfo.Placement;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.advanced.MPerspective;
import org.eclipse.e4.ui.model.application.ui.advanced.MPerspectiveStack;
import org.eclipse.e4.ui.model.application.ui.advanced.MPlaceholder;
import org.eclipse.e4.ui.model.application.ui.basic.MBasicFactory;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartSashContainerElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.model.application.ui.basic.MStackElement;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.IPresentationEngine;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Shell;

/**
 * Arranges views in e4's model. Each view is one part that all perspectives share through placeholders, so that it
 * keeps its state from one to the next; a second instance is a part whose id has a suffix.
 */
final class Dock {
    private static final String COPY = "#";
    private static final String ORDER = "order";

    private final MWindow window;
    private final MPerspectiveStack perspectives;
    private final EModelService elements;

    Dock(MApplication model, EModelService elements) {
        this.window = model.getChildren().getFirst();
        this.perspectives = (MPerspectiveStack) window.getChildren().getFirst();
        this.elements = elements;
        // A stored icon's address holds its bundle's number, which differs from one start to the next.
        window.getSharedElements().forEach(part -> ((MPart) part).setIconURI(null));
    }

    static String viewId(MPart part) {
        return part.getElementId().split(COPY, 2)[0];
    }

    Shell shell() {
        return (Shell) window.getWidget();
    }

    Perspective perspective() {
        return Perspective.valueOf(current().getElementId());
    }

    void switchTo(Perspective id) {
        if (id != perspective()) {
            List<MStackElement> fronts = all(find(id), MPartStack.class).stream()
                    .map(MPartStack::getSelectedElement)
                    .filter(Objects::nonNull)
                    .toList();
            parts().switchPerspective(find(id));
            // e4 carries the active view over, which would cover the one that this perspective is for.
            fronts.stream()
                    .filter(tab -> tab instanceof MPlaceholder
                            && tab.isToBeRendered()
                            && !tab.equals(tab.getParent().getSelectedElement()))
                    .forEach(tab -> activate((MPlaceholder) tab));
        }
    }

    /** Gives a view its default places, unless the layout knows it already. */
    void introduce(ViewInfo info) {
        boolean isNew = shared(info.id()).isEmpty();
        MPart part = shared(info.id()).orElseGet(() -> share(info.id()));

        window.getSharedElements().stream()
                .filter(element ->
                        element instanceof MPart other && viewId(other).equals(info.id()))
                .forEach(element -> label((MPart) element, info));
        if (isNew) {
            info.placements().forEach(at -> place(part, find(at.perspective()), at.place(), at.order()));
        }
        if (window.getWidget() != null) {
            selectFirstTabs();
        }
    }

    /** Selects the first tab of every stack that has none selected. */
    void selectFirstTabs() {
        for (MPartStack stack : all(perspectives, MPartStack.class)) {
            if (stack.getSelectedElement() == null) {
                stack.getChildren().stream()
                        .filter(MUIElement::isToBeRendered)
                        .findFirst()
                        .ifPresent(stack::setSelectedElement);
            }
        }
    }

    /** Shows a view here if it belongs here or is open here, and else in the first perspective where it belongs. */
    void reveal(ViewInfo info) {
        boolean isHere = placeholder(info).filter(MUIElement::isToBeRendered).isPresent()
                || info.placements().stream().anyMatch(at -> at.perspective() == perspective());
        if (!isHere && !info.placements().isEmpty()) {
            switchTo(info.placements().getFirst().perspective());
        }
        open(info);
    }

    /** Shows a view in the present perspective. */
    void open(ViewInfo info) {
        Place place =
                info.placements().stream().findFirst().map(Placement::place).orElse(Place.BOTTOM);
        activate(placeholder(info)
                .orElseGet(() -> place(shared(info.id()).orElseThrow(), current(), place, Integer.MAX_VALUE)));
    }

    /** Opens another instance of a view to the right of one. */
    void openBeside(MPart original, ViewInfo info) {
        dropClosedCopies();
        String id = IntStream.iterate(2, n -> n + 1)
                .mapToObj(n -> info.id() + COPY + n)
                .filter(name -> shared(name).isEmpty())
                .findFirst()
                .orElseThrow();
        MPart part = share(id);
        label(part, info);
        MPlaceholder placeholder = DefaultLayout.placeholder(part);
        MPartStack stack = MBasicFactory.INSTANCE.createPartStack();
        stack.getChildren().add(placeholder);
        stack.setSelectedElement(placeholder);
        elements.insert(
                stack,
                (MPartSashContainerElement) original.getCurSharedRef().getParent(),
                EModelService.RIGHT_OF,
                0.5f);
        activate(placeholder);
    }

    private void dropClosedCopies() {
        for (MPlaceholder placeholder : all(perspectives, MPlaceholder.class)) {
            if (!placeholder.isToBeRendered() && placeholder.getElementId().contains(COPY)) {
                placeholder.getParent().getChildren().remove(placeholder);
                window.getSharedElements().remove(placeholder.getRef());
            }
        }
    }

    /** Puts every perspective back as it was at first. */
    void reset(List<ViewInfo> views) {
        Perspective shown = perspective();
        List<MPerspective> old = List.copyOf(perspectives.getChildren());
        for (Perspective id : Perspective.values()) {
            MPerspective fresh = DefaultLayout.perspective(id);
            for (ViewInfo info : views) {
                info.placements().stream()
                        .filter(at -> at.perspective() == id)
                        .forEach(at -> place(shared(info.id()).orElseThrow(), fresh, at.place(), at.order()));
            }
            perspectives.getChildren().add(fresh);
        }
        selectFirstTabs();
        // Minimised stacks live in the window's trim, outside their perspective.
        all(perspectives, MPartStack.class)
                .forEach(stack -> stack.getTags()
                        .removeAll(List.of(IPresentationEngine.MAXIMIZED, IPresentationEngine.MINIMIZED)));
        old.forEach(perspective -> perspective.setElementId("old." + perspective.getElementId()));
        parts().switchPerspective(find(shown));
        for (MPerspective perspective : old) {
            perspective.setToBeRendered(false);
            perspectives.getChildren().remove(perspective);
        }
        window.getSharedElements().removeIf(part -> part.getElementId().contains(COPY));
    }

    boolean isActive(MUIElement element) {
        return activeTab()
                .filter(tab -> element.equals(tab.getRef()) || element.equals(tab.getParent()))
                .isPresent();
    }

    void redrawTabs() {
        for (MPartStack stack : shown(MPartStack.class)) {
            if (stack.getWidget() instanceof CTabFolder folder) {
                folder.redraw(0, 0, folder.getSize().x, folder.getTabHeight() + 2, false);
            }
        }
    }

    /** The elements of a type in the present perspective. */
    <T> List<T> shown(Class<T> type) {
        return all(current(), type);
    }

    EModelService elements() {
        return elements;
    }

    Optional<MPlaceholder> activeTab() {
        return window.getContext() == null
                ? Optional.empty()
                : Optional.ofNullable(parts().getActivePart()).map(MPart::getCurSharedRef);
    }

    void activate(MPlaceholder placeholder) {
        placeholder.setToBeRendered(true);
        placeholder.getRef().setCurSharedRef(placeholder);
        elements.bringToTop(placeholder);
        parts().activate((MPart) placeholder.getRef());
    }

    /** Adds a tab by its order. If the user has dragged the place's stack away, any other serves. */
    private MPlaceholder place(MPart part, MPerspective perspective, Place place, int order) {
        List<MPartStack> stacks = all(perspective, MPartStack.class);
        MPartStack stack = stacks.stream()
                .filter(candidate -> place.name().equals(candidate.getElementId()))
                .findFirst()
                .orElseGet(stacks::getLast);
        MPlaceholder placeholder = DefaultLayout.placeholder(part);
        placeholder.getPersistedState().put(ORDER, Integer.toString(order));
        long before = stack.getChildren().stream()
                .filter(tab -> Integer.parseInt(tab.getPersistedState().getOrDefault(ORDER, "0")) <= order)
                .count();
        stack.getChildren().add((int) before, placeholder);
        for (MUIElement container = stack;
                !(container instanceof MPerspective) && container != null;
                container = container.getParent()) {
            container.setToBeRendered(true);
        }
        return placeholder;
    }

    private Optional<MPlaceholder> placeholder(ViewInfo info) {
        return shown(MPlaceholder.class).stream()
                .filter(tab -> tab.getElementId().equals(info.id()))
                .findFirst();
    }

    private Optional<MPart> shared(String id) {
        return window.getSharedElements().stream()
                .filter(part -> id.equals(part.getElementId()))
                .map(MPart.class::cast)
                .findFirst();
    }

    private MPart share(String id) {
        MPart part = DefaultLayout.part(id);
        window.getSharedElements().add(part);
        return part;
    }

    private static void label(MPart part, ViewInfo info) {
        part.setLabel(info.title());
        part.setIconURI(info.icon().toString());
    }

    private MPerspective current() {
        return perspectives.getSelectedElement();
    }

    MPerspective find(Perspective id) {
        return perspectives.getChildren().stream()
                .filter(candidate -> candidate.getElementId().equals(id.name()))
                .findFirst()
                .orElseThrow();
    }

    private <T> List<T> all(MUIElement root, Class<T> type) {
        return elements.findElements(root, null, type);
    }

    EPartService parts() {
        return window.getContext().get(EPartService.class);
    }
}
