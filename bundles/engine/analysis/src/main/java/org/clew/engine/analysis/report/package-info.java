/** Tables and reports in the forms that people read and publish. */
@NullMarked
package org.clew.engine.analysis.report;

import org.jspecify.annotations.NullMarked;
