// Brings a map that was stored in an earlier format up to date. The fields have not been checked yet.

type Fields = Record<string, unknown>;

/** Version 2 kept the nodes of some neighbour maps, and the `weights` that follow from their reduced ones. */
export function gtmFromVersion2(stored: Fields): Fields {
  if (!stored.mixing) return stored;
  const { nodes: _, ...model } = stored;
  if (model.reduction) delete model.weights;
  return model;
}
