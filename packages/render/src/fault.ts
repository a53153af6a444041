import { WrapsmithError } from "@wrapsmith/core";

/** A page that crashed, hung or never got its data. Another try may go better. */
export class RenderFault extends WrapsmithError {}
