import type { Gtm, Model } from 'initlab';
import { counted, quoted } from '../../ui/format.js';
import { featureSetOf, type Inputs, type OpenTable, recordsFor } from '../inputs.js';
import { describeUnseen } from '../map/results.js';
import { type Classification, classIndices, classifyRows } from '../pictures/classification.js';
import { captionOf, type Picture } from '../pictures/picture.js';
import { separatorPanel } from '../pictures/separator.js';
import { matchColumns } from '../table/match.js';
import type { Records } from '../table/types.js';
import { listed } from '../table/words.js';
import type { Job } from '../ui/activity.js';

/** A table's rows under a saved model's names. */
interface Rows {
  table: OpenTable;
  records: Records;
  columns: string[];
  label?: string;
  notices: string[];
}

export type Applied = Rows & ({ map: Gtm } | { classification: Classification; picture: Picture });

function pictureOf(classification: Classification, { table, records, label }: Rows): Picture {
  const { model, given, plane } = classification;
  const labels = records.map((record) => record[label ?? ''] ?? null);
  const own = classIndices(model, labels);
  const labelled = [...labels.keys()].filter((row) => labels[row] !== null);
  // A label column that shares no class with the model is about something else.
  const check = own.some((place) => place >= 0)
    ? { wrong: labelled.filter((row) => own[row] !== given[row]), labelled: labelled.length }
    : undefined;
  const tally = model.classes.map(
    (name, place) =>
      `${given.filter((each) => each === place).length.toLocaleString('en')} as ${quoted(`${name}`)}`,
  );
  return {
    panels: [
      separatorPanel({
        title: `${counted(given.length, 'row')} classified`,
        classification,
        classOf: given,
        check,
      }),
    ],
    classes: model.classes,
    ringMeaning: check && 'Differs from the row’s label',
    caption: captionOf(
      model.classes,
      `Marks show the class that the model gives: ${listed(tally)}.`,
      plane.note,
      table.credit,
    ),
  };
}

/** A model's columns are found by name. One that was saved without names takes the features, in order. */
export async function applyModel(model: Model, inputs: Inputs, job: Job): Promise<Applied> {
  const { table } = inputs;
  const columns = model.columns ?? featureSetOf(inputs).options.columns;
  const features = matchColumns(columns, model.levels, table.columns);
  const records = await recordsFor(table, features);
  const unnamed = `The model does not name its columns, so it was given ${listed(columns.map(quoted))}, in that order.`;
  const notices = [
    ...(model.columns ? [] : [unnamed]),
    ...describeUnseen(records, features),
    ...model.notices.map((notice) => `When it was fitted: ${notice}`),
  ];
  const label =
    features.find(({ place }) => place === inputs.label)?.name ?? table.columns[inputs.label ?? -1]?.name;
  const rows = { table, records, columns, label, notices };
  if (model.kind === 'gtm') return { ...rows, map: model };
  const classification = await classifyRows(model, records, columns, job);
  return { ...rows, classification, picture: pictureOf(classification, rows) };
}
