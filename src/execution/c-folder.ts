import { join } from 'node:path';

/** Our own C. The build copies it beside the bundle. */
export const C_FOLDER = join(import.meta.dirname, 'c');
