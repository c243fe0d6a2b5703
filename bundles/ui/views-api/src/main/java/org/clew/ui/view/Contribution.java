package org.clew.ui.view;

/** A service that adds to the window as a whole: menu items, a wizard, work that outlives any view. */
public interface Contribution {

    /** Called on the UI thread when the window opens or the service arrives. All it adds goes with the service. */
    void start(MainWindow window);
}
