import { WrapsmithError } from "@wrapsmith/core";

/** Loads an optional peer, or says how to install it. */
export async function importPeer<Module>(name: string, load: () => Promise<Module>): Promise<Module> {
  try {
    return await load();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== "ERR_MODULE_NOT_FOUND" || !message.includes(`'${name}'`)) throw error;
    throw new WrapsmithError(
      `This command needs ${name}. Install it beside wrapsmith, as the README says under "Install".`,
    );
  }
}
