import { type Label, type Model, restore, type Storable, save } from 'initlab';

/** The kinds of model that this page can apply to a table. */
export type UsableModel = Exclude<Model, { kind: 'predictor' }>;

/** `classes` are those that coloured a map, in order. `restore` passes over them. */
export interface ModelFile<Of extends Model = UsableModel> {
  model: Of;
  classes?: Label[];
}

const BYTES_SEARCHED_AT_EACH_END = 500;

/** A saved model names its format at its start or, once its keys have been reordered, at its end. */
export async function isModelFile(file: Blob): Promise<boolean> {
  const ends = new Blob([file.slice(0, BYTES_SEARCHED_AT_EACH_END), file.slice(-BYTES_SEARCHED_AT_EACH_END)]);
  return /"format"\s*:\s*"initlab"/.test(await ends.text());
}

export function readModel(bytes: Uint8Array): ModelFile {
  const text = new TextDecoder().decode(bytes);
  const model = restore<Storable['kind']>(text);
  if (model.kind === 'landscape' || model.kind === 'classMap' || model.kind === 'predictor') {
    const name = model.kind === 'classMap' ? 'class map' : model.kind;
    throw new Error(`It is a ${name}, which this page cannot use. Open a map, a perceptron or a network.`);
  }
  return { model, classes: JSON.parse(text.trim()).classes };
}

export function writeModel({ model, classes }: ModelFile<Model>): Blob {
  // The classes go in before the closing brace, which spares parsing a large model again.
  const ending = classes ? `,"classes":${JSON.stringify(classes)}}` : '}';
  return new Blob([save(model).slice(0, -1), ending], { type: 'application/json' });
}
