export const METRICS = ['euclidean', 'cosine'] as const;
export const SCALES = ['own', 'shared', 'range', 'none'] as const;
export const TRANSFORM_KINDS = ['none', 'log'] as const;
