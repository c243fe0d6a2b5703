package org.clew.ui.workbench.internal;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.clew.ui.view.Command;
import org.clew.ui.view.Icon;
import org.clew.ui.view.Palette;
import org.clew.ui.view.Site;
import org.clew.ui.view.ViewInfo;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IToolBarManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.swt.widgets.Composite;

/** The workbench as one instance of a view sees it. */
final class ViewSite extends Scope implements Site {
    private final ViewInfo info;
    private final MPart part;
    private final Composite body;
    private final IToolBarManager toolbar;
    private final Map<Command, Runnable> handlers = new EnumMap<>(Command.class);
    private boolean pinned;

    ViewSite(Session session, ViewInfo info, MPart part, Composite body, IToolBarManager toolbar) {
        super(session, info.title());
        this.info = info;
        this.part = part;
        this.body = body;
        this.toolbar = toolbar;
    }

    /** Adds the buttons that pin the view and open a second one. */
    void offerPinning() {
        toolbar.add(new Separator());
        IAction pin = toggle("Pin: keep showing this, whatever is selected", Icon.PIN, false, pressed -> {
            pinned = pressed;
            session.selection().offer();
        });
        action("Pin this and open a second view beside it", Icon.SPLIT, () -> {
            pinned = true;
            pin.setChecked(true);
            session.dock().openBeside(part, info);
        });
    }

    Optional<Runnable> handler(Command command) {
        return Optional.ofNullable(handlers.get(command)).map(handler -> () -> guarded(handler));
    }

    @Override
    boolean isAwake() {
        return !body.isDisposed() && body.isVisible();
    }

    @Override
    boolean isPinned() {
        return pinned;
    }

    @Override
    public void setSubject(String subject) {
        part.setLabel(subject.isEmpty() ? info.title() : info.title() + ": " + subject);
    }

    @Override
    public void setDirty(boolean dirty) {
        part.setDirty(dirty);
    }

    @Override
    public boolean mayDiscard() {
        return new SavePrompt().save(part, true);
    }

    @Override
    public void handle(Command command, Runnable handler) {
        handlers.put(command, handler);
    }

    @Override
    public IToolBarManager toolbar() {
        return toolbar;
    }

    @Override
    public IAction action(String label, Icon icon, Runnable task) {
        return button(label, icon, IAction.AS_PUSH_BUTTON, _ -> task.run());
    }

    @Override
    public IAction toggle(String label, Icon icon, boolean pressed, Consumer<Boolean> listener) {
        IAction toggle = button(label, icon, IAction.AS_CHECK_BOX, listener);
        toggle.setChecked(pressed);
        return toggle;
    }

    private IAction button(String label, Icon icon, int style, Consumer<Boolean> listener) {
        Action action = new Action(label, style) {
            @Override
            public void run() {
                guarded(() -> listener.accept(isChecked()));
            }
        };
        action.setImageDescriptor(icon.descriptor());
        toolbar.add(action);
        return action;
    }

    @Override
    public Palette palette() {
        return session.theme().palette();
    }

    @Override
    public void onPalette(Runnable listener) {
        onClose(session.theme().listen(() -> guarded(listener)));
    }

    @Override
    public void remember(String key, String value) {
        part.getPersistedState().put("view." + key, value);
    }

    @Override
    public Optional<String> recall(String key) {
        return Optional.ofNullable(part.getPersistedState().get("view." + key));
    }
}
