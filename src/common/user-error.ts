/** A fault that the user can mend. It ends the program with its message and exit status 2. */
export class UserError extends Error {}
