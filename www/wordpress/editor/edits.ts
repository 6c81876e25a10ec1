// Changing a block's options, so that Undo takes back one change at a time.

import { fromSaved, type Options, toSaved } from "./options.js";

const { useRegistry } = wp.data;
const { useRef } = wp.element;

const STORE = "core/block-editor";

interface Edits {
  /** Sets these options, takes away those that are undefined, and keeps the rest. */
  change(some: Options): void;
  /** Sets these options and no others. */
  replace(all: Options): void;
  /** Call it between gestures. Until then, changes to one option are one step of Undo, as in typing or dragging. */
  endStep(): void;
}

export function useEdits(clientId: string): Edits {
  const { select, dispatch } = useRegistry();
  /** The names of the options that the present step changes. */
  const step = useRef<string | undefined>(undefined);

  const save = (options: Options, names?: string): void => {
    // WordPress joins successive changes to one attribute, and all options are one. Its text blocks part them this way.
    if (!names || names !== step.current) dispatch(STORE).__unstableMarkLastChangeAsPersistent?.();
    step.current = names;
    dispatch(STORE).updateBlockAttributes(clientId, { options: toSaved(options) });
  };

  return {
    change(some) {
      // Not from the props, since Reset all makes three changes before the next render.
      const { options } = select(STORE).getBlockAttributes(clientId);
      save({ ...fromSaved(options), ...some }, Object.keys(some).join());
    },
    replace: (all) => save(all),
    endStep() {
      step.current = undefined;
    },
  };
}
