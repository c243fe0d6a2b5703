/**
 * Views for the workbench. Register a {@link org.clew.ui.view.View} as an OSGi service and it appears in the View
 * menu, and in the perspectives that it names, with no restart.
 */
package org.clew.ui.view;
