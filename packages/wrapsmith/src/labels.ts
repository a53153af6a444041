import { WrapsmithError } from "@wrapsmith/core";

/** The data of an example from `--set` options. A field that is set twice, or written `name[]`, is a list. */
export function dataFromAssignments(assignments: readonly string[]): Record<string, string | string[]> {
  const data = new Map<string, string | string[]>();
  for (const assignment of assignments) {
    const equals = assignment.indexOf("=");
    const [written, value] = [assignment.slice(0, equals).trim(), assignment.slice(equals + 1)];
    if (equals < 0 || !written) {
      throw new WrapsmithError(`--set ${assignment}: Write the field and its value, as in --set title="Blue Wok".`);
    }
    if (!value.trim()) {
      throw new WrapsmithError(
        `--set ${assignment}: The value is empty. If it holds a $, keep it from the shell with single quotes: ${written}='$9'.`,
      );
    }
    if (written.includes(".")) throw new WrapsmithError(`--set ${assignment}: Records need an examples file.`);
    const field = written.replace("[]", "");
    const earlier = data.get(field);
    data.set(field, earlier === undefined && field === written ? value : [earlier ?? [], value].flat());
  }
  return Object.fromEntries(data);
}
