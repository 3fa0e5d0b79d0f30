/** Records that come from elsewhere or go there. This loads after the table. */

export { migrate } from "./earlier.js";
export { readExport, writeExport } from "./file.js";
export { pack } from "./link.js";
